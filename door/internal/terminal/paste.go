package terminal

import (
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
)

const (
	// pastePatience is the silence after which a paste that lost its closing mark is over.
	pastePatience = 2 * time.Second
	// slowestPace is a little slower than 300 baud, and faster than fingers.
	slowestPace = 40 * time.Millisecond
)

// paste keeps pasted text at the prompt where it was pasted. Where lines make sense one after another, in talk and at a
// command prompt, each is entered. Anywhere else they are joined, and wait for Enter. Only the call's goroutine uses it.
type paste struct {
	marked bool // the terminal has marked its start, and not yet its end
	// rush is set in talk when more came behind an Enter than fingers could type: a paste, from a terminal that does not mark them.
	rush   bool
	proven bool       // a rush has gone on at a second prompt, so it did not begin by leaving the first
	kind   games.Kind // of the prompt where it was pasted
	talk   bool

	typedAhead bool // the line began before its prompt, as a script's does
	joins      bool // a line end is owed as a space
	dropping   bool

	keys          int // of this line
	firstAt, last time.Time
	pace          time.Duration
}

func isTalk(question console.Question) bool { return question.Live && question.Kind == games.KindText }

func takesLines(question console.Question) bool {
	return isTalk(question) || question.Kind == games.KindCommand
}

// settlePaste drops what is left of a paste whose prompt has gone.
func (t *Terminal) settlePaste(question console.Question) {
	p := &t.paste
	moved := question.Kind != p.kind || isTalk(question) != p.talk
	p.kind, p.talk = question.Kind, isTalk(question)
	if p.marked && t.in.ready() && t.in.ahead == keyPasteEnd {
		// Left waiting, it would be taken for typing ahead, and skip the pauses.
		pressed, _ := t.in.next()
		t.pasted(question, pressed)
	}
	lost := false
	switch {
	case moved && p.marked:
		for p.dropping = true; p.marked && t.in.within(glance) && t.in.ready(); {
			pressed, _ := t.in.next()
			lost = lost || pressed > 0
			t.pasted(question, pressed)
		}
	case moved && p.rush && p.proven:
		for t.moreComes() {
			pressed, _ := t.in.next()
			lost = lost || pressed > 0
		}
	}
	if lost {
		t.Show(ansi.Say("{dim:The rest of what you pasted was left out, as the question has changed.}"))
	}
	p.rush = p.rush && !moved
	p.proven, p.keys, p.typedAhead = p.rush, 0, !p.rush && t.in.ready()
}

// pasted gives what a key means, which within a paste may be another key or none.
func (t *Terminal) pasted(question console.Question, pressed key) key {
	p := &t.paste
	at := t.in.readAt
	if at.Sub(p.last) > pastePatience || pressed == keyPasteStart || pressed == keyPasteEnd {
		p.marked, p.dropping, p.joins = pressed == keyPasteStart, false, false
	}
	if p.last = at; pressed == keyPasteStart || pressed == keyPasteEnd || p.dropping {
		return keyNone
	}
	if pressed == keyTab && (p.marked || p.rush) {
		pressed = ' '
	}
	switch {
	case pressed == keyEnter:
		return t.pastedEnter(question)
	case pressed < 0 && p.marked:
		return keyNone
	case p.joins:
		p.joins = false
		t.mu.Lock()
		t.edit(' ')
		t.mu.Unlock()
	}
	if p.keys == 0 && pressed > ' ' {
		p.firstAt = at
	}
	if p.keys > 0 || pressed > ' ' {
		p.keys++
	}
	return pressed
}

func (t *Terminal) pastedEnter(question console.Question) key {
	p := &t.paste
	blank := p.keys == 0
	switch {
	case p.marked && !takesLines(question):
		p.joins = !blank
		return keyNone
	case p.marked && blank:
		return keyNone
	case p.marked || !p.talk || p.typedAhead:
		return keyEnter
	}
	if !blank {
		p.pace = p.last.Sub(p.firstAt) / time.Duration(p.keys)
	}
	wasRush := p.rush
	if p.rush = p.pace < slowestPace && t.moreComes(); wasRush && p.rush && blank {
		return keyNone
	}
	return keyEnter
}

// moreComes reports whether another key follows at the pace of those before it.
func (t *Terminal) moreComes() bool {
	const keysOfPatience = 4
	wait := glance + keysOfPatience*t.paste.pace
	if t.in.filled {
		wait += keysOfPatience * slowestPace
	}
	return t.in.within(wait) && t.in.ready()
}

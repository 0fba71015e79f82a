package seas

import (
	"slices"
	"strings"
	"unicode"

	"porthole/ansi"
)

const (
	nameWidth = 11 // columns, so that the table of captains fits 40
	alphabet  = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	// sailPaints tell the ships apart, on the chart and wherever their captains are named.
	sailPaints = "WGCMYR"
)

// captain is how one seat is known.
type captain struct {
	name  string
	short string // at most nameWidth columns, and unlike any other at the table
	flag  string // a letter that no other ship flies: the captain's initial, if it is free
}

type roster []captain

func newRoster(people []string) roster {
	crew := make(roster, max(len(people), leastShips))
	for seat, name := range slices.Concat(people, computerNames[:len(crew)-len(people)]) {
		crew[seat].name = name
	}
	crew.hoistFlags()
	crew.shortenNames()
	return crew
}

// hoistFlags hands out initials before any other letter, so that a flag is never the initial of a rival alone.
func (r roster) hoistFlags() {
	hoist := func(seat int, letters string) {
		for _, letter := range strings.ToUpper(letters) {
			flag := string(letter)
			if r[seat].flag == "" && strings.Contains(alphabet, flag) && !slices.ContainsFunc(r, func(c captain) bool { return c.flag == flag }) {
				r[seat].flag = flag
			}
		}
	}
	for seat := range r {
		hoist(seat, r[seat].name[:min(1, len(r[seat].name))])
	}
	for seat := range r {
		hoist(seat, r[seat].name+alphabet)
	}
}

// shortenNames drops a caller's board, and adds the flag to any name that could be mistaken.
func (r roster) shortenNames() {
	handles := make([]string, len(r))
	for seat := range r {
		handle, _, _ := strings.Cut(r[seat].name, "@")
		handles[seat] = clip(handle, nameWidth)
	}
	for seat, handle := range handles {
		same := func(other string) bool { return strings.EqualFold(other, handle) }
		r[seat].short = handle
		if handle == "" || same("you") || strings.HasSuffix(handle, ")") || slices.ContainsFunc(handles[:seat], same) || slices.ContainsFunc(handles[seat+1:], same) {
			r[seat].short = clip(handle, nameWidth-len("(A)")) + "(" + r[seat].flag + ")"
		}
	}
}

// clip cuts a name to some columns. Any script that may be drawn double width is taken to be.
func clip(name string, columns int) string {
	const firstWide = '\u1100'
	for at, letter := range name {
		if letter >= firstWide {
			columns--
		}
		if columns--; columns < 0 {
			name = name[:at]
			break
		}
	}
	return strings.TrimFunc(name, unicode.IsSpace)
}

func sailColour(seat int) ansi.Role { return ansi.Paint(sailPaints[seat]) }

// called is a seat's name in its colour, as a reader sees it within a sentence.
func (r roster) called(seat, reader int) ansi.Text {
	if seat == reader {
		return ansi.In(sailColour(seat), "you")
	}
	return ansi.In(sailColour(seat), r[seat].short)
}

// named is [roster.called] for the start of a sentence or a cell.
func (r roster) named(seat, reader int) ansi.Text {
	if seat == reader {
		return ansi.In(sailColour(seat), "You")
	}
	return r.called(seat, reader)
}

// list joins items with commas, and the last with a word of its own.
func list(items []ansi.Text, last string) (text ansi.Text) {
	for i, item := range items {
		switch {
		case i > 0 && i == len(items)-1:
			text = append(text, ansi.Span{Text: last})
		case i > 0:
			text = append(text, ansi.Span{Text: ", "})
		}
		text = append(text, item...)
	}
	return text
}

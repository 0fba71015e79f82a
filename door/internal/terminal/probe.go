package terminal

import (
	"strings"
	"time"

	"porthole/internal/render"
)

// probePatience is how long a terminal has to answer before its first screen. With telnet's opening, it is under a second.
const probePatience = 550 * time.Millisecond

// detection is what has been found out about the terminal.
type detection struct {
	detected render.Screen
	known    bool // the terminal said what it is
	chosen   bool // the caller did, which nothing overrules
	// The name, MTTS and reports that were last considered.
	name, mtts string
	heard      reports

	likeXterm  bool
	background render.Background
	// What has been sent, as each is sent once.
	askedSize, setModes bool
}

// probe asks a terminal of which nothing is known. One that says nothing, or begins to type, is not waited for.
func (t *Terminal) probe() {
	// Under nc, the caller's own system prints the answer, and holds it back until Enter.
	const printedAnswer = len("^[[100;100R")
	began := time.Now()
	await := func(answered func() bool) {
		t.flush()
		t.in.until(probePatience-time.Since(began), func() bool {
			typed := t.in.ready()
			t.learn()
			return typed || answered()
		})
	}
	t.in.decoder.awaits = glyphReport
	t.write(render.AskGlyphWidth)
	named := t.known
	if await(func() bool { return t.heard.glyphColumn != 0 || t.known != named }); t.heard.glyphColumn != 0 {
		t.askMore()
		await(func() bool { return t.in.decoder.awaits == noReport })
	} else if !t.detected.Charset.Retro() {
		t.write("\r" + strings.Repeat(" ", printedAnswer) + "\r")
	}
}

// learn takes in what the terminal has said since it was last called.
func (t *Terminal) learn() {
	traits := t.wire.Traits()
	if traits.Type == t.name && traits.MTTS == t.mtts && t.in.decoder.heard == t.heard {
		return
	}
	was := t.detected.Charset
	if t.detect(traits); t.detected.Charset.Retro() && !was.Retro() {
		t.write(t.detected.Clear())
	}
}

func (t *Terminal) detect(traits Traits) {
	t.name, t.mtts, t.heard = traits.Type, traits.MTTS, t.in.decoder.heard
	if t.heard.hasBackground {
		t.background = t.heard.background
	}
	if t.chosen {
		return
	}
	t.detected, t.known = traits.guess()
	t.likeXterm = traits.likeXterm()
	if column := t.heard.glyphColumn; column != 0 && !t.detected.Charset.Retro() && traits.MTTS == "" {
		if charset, telling := render.CharsetByGlyph(column); telling || !t.known {
			t.detected.Charset, t.likeXterm = charset, charset == render.UTF8
		}
		t.detected.Colour, t.known = true, true
	}
	t.screenChanged()
}

// askMore sends, at the start of a row, what only a terminal that is known to be ANSI may be sent. No answer is waited for.
func (t *Terminal) askMore() {
	traits := t.wire.Traits()
	if !t.echoes() || traits.Batch || t.chosen {
		return
	}
	if t.likeXterm && !t.setModes {
		t.setModes = true
		t.write(render.MarkPastes)
		// An old Linux console would print the question.
		if !strings.EqualFold(traits.Type, "linux") {
			t.write(render.AskBackground)
			t.background = render.BackgroundAwaited
		}
	}
	if t.heard.glyphColumn != 0 && !t.askedSize && (traits.Columns == 0 || traits.Rows == 0) {
		t.askedSize, t.in.decoder.awaits = true, sizeReport
		t.write(render.AskSize)
	}
}

// giveUpOnBackground is for when a line has been typed, as an answer would have come before it.
func (t *Terminal) giveUpOnBackground() {
	if t.background == render.BackgroundAwaited {
		t.background = render.BackgroundUnknown
	}
}

func (t *Terminal) restoreModes() {
	if t.setModes {
		t.write(render.UnmarkPastes)
	}
}

// looksDifferent reports whether what was drawn for one screen is worth drawing again for another.
func looksDifferent(was, now render.Screen) bool {
	return was.Charset != now.Charset || was.Colour != now.Colour || was.Plain != now.Plain
}

// Package console is a caller's screen and keyboard as the door sees them, whether they are a terminal, a browser or a program.
package console

import (
	"time"

	"porthole/ansi"
	"porthole/internal/accounts"
	"porthole/internal/render"
)

const (
	// MostNotices is how many may wait for a caller. Beyond it the oldest are dropped, so nobody waits on a slow reader.
	MostNotices = 512
	// FarewellTime is how long a last word has to get out.
	FarewellTime = 500 * time.Millisecond
)

// Console is one caller's screen and keyboard. Any goroutine may call Notify and HangUp, which never wait. The rest are the call's own.
type Console interface {
	// Show adds blocks to what the next question will follow.
	Show(blocks ...ansi.Block)
	// ShowPoster adds a title picture. If what follows would scroll it away, it may linger a moment first.
	ShowPoster(poster *Poster, linger bool)
	// Ask shows what is pending and a question, and waits for a line. An error that this package does not name is a hang-up.
	Ask(question Question) (string, error)
	// Notify shows a notice above the line being typed, or if there is none, before the next question.
	Notify(notice *Poster)
	// Display is nil if the caller has nothing to adjust.
	Display() Display
	// HangUp says a last word, if the caller is reading, and ends the call.
	HangUp(farewell ansi.Text)
	// Close shows what is left to show, and ends the call.
	Close()
}

// Display is what a caller can adjust of a terminal.
type Display interface {
	// Known reports whether the terminal has said what it is, or the sysop has.
	Known() bool
	Screen() render.Screen
	SetLook(look accounts.Look)
	SetCharset(charset render.Charset)
	// Speed is in baud, or 0 for a line that is not slow.
	Speed() int
	Echoes() bool
	SetEcho(here bool)
}

// Detachable is a console whose caller can go away and come back to the same call.
type Detachable interface {
	// OnAway has a function told whether they are away, now and at each change, from any goroutine.
	OnAway(tell func(away bool))
}

// ViewKeeper is a console that keeps a question's View on its screen.
type ViewKeeper interface {
	// ShowView puts the view after what has been shown so far.
	ShowView(view []ansi.Block)
}

// ShowView shows how things stand: blocks that the View of the next questions will bring up to date, where that can be done.
func ShowView(c Console, view []ansi.Block) {
	if keeper, ok := c.(ViewKeeper); ok {
		keeper.ShowView(view)
	} else {
		c.Show(view...)
	}
}

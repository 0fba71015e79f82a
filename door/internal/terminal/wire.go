package terminal

import (
	"io"

	"porthole/internal/render"
)

// Wire is the bytes of one call, with a way in's own framing taken off.
// Close may be called from any goroutine, more than once.
type Wire interface {
	io.ReadWriteCloser
	// Traits is what is known of the far end now. A window can change size at any time.
	Traits() Traits
}

// Prompter is a [Wire] whose protocol marks prompts, or can have the far end hide a password.
type Prompter interface {
	BeforePrompt(hidden bool)
	AfterPrompt()
}

// Echo says which end shows what is typed.
type Echo uint8

// The ways of echoing.
const (
	EchoHere    Echo = iota // keys come one by one, and we show them
	EchoThere               // the far end edits and shows whole lines
	EchoUnknown             // the first input will tell
)

// Traits is what a way in knows of the caller's terminal. Zero values mean unknown.
type Traits struct {
	Type          string // as in $TERM
	Locale        string // as in $LANG
	Columns, Rows int
	Echo          Echo
	Speed         int // in baud
	// Batch says that no person waits at a screen, so there are no pauses or animation.
	Batch bool
	// Screen, if set, is what the sysop or the board says that the terminal is. It beats Type.
	Screen *render.Screen
	// Assumed says that Screen is only what is usual, and the terminal may be asked.
	Assumed bool
	// MTTS is a MUD client's word on what it can do, as in "mtts 271".
	MTTS string
}

// Fixed makes a wire of a connection whose traits never change.
func Fixed(conn io.ReadWriteCloser, traits Traits) Wire { return fixedWire{conn, traits} }

type fixedWire struct {
	io.ReadWriteCloser
	traits Traits
}

func (w fixedWire) Traits() Traits { return w.traits }

// ScreenOf gives the usual screen for a character set.
func ScreenOf(charset render.Charset) render.Screen {
	screen := render.Screen{Charset: charset, Colour: charset != render.ASCII && charset != render.ATASCII, Width: render.Wide}
	if charset.Retro() {
		screen.Width = render.Narrow
	}
	return screen
}

package door

import (
	"cmp"
	"fmt"
	"os"

	"porthole/door/internal/bbs"
	"porthole/door/internal/terminal"
	"porthole/internal/dropfile"
	"porthole/internal/render"
)

const useStdio = "set the door to standard I/O on the board, or if it is so already, add --io stdio"

// open finds the line to the caller. Failing that it gives standard I/O, where the failure may yet be read.
func (b *BoardCall) open(drop dropfile.Call) (line *bbs.Line, err error) {
	switch {
	case b.Connect != "":
		line, err = bbs.Connect(b.Connect, b.Telnet)
	case b.Socket != nil || b.IO == "socket":
		if line, err = bbs.Inherited(*cmp.Or(b.Socket, &drop.Descriptor)); err != nil {
			err = fmt.Errorf("%w; set the door to socket mode on the board, or leave out --socket and --io", err)
		}
	case b.IO == "stdio":
	case drop.IO == dropfile.Socket:
		// Some boards name a socket and still use standard I/O.
		if line, _ = bbs.Inherited(drop.Descriptor); line == nil && drop.ExactIO {
			err = fmt.Errorf("the drop file names socket %d, which the board has not passed on; %s", drop.Descriptor, useStdio)
		}
	case drop.IO == dropfile.Serial && drop.ExactIO:
		err = fmt.Errorf("the drop file names a serial port, which a door cannot use; %s", useStdio)
	}
	if line == nil {
		line = bbs.Stdio(os.Stdin, os.Stdout, b.Telnet)
	}
	return line, err
}

// traits describes the caller's terminal, well enough even with an error to show that error.
func (b *BoardCall) traits(drop dropfile.Call) (traits terminal.Traits, err error) {
	charset := render.ASCII
	if name := cmp.Or(b.Charset, drop.Charset); name != "" {
		if charset, err = render.ParseCharset(name); err != nil {
			err = UsageError{fmt.Errorf("--charset: %w", err)}
		}
	} else if drop.ANSI {
		charset = render.CP437
	}
	screen := terminal.ScreenOf(charset)
	traits = terminal.Traits{Screen: &screen, Columns: cmp.Or(b.Width, drop.Columns), Rows: drop.Rows, Speed: drop.Speed}
	if charset.Retro() {
		traits.Columns = cmp.Or(b.Width, screen.Width) // a board's 80 is only its default
	} else {
		screen.Colour = drop.ANSI
	}
	if b.NoEcho {
		traits.Echo = terminal.EchoThere
	}
	if b.Width != 0 && (b.Width < render.Narrow || b.Width > render.Wide) {
		err = UsageError{fmt.Errorf("--width is %d; give one from %d to %d", b.Width, render.Narrow, render.Wide)}
	}
	return traits, err
}

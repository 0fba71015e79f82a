package main

import (
	"cmp"
	"fmt"
	"os"

	"porthole/internal/door/bbs"
	"porthole/internal/door/dropfile"
	"porthole/internal/door/terminal"
	"porthole/internal/render"
)

// doorLine is the flags by which a sysop overrules what a drop file says of the line and the screen.
type doorLine struct {
	IO      string `name:"io" default:"auto" enum:"auto,stdio,socket" help:"Use stdio, or the socket on line 2 of DOOR32.SYS, whatever line 1 says."`
	Socket  *int64 `placeholder:"HANDLE" xor:"line" help:"Use this inherited socket."`
	Connect string `placeholder:"PORT|PATH" xor:"line" help:"Connect back to this port or Unix socket."`
	Telnet  bool   `help:"Strip telnet commands, which is otherwise done only on an inherited socket."`
	NoEcho  bool   `help:"Leave echo to a board that does it itself."`
	Charset string `placeholder:"NAME" help:"One of cp437, utf-8, ascii, petscii and atascii (default: cp437, or ascii for a caller without ANSI)."`
	Width   int    `placeholder:"N" help:"The screen's width, from 40 to 80."`
}

// open finds the line to the caller. Failing that it gives standard I/O, where the failure may yet be read.
func (f *doorLine) open(call dropfile.Call) (line *bbs.Line, err error) {
	switch {
	case f.Connect != "":
		line, err = bbs.Connect(f.Connect, f.Telnet)
	case f.Socket != nil || f.IO == "socket":
		if line, err = bbs.Inherited(*cmp.Or(f.Socket, &call.Descriptor)); err != nil {
			err = fmt.Errorf("%w; set the door to socket mode on the board, or leave out --socket and --io", err)
		}
	case f.IO == "auto" && call.IO == dropfile.Socket:
		// Some boards name a socket and still use standard I/O.
		line, _ = bbs.Inherited(call.Descriptor)
	}
	if line == nil {
		line = bbs.Stdio(os.Stdin, os.Stdout, f.Telnet)
	}
	return line, err
}

// traits describes the caller's terminal, well enough even with an error to show that error.
func (f *doorLine) traits(call dropfile.Call) (traits terminal.Traits, err error) {
	charset := render.ASCII
	if f.Charset != "" {
		if charset, err = render.ParseCharset(f.Charset); err != nil {
			err = exitError{fmt.Errorf("--charset: %w", err), wrongUsage}
		}
	} else if call.ANSI {
		charset = render.CP437
	}
	screen := terminal.ScreenOf(charset)
	traits = terminal.Traits{Screen: &screen, Columns: cmp.Or(f.Width, call.Columns), Rows: call.Rows}
	if charset.Retro() {
		traits.Columns = cmp.Or(f.Width, screen.Width) // a board's 80 is only its default
	} else {
		screen.Colour = call.ANSI
	}
	if f.NoEcho {
		traits.Echo = terminal.EchoThere
	}
	if f.Width != 0 && (f.Width < render.Narrow || f.Width > render.Wide) {
		err = exitError{fmt.Errorf("--width is %d; give one from %d to %d", f.Width, render.Narrow, render.Wide), wrongUsage}
	}
	return traits, err
}

// Package render turns blocks into rows of coloured text, and rows into the bytes
// of one kind of terminal. It is the only place that knows an escape code, and no
// text that passes through it can act as one.
package render

import (
	"fmt"
	"slices"
	"strings"

	"porthole/ansi"
)

// Charset is the character set of a terminal.
type Charset uint8

// The character sets.
const (
	ASCII Charset = iota
	UTF8
	CP437
	PETSCII
	ATASCII
)

var charsetNames = []string{"ascii", "utf-8", "cp437", "petscii", "atascii"}

func (c Charset) String() string { return charsetNames[c] }

// ParseCharset finds a character set by name, in any letter case.
func ParseCharset(name string) (Charset, error) {
	known := strings.Replace(strings.ToLower(strings.TrimSpace(name)), "utf8", "utf-8", 1)
	if i := slices.Index(charsetNames, known); i >= 0 {
		return Charset(i), nil
	}
	return ASCII, fmt.Errorf("%q is not a character set; use one of %s", name, strings.Join(charsetNames, ", "))
}

// Retro reports whether the set belongs to an 8-bit machine with control codes of its own.
func (c Charset) Retro() bool { return c == PETSCII || c == ATASCII }

// The widths for which screens are designed.
const (
	Narrow = 40
	Wide   = 80
)

// Screen is what a terminal can show.
type Screen struct {
	Charset Charset
	Colour  bool
	Width   int  // in columns; taken to lie between Narrow and Wide
	Plain   bool // no pictures, gauges, box lines or colour
	Still   bool // it shows colour but cannot move its cursor, as most MUD clients do

	Background Background

	thrift thrift
}

// Room is how many columns may be written. The last stays empty because BBS
// terminals wrap as soon as it is filled.
func (s Screen) Room() int { return min(max(s.Width, Narrow), Wide) - 1 }

func (s Screen) wide() bool { return s.Width >= Wide }

// Fitting gives the version of a thing that is for this screen.
func (s Screen) Fitting(fit ansi.Fit) []ansi.Block {
	if s.wide() {
		return fit.Wide
	}
	return fit.Narrow
}

func (s Screen) coloured() bool {
	return s.Colour && (!s.Plain || s.thrift >= noLines) && s.Charset != ATASCII
}

// Moves reports whether the terminal is known to move its cursor by ANSI codes.
func (s Screen) Moves() bool { return s.coloured() && !s.Charset.Retro() && !s.Still }

// Layout sets blocks out as rows that fit the screen.
func (s Screen) Layout(blocks ...ansi.Block) []Row { return (&Layouter{screen: s}).Layout(blocks...) }

// Wrap is [Screen.Layout] for one text.
func (s Screen) Wrap(text ansi.Text) []Row { return appendWrapped(nil, s.Row(text), s.Room()) }

// Bytes gives blocks as the terminal is sent them.
func (s Screen) Bytes(blocks ...ansi.Block) []byte {
	layouter := s.Layouter()
	defer layouter.Return()
	var out []byte
	for _, row := range layouter.Layout(blocks...) {
		out = append(s.Append(out, row), s.Newline()...)
	}
	return out
}

// Text gives blocks as lines of Unicode with no control codes.
func (s Screen) Text(blocks ...ansi.Block) string {
	var text strings.Builder
	for _, row := range s.Layout(blocks...) {
		text.WriteString(strings.TrimRight(row.String(), " "))
		text.WriteByte('\n')
	}
	return text.String()
}

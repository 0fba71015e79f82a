// Package emulator is the terminal that a hosted program writes to. Callers and watchers are shown only its
// frames, so a program needs to know one kind of terminal, and none of its escape codes reaches a person's.
package emulator

import (
	"fmt"
	"image/color"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/text/unicode/norm"

	"porthole/internal/render"
)

// mostAbove is how many rows that have scrolled off a frame keeps.
const mostAbove = 500

// Terminal is one program's. One goroutine may Write and take Frames while another makes Keys.
type Terminal struct {
	screen *vt.Emulator
	// parser reads the program, and passes on to the screen only what it should see.
	parser  *ansi.Parser
	passing []byte
	charset render.Charset
	replies io.Writer

	saved uv.Position
	frame render.Frame
	// stale says that any row may have changed, whatever the screen says was touched.
	stale bool
	text  []byte
	// applicationKeys is the mode in which arrows send ESC O.
	applicationKeys atomic.Bool
}

// New makes a terminal for a program that speaks a character set. With CP437 it behaves as a BBS terminal does, and otherwise as xterm.
// What the program asks of it is answered to replies.
func New(columns, rows int, charset render.Charset, replies io.Writer) *Terminal {
	t := &Terminal{screen: vt.NewEmulator(columns, rows), parser: ansi.NewParser(), charset: charset, replies: replies}
	t.frame = render.Frame{Columns: columns, Rows: make([]render.Row, rows)}
	// The library's own answers would wait for ever on a pipe.
	_ = t.screen.InputPipe().(io.Closer).Close()
	t.screen.SetScrollbackSize(mostAbove)
	t.screen.SetCallbacks(vt.Callbacks{
		Bell:        func() { t.frame.Bells++ },
		AltScreen:   func(bool) { t.cleared() },
		EnableMode:  func(mode ansi.Mode) { t.setMode(mode, true) },
		DisableMode: func(mode ansi.Mode) { t.setMode(mode, false) },
	})
	t.parser.SetHandler(ansi.Handler{Print: t.print, Execute: t.execute, HandleCsi: t.sequence, HandleEsc: t.escape})
	return t
}

func (t *Terminal) setMode(mode ansi.Mode, on bool) {
	if mode == ansi.ModeCursorKeys {
		t.applicationKeys.Store(on)
	}
}

func (t *Terminal) cleared() {
	t.frame.Clears++
	t.stale = true
}

// Write takes what the program has sent. An error means that the screen is no longer to be trusted.
func (t *Terminal) Write(output []byte) (count int, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the terminal emulator failed: %v", fault)
		}
	}()
	for _, code := range output {
		t.advance(code)
	}
	t.pass()
	return len(output), nil
}

// Frame gives the screen as it is now. Rows that have not changed are shared with earlier frames.
func (t *Terminal) Frame() *render.Frame {
	f := &t.frame
	if history := t.screen.Scrollback(); history.Len() > 0 {
		for _, line := range history.Lines() {
			f.Above = append(f.Above, t.row(func(x int) *uv.Cell { return line.At(x) }))
		}
		f.Scrolled, f.Above = f.Scrolled+history.Len(), f.Above[max(len(f.Above)-mostAbove, 0):]
		history.Clear()
	}
	touched := t.screen.Touched()
	f.Rows = slices.Clone(f.Rows)
	for y := range f.Rows {
		if t.stale || (y < len(touched) && touched[y] != nil) {
			f.Rows[y] = t.row(func(x int) *uv.Cell { return t.screen.CellAt(x, y) })
		}
	}
	clear(touched)
	cursor := t.screen.CursorPosition()
	f.X, f.Y, f.NoCursor, t.stale = cursor.X, cursor.Y, t.screen.CursorHidden(), false
	return new(*f)
}

func (t *Terminal) row(cellAt func(x int) *uv.Cell) (row render.Row) {
	var run render.Run
	text := t.text[:0]
	for x := 0; x < t.frame.Columns; {
		cell := cellAt(x)
		if cell == nil {
			break
		}
		glyph, width := glyphOf(cell, t.frame.Columns-x)
		if ink, paper := coloursOf(&cell.Style); paper != run.Paper || (ink != run.Ink && glyph != ' ') {
			if run.Text = string(text); run.Text != "" {
				row = append(row, run)
			}
			run, text = render.Run{Ink: ink, Paper: paper}, text[:0]
		}
		text, x = utf8.AppendRune(text, glyph), x+width
	}
	if t.text, run.Text = text, string(text); run.Paper == render.Default {
		run.Text = strings.TrimRight(run.Text, " ")
	}
	if run.Text != "" {
		row = append(row, run)
	}
	return row
}

// glyphOf gives one printable character for a cell, which every painter will take to be so wide.
func glyphOf(cell *uv.Cell, room int) (glyph rune, width int) {
	switch content := cell.Content; {
	case content == "" || cell.Style.Attrs&uv.AttrConceal != 0:
		return ' ', 1
	case len(content) == 1 && content[0] >= ' ' && content[0] <= '~':
		return rune(content[0]), 1
	}
	glyph, _ = utf8.DecodeRuneInString(norm.NFC.String(cell.Content))
	if width = render.Width(string(glyph)); !render.Printable(glyph) || width < 1 || width > min(cell.Width, room) {
		return '?', 1
	}
	return glyph, width
}

// coloursOf makes a style two of the sixteen colours.
func coloursOf(style *uv.Style) (ink, paper render.Colour) {
	const black, grey, brighter = 1, 8, 8
	ink, paper = colourOf(style.Fg), colourOf(style.Bg)
	if ink == render.Default && (style.Attrs&(uv.AttrBold|uv.AttrReverse) != 0 || paper != render.Default) {
		ink = grey
	}
	if style.Attrs&uv.AttrReverse != 0 {
		ink, paper = max(paper, black), ink
	}
	if style.Attrs&uv.AttrBold != 0 && ink <= grey && (ink != black || style.Attrs&uv.AttrReverse == 0) {
		ink += brighter
	}
	// Black is a program's usual paper, and should be the terminal's.
	if paper == black {
		paper = render.Default
	}
	return ink, paper
}

func colourOf(c color.Color) render.Colour {
	if c == nil {
		return render.Default
	}
	return render.Colour(ansi.Convert16(c)) + 1
}

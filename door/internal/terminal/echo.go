package terminal

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/internal/render"
)

// spot is a place on the screen, with rows counted from the one where typing begins.
type spot struct{ row, column int }

// echoed is what the screen shows of a prompt and the line being typed at it.
type echoed struct {
	screen render.Screen
	above  int // the rows of the prompt before the one where typing begins
	indent int // the column where it begins
	rows   [][]rune
	at     spot // the cursor
}

func nothingEchoed(screen render.Screen) echoed { return echoed{screen: screen, rows: [][]rune{nil}} }

func (e *echoed) start(row int) int {
	if row == 0 {
		return e.indent
	}
	return 0
}

func columnsOf(glyphs []rune) (columns int) {
	for _, glyph := range glyphs {
		columns += glyphWidth(glyph)
	}
	return columns
}

// drawPrompt writes the prompt from the start of a row.
func (t *Terminal) drawPrompt() {
	const leastTypingRoom = 4
	screen := t.screen()
	e := nothingEchoed(screen)
	for i, row := range screen.Wrap(t.line.Text) {
		if e.above = i; i > 0 {
			t.write(screen.Newline())
		}
		t.out, e.indent = screen.Append(t.out, row), row.Width()+1
	}
	if e.indent+leastTypingRoom > screen.Room() {
		t.write(screen.Newline() + ">")
		e.above, e.indent = e.above+1, len("> ")
	}
	t.write(" ")
	e.at.column = e.indent
	t.line.echoed = e
}

// drawLine writes the prompt and what has been typed, from the start of a row.
func (t *Terminal) drawLine() {
	t.drawPrompt()
	t.showTyping(t.line.cursor)
}

// layOut breaks the line into rows itself, as terminals differ at their last column. It gives where a cursor would be.
func (line *editor) layOut(cursor int) (rows [][]rune, place spot) {
	rows, column := [][]rune{make([]rune, 0, min(len(line.typed), render.Wide))}, line.indent
	concealed := line.Hidden || (line.Expected != nil && line.Conceals(string(line.typed)))
	for i, glyph := range line.typed {
		shown := []rune{glyph}
		if concealed {
			shown[0] = '*'
		} else if glyph > '~' {
			shown = []rune(line.screen.Row(ansi.In(ansi.Plain, string(glyph))).String())
		}
		width := columnsOf(shown)
		if column+width > line.screen.Room() {
			rows, column = append(rows, nil), 0
		}
		last := len(rows) - 1
		if i == cursor {
			place = spot{last, column}
		}
		rows[last], column = append(rows[last], shown...), column+width
	}
	if cursor == len(line.typed) {
		place = spot{len(rows) - 1, column}
	}
	return rows, place
}

// showTyping makes the screen agree with the line, sending only what has changed. A terminal that cannot
// go up is shown no further than the cursor's row, and the whole line afresh when a row above must change.
func (t *Terminal) showTyping(cursor int) {
	line := t.line
	if !t.echoes() || line.tooLong {
		return
	}
	rows, place := line.layOut(cursor)
	if !line.screen.Moves() {
		rows = rows[:place.row+1]
		if passed := line.at.row; place.row < passed || !slices.EqualFunc(rows[:passed], line.rows[:passed], slices.Equal) {
			t.write(line.screen.Newline())
			t.drawPrompt()
		}
	}
	for row := range max(len(rows), len(line.rows)) {
		if row == len(line.rows) {
			line.rows = append(line.rows, nil)
		}
		if row < len(rows) {
			t.showRow(row, rows[row])
		} else {
			t.showRow(row, nil)
		}
	}
	t.moveTo(place)
	line.rows = line.rows[:len(rows)]
}

func (t *Terminal) showRow(row int, want []rune) {
	line := t.line
	have, same := line.rows[row], 0
	for same < min(len(have), len(want)) && have[same] == want[same] {
		same++
	}
	if same == len(have) && same == len(want) {
		return
	}
	// An accent can be changed only by writing its letter again.
	accent := func(glyphs []rune) bool { return same < len(glyphs) && glyphWidth(glyphs[same]) == 0 }
	for same > 0 && (accent(have) || accent(want)) {
		same--
	}
	from := line.start(row) + columnsOf(want[:same])
	old, fresh := columnsOf(have[same:]), columnsOf(want[same:])
	if same == len(want) && line.at == (spot{row, from + old}) {
		t.write(line.screen.Erase(old))
		line.at.column = from
	} else {
		t.moveTo(spot{row, from})
		t.echoText(string(want[same:]) + strings.Repeat(" ", max(old-fresh, 0)))
		line.at.column += max(old, fresh)
	}
	line.rows[row] = want
}

func (t *Terminal) echoText(text string) {
	t.out = t.line.screen.Append(t.out, render.Row{{Text: text}})
}

// moveTo moves the cursor over what is shown. Going right is done by writing that again, which any terminal can do.
func (t *Terminal) moveTo(to spot) {
	line := t.line
	if to.row < line.at.row {
		t.write(line.screen.Up(line.at.row-to.row) + line.screen.Right(to.column))
		line.at = to
	}
	for ; line.at.row < to.row; line.at = (spot{line.at.row + 1, 0}) {
		t.write(line.screen.Newline())
	}
	t.write(line.screen.Left(max(line.at.column-to.column, 0)))
	var passed []rune
	column := line.start(to.row)
	for _, glyph := range line.rows[to.row] {
		if column += glyphWidth(glyph); column > line.at.column && column <= to.column {
			passed = append(passed, glyph)
		}
	}
	t.echoText(string(passed))
	line.at = to
}

// leaveRow takes the prompt away if it can, and otherwise goes below it.
func (t *Terminal) leaveRow() {
	line := t.line
	if line == nil || !t.echoes() {
		t.write(t.screen().Newline())
		return
	}
	screen, last := line.screen, len(line.rows)-1
	if screen.Moves() {
		t.write(strings.Repeat(screen.Newline(), last-line.at.row) + "\r" + screen.ClearRight())
		t.write(strings.Repeat(screen.Up(1)+screen.ClearRight(), line.above+last))
	} else if t.moveTo(spot{last, line.start(last) + columnsOf(line.rows[last])}); line.above+last == 0 {
		t.write(screen.Erase(line.at.column))
	} else {
		t.write(screen.Newline())
	}
	line.echoed = nothingEchoed(screen)
}

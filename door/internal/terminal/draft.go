package terminal

import (
	"slices"

	"porthole/internal/answer"
	"porthole/internal/render"
)

// draft is a line that has not been entered.
type draft struct {
	typed  []rune
	cursor int
	// tooLong says that the line went past its limit, and the rest of it is being thrown away.
	tooLong bool
	// recalled is how far back in the history the line came from, and own is what was being typed before that.
	recalled int
	own      string
}

// replace puts glyphs in place of those between two places, and leaves the cursor after them.
func (d *draft) replace(from, to int, glyphs ...rune) {
	d.typed, d.cursor = slices.Replace(d.typed, from, to, glyphs...), from+len(glyphs)
}

// edit acts on a key that moves or erases.
func (d *draft) edit(pressed key) {
	switch pressed {
	case keyLeft:
		d.cursor = d.before()
	case keyRight:
		d.cursor = d.after()
	case keyWordLeft:
		d.cursor = d.wordBefore()
	case keyWordRight:
		d.cursor = d.wordAfter()
	case keyLineStart:
		d.cursor = 0
	case keyLineEnd:
		d.cursor = len(d.typed)
	case keyErase:
		d.replace(d.before(), d.cursor)
	case keyDelete:
		// Some terminals' only erasing key is Delete.
		if d.cursor == len(d.typed) {
			d.cursor = d.before()
		}
		d.replace(d.cursor, d.after())
	case keyEnd:
		d.replace(d.cursor, d.after())
	case keyEraseWord:
		d.replace(d.wordBefore(), d.cursor)
	case keyEraseRest:
		d.replace(d.cursor, len(d.typed))
	}
}

// before and after step over a character and its accents.
func (d *draft) before() int {
	at := max(d.cursor-1, 0)
	for at > 0 && glyphWidth(d.typed[at]) == 0 {
		at--
	}
	return at
}

func (d *draft) after() int {
	at := min(d.cursor+1, len(d.typed))
	for at < len(d.typed) && glyphWidth(d.typed[at]) == 0 {
		at++
	}
	return at
}

func (d *draft) wordBefore() int {
	at := d.cursor
	for at > 0 && d.typed[at-1] == ' ' {
		at--
	}
	for at > 0 && d.typed[at-1] != ' ' {
		at--
	}
	return at
}

func (d *draft) wordAfter() int {
	at := d.cursor
	for at < len(d.typed) && d.typed[at] == ' ' {
		at++
	}
	for at < len(d.typed) && d.typed[at] != ' ' {
		at++
	}
	return at
}

func glyphWidth(glyph rune) int {
	if glyph <= '~' {
		return 1
	}
	return render.Width(string(glyph))
}

// history is the lines that have been entered, oldest first.
type history []string

const mostHistory = 30

func (h *history) add(line string) {
	if answer.Tidy(line) == "" || len(line) > answer.MostLine {
		return
	}
	lines := slices.DeleteFunc(*h, func(earlier string) bool { return earlier == line })
	*h = append(slices.Delete(lines, 0, max(len(lines)+1-mostHistory, 0)), line)
}

// recall goes some steps back in the history, or forward as far as what was being typed.
func (d *draft) recall(lines history, steps, longest int) {
	back := d.recalled + steps
	if back < 0 || back > len(lines) {
		return
	}
	if d.recalled == 0 {
		d.own = string(d.typed)
	}
	line := []rune(d.own)
	if d.recalled = back; back > 0 {
		line = []rune(lines[len(lines)-back])
	}
	d.replace(0, len(d.typed), line[:min(len(line), longest)]...)
}

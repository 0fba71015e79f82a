package console

import (
	"cmp"
	"slices"
	"strings"

	"porthole/ansi"
)

// Section is a part of a view. When rows run out, those of the highest rank are dropped first.
type Section struct {
	Block      ansi.Block
	Rows, Rank int
}

// The ranks.
const (
	Vital = iota
	Pressing
	Useful
	Ornament
	Surplus
)

// Line makes a section of a paragraph.
func Line(block ansi.Block, room, rank int) Section { return Section{block, Rows(room, block), rank} }

// Rows counts the rows that some paragraphs take. Any other block counts as one, but for a picture at the top, which may scroll away.
func Rows(room int, blocks ...ansi.Block) (rows int) {
	for i, block := range blocks {
		switch block := block.(type) {
		case ansi.Picture:
			rows += min(i, 1)
		case ansi.Linked:
			rows += Rows(room, block.Block)
		case ansi.Item:
			rows += wrappedRows(block.Text, room-len(block.Mark.Text)-1)
		case ansi.Text:
			rows += wrappedRows(block, room)
		default:
			rows++
		}
	}
	return rows
}

// wrappedRows knows that the renderer keeps a command on one row.
func wrappedRows(text ansi.Text, room int) int {
	var whole strings.Builder
	for _, span := range text {
		if span.Role == ansi.Key && len(span.Text) <= room {
			span.Text = strings.ReplaceAll(span.Text, " ", "_")
		}
		whole.WriteString(span.Text)
	}
	rows, used := 1, -1
	for word := range strings.FieldsSeq(whole.String()) {
		if used += 1 + len(word); used > room {
			rows, used = rows+1, len(word)
		}
	}
	return rows
}

func height(sections []Section) (rows int) {
	for _, s := range sections {
		rows += s.Rows
	}
	return rows
}

// Trim drops sections until the rest fit some rows, or until none is left of a rank above the one to keep.
func Trim(sections []Section, rows, keep int) []Section {
	for height(sections) > rows {
		worst := slices.MaxFunc(sections, func(a, b Section) int { return cmp.Compare(a.Rank, b.Rank) }).Rank
		if worst <= keep {
			break
		}
		at := len(sections) - 1
		for sections[at].Rank != worst {
			at--
		}
		sections = slices.Delete(sections, at, at+1)
	}
	return sections
}

// Fit gives the blocks of as many sections as fit some rows.
func Fit(sections []Section, rows int) (blocks []ansi.Block) {
	for _, s := range Trim(sections, rows, Vital-1) {
		blocks = append(blocks, s.Block)
	}
	return blocks
}

// AtBothWidths fits sections to a screen. It gives up what is not pressing to keep in sight some rows above, at 80 columns and at 40.
func AtBothWidths(screen func(room int) []Section, above [2]int, asking bool) ansi.Block {
	rows := ViewRows
	if asking { // a longer question may take a second row
		rows--
	}
	fit := func(room, above int) []ansi.Block { return Fit(Trim(screen(room), rows-above-1, Pressing), rows) }
	return ansi.Fit{Wide: fit(WideRoom, above[0]), Narrow: fit(NarrowRoom, above[1])}
}

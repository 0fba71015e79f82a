package render

import (
	"slices"
	"strings"

	"porthole/ansi"
)

func (s Screen) stack(blocks []ansi.Block, room int) []Row {
	if len(blocks) == 1 {
		return s.block(blocks[0], room)
	}
	rows := make([]Row, 0, 2*len(blocks))
	for _, block := range blocks {
		rows = append(rows, s.block(block, room)...)
	}
	return rows
}

func (s Screen) block(block ansi.Block, room int) []Row {
	switch block := block.(type) {
	case ansi.Text:
		return s.Row(block).wrap(room)
	case ansi.Gap:
		return []Row{nil}
	case ansi.Heading:
		return s.heading(block, room)
	case ansi.Banner:
		return s.banner(block, room)
	case ansi.Centred:
		return s.centred(ansi.Text(block), room)
	case ansi.Item:
		return s.item(block, room)
	case ansi.Fields:
		return s.fields(block, room)
	case ansi.Menu:
		return s.menu(block, room)
	case ansi.Table:
		return s.table(block, room)
	case ansi.Bar:
		return s.chart(ansi.Chart{block}, room)
	case ansi.Chart:
		return s.chart(block, room)
	case ansi.Panel:
		return s.panel(block, room)
	case ansi.Beside:
		return s.beside(block, room)
	case ansi.Fit:
		if s.wide() {
			return s.stack(block.Wide, room)
		}
		return s.stack(block.Narrow, room)
	case ansi.Picture:
		return s.picture(block, room)
	case ansi.Animation:
		return s.picture(block.Frame(block.Frames-1), room)
	}
	return nil
}

func (s Screen) centred(text ansi.Text, room int) []Row {
	if s.Plain {
		return s.Row(text).wrap(room)
	}
	return centre(s.Row(text).wrapEvenly(room), room)
}

func (s Screen) heading(heading ansi.Heading, room int) []Row {
	title, aside := s.Row(ansi.In(ansi.Title, heading.Title)), s.Row(heading.Aside)
	if s.Plain {
		if len(aside) > 0 {
			title = append(append(title, Run{Text: ", "}), aside...)
		}
		return title.wrap(room)
	}
	const leastRule = len("== ") + len(" =")
	if title.Width()+leastRule > room {
		return append(title.wrap(room), s.heading(ansi.Heading{Aside: heading.Aside}, room)...)
	}
	left, right := Row{doubleRule(2)}, Row{}
	if heading.Title != "" {
		left = append(append(append(left, blank(1)), title...), blank(1))
	}
	if len(aside) > 0 {
		right = append(append(Row{blank(1)}, aside...), blank(1), doubleRule(2))
	}
	if left.Width()+right.Width() >= room {
		return append([]Row{append(left, doubleRule(room-left.Width()))}, aside.wrap(room)...)
	}
	return []Row{append(append(left, doubleRule(room-left.Width()-right.Width())), right...)}
}

func doubleRule(width int) Run { return border(strings.Repeat("═", width)) }

func (s Screen) item(item ansi.Item, room int) []Row {
	mark := append(s.Row(ansi.Text{item.Mark}), blank(1))
	if mark.Width() > room/2 {
		return append(mark, s.Row(item.Text)...).wrap(room)
	}
	rows := s.Row(item.Text).wrap(room - mark.Width())
	for i, row := range rows {
		lead := Row{blank(mark.Width())}
		if i == 0 {
			lead = mark
		}
		rows[i] = append(slices.Clip(lead), row...)
	}
	return rows
}

func (s Screen) fields(fields ansi.Fields, room int) []Row {
	cells := make([]Row, len(fields))
	for i, field := range fields {
		cells[i] = s.Row(append(ansi.Text{{Text: field.Label, Role: ansi.Dim}, {Text: " "}}, field.Value...))
	}
	return s.grid(cells, room)
}

func (s Screen) menu(menu ansi.Menu, room int) []Row {
	cells := make([]Row, len(menu))
	for i, option := range menu {
		cells[i] = Row{border("["), {Text: s.printable(option.Key), Ink: colourOf(ansi.Key)}, border("] "), {Text: s.printable(option.Label)}}
	}
	return s.grid(cells, room)
}

// grid sets cells out in as few rows as it can, with their columns lined up.
func (s Screen) grid(cells []Row, room int) []Row {
	const leastGap, mostGap = 2, 4
	if len(cells) == 0 {
		return nil
	}
	var widths []int
	for height := 1; ; height++ {
		widths = make([]int, (len(cells)+height-1)/height)
		for i, cell := range cells {
			widths[i%len(widths)] = max(widths[i%len(widths)], cell.Width())
		}
		if len(widths) == 1 || sum(widths)+leastGap*(len(widths)-1) <= room {
			break
		}
	}
	gap := leastGap
	if len(widths) > 1 && !s.Plain {
		gap = min((room-sum(widths))/(len(widths)-1), mostGap)
	}
	var rows []Row
	var row Row
	for i, cell := range cells {
		if column := i % len(widths); column < len(widths)-1 && i < len(cells)-1 {
			row = row.padded(cell, widths[column]+gap, false)
			continue
		}
		rows, row = append(rows, append(row, cell...).wrap(room)...), nil
	}
	return rows
}

func sum(widths []int) int {
	total := 0
	for _, width := range widths {
		total += width
	}
	return total
}

func (s Screen) panel(panel ansi.Panel, room int) []Row {
	title := s.Row(ansi.In(ansi.Title, panel.Title))
	if s.Plain {
		if panel.Title == "" {
			return s.stack(panel.Blocks, room)
		}
		return append(title.wrap(room), s.stack(panel.Blocks, room)...)
	}
	inner := room - len("|  |")
	top := Row{border("┌")}
	if panel.Title != "" {
		top = append(append(append(top, blank(1)), title.cut(0, inner)...), blank(1))
	}
	rows := []Row{append(top, rule(room-1-top.Width()), border("┐"))}
	for _, row := range s.stack(panel.Blocks, inner) {
		rows = append(rows, append(Row{border("│ ")}.padded(row, inner, false), border(" │")))
	}
	return append(rows, Row{border("└"), rule(room - 2), border("┘")})
}

func (s Screen) beside(beside ansi.Beside, room int) []Row {
	if room < Wide-1-len("|  |") || s.Plain {
		return append(s.stack(beside.Left, room), s.stack(beside.Right, room)...)
	}
	leftRoom := beside.LeftWidth
	if leftRoom == 0 {
		leftRoom = room / 2
	}
	left, right := s.stack(beside.Left, leftRoom), s.stack(beside.Right, room-leftRoom-1)
	left = append(left, make([]Row, max(0, len(right)-len(left)))...)
	for i, row := range right {
		left[i] = append(make(Row, 0, len(left[i])+1+len(row)).padded(left[i], leftRoom+1, false), row...)
	}
	return left
}

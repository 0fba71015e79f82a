package render

import (
	"slices"

	"porthole/ansi"
)

func (s *Layouter) stack(blocks []ansi.Block, room int) []Row {
	if len(blocks) == 1 {
		return s.block(blocks[0], room)
	}
	rows := s.rows.take(2 * len(blocks))
	for _, block := range blocks {
		rows = append(rows, s.block(block, room)...)
	}
	return rows
}

func (s *Layouter) block(block ansi.Block, room int) []Row {
	switch block := block.(type) {
	case ansi.Text:
		return s.wrap(s.text(block), room)
	case ansi.Gap:
		return s.list(nil)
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
		return s.stack(s.screen.Fitting(block), room)
	case ansi.Linked:
		return s.block(block.Block, room)
	case *Art:
		return s.art(block, room)
	case ansi.Picture:
		return s.picture(block, room)
	case ansi.Animation:
		return s.picture(block.Frame(block.Frames-1), room)
	}
	return nil
}

func (s *Layouter) centred(text ansi.Text, room int) []Row {
	if s.screen.Plain {
		return s.wrap(s.text(text), room)
	}
	return s.centre(s.wrapEvenly(s.text(text), room), room)
}

func (s *Layouter) heading(heading ansi.Heading, room int) []Row {
	title, aside := s.text(ansi.In(ansi.Title, heading.Title)), s.text(heading.Aside)
	if s.screen.Plain {
		if len(aside) > 0 {
			title = s.join(title, Row{{Text: ", "}}, aside)
		}
		return s.wrap(title, room)
	}
	const leastRule = len("== ") + len(" =")
	if title.Width()+leastRule > room {
		return append(s.wrap(title, room), s.heading(ansi.Heading{Aside: heading.Aside}, room)...)
	}
	left, right := Row{doubleRule(2)}, Row{}
	if heading.Title != "" {
		left = s.join(left, Row{blank(1)}, title, Row{blank(1)})
	}
	if len(aside) > 0 {
		right = s.join(Row{blank(1)}, aside, Row{blank(1), doubleRule(2)})
	}
	if left.Width()+right.Width() >= room {
		return append(s.list(s.join(left, Row{doubleRule(room - left.Width())})), s.wrap(aside, room)...)
	}
	return s.list(s.join(left, Row{doubleRule(room - left.Width() - right.Width())}, right))
}

func (s *Layouter) item(item ansi.Item, room int) []Row {
	mark := s.join(s.text(ansi.Text{item.Mark}), Row{blank(1)})
	if mark.Width() > room/2 {
		return s.wrap(s.join(mark, s.text(item.Text)), room)
	}
	rows := s.wrap(s.text(item.Text), room-mark.Width())
	for i, row := range rows {
		lead := Row{blank(mark.Width())}
		if i == 0 {
			lead = mark
		}
		rows[i] = s.join(lead, row)
	}
	return rows
}

func (s *Layouter) fields(fields ansi.Fields, room int) []Row {
	cells := s.rows.zeros(len(fields))
	for i, field := range fields {
		cells[i] = s.join(s.text(ansi.In(ansi.Dim, field.Label)), Row{blank(1)}, s.text(field.Value))
	}
	return s.grid(cells, room)
}

func (s *Layouter) menu(menu ansi.Menu, room int) []Row {
	cells := s.rows.zeros(len(menu))
	for i, option := range menu {
		key, label := s.screen.printable(option.Key), s.screen.printable(option.Label)
		cells[i] = s.join(Row{border("["), {Text: key, Ink: colourOf(ansi.Key)}, border("] "), {Text: label}})
	}
	return s.grid(cells, room)
}

// grid sets cells out in as few rows as it can, with their columns lined up.
func (s *Layouter) grid(cells []Row, room int) []Row {
	const leastGap, mostGap = 2, 4
	if len(cells) == 0 {
		return nil
	}
	widths := make([]int, 0, 8)
	for height := 1; ; height++ {
		widths = append(widths[:0], make([]int, (len(cells)+height-1)/height)...)
		for i, cell := range cells {
			widths[i%len(widths)] = max(widths[i%len(widths)], cell.Width())
		}
		if len(widths) == 1 || sum(widths)+leastGap*(len(widths)-1) <= room {
			break
		}
	}
	gap := leastGap
	if len(widths) > 1 && !s.screen.Plain {
		gap = min((room-sum(widths))/(len(widths)-1), mostGap)
	}
	rows := s.rows.take((len(cells) + len(widths) - 1) / len(widths))
	for line := range slices.Chunk(cells, len(widths)) {
		row := s.row(runsIn(line) + len(line))
		for column, cell := range line[:len(line)-1] {
			row = row.padded(cell, widths[column]+gap, false)
		}
		rows = append(rows, s.wrap(append(row, line[len(line)-1]...), room)...)
	}
	return rows
}

func runsIn(rows []Row) (count int) {
	for _, row := range rows {
		count += len(row)
	}
	return count
}

func sum(widths []int) int {
	total := 0
	for _, width := range widths {
		total += width
	}
	return total
}

func (s *Layouter) panel(panel ansi.Panel, room int) []Row {
	title := s.text(ansi.In(ansi.Title, panel.Title))
	if s.screen.Plain {
		if panel.Title == "" {
			return s.stack(panel.Blocks, room)
		}
		return append(s.wrap(title, room), s.stack(panel.Blocks, room)...)
	}
	inner := room - len("|  |")
	top := Row{border("┌")}
	if panel.Title != "" {
		top = s.join(top, Row{blank(1)}, title.cut(0, inner), Row{blank(1)})
	}
	body := s.stack(panel.Blocks, inner)
	for i, row := range body {
		body[i] = s.join(Row{border("│ ")}, row, Row{blank(inner - row.Width()), border(" │")})
	}
	top = s.join(top, Row{rule(room - 1 - top.Width()), border("┐")})
	return s.rows.concat([]Row{top}, body, []Row{s.join(Row{border("└"), rule(room - 2), border("┘")})})
}

func (s *Layouter) beside(beside ansi.Beside, room int) []Row {
	if room < Wide-1-len("|  |") || s.screen.Plain {
		return append(s.stack(beside.Left, room), s.stack(beside.Right, room)...)
	}
	leftRoom := beside.LeftWidth
	if leftRoom == 0 {
		leftRoom = room / 2
	}
	left, right := s.stack(beside.Left, leftRoom), s.stack(beside.Right, room-leftRoom-1)
	left = s.rows.concat(left, s.rows.zeros(max(0, len(right)-len(left))))
	for i, row := range right {
		left[i] = s.join(left[i], Row{blank(leftRoom + 1 - left[i].Width())}, row)
	}
	return left
}

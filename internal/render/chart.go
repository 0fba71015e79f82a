package render

import "porthole/ansi"

func (s *Layouter) chart(chart ansi.Chart, room int) []Row {
	const shortest, longest = 4, 50
	labels, notes := s.rows.zeros(len(chart)), s.rows.zeros(len(chart))
	labelWidth, noteWidth := 0, 0
	for i, bar := range chart {
		labels[i], notes[i] = s.text(ansi.In(ansi.Dim, bar.Label)), s.text(bar.Note)
		if bar.Label != "" {
			labels[i] = s.join(labels[i], Row{blank(1)})
		}
		labelWidth, noteWidth = max(labelWidth, labels[i].Width()), max(noteWidth, notes[i].Width())
	}
	length := min(room-labelWidth-noteWidth-1, longest)
	rows := s.rows.take(len(chart))
	for i, bar := range chart {
		if s.screen.Plain || length < shortest {
			rows = append(rows, s.wrap(s.join(labels[i], notes[i]), room)...)
			continue
		}
		filled := appendGauge(s.row(len(bar.Parts)+1), bar, length)
		rows = append(rows, s.join(labels[i], Row{blank(labelWidth - labels[i].Width())}, filled, Row{blank(1)}, notes[i]))
	}
	return rows
}

// appendGauge fills a length in proportion. Any amount at all shows, and only a full bar looks full.
func appendGauge(row Row, bar ansi.Bar, length int) Row {
	filled, total := 0, 0.0
	for _, part := range bar.Parts {
		if part.Amount <= 0 || bar.Max <= 0 {
			continue
		}
		total += float64(part.Amount)
		end := min(max(int(min(total/float64(bar.Max), 1)*float64(length)), filled+1), length)
		row = append(row, Run{Text: fullBlocks.times(end - filled), Ink: colourOf(part.Role)})
		filled = end
	}
	return append(row, Run{Text: shadedBlocks.times(length - filled), Ink: darkGrey})
}

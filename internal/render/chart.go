package render

import (
	"strings"

	"porthole/ansi"
)

func (s Screen) chart(chart ansi.Chart, room int) []Row {
	const shortest, longest = 4, 50
	labels, notes := make([]Row, len(chart)), make([]Row, len(chart))
	labelWidth, noteWidth := 0, 0
	for i, bar := range chart {
		labels[i], notes[i] = s.Row(ansi.In(ansi.Dim, bar.Label)), s.Row(bar.Note)
		if bar.Label != "" {
			labels[i] = append(labels[i], blank(1))
		}
		labelWidth, noteWidth = max(labelWidth, labels[i].Width()), max(noteWidth, notes[i].Width())
	}
	length := min(room-labelWidth-noteWidth-1, longest)
	var rows []Row
	for i, bar := range chart {
		if s.Plain || length < shortest {
			rows = append(rows, append(labels[i], notes[i]...).wrap(room)...)
			continue
		}
		row := append(Row{}.padded(labels[i], labelWidth, false), gauge(bar, length)...)
		rows = append(rows, append(append(row, blank(1)), notes[i]...))
	}
	return rows
}

// gauge fills a length in proportion. Any amount at all shows, and only a full bar looks full.
func gauge(bar ansi.Bar, length int) Row {
	var row Row
	filled, total := 0, 0.0
	for _, part := range bar.Parts {
		if part.Amount <= 0 || bar.Max <= 0 {
			continue
		}
		total += float64(part.Amount)
		end := min(max(int(min(total/float64(bar.Max), 1)*float64(length)), filled+1), length)
		row = append(row, Run{Text: strings.Repeat("█", end-filled), Ink: colourOf(part.Role)})
		filled = end
	}
	return append(row, Run{Text: strings.Repeat("░", length-filled), Ink: darkGrey})
}

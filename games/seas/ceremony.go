package seas

import (
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
)

// ceremony is the view once the last voyage is over.
func (t *table) ceremony(reader int) []ansi.Block {
	standings := t.Standings()
	places := ansi.Table{Stretch: true, Columns: []ansi.Column{{Right: true}, {Head: "Captain"}, {Head: "Silver", Right: true}, {Head: "Title", Optional: true}}}
	var winners []int
	for _, standing := range standings {
		if standing.Place == 1 {
			winners = append(winners, standing.Seat)
		}
		places.Rows = append(places.Rows, []ansi.Text{
			ansi.In(ansi.Strong, strconv.Itoa(standing.Place)), t.crew.flagged(standing.Seat, reader),
			silver(ansi.Money, standing.Score), ansi.In(ansi.Plain, games.TitleFor(titles, scoring, standing.Score)),
		})
	}
	banner := ansi.Banner{Text: "Landfall", Role: sailColour(winners[0])}
	if slices.Contains(winners, reader) {
		banner = ansi.Banner{Text: "You win!", Role: ansi.Money}
	}
	view := []ansi.Block{
		banner,
		ansi.Centred(t.verdict(winners, reader, standings[0].Score)),
		ansi.Beside{Left: []ansi.Block{t.podium(standings)}, Right: []ansi.Block{places}},
	}
	if honours := t.honours(reader); honours != nil {
		view = append(view, honours)
	}
	return view
}

func (t *table) verdict(winners []int, reader int, score int64) ansi.Text {
	switch {
	case len(winners) > 1:
		return ansi.Say("%d captains share the China Seas, with {money:%d} each.", len(winners), score)
	case winners[0] == reader:
		return ansi.Say("The China Seas are yours, with {money:%d} in silver.", score)
	}
	return ansi.Say("%s takes the China Seas, with {money:%d} in silver.", t.crew.named(winners[0], reader), score)
}

// honours give the losers something to be known for. A tie earns none.
func (t *table) honours(reader int) (fields ansi.Fields) {
	for _, honour := range []struct {
		label, verb string
		figure      func(ship) int64
	}{
		{"Most feared", "took", func(s ship) int64 { return s.Taken }},
		{"Most robbed", "lost", func(s ship) int64 { return s.Lost }},
	} {
		figures := make([]int64, len(t.Ships))
		for seat, s := range t.Ships {
			figures[seat] = honour.figure(s)
		}
		most := slices.Max(figures)
		if seat := slices.Index(figures, most); !slices.Contains(figures[seat+1:], most) {
			fields = append(fields, ansi.Field{Label: honour.label, Value: ansi.Say("%s %s %d", t.crew.named(seat, reader), honour.verb, most)})
		}
	}
	return fields
}

// podium stands each ship on her heap of silver, best first.
func (t *table) podium(standings []games.Standing) ansi.Picture {
	const (
		rows, step = 6, 6
		tallest    = 2*rows - 5 // pixels of silver, under a ship of five
	)
	width := step*len(standings) - 1
	pixels, canvas := newBitmap(slices.Repeat([]string{strings.Repeat(".", width)}, 2*rows)), ansi.NewCanvas(width, rows)
	for i, standing := range standings {
		heap := 1 + int((tallest-1)*standing.Score/max(standings[0].Score, 1))
		left, top := i*step, 2*rows-heap
		paint := "w"
		if standing.Place == 1 {
			paint = "Y"
		}
		pixels.stamp(left, top, slices.Repeat([]string{strings.Repeat(paint, step-1)}, heap), 0, false)
		pixels.stamp(left, top-len(underSail.pixels), underSail.pixels, sailPaints[standing.Seat], false)
		for y := top / 2; y < rows; y++ {
			canvas.Put(left, y, "$$$$", ansi.Money)
		}
		for y, line := range underSail.rows {
			canvas.Put(left, top/2-len(underSail.rows)+y, strings.ReplaceAll(line, "#", t.crew[standing.Seat].flag), sailColour(standing.Seat))
		}
	}
	return ansi.Picture{Pixels: pixels.lines(), Rows: canvas.Rows(), Centre: true}
}

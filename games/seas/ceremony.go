package seas

import (
	"slices"
	"strconv"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/pixels"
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

// podium stands each ship on her stack of coins, best first.
func (t *table) podium(standings []games.Standing) ansi.Picture {
	const (
		rows, step = 6, 6
		tallest    = rows - shipRows // rows of coins
	)
	width := step*len(standings) - 1
	board := easel{pixels.New(width, 2*rows, pixels.Clear), ansi.NewCanvas(width, rows)}
	for i, standing := range standings {
		left, top := i*step, 2*rows-1-int((2*tallest-1)*standing.Score/max(standings[0].Score, 1))
		coins := []string{"WWWWw", "wwwwK"}
		if standing.Place == 1 {
			coins = []string{"YYYYy", "yyyyr"}
		}
		for y := top; y < 2*rows; y++ {
			board.Box(left, y, step-1, 1, coins[(y-top)%2])
			board.lines.Put(left, y/2, "$$$$$", ansi.Money)
		}
		board.ship(berth{x: left, y: top - 2*shipRows}, running, standing.Seat, t.crew[standing.Seat].flag)
	}
	return board.picture("")
}

package race

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/render"
)

// The columns that a name may take in the standings, and in their one line.
const (
	tableName = 20
	lineName  = 10
)

// compare puts scored results first, and leaves all others level: moves made are no measure of a game.
func (t *table) compare(a, b games.Result) int {
	switch {
	case a.Scored && b.Scored && t.scoring.LowerIsBetter:
		return cmp.Or(cmp.Compare(a.Score, b.Score), cmp.Compare(b.TieBreak, a.TieBreak))
	case a.Scored && b.Scored:
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(b.TieBreak, a.TieBreak))
	case a.Scored:
		return -1
	case b.Scored:
		return 1
	}
	return 0
}

// Standings gives a seat without a score a Score of 0; see [Scored].
func (t *table) Standings() []games.Standing {
	results := make([]games.Result, len(t.racers))
	for seat, r := range t.racers {
		results[seat] = r.state.Result()
	}
	standings := make([]games.Standing, len(t.racers))
	for seat, result := range results {
		standings[seat] = games.Standing{Seat: seat, Name: t.racers[seat].name, Place: 1}
		if result.Scored {
			standings[seat].Score = result.Score
		}
		for _, rival := range results {
			if t.compare(rival, result) < 0 {
				standings[seat].Place++
			}
		}
	}
	slices.SortStableFunc(standings, func(a, b games.Standing) int { return a.Place - b.Place })
	return standings
}

// Scored reports whether a seat of a race has earned a score. If none has, all share
// first place and nobody has won. It is false for a table that is not a race.
func Scored(at games.Table, seat int) bool {
	t, ok := at.(*table)
	return ok && t.seated(seat) && t.racers[seat].state.Result().Scored
}

// Line gives the standings of a race in one line, best first: "Ann 38 days, You move 52, Cy out".
// The seat may be [games.Onlooker]. It is nil for a table that is not a race.
func Line(at games.Table, seat int) (line ansi.Text) {
	t, ok := at.(*table)
	if !ok {
		return nil
	}
	for i, standing := range t.Standings() {
		if i > 0 {
			line = append(line, ansi.Span{Text: ", "})
		}
		line = append(line, ansi.Say("{strong:%s} %s", t.name(standing.Seat, seat, lineName), t.progress(standing.Seat))...)
	}
	return line
}

func (t *table) progress(seat int) ansi.Text {
	switch result := t.racers[seat].state.Result(); {
	case result.Scored:
		return t.score(result.Score)
	case result.Over:
		return ansi.In(ansi.Loss, "out")
	case t.closed:
		return ansi.In(ansi.Dim, "too late")
	}
	return ansi.Say("{dim:move %d}", t.racers[seat].moves+1)
}

func (t *table) score(score int64) ansi.Text {
	switch {
	case t.scoring.Money:
		return ansi.In(ansi.Money, ansi.Dollars(score))
	case t.scoring.Units != "":
		return ansi.In(ansi.Gain, ansi.Count(score, t.scoring.Unit, t.scoring.Units))
	}
	return ansi.In(ansi.Gain, ansi.Number(score))
}

// name cuts a name to some columns, and ends it with the seat's number if that leaves it like another.
func (t *table) name(seat, reader, columns int) string {
	if seat == reader {
		return "You"
	}
	short := clip(t.racers[seat].name, columns)
	alike := strings.EqualFold(short, "you")
	for other, r := range t.racers {
		alike = alike || (other != seat && strings.EqualFold(clip(r.name, columns), short))
	}
	if alike {
		return clip(short, columns-len("#1")) + "#" + strconv.Itoa(seat+1)
	}
	return short
}

func clip(name string, columns int) string {
	letters := []rune(name)
	for render.Width(string(letters)) > columns {
		letters = letters[:len(letters)-1]
	}
	return strings.TrimSpace(string(letters))
}

func (t *table) View(seat int) []ansi.Block {
	if t.Awaits(seat) {
		return t.racers[seat].state.View()
	}
	heading := ansi.Heading{Title: "The race", Aside: ansi.In(ansi.Strong, "Under way")}
	if t.Over() {
		heading.Aside = ansi.In(ansi.Strong, "Over")
	}
	places := ansi.Table{Stretch: true, Columns: []ansi.Column{
		{Right: true}, {Head: "Player"}, {Head: t.scoring.Label, Right: true}, {Head: "Title", Optional: true}, {Head: "Moves", Right: true, Optional: true},
	}}
	for _, standing := range t.Standings() {
		r, place, title := t.racers[standing.Seat], "-", ""
		if result := r.state.Result(); result.Scored {
			place, title = strconv.Itoa(standing.Place), result.Title
		}
		places.Rows = append(places.Rows, []ansi.Text{
			ansi.In(ansi.Strong, place), ansi.In(ansi.Strong, t.name(standing.Seat, seat, tableName)),
			t.progress(standing.Seat), ansi.In(ansi.Plain, title), ansi.In(ansi.Plain, ansi.Number(r.moves)),
		})
	}
	return []ansi.Block{heading, places}
}

func (t *table) Reveal(seat int) []ansi.Block {
	if !t.Over() {
		return nil
	}
	standings, lead := t.Standings(), ""
	if t.closed {
		lead = "Time is up. "
	}
	winner := standings[0]
	if !Scored(t, winner.Seat) {
		return []ansi.Block{ansi.Say("%sNobody earned a score, so nobody wins.", lead)}
	}
	var names []string
	for _, standing := range standings {
		if standing.Place == 1 {
			names = append(names, t.name(standing.Seat, seat, tableName))
		}
	}
	verb := "wins"
	if len(names) > 1 {
		verb = "share"
	} else if winner.Seat == seat {
		verb = "win"
	}
	last := len(names) - 1
	who := strings.TrimPrefix(strings.Join(names[:last], ", ")+" and "+names[last], " and ")
	return []ansi.Block{ansi.Say("%s{strong:%s} %s the race, with %s.", lead, who, verb, t.score(winner.Score))}
}

type racerFacts struct {
	Name     string `json:"name"`
	Moves    int64  `json:"moves"`
	Finished bool   `json:"finished"`
	Score    *int64 `json:"score"`
	Title    string `json:"title"`
}

// Facts are the seat's own game's, with every seat's progress added as "racers".
func (t *table) Facts(seat int) any {
	facts := map[string]any{}
	if t.seated(seat) {
		// The suite holds every game to facts that are a JSON object. Raw values keep their large numbers whole.
		var own map[string]json.RawMessage
		if data, err := json.Marshal(t.racers[seat].state.Facts()); err == nil && json.Unmarshal(data, &own) == nil {
			for name, value := range own {
				facts[name] = value
			}
		}
	}
	racers := make([]racerFacts, len(t.racers))
	for i, r := range t.racers {
		racers[i] = racerFacts{Name: r.name, Moves: r.moves, Finished: r.finished()}
		if result := r.state.Result(); result.Scored {
			racers[i].Score, racers[i].Title = &result.Score, result.Title
		}
	}
	facts["racers"] = racers
	return facts
}

package kingdom

import (
	"encoding/json"

	"porthole/games"
)

// phase is what the ruler is being asked. It is also the prompt's id.
type phase string

const (
	askDyke   phase = "dyke"
	askFields phase = "fields"
	askPlant  phase = "plant"
	askRitual phase = "ritual"
)

// mostOrder is the original's six digits.
const mostOrder = 999_999

// reign is a moment of a game, and its snapshot.
type reign struct {
	edition *edition

	Seed games.Seed `json:"seed"`
	realm
	Phase  phase  `json:"phase"`
	Orders orders `json:"orders"` // those given so far this season
	End    ending `json:"end,omitempty"`
	// Honoured is how many people stood at the last ritual, or 0 before the first.
	Honoured   int64 `json:"honoured"`
	MostPeople int64 `json:"most_people"`
	MostRice   int64 `json:"most_rice"`
}

func (r reign) Prompt() games.Prompt {
	prompt := games.Prompt{ID: string(r.Phase), Kind: games.KindNumber, Default: "0"}
	switch r.Phase {
	case askDyke:
		// Seasons take two orders or three, and one to spare must not man the next season's dyke.
		prompt.Confirm = true
		prompt.Text, prompt.Help, prompt.Max = "Dyke workers?", seasonWords[r.season()].dyke, min(r.People, mostOrder)
	case askFields:
		prompt.Text, prompt.Help, prompt.Max = "Field workers?", seasonWords[r.season()].fields, min(r.People-r.Orders.Dyke, mostOrder)
	case askPlant:
		prompt.Text, prompt.Help, prompt.Max = "Baskets to plant?", plantHelp, min(r.Rice, mostOrder)
	case askRitual:
		return games.Prompt{
			ID: prompt.ID, Kind: games.KindChoice, Text: "Will you rule on?", Help: ritualHelp, Confirm: true,
			Choices: []games.Choice{
				{Key: "continue", Label: "Rule four more years", Aliases: []string{"yes"}},
				{Key: "resign", Label: "Take your score", Aliases: []string{"no", "r"}},
			},
		}
	}
	return prompt
}

func (r reign) Apply(move games.Move) (games.Outcome, error) {
	if prompt := r.Prompt(); prompt.Kind == games.KindNumber && !games.Within(0, prompt.Max, move.Number) {
		return games.Outcome{}, games.Refuse("Type a number from {key:0} to {key:%d}.", prompt.Max)
	}
	next, entries := r.advance(move, r.dice)
	return games.Outcome{Next: next, Blocks: tell(r, next, entries), Redraw: next.Phase == askRitual}, nil
}

func (r reign) dice(purpose string) games.Dice { return r.Seed.Dice(r.Turn, purpose) }

// advance is a move by the rules alone, with no words or pictures.
func (r reign) advance(move games.Move, dice diceFor) (reign, chronicle) {
	switch r.Phase {
	case askDyke:
		r.Orders.Dyke = move.Number
	case askFields:
		r.Orders.Fields = move.Number
	case askPlant:
		r.Orders.Plant = move.Number
	case askRitual:
		if move.Text == "resign" {
			r.End = resigned
			return r, nil
		}
		arrived := r.nextSeason(dice)
		return r, chronicle{arrived}
	}
	var entries chronicle
	switch {
	case r.Phase == askDyke && r.Orders.Dyke < r.People:
		r.Phase = askFields
	case r.Phase != askPlant && r.season() == growing:
		r.Phase = askPlant
	default:
		entries = r.playSeason(dice)
	}
	return r, entries
}

func (r *reign) playSeason(dice diceFor) chronicle {
	entries := r.live(r.Orders, dice)
	r.Phase, r.Orders = askDyke, orders{}
	if almanac := r.edition.almanac; almanac != nil && r.downfall() == "" {
		crop, _ := find[reaped](entries)
		entries = append(entries, almanac.strike(&r.realm, crop.rice, dice("events"))...)
	}
	r.keepRecords()
	switch r.End = r.downfall(); {
	case r.End != "":
	case r.ritualDue():
		r.Phase, r.Honoured = askRitual, r.People
	default:
		entries = append(entries, r.nextSeason(dice))
	}
	return entries
}

func (r *reign) nextSeason(dice diceFor) newcomers {
	arrived := r.renew(dice("recruits"))
	r.Phase = askDyke
	r.keepRecords()
	return arrived
}

func (r *reign) keepRecords() {
	r.MostPeople, r.MostRice = max(r.MostPeople, r.People), max(r.MostRice, r.Rice)
}

func (r reign) Result() games.Result {
	if r.End == "" || r.Honoured == 0 {
		return games.Result{Over: r.End != ""}
	}
	score, note := r.Honoured, "resigned"
	if r.End != resigned {
		score, note = r.Honoured/2, "fell"
	}
	return games.Result{
		Over: true, Scored: true, Score: score, TieBreak: r.store(), Title: r.edition.title(score),
		Note: note + " in " + r.year(),
	}
}

type facts struct {
	Year     int64 `json:"year"`
	Season   int64 `json:"season"`
	People   int64 `json:"people"`
	Food     int64 `json:"food"`
	Crop     int64 `json:"crop"`
	Villages int64 `json:"villages"`
	Dyke     int64 `json:"dyke"`
	Fields   int64 `json:"fields"`
}

func (r reign) Facts() any {
	return facts{yearOf(r.Turn), r.season(), r.People, r.store(), standing(r.Crop), r.Villages, r.Orders.Dyke, r.Orders.Fields}
}

func (r reign) Marshal() ([]byte, error) { return json.Marshal(r) }

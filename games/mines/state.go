package mines

import (
	"encoding/json"

	"porthole/ansi"
	"porthole/games"
)

// step is one of a year's questions. It goes by the id of its prompt.
type step string

const (
	sellOre    step = "sell_ore"
	sellMines  step = "sell_mines"
	buyFood    step = "food"
	buyMines   step = "buy_mines"
	confirming step = "confirm"
)

var steps = []step{sellOre, sellMines, buyFood, buyMines, confirming}

// plan holds the answers that can still be taken back. They reach the colony when the year ends.
type plan struct {
	Sell int64 `json:"sell,omitempty"`
	Food int64 `json:"food,omitempty"`
	Buy  int64 `json:"buy,omitempty"`
}

type state struct {
	Seed   games.Seed `json:"seed"`
	Colony colony     `json:"colony"`
	Step   step       `json:"step,omitempty"`
	Plan   plan       `json:"plan,omitzero"`
	Ending ending     `json:"ending,omitempty"`
}

// now is the colony as the player sees it, with the sale of mines and the food counted once they are answered.
func (s state) now() colony {
	c := s.Colony
	switch s.Step {
	case buyFood:
		c.addMines(-s.Plan.Sell)
	case buyMines, confirming:
		c.addMines(-s.Plan.Sell)
		c.feed(s.Plan.Food)
	default:
	}
	return c
}

func (s state) Prompt() games.Prompt {
	c := s.now()
	prompt := games.Prompt{ID: string(s.Step), Kind: games.KindNumber, Default: "0"}
	switch s.Step {
	case sellOre:
		prompt.Text, prompt.Max, prompt.Default = "Sell how much ore?", c.Ore, ""
		prompt.Help = "Ore fetches $7 to $18 a ton, and what you do not sell keeps. Sell enough to pay for food."
	case sellMines:
		prompt.Text, prompt.Max = "Sell how many mines?", c.Mines
		prompt.Help = "Each mine needs 10 people. Sell any that they cannot work, or the year will be your last."
	case buyFood:
		prompt.Text, prompt.Max, prompt.Default = "Food budget?", c.Money, ""
		prompt.Help = "About $100 a head is usual. Under $80 angers the people, however little under; over $120 pleases them. Food does not keep."
		if c.Money >= c.fairFood() {
			prompt.Default = ansi.Number(c.fairFood())
		}
	case buyMines:
		prompt.Text, prompt.Max = "Buy how many mines?", c.Money/c.MinePrice
		prompt.Help = "A new mine digs from next year on, and needs 10 people at once. This answer ends the year."
	default:
		return games.YesOrNo(prompt.ID, "End the year like that?", "Yes loses the game. No takes back this year's food and its deals in mines, and asks again.")
	}
	return prompt
}

func (s state) Apply(move games.Move) (games.Outcome, error) {
	before := s.now()
	var told ansi.Text
	switch s.Step {
	case sellOre:
		s.Colony.sellOre(move.Number)
		s.Step = sellMines
		told = sale(tons(move.Number), before, s.now())
	case sellMines:
		s.Plan.Sell, s.Step = move.Number, buyFood
		told = sale(mineCount(move.Number), before, s.now())
	case buyFood:
		s.Plan.Food, s.Step = move.Number, buyMines
		told = meal(before, s.now())
		if s.Prompt().Max == 0 && before.Mines <= before.workable() {
			return games.Outcome{Next: s, Blocks: []ansi.Block{told}}, nil // there is nothing to decide
		}
	case buyMines:
		if s.Plan.Buy, s.Step = move.Number, confirming; before.Mines+move.Number <= before.workable() {
			return s.settle(), nil
		}
		return games.Outcome{Next: s, Blocks: []ansi.Block{s.briefing()}}, nil
	default:
		if move.Text == "yes" {
			return s.settle(), nil
		}
		s.Plan, s.Step = plan{}, sellMines
		told = ansi.Say("The year's food and mine deals are taken back. You have {money:$%d}.", s.Colony.Money)
	}
	return games.Outcome{Next: s, Blocks: []ansi.Block{told, s.briefing()}}, nil
}

// settle carries out the plan and ends the year.
func (s state) settle() games.Outcome {
	c, bought := s.now(), s.Plan.Buy
	c.addMines(bought)
	happened := c.endYear(s.Seed.Dice(c.Year, "growth"), s.Seed.Dice(c.Year, "accidents"))
	next := state{Seed: s.Seed, Colony: c, Ending: happened.ending}
	if happened.ending == "" {
		next = next.nextYear()
	}
	return games.Outcome{Next: next, Blocks: report(c, bought, happened), Redraw: true}
}

func (s state) nextYear() state {
	s.Colony.beginYear(s.Seed.Dice(s.Colony.Year+1, "prices"))
	s.Step = sellOre
	return s
}

type facts struct {
	colony
	Workable int64  `json:"workable_mines"`
	FairFood int64  `json:"fair_food"`
	RichFood int64  `json:"rich_food"`
	Wealth   int64  `json:"wealth"`
	Ending   ending `json:"ending,omitempty"`
}

func (s state) Facts() any {
	c := s.now()
	return facts{c, c.workable(), c.fairFood(), c.richFood(), c.wealth(), s.Ending}
}

func (s state) Result() games.Result {
	if s.Ending != won {
		return games.Result{Over: s.Ending != ""}
	}
	score := s.Colony.score()
	return games.Result{Over: true, Scored: true, Score: score, Title: games.TitleFor(titles, scoring, score)}
}

func (s state) Marshal() ([]byte, error) { return json.Marshal(s) }

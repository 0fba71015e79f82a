package business

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
)

// leave is the key that ends a month's business.
const leave = "q"

// state is the factory, and how far the month's questions have got.
type state struct {
	Seed  games.Seed `json:"seed"`
	Hints bool       `json:"hints,omitempty"`
	factory
	Trade trade `json:"trade,omitempty"` // empty until chosen
	Item  int   `json:"item,omitempty"`  // from 1, while its amount is asked
	Dealt bool  `json:"dealt,omitempty"` // the month is used up
}

func (s state) Prompt() games.Prompt {
	switch {
	case s.Trade == "":
		return games.Prompt{
			ID: "action", Kind: games.KindChoice, Text: "Your business this month?",
			Help: "A month goes to one kind of business: buy materials, make products from them, or sell the products.",
			Choices: []games.Choice{
				{Key: string(buying), Label: "Buy"},
				{Key: string(making), Label: "Make", Aliases: []string{"manufacture"}},
				{Key: string(selling), Label: "Sell"},
				{Key: string(resting), Label: "Do nothing", Aliases: []string{"nothing", "wait", "pass"}},
			},
		}
	case s.Item == 0:
		return s.itemPrompt()
	}
	return s.amountPrompt()
}

func (s state) itemPrompt() games.Prompt {
	prompt := games.Prompt{
		ID: "item", Kind: games.KindChoice, Text: verbs[s.Trade] + " what? (1-3, q goes back)",
		Help: "Pick an item by its number or name. Leaving before any deal does not use up the month.",
	}
	exit := games.Choice{Key: leave, Label: "Go back", Aliases: []string{"done"}}
	if s.Dealt {
		prompt.Text, exit.Label = verbs[s.Trade]+" what else? (1-3, q ends month)", "End the month"
		prompt.Help = "Pick an item for another deal, or end the month."
	}
	for i, name := range s.Trade.items() {
		prompt.Choices = append(prompt.Choices, games.Choice{Key: strconv.Itoa(i + 1), Label: name})
	}
	prompt.Choices = append(prompt.Choices, exit)
	return prompt
}

func (s state) amountPrompt() games.Prompt {
	item, how := s.Item-1, "many"
	if s.Trade == buying {
		how = "much"
	}
	prompt := games.Prompt{
		ID: "amount", Kind: games.KindNumber, Max: s.most(s.Trade, item),
		Text: fmt.Sprintf("%s how %s %s?", verbs[s.Trade], how, strings.ToLower(s.Trade.items()[item])),
		Help: s.terms(item).String() + " 0 makes no deal.",
	}
	if prompt.Max == 0 {
		prompt.Default = "0"
	}
	return prompt
}

func (s state) Apply(move games.Move) (games.Outcome, error) {
	return s.apply(move, s.Seed.Dice(int64(s.month()), "prices")), nil
}

func (s state) apply(move games.Move, dice games.Dice) games.Outcome {
	var told []ansi.Block
	switch {
	case move.Text == string(resting), move.Text == leave && s.Dealt:
		s.endMonth(dice)
		s.Trade, s.Dealt = "", false
		return games.Outcome{Next: s, Blocks: s.overture(), Redraw: true}
	case s.Trade == "":
		s.Trade = trade(move.Text)
		told = s.offer()
	case move.Text == leave:
		s.Trade = ""
		told = []ansi.Block{s.menu()}
	case s.Item == 0:
		s.Item = int(move.Text[0] - '0')
		if s.most(s.Trade, s.Item-1) == 0 {
			told = []ansi.Block{s.lack(s.Item - 1)}
		}
	default:
		item, before := s.Item-1, s.Cash
		if s.Item = 0; move.Number > 0 {
			s.deal(s.Trade, item, move.Number)
			s.Dealt = true
			told = []ansi.Block{s.receipt(item, move.Number, s.Cash-before)}
		}
	}
	return games.Outcome{Next: s, Blocks: told}
}

type facts struct {
	Month          int          `json:"month"`
	Cash           int64        `json:"cash"`
	MakeCost       int64        `json:"make_cost"`
	Materials      [kinds]int64 `json:"materials"`
	MaterialPrices [kinds]int64 `json:"material_prices"`
	Products       [kinds]int64 `json:"products"`
	ProductPrices  [kinds]int64 `json:"product_prices"`
	NetWorth       int64        `json:"net_worth"`
}

func (s state) Facts() any {
	f := facts{Month: s.month(), Cash: s.Cash, MakeCost: s.Making.Price, NetWorth: s.netWorth()}
	for i := range kinds {
		f.Materials[i], f.MaterialPrices[i] = s.Materials[i].Stock, s.Materials[i].Price
		f.Products[i], f.ProductPrices[i] = s.Products[i].Stock, s.Products[i].Price
	}
	return f
}

func (s state) Result() games.Result {
	if !s.over() {
		return games.Result{}
	}
	return games.Result{Over: true, Scored: true, Score: s.profit(), Title: games.TitleFor(titles, scoring, s.profit())}
}

func (s state) Marshal() ([]byte, error) { return json.Marshal(s) }

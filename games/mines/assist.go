package mines

import (
	"slices"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/orders"
)

var grammar = orders.Grammar{Verbs: []string{"buy", "sell"}, Names: []string{"ore", "mines", "food"}, Initials: true}

// deals names the question that each deal answers.
var deals = map[string]step{"sell ore": sellOre, "sell mines": sellMines, "buy food": buyFood, "buy mines": buyMines}

// Rephrase reads "sell 50 ore" and its like, when the year has come to that question.
func (s state) Rephrase(line string) (string, error) {
	order, ok := grammar.Read(s.Prompt(), line)
	if !ok || order.Item < 0 || s.Step == confirming {
		return line, nil
	}
	name := grammar.Names[order.Item]
	asked := deals[order.Verb+" "+name]
	if order.Verb == "" {
		if asked = deals["sell "+name]; asked == "" || (name == "mines" && s.Step == buyMines) {
			asked = deals["buy "+name]
		}
	}
	switch {
	case asked == "":
		return "", games.Refuse("You can sell ore and mines, and buy food and mines.")
	case slices.Index(steps, asked) < slices.Index(steps, s.Step):
		return "", games.Refuse("The time for that has passed, until next year.")
	case order.Amount == "":
		return "", games.Refuse("Give an amount too.")
	case asked == s.Step:
		return order.Then(), nil
	case asked == buyFood && s.Step == sellMines:
		return order.Then("0"), nil
	}
	return "", games.Refuse("That comes later in the year. Answer this first.")
}

// Skip passes over a question whose only answer is 0.
func (s state) Skip() (games.Move, ansi.Text, bool) {
	if s.Step == confirming || s.Prompt().Max > 0 {
		return games.Move{}, nil, false
	}
	if c := s.now(); s.Step == buyMines {
		return games.Move{}, ansi.Say("That is too little for a mine, at {money:$%d}.", c.MinePrice), true
	}
	lacking := map[step]string{sellOre: "ore to sell", sellMines: "mines to sell", buyFood: "cash for food"}
	return games.Move{}, ansi.Say("You have no %s.", lacking[s.Step]), true
}

// Warning is for food that brings a revolt, and for keeping mines that could have paid for enough.
func (s state) Warning(move games.Move) ansi.Text {
	switch c := s.now(); {
	case c.Satisfaction-hungerLoss >= revoltBelow:
	case s.Step == buyFood && move.Number < c.fairFood() && c.Money >= c.fairFood():
		return ansi.Say("On less than {money:$%d} {danger:the people will revolt}.", c.fairFood())
	case s.Step == sellMines && move.Number < c.Mines && c.Money+move.Number*c.MinePrice < c.fairFood():
		return ansi.Say("That leaves less than {money:$%d} for food, and {danger:the people will revolt}.", c.fairFood())
	}
	return nil
}

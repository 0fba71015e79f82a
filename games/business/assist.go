package business

import (
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/orders"
)

var grammar = orders.Grammar{Verbs: []string{"buy", "make", "sell"}, Names: slices.Concat(materialNames[:], productNames[:]), Initials: true}

// Rephrase reads "buy 15 brass" and its like, at any of the month's questions.
func (s state) Rephrase(line string) (string, error) {
	order, ok := grammar.Read(s.Prompt(), line)
	if !ok || order.Item < 0 {
		return line, nil
	}
	wanted, name := s.Trade, strings.ToLower(grammar.Names[order.Item])
	for kind, verb := range verbs {
		if strings.EqualFold(verb, order.Verb) {
			wanted = kind
		}
	}
	switch material := order.Item < kinds; {
	case wanted == "":
		return "", games.Refuse("Say whether to {key:buy}, {key:make} or {key:sell}.")
	case material && wanted != buying:
		return "", games.Refuse("You can only {key:buy} %s.", name)
	case !material && wanted == buying:
		return "", games.Refuse("You can only {key:make} or {key:sell} %s.", name)
	case wanted != s.Trade && s.Dealt:
		return "", games.Refuse("You chose to %s this month. End it with {key:q} first.", strings.ToLower(verbs[s.Trade]))
	}
	var answers []string
	if s.Item > 0 {
		answers = append(answers, "0")
	}
	if wanted != s.Trade && s.Trade != "" {
		answers = append(answers, leave)
	}
	if wanted != s.Trade {
		answers = append(answers, string(wanted))
	}
	return order.Then(append(answers, strconv.Itoa(order.Item%kinds+1))...), nil
}

// Skip backs out of a business or an item that allows no deal. The reason has just been shown.
func (s state) Skip() (games.Move, ansi.Text, bool) {
	if s.Item > 0 {
		return games.Move{}, nil, s.most(s.Trade, s.Item-1) == 0
	}
	return games.Move{Text: leave}, nil, s.Trade != "" && !s.Dealt && !s.anyDeal(s.Trade)
}

package taipan

import (
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/orders"
)

var grammar = orders.Grammar{Verbs: []string{"buy", "sell"}, Names: goodNames[:]}

// Rephrase reads "buy 5 rice" and its like. A sale with no amount is of all, since it can be bought back at the same price.
func (s *state) Rephrase(line string) (string, error) {
	order, ok := grammar.Read(s.Prompt(), line)
	switch {
	case !ok || s.Pirates > 0 || (order.Item < 0 && s.Trading > 0):
		return line, nil
	case order.Item < 0:
		return "", games.Refuse("Name the good too, as in {key:%s rice 10}.", order.Verb)
	case order.Verb == "buy" && strings.HasPrefix(order.Amount, "-"):
		return "", games.Refuse("To sell, type {key:sell} and the good.")
	case order.Verb != "sell":
	case s.Cargo[order.Item] == 0:
		return "", games.Refuse("You have no %s to sell.", goodNames[order.Item])
	case order.Amount == "":
		order.Amount = "-all"
	default:
		units, err := games.ParseAmount(strings.TrimLeft(order.Amount, "+-"), s.Cargo[order.Item])
		if err != nil {
			return "", err
		} else if units > s.Cargo[order.Item] {
			return "", games.Refuse("You have only %d %s to sell.", s.Cargo[order.Item], goodNames[order.Item])
		}
		order.Amount = strconv.FormatInt(-units, 10)
	}
	key := strconv.Itoa(firstGoodKey + order.Item)
	switch {
	case s.Trading == order.Item+1 && order.Amount != "":
		return order.Then(), nil
	case s.Trading > 0:
		return order.Then("0", key), nil
	}
	return order.Then(key), nil
}

// Skip passes over a trade in a good that can be neither bought nor sold.
func (s *state) Skip() (games.Move, ansi.Text, bool) {
	good := s.Trading - 1
	return games.Move{}, nil, good >= 0 && s.Cargo[good] == 0 && s.mostToBuy(good) == 0
}

// noDeal explains a trade of nothing, which is what "max" and "-all" can come to.
func (s *state) noDeal(good int) ansi.Text {
	switch {
	case s.holdFree() == 0:
		return ansi.Say("No deal. Your hold is full.")
	case s.mostToBuy(good) == 0:
		return ansi.Say("No deal. %s costs {money:$%d}, and you have {money:$%d}.", goodNames[good], s.Prices[good], s.Cash)
	}
	return ansi.Say("No deal. You have %d %s.", s.Cargo[good], goodNames[good])
}

package taipan1982

import (
	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/orders"
)

var grammar = orders.Grammar{Verbs: []string{"buy", "sell"}, Names: goodNames[:], Initials: true}

// Rephrase reads "sell 20 silk" and its like, backing out of a deal that was half made.
func (s *state) Rephrase(line string) (string, error) {
	var back, verb string
	switch s.Phase {
	case inPort:
	case choosingToBuy:
		back, verb = noGoodKey, "buy"
	case choosingToSell:
		back, verb = noGoodKey, "sell"
	case buying:
		back, verb = "0", "buy"
	case selling:
		back, verb = "0", "sell"
	default:
		return line, nil
	}
	order, ok := grammar.Read(s.Prompt(), line)
	if order.Verb != "" {
		verb = order.Verb
	}
	switch {
	case !ok || order.Item < 0:
		return line, nil
	case verb == "":
		return "", games.Refuse("Say whether to {key:buy} or {key:sell} it.")
	case verb == "sell" && s.Cargo[order.Item] == 0:
		return "", games.Refuse("You have no %s aboard.", goodNames[order.Item])
	}
	return order.Then(back, verb[:1], goodKeys[order.Item]), nil
}

// Skip passes over the questions that have one answer, or only one that anybody would give.
func (s *state) Skip() (games.Move, ansi.Text, bool) {
	switch {
	case s.Phase == askedToDonate && s.Offer.Price == 0:
		return games.Move{Text: "yes"}, nil, true
	case s.Phase == offeredRepairs && s.Cash == 0:
		return games.Move{Text: "no"}, ansi.Say("You have no cash, so he rows back."), true
	case s.Phase == offeredGun && s.holdFree() < gunRoom:
		return games.Move{Text: "no"}, ansi.Say("There is no room for it aboard."), true
	}
	if prompt := s.Prompt(); prompt.Kind != games.KindNumber || prompt.Max > 0 {
		return games.Move{}, nil, false
	}
	return games.Move{}, s.whyNone(), true
}

// whyNone says why no amount but 0 can be given.
func (s *state) whyNone() ansi.Text {
	switch {
	case s.Phase == buying:
		return ansi.Say("%s costs {money:$%d}, and you have {money:$%d}.", goodNames[s.Good], s.Prices[s.Good], s.Cash)
	case s.Phase == borrowing && s.Cash > 0:
		return ansi.Say("Wu will lend you no more.")
	case s.Phase == borrowing:
		return ansi.Say("Wu lends up to twice your cash, and you have none.")
	case s.Phase == withdrawing:
		return ansi.Say("You have nothing in the bank.")
	case s.Phase == storing:
		return ansi.Say("The warehouse is full.")
	}
	return ansi.Say("You have no cash.")
}

// Warning is for the answers that are sure to lose all the cash, the firm, or a round of battle.
func (s *state) Warning(move games.Move) ansi.Text {
	switch {
	case s.Phase == askedToDonate && agreed(move) && s.Offer.Price > s.Cash:
		return ansi.Say("You have only {money:$%d}. His men will take it all, and want the rest from Wu.", s.Cash)
	case s.Phase == inBattle && move.Text == fightKey && s.Guns == 0:
		return ansi.Say("You have no guns, so only they would fire.")
	case s.Phase == offeredBailout && !agreed(move):
		return ansi.Say("{danger:That is the end of your firm.}")
	}
	return nil
}

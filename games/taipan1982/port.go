package taipan1982

import (
	"slices"

	"porthole/ansi"
	"porthole/games"
)

const (
	buyKey       = "b"
	sellKey      = "s"
	bankKey      = "v"
	warehouseKey = "t"
	retireKey    = "r"
	sailKey      = "q"
	notebookKey  = "n"
	chartKey     = "c"
	noGoodKey    = "none"
	allGoodsKey  = "*"
)

func homeOnly(key string) bool { return key == bankKey || key == warehouseKey || key == retireKey }

// obstacle says why an order cannot be given now, or is empty if it can.
func (s *state) obstacle(key string) string {
	switch {
	case s.Port != hongKong && homeOnly(key):
		return "You can do that only in Hong Kong."
	case key == sellKey && total(s.Cargo) == 0:
		return "You have nothing aboard to sell."
	case key == warehouseKey && total(s.Cargo)+total(s.Warehouse) == 0:
		return "You have no cargo, aboard or in the warehouse."
	case key == retireKey && s.netWorth() < million:
		return "To retire, your cash and savings less your debt must come to $1,000,000."
	case key == sailKey && s.holdFree() < 0 && s.Month < lastMonth:
		return "Your ship is overloaded by " + ansi.Number(-s.holdFree()) + ". Unload some cargo first."
	}
	return ""
}

func (s *state) orders() []games.Choice {
	orders := []games.Choice{
		{Key: buyKey, Label: "Buy"}, {Key: sellKey, Label: "Sell"}, {Key: bankKey, Label: "Bank"},
		{Key: warehouseKey, Label: "Warehouse"}, {Key: retireKey, Label: "Retire"}, {Key: sailKey, Label: "Sail"},
	}
	for i, order := range orders {
		orders[i].Unlisted = s.obstacle(order.Key) != ""
	}
	if s.Month == lastMonth {
		orders[len(orders)-1].Label = "End the game"
	}
	return append(orders, games.Choice{Key: notebookKey, Label: "Notebook", Unlisted: true}, games.Choice{Key: chartKey, Label: "Chart", Unlisted: true})
}

func (s *state) portPrompt() games.Prompt {
	return games.Prompt{
		Kind: games.KindChoice, Text: "Your orders, Taipan?", Choices: s.orders(),
		Help: "Only sailing takes time. You may answer ahead, as in: b silk 20. Type n for your notebook of prices, or c for the chart.",
	}
}

func (t *turn) order(move games.Move) error {
	if why := t.obstacle(move.Text); why != "" {
		return games.Refuse("%s", why)
	}
	switch key := move.Text; {
	case key == buyKey:
		t.Phase = choosingToBuy
	case key == sellKey:
		t.Phase = choosingToSell
	case key == bankKey:
		t.Phase = depositing
	case key == warehouseKey:
		t.transferFrom(0)
	case key == retireKey || t.Month == lastMonth:
		t.Phase = leaving
	default:
		t.Phase = choosingPort
	}
	return nil
}

// lacks reports whether a good cannot be chosen now, as there is none to sell or throw.
func (s *state) lacks(good int) bool { return s.Phase != choosingToBuy && s.Cargo[good] == 0 }

func (s *state) goodPrompt() games.Prompt {
	prompt := games.Prompt{Kind: games.KindChoice, Text: "Buy what?", Default: noGoodKey, Help: "Type a good's name or its first letter."}
	for good, name := range goodNames {
		prompt.Choices = append(prompt.Choices, games.Choice{Key: goodKeys[good], Label: name, Unlisted: s.lacks(good)})
	}
	switch s.Phase {
	case choosingToSell:
		prompt.Text = "Sell what?"
	case choosingToThrow:
		prompt.Text = "Throw what?"
		prompt.Choices = append(prompt.Choices, games.Choice{Key: allGoodsKey, Label: "Everything", Aliases: []string{"all"}})
	}
	prompt.Choices = append(prompt.Choices, games.Choice{Key: noGoodKey, Label: "Go back"})
	return prompt
}

func (t *turn) chooseGood(move games.Move) error {
	good := slices.Index(goodKeys[:], move.Text)
	switch {
	case move.Text == allGoodsKey:
		t.jettison(t.Cargo)
	case good < 0 && t.Phase == choosingToThrow:
		t.Phase = inBattle
	case good < 0:
		t.Phase = inPort
	case t.lacks(good):
		return games.Refuse("You have no %s aboard.", goodNames[good])
	case t.Phase == choosingToBuy:
		t.Phase, t.Good = buying, good
	case t.Phase == choosingToSell:
		t.Phase, t.Good = selling, good
	default:
		t.Phase, t.Good = throwing, good
	}
	return nil
}

func (s *state) howMuch(verb string) string { return verb + " how much " + goodNames[s.Good] + "?" }

func (s *state) buyPrompt() games.Prompt {
	most := s.Cash / s.Prices[s.Good]
	return amount(s.howMuch("Buy"), most, max(0, min(most, s.holdFree())), "You may buy more than the hold takes, but not sail with it.")
}

func (s *state) sellPrompt() games.Prompt {
	return amount(s.howMuch("Sell"), s.Cargo[s.Good], s.Cargo[s.Good], "The port buys and sells at one price until you sail.")
}

func (t *turn) buy(move games.Move) error {
	t.trade(move.Number, "Bought %d %s for {loss:$%d}.")
	return nil
}

func (t *turn) sell(move games.Move) error {
	t.trade(-move.Number, "Sold %d %s for {gain:$%d}.")
	return nil
}

func (t *turn) trade(bought int64, receipt string) {
	price := t.Prices[t.Good]
	t.Cargo[t.Good] += bought
	t.Cash, t.Phase = t.Cash-bought*price, inPort
	if units := max(bought, -bought); units > 0 {
		t.tell("%s Cash {money:$%d}, %s.", ansi.Say(receipt, units, goodNames[t.Good], units*price), t.Cash, t.room())
	}
}

func (s *state) depositPrompt() games.Prompt {
	return amount("Deposit how much?", s.Cash, 0, "Savings earn 0.5% a month, and no robber, judge or pirate can reach them.")
}

func (s *state) withdrawPrompt() games.Prompt {
	return amount("Withdraw how much?", s.Bank, 0, "The bank has no branch outside Hong Kong.")
}

func (t *turn) deposit(move games.Move) error {
	t.save(move.Number, withdrawing)
	return nil
}

func (t *turn) withdraw(move games.Move) error {
	t.save(-move.Number, inPort)
	return nil
}

func (t *turn) save(dollars int64, next phase) {
	t.Cash, t.Bank, t.Phase = t.Cash-dollars, t.Bank+dollars, next
	if dollars != 0 {
		t.tell("Bank {money:$%d}, cash {money:$%d}.", t.Bank, t.Cash)
	}
}

// transferFrom asks about the first good, from this one on, that is aboard or stored.
func (t *turn) transferFrom(first int) {
	for good := first; good < len(goodNames); good++ {
		if t.Cargo[good] > 0 {
			t.Phase, t.Good = storing, good
			return
		}
		if t.Warehouse[good] > 0 {
			t.Phase, t.Good = loading, good
			return
		}
	}
	t.Phase = inPort
}

func (s *state) storePrompt() games.Prompt {
	return amount(s.howMuch("Store"), min(s.Cargo[s.Good], warehouseRoom-total(s.Warehouse)), 0, "The warehouse takes 10,000 units in all. Now and then it is robbed.")
}

func (s *state) loadPrompt() games.Prompt {
	return amount(s.howMuch("Load"), s.Warehouse[s.Good], 0, "You may load more than the hold takes, to sell it here.")
}

func (t *turn) store(move games.Move) error {
	if t.shift(move.Number); t.Warehouse[t.Good] > 0 {
		t.Phase = loading
	} else {
		t.transferFrom(t.Good + 1)
	}
	return nil
}

func (t *turn) load(move games.Move) error {
	t.shift(-move.Number)
	t.transferFrom(t.Good + 1)
	return nil
}

func (t *turn) shift(stored int64) {
	t.Cargo[t.Good] -= stored
	t.Warehouse[t.Good] += stored
	if stored != 0 {
		t.tell("%s: %d stored, %d aboard, %s.", goodNames[t.Good], t.Warehouse[t.Good], t.Cargo[t.Good], t.room())
	}
}

func (s *state) retireScene() ansi.Block {
	text := ansi.Say("You would retire with a score of {strong:%d}, as {title:%s}.", s.score(), s.rank())
	if s.netWorth() < million {
		text = ansi.Say("You are short of the million that you need to retire.")
	}
	if total(s.Cargo)+total(s.Warehouse) > 0 {
		text = ansi.Say("%s {danger:Cargo counts for nothing: sell it first.}", text)
	}
	return text
}

func (*state) retirePrompt() games.Prompt {
	return yesOrNo("Close the books for good?", "This ends the game. Only cash, savings and debt count towards the score.")
}

func (t *turn) retire(move games.Move) error {
	switch {
	case !agreed(move):
		t.Phase = inPort
	case t.netWorth() >= million:
		t.Phase = retired
	default:
		t.Phase = outOfTime
	}
	return nil
}

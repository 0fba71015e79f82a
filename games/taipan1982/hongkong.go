package taipan1982

import (
	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/chinasea"
)

// In Hong Kong, Li Yuen, McHenry and Wu have their turns before the chandlers. Each
// either waits for an answer or hands on to the next.

const (
	warningDebt   = 10_000
	cutthroatDebt = 20_000
)

func (t *turn) meetLiYuen() {
	if t.Protected || t.Cash == 0 {
		t.meetMcHenry()
		return
	}
	t.show(chinasea.LiYuen())
	dice := t.dice("donation")
	if t.Month <= 12 {
		t.ask(askedToDonate, offer{Price: dice.under(float64(t.Cash) / 1.8)})
	} else {
		t.ask(askedToDonate, offer{Price: dice.below(t.Cash) + 1000*t.Month + dice.below(1000*t.Month)})
	}
}

func (s *state) donationScene() ansi.Block {
	if s.Offer.Price == 0 {
		return ansi.Say("{strong:Li Yuen}, the pirate lord, weighs your purse and asks only a bow.")
	}
	return ansi.Say("{strong:Li Yuen}, the pirate lord, invites a gift of {money:$%d} to his temple.", s.Offer.Price)
}

func (*state) donationPrompt() games.Prompt {
	return yesOrNo("Will you give it?", "A gift keeps Li Yuen's fleet off you, until he forgets it. Refusing costs nothing today.")
}

func (t *turn) donate(move games.Move) error {
	if gift := t.Offer.Price; agreed(move) && gift > t.Cash {
		t.ask(shortOfGift, offer{Price: gift - t.Cash})
		t.Cash = 0
		return nil
	} else if agreed(move) {
		t.Cash, t.Protected = t.Cash-gift, true
		t.tell("Li Yuen wishes you calm seas. Cash {money:$%d}.", t.Cash)
	}
	t.meetMcHenry()
	return nil
}

func (s *state) shortfallScene() ansi.Block {
	return ansi.Say("His men take all your cash, and it is {loss:$%d} short. {strong:Elder Brother Wu} could lend the rest.", s.Offer.Price)
}

func (*state) shortfallPrompt() games.Prompt {
	return yesOrNo("Add it to your debt?", "If Wu pays, you are protected. If not, your cash is gone for nothing.")
}

func (t *turn) coverShortfall(move games.Move) error {
	if t.Protected = agreed(move); t.Protected {
		t.owe(t.Offer.Price)
		t.tell("Wu pays, and writes in his book. Debt {loss:$%d}.", t.Debt)
	} else {
		t.tell("Li Yuen keeps what you gave, and promises nothing.")
	}
	t.meetMcHenry()
	return nil
}

func (t *turn) meetMcHenry() {
	if t.Damage > 0 {
		t.ask(offeredRepairs, offer{})
	} else {
		t.meetWu()
	}
}

func (*state) mcHenryScene() ansi.Block {
	return ansi.Say("{strong:McHenry} of the shipyard rows out and frowns at your hull.")
}

func (*state) mcHenryPrompt() games.Prompt {
	return yesOrNo("Ask his price for repairs?", "Asking is free. A damaged ship loses guns in battle, and may founder in a storm.")
}

func (t *turn) hearQuote(move games.Move) error {
	if !agreed(move) {
		t.meetWu()
		return nil
	}
	months := t.Month + 3
	rate := (4*t.dice("repairs").below(15*months) + 25*months) * t.Capacity / 200
	t.showFace(chinasea.McHenry())
	t.ask(payingMcHenry, offer{Price: rate*t.Damage + 1, Rate: rate})
	return nil
}

func (s *state) repairScene() ansi.Block {
	return ansi.Say(`"She's {loss:%d%%} damaged. {money:$%d} makes her whole; less buys less."`, max(1, 100-s.seaworthiness()), s.Offer.Price)
}

func (s *state) repairPrompt() games.Prompt {
	most := min(s.Cash, s.Offer.Price)
	return amount("Pay him how much?", most, most, "He mends in proportion to what you pay, and takes one payment only.")
}

func (t *turn) repair(move games.Move) error {
	paid, rate := move.Number, t.Offer.Rate
	t.Cash, t.Damage = t.Cash-paid, max(0, t.Damage-(2*paid+rate)/(2*rate))
	if paid > 0 {
		t.tell("Your ship is %s. Cash {money:$%d}.", t.condition(), t.Cash)
	}
	t.meetWu()
	return nil
}

func (t *turn) meetWu() {
	if t.Debt >= warningDebt && !t.Warned {
		t.Warned = true
		t.show(chinasea.Wu())
		t.tell("{danger:%d braves} walk you to {strong:Elder Brother Wu}. He pours the tea, and recalls some debtors he has outlived.", 50+t.dice("warning").below(100))
	}
	t.ask(askedToVisit, offer{})
}

func (*state) wuPrompt() games.Prompt {
	prompt := yesOrNo("Visit Elder Brother Wu?", "Wu lends money at 10% a month, and takes it back only in person. If you have nothing at all, he has an offer.")
	prompt.Default = "no"
	return prompt
}

func (t *turn) visitWu(move games.Move) error {
	if !agreed(move) {
		t.offerShip()
		return nil
	}
	destitute := t.Cash+t.Bank+t.Guns+total(t.Cargo)+total(t.Warehouse) == 0
	if destitute || t.Cash > 0 { // otherwise he asks nothing, and the port's picture follows at once
		t.showFace(chinasea.Wu())
	}
	switch {
	case destitute:
		dice := t.dice("bail-out")
		t.Bailouts++
		t.ask(offeredBailout, offer{Loan: 500 + dice.below(1500), Price: 1500 + t.Bailouts*dice.below(2000)})
	case t.Cash > 0 && t.Debt > 0:
		t.Phase = repaying
	default:
		t.Phase = borrowing
	}
	return nil
}

func (s *state) bailoutScene() ansi.Block {
	return ansi.Say("{strong:Wu} knows that you have nothing. He offers {money:$%d} now, for {loss:$%d} more on your debt. {danger:Refuse, and the game ends.}", s.Offer.Loan, s.Offer.Price)
}

func (*state) bailoutPrompt() games.Prompt {
	return yesOrNo("Take his money?", "It is this or the end of your firm.")
}

func (t *turn) bailOut(move games.Move) error {
	if !agreed(move) {
		t.ask(ruined, offer{})
		return nil
	}
	t.Cash += t.Offer.Loan
	t.owe(t.Offer.Price)
	t.offerShip()
	return nil
}

func (s *state) repayPrompt() games.Prompt {
	return amount("Repay how much?", min(s.Cash, s.Debt), 0, "What you still owe grows by a tenth each month.")
}

func (t *turn) repay(move games.Move) error {
	t.Cash, t.Debt, t.Phase = t.Cash-move.Number, t.Debt-move.Number, borrowing
	if move.Number > 0 {
		t.tell("Debt %s, cash {money:$%d}.", t.debtText(), t.Cash)
	}
	return nil
}

func (s *state) borrowPrompt() games.Prompt {
	return amount("Borrow how much?", max(0, min(2*s.Cash, loanLimit-s.Debt)), 0,
		"Wu lends up to twice your cash, at 10% a month. Those who leave owing over $20,000 are sometimes robbed.")
}

func (t *turn) borrow(move games.Move) error {
	t.Cash += move.Number
	if t.owe(move.Number); move.Number > 0 {
		t.tell("Wu counts out {money:$%d}, and writes in his book.", move.Number)
	}
	if dice := t.dice("cutthroats"); t.Debt > cutthroatDebt && dice.oneIn(5) {
		t.show(chinasea.Mugging())
		t.tell("{danger:Cutthroats} wait outside Wu's door. They kill %s and take all your cash, {loss:$%d}.",
			ansi.Count(1+dice.below(3), "bodyguard", "bodyguards"), t.Cash)
		t.Cash = 0
	}
	t.offerShip()
	return nil
}

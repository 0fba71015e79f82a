package seas

import (
	"fmt"
	"strings"

	"porthole/ansi"
	"porthole/games"
)

const promptHelp = "Type a port and a stance. Run sells in full, but a raider can rob you. Guard sells for half, is safe, and beats raiders. " +
	"Raid sells for half and robs runners. The pay shown is halved again if another ship comes to that port."

func (t *table) Prompt(seat int) games.Prompt {
	prompt := games.Prompt{ID: "order", Kind: games.KindCommand, Text: "Your order?", Help: promptHelp}
	if !t.seated(seat) {
		return prompt
	}
	switch said := t.Orders[seat]; {
	case said.complete():
		prompt.Text = "Change your order?"
	case said.Port != nowhere:
		prompt.Text = "Run, guard or raid?"
	case said.Stance != undecided:
		prompt.Text = "Which port?"
	}
	here := t.Ships[seat].Port
	for _, to := range here.others() {
		for _, how := range stances {
			prompt.Choices = append(prompt.Choices, games.Choice{
				Key: order{Port: to, Stance: how}.key(), Label: fmt.Sprintf("%s %d", portNames[to], how.pay(t.prices[to][here])),
			})
		}
	}
	if seat == t.hunter {
		prompt.Help += " Li Yuen serves you: to choose his prey, hunt before you order, or on the same line."
		for rival, c := range t.crew {
			if rival != seat {
				prompt.Choices = append(prompt.Choices, games.Choice{Key: "hunt " + strings.ToLower(c.flag), Label: c.short})
			}
		}
	}
	return prompt
}

// key is a whole order as it is typed.
func (o order) key() string { return fmt.Sprintf("%d %s", o.Port, stanceNames[o.Stance]) }

// acknowledge answers words that did not end the voyage.
func (t *table) acknowledge(seat int, said order) (blocks []ansi.Block) {
	if said.Hunt != unnamed {
		blocks = append(blocks, ansi.Say("Li Yuen will hunt %s.", t.prey(seat)))
	}
	switch so := t.Orders[seat]; {
	case so.Stance != undecided:
		blocks = append(blocks, t.orderSoFar(seat))
	case so.Port != nowhere:
		price := t.prices[so.Port][t.Ships[seat].Port]
		blocks = append(blocks, ansi.Say("Bound for {strong:%s}. If you are alone there:", portNames[so.Port]))
		for _, how := range stances {
			blocks = append(blocks, stanceItem(how, ansi.Say("{money:%d}, %s", how.pay(price), stanceNotes[how])))
		}
	}
	return blocks
}

var stanceNotes = [...]string{run: "but raiders take all aboard", guard: "safe, and beats raiders", raid: "and robs runners"}

func stanceItem(how stance, text ansi.Text) ansi.Item {
	return ansi.Item{Mark: ansi.Span{Text: fmt.Sprintf("%-5s", stanceNames[how]), Role: ansi.Key}, Text: text}
}

// orderSoFar reminds a seat of what it has said, if anything.
func (t *table) orderSoFar(seat int) ansi.Text {
	switch said := t.Orders[seat]; {
	case said.complete():
		return ansi.Say("Your order: {strong:%s} at {strong:%s}.", stanceNames[said.Stance], portNames[said.Port])
	case said.Port != nowhere:
		return ansi.Say("Bound for {strong:%s}: name a stance.", portNames[said.Port])
	case said.Stance != undecided:
		return ansi.Say("You will {strong:%s}: name a port.", stanceNames[said.Stance])
	}
	return nil
}

// quarry is whom Li Yuen will hunt if the hunter orders now.
func (t *table) quarry(hunter int) quarry {
	if named := t.Orders[hunter].Hunt; named != unnamed {
		return named
	}
	return fattest(t.Ships, hunter)
}

func (t *table) prey(hunter int) ansi.Text {
	if prey := t.quarry(hunter); prey != nobody {
		return t.crew.called(prey.seat(), hunter)
	}
	return ansi.In(ansi.Plain, "nobody")
}

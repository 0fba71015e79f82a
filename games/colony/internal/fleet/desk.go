// Package fleet is the Reach's commands and screens, for one seat of any sector.
// Nothing here shows another seat's sealed orders.
package fleet

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/sector"
)

// Desk is a governor's view of the Reach. Its commands change the sector and the colony in place, so a game hands it copies.
type Desk struct {
	sector.Governor
	// Quiet leaves out links, as when another question is open.
	Quiet bool

	agreed func(line, question string) bool // nil when the line has agreed in advance
}

type command struct {
	name, example, does string
	aliases             []string
	run                 func(Desk, []string) (console.Reply, error)
}

func (d Desk) commands() []command {
	return slices.DeleteFunc([]command{
		{"reach", "reach", "The map, the coming moons and the Ark", []string{"map", "moons"}, Desk.chart},
		{"rivals", "rivals", "Their habits, and their last five turns", []string{"rival"}, Desk.rivals},
		{"claim", "claim 9k", "Bid for the moon on sale", []string{"bid"}, Desk.claim},
		{"probe", "probe io", "Learn a listed moon's true yield", []string{"survey"}, Desk.probe},
		{"escort", "escort 2", "Guard your convoy, until changed", []string{"guard", "escorts"}, Desk.escort},
		{"raid", "raid vega 3", "Go for a rival's convoy, this turn", []string{"attack"}, Desk.raid},
		{"pact", "pact vega", "Offer or accept one; pact 0 ends it", nil, Desk.pact},
		{"ship", "build ship", "Add a ship to your fleet", nil, Desk.ship},
		{"ark", "ark glass", "Fill one of the Ark's needs", nil, Desk.ark},
	}, func(c command) bool { return c.name == "probe" && !d.Sector.Numbers.Probing() })
}

// Commands are for a console's Later list.
func (d Desk) Commands() (list []console.Command) {
	for _, c := range d.commands() {
		list = append(list, console.Command{Name: c.name, Aliases: c.aliases, Example: c.example, Does: c.does,
			Run: func(desk console.Console, words []string) (console.Reply, error) { return d.run(desk, c, words) }})
	}
	return list
}

// run also owns up to any loan that the order took.
func (d Desk) run(desk console.Console, c command, words []string) (console.Reply, error) {
	if !slices.Contains(words, "now") {
		d.agreed = desk.Agreed
	}
	filler := []string{"with", "for", "on", "to", "the", "at", "ships", "ship", "now"}
	debt := d.Home.Debt
	reply, err := c.run(d, slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(filler, word) }))
	if err == nil && d.Home.Debt > debt {
		reply.Blocks = append(reply.Blocks, ansi.Say("You borrow {loss:$%d} for it.", d.Home.Debt-debt))
	}
	return reply, err
}

// asks reports whether a line must wait for a yes, and if so puts the question. One that would be refused does not.
func (d Desk) asks(line, question string) bool {
	return d.agreed != nil && d.accepts(line) && !d.agreed(line, question)
}

func (d Desk) paymentQuestion(bill sector.Bill) string {
	question := "Buy " + console.Lot(bill.Good, bill.Units-bill.Own) + " for " + ansi.Dollars(bill.Dollars)
	if bill.Duty > 0 {
		question = "Pay " + ansi.Dollars(bill.Outlay()) + " in all"
	}
	if loan := bill.Outlay() - d.Home.Cash; loan > 0 {
		question += ", borrowing " + ansi.Dollars(loan)
	}
	return question + "?"
}

// accepts reports whether a line is one of these commands, and would be taken now.
func (d Desk) accepts(line string) bool {
	words := strings.Fields(strings.TrimPrefix(line, "build "))
	for _, c := range d.commands() {
		if len(words) > 0 && c.name == words[0] {
			if c.name == "reach" || c.name == "rivals" {
				return true
			}
			_, err := c.run(Desk{Governor: d.Rehearse(), Quiet: true}, words[1:])
			return err == nil
		}
	}
	return false
}

// linked lets each command that a paragraph names be tapped, if it would be accepted.
func (d Desk) linked(item ansi.Item) ansi.Block {
	lines := map[string]string{}
	for _, span := range item.Text {
		if span.Role == ansi.Key && !d.Quiet && d.accepts(span.Text) {
			lines[span.Text] = span.Text
		}
	}
	return ansi.Linked{Block: item, Lines: lines}
}

func moved(blocks ...ansi.Block) (console.Reply, error) {
	return console.Reply{Blocks: blocks, Moved: true}, nil
}

func shown(blocks ...ansi.Block) (console.Reply, error) { return console.Reply{Blocks: blocks}, nil }

const unsaid = -1

// phrase is a command's words: an amount and a name, in either order.
type phrase struct {
	amount int64
	name   string
}

func read(words []string, all int64) (p phrase, err error) {
	p.amount = unsaid
	var names []string
	for _, word := range words {
		switch {
		case word == "none" || word == "off" || word == "nobody":
			p.amount = 0
		case word != "all" && word != "max" && !strings.ContainsAny(word[:1], "0123456789$+-."):
			names = append(names, word)
		case p.amount != unsaid:
			return p, games.Refuse("That is two amounts. Give one, without spaces, as in 1,500.")
		default:
			if p.amount, err = games.ParseAmount(word, all); err != nil {
				return p, err
			} else if p.amount < 0 {
				return p, games.Refuse("The amount must be 0 or more.")
			}
		}
	}
	p.name = strings.Join(names, " ")
	return p, nil
}

// short is a seat's name in a word.
func (d Desk) short(seat int) string {
	if own := &d.Sector.Seats[seat]; own.Habit != sector.Human {
		return characters[own.Habit].short
	}
	return d.Sector.Seats[seat].Name
}

// key is how a seat is typed.
func (d Desk) key(seat int) string { return strings.ToLower(d.short(seat)) }

// neighbours lists the other seats.
func (d Desk) neighbours() (seats []int) {
	for seat := range d.Sector.Seats {
		if seat != d.Me {
			seats = append(seats, seat)
		}
	}
	return seats
}

// neighbour reads another seat's name, short or full.
func (d Desk) neighbour(name string) (int, error) {
	seats := d.neighbours()
	keys := make([]string, len(seats))
	for i, seat := range seats {
		keys[i] = d.key(seat)
	}
	if !slices.ContainsFunc(keys, func(key string) bool { return strings.HasPrefix(key, name) }) {
		for i, seat := range seats {
			if full := strings.ToLower(d.Sector.Seats[seat].Name); strings.HasPrefix(full, name) || strings.HasSuffix(full, " "+name) {
				name = keys[i]
			}
		}
	}
	key, err := console.Complete(name, keys, "{key:rivals} lists your neighbours.")
	if err != nil {
		return 0, err
	}
	return seats[slices.Index(keys, key)], nil
}

// lot reads the name of a listed moon. With no name it is the soonest.
func (d Desk) lot(name string) (sector.Lot, error) {
	lots := d.Sector.Lots
	if len(lots) == 0 {
		return sector.Lot{}, games.Refuse("No moon is listed for sale.")
	}
	if name == "" || name == "moon" {
		return lots[0], nil
	}
	names := make([]string, len(lots))
	for i, lot := range lots {
		names[i] = strings.ToLower(lot.Name)
	}
	name, err := console.Complete(strings.TrimPrefix(name, "moon "), names, "{key:reach} lists the moons for sale.")
	if err != nil {
		return sector.Lot{}, err
	}
	return lots[slices.Index(names, name)], nil
}

func (d Desk) when(turn int64) string { return d.Sector.Numbers.When(turn) }

// unit is what a turn is called.
func (d Desk) unit() string { return strings.Fields(d.when(0))[0] }

func ships(count int64) string { return ansi.Count(count, "ship", "ships") }

// thousands writes a sum in a few characters: $600, $4.2k, $61k.
func thousands(dollars int64) string {
	switch {
	case dollars < 0:
		return "-" + thousands(-dollars)
	case dollars < 1000:
		return ansi.Dollars(dollars)
	case dollars < 10_000 && dollars%1000 >= 100:
		return ansi.Dollars(dollars/1000) + "." + ansi.Number(dollars%1000/100) + "k"
	}
	return ansi.Dollars(dollars/1000) + "k"
}

package league

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
)

func (v *visit) commands() []console.Command {
	command := func(name, aliases, example, does string, run func([]string) (console.Reply, error)) console.Command {
		return console.Command{
			Name: name, Aliases: strings.Fields(aliases), Example: example, Does: does,
			Run: func(_ console.Console, words []string) (console.Reply, error) { return run(words) },
		}
	}
	return []console.Command{
		command("offer", "offers", "offer 20 steel", "Sell to other colonies; offers lists all", func(words []string) (console.Reply, error) { return v.offerCommand(words, false) }),
		command("bid", "bids want", "bid 40 iron at 30", "Buy from them, at your price", func(words []string) (console.Reply, error) { return v.offerCommand(words, true) }),
		command("take", "accept", "take 7", "Accept an offer or a bid", v.takeCommand),
		command("withdraw", "", "withdraw 7", "Take back your own", v.withdrawCommand),
		command("contracts", "fleet", "contracts", "What the fleet wants", func([]string) (console.Reply, error) { return shown(v.contractList()...) }),
		command("deliver", "", "deliver 15 robots", "Send goods to a contract", v.deliverCommand),
		command("paper", "news", "paper", "What the other colonies have done", func([]string) (console.Reply, error) {
			if v.zone != nil {
				return shown(v.wholePaper()...)
			}
			return shown(v.paper(0)...)
		}),
		command("standings", "ranks scores league", "standings", "Who leads the season", func([]string) (console.Reply, error) {
			const top = 15
			if v.zone != nil {
				return shown(v.heading("Standings"), v.standings(v.id, top), ansi.Say("{dim:As at midnight. You are now worth} {money:$%d}{dim:.}", v.venture().Worth()))
			}
			return shown(v.heading("Standings"), v.standings(v.id, top))
		}),
	}
}

func shown(blocks ...ansi.Block) (console.Reply, error) { return console.Reply{Blocks: blocks}, nil }

func done(format string, args ...any) (console.Reply, error) {
	return console.Reply{Blocks: []ansi.Block{ansi.Say(format, args...)}, Moved: true}, nil
}

// Amounts that are not numbers.
const (
	unsaid = -1
	most   = -2
)

// terms is an amount, a good and a price, any of which may be unsaid.
type terms struct {
	good         rules.Good
	units, price int64
}

// parseTerms reads "20 steel at 100". The price follows at, or else the amount.
func parseTerms(words []string) (t terms, err error) {
	t = terms{rules.Everything, unsaid, unsaid}
	figure := &t.units
	for _, word := range words {
		switch {
		case word == "at" || word == "@":
			figure = &t.price
		case slices.Contains([]string{"each", "of", "for", "now"}, word):
		case word == "all" || word == "max" || strings.ContainsAny(word[:1], "0123456789$+-."):
			if figure == &t.units && (t.units != unsaid || word[0] == '$') {
				figure = &t.price
			}
			number, err := games.ParseAmount(word, 0)
			switch {
			case err != nil:
				return t, err
			case *figure != unsaid:
				return t, games.Refuse("That is too many figures. Give an amount and a price, as in {key:20 steel at 100}.")
			case word == "all" || word == "max":
				number = most
			case number < 1:
				return t, games.Refuse("Amounts and prices must be 1 or more.")
			}
			*figure, figure = number, &t.units
		case t.good.Valid():
			return t, games.Refuse("Nobody here knows what %.20q adds. Try {key:20 steel at 100}.", word)
		default:
			if t.good, err = console.Good(word); err != nil {
				return t, err
			}
		}
	}
	return t, nil
}

func (v *visit) offerCommand(words []string, buying bool) (console.Reply, error) {
	words, to, err := v.cutAddressee(words)
	if err != nil {
		return console.Reply{}, err
	}
	t, err := parseTerms(words)
	switch {
	case err != nil:
		return console.Reply{}, err
	case t.units == unsaid && t.price == unsaid:
		return shown(v.offerList(t.good)...)
	case !t.good.Valid() || t.units == unsaid:
		return console.Reply{}, games.Refuse("Give an amount and a good, as in {key:offer 20 steel at 100} or {key:bid 40 iron}.")
	}
	o := offer{Buying: buying, Lot: rules.Lot{Good: t.good, Units: t.units}, Price: t.price, To: to, Note: v.words}
	switch t.price {
	case unsaid:
		o.Price = v.dayPrice(t.good)
	case most:
		_, o.Price = v.band(t.good, offerBand)
	}
	if t.units == most {
		held := v.Colony.Stock[t.good]
		if buying {
			held = v.Colony.Cash / o.Price
		}
		o.Units = max(min(held, v.freightLeft()/o.Price), 1)
	}
	if o.Note != "" && to == "" {
		return console.Reply{}, games.Refuse("Words go only with an offer to one player, as in {key:offer 20 steel to mara}.")
	}
	if err := v.fit(o.Note, longestLine); err != nil {
		return console.Reply{}, err
	}
	if err := v.post(&o); err != nil {
		return console.Reply{}, err
	}
	verb, held := "sell", "The goods are"
	if buying {
		verb, held = "buy", "The money is"
	}
	if to != "" && buying {
		verb += " from " + v.name(to)
	} else if to != "" {
		verb += " " + v.name(to)
	}
	return done("Offer {strong:%v}: you will %s {strong:%s} at $%d, {money:$%d} in all. %s held until %s, or until you {key:withdraw %v}.",
		o.Number, verb, o.goods(), o.Price, o.total(), held, v.dayWords(min(o.Day+offerDays-1, v.Days)), o.Number)
}

// cutAddressee takes "to mara" out of an offer, wherever its price stands.
func (v *visit) cutAddressee(words []string) (rest []string, id string, err error) {
	at := slices.IndexFunc(words, func(word string) bool { return word == "to" || word == "from" })
	if at < 0 || v.zone == nil {
		return words, "", nil
	}
	end := len(words)
	if price := slices.Index(words[at:], "at"); price > 1 {
		end = at + price
	}
	if end == at+1 {
		return nil, "", games.Refuse("Say whom it is for, as in {key:offer 20 steel to mara}.")
	}
	id, err = v.findPlayer(strings.Join(words[at+1:end], " "))
	return slices.Concat(words[:at], words[end:]), id, err
}

func offerNumber(verb string, words []string) (int64, error) {
	words = slices.DeleteFunc(words, func(word string) bool { return word == "offer" || word == "bid" || word == "now" })
	if len(words) != 1 || words[0][0] > '9' {
		return 0, games.Refuse("Give the offer's number, as in {key:%s 7}. {key:offers} lists them.", verb)
	}
	return games.ParseAmount(strings.TrimPrefix(words[0], "#"), 0)
}

func (v *visit) takeCommand(words []string) (console.Reply, error) {
	number, err := offerNumber("take", words)
	if err != nil {
		return console.Reply{}, err
	}
	spare := v.venture().Spare()
	o, err := v.take(number)
	switch {
	case err != nil:
		return console.Reply{}, err
	case o.Buying && o.Units > spare[o.Good]:
		return done("Sold {strong:%s} to %s for {gain:$%d}. {danger:Only %d could be spared}: see {key:buy needs}.", o.goods(), v.name(o.Owner), o.total(), spare[o.Good])
	case o.Buying:
		return done("Sold {strong:%s} to %s for {gain:$%d}. Cash {money:$%d}.", o.goods(), v.name(o.Owner), o.total(), v.Colony.Cash)
	}
	return done("Bought {strong:%s} from %s for $%d, due next month. Cash {money:$%d}.", o.goods(), v.name(o.Owner), o.total(), v.Colony.Cash)
}

func (v *visit) withdrawCommand(words []string) (console.Reply, error) {
	number, err := offerNumber("withdraw", words)
	if len(words) == 0 && len(v.Posted) == 1 {
		number, err = v.Posted[0], nil
	}
	if err != nil {
		return console.Reply{}, err
	}
	o, err := v.withdraw(number)
	switch {
	case err != nil:
		return console.Reply{}, err
	case o.Buying:
		return done("Your bid for %s is withdrawn. Cash {money:$%d}.", o.goods(), v.Colony.Cash)
	}
	return done("Your offer of %s is withdrawn, and the goods are back in store.", o.goods())
}

func (v *visit) deliverCommand(words []string) (console.Reply, error) {
	t, err := parseTerms(words)
	if err != nil {
		return console.Reply{}, err
	}
	if len(words) == 0 {
		return shown(v.contractList()...)
	}
	if !t.good.Valid() || t.price != unsaid {
		return console.Reply{}, games.Refuse("Give an amount and a good, as in {key:deliver 15 robots}. The fleet sets the price.")
	}
	c := v.contractFor(t.good)
	if c == nil {
		return console.Reply{}, games.Refuse("The fleet has no contract for %s. {key:contracts} lists what it wants.", t.good)
	}
	held := v.Colony.Stock[t.good]
	if spare := v.venture().Spare()[t.good]; t.units == unsaid && held > 0 {
		if held = spare; spare == 0 {
			return console.Reply{}, games.Refuse("You have no %s to spare. Name an amount to deliver it anyway.", t.good)
		}
	}
	if t.units < 0 {
		t.units = max(min(held, c.Most-v.delivered(c)), 1)
	}
	if err := v.deliver(c, t.units); err != nil {
		return console.Reply{}, err
	}
	return done("Delivered {strong:%s} for {gain:$%d}. Cash {money:$%d}. Your bonus, {money:$%d} unless others crowd it, is paid after %s.",
		console.Lot(t.good, t.units), t.units*c.Price, v.Colony.Cash, c.share(v.delivered(c), 0), v.dayWords(c.Due))
}

package league

import (
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/fleet"
	"porthole/games/colony/internal/people"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

func (v *visit) fleet() fleet.Desk { return fleet.Desk{Governor: v.governor()} }

// bend has the colony's friends and enemies do as they do, to a table of its own.
func (c *charter) bend(seat *sector.Seat) {
	numbers := c.Date.numbers(c.table)
	seat.Perks = sector.Perks{Ships: seat.Perks.Ships}
	c.People.Bend(numbers, &seat.Perks)
	c.Market.Numbers = numbers
}

func (v *visit) bend() {
	if v.zone != nil {
		v.charter.bend(&v.zone.Seats[v.seat])
	}
}

// inSecret does something that may use up goods or buy them. That goes in the books, but moves nobody else's prices.
func (v *visit) inSecret(deed func()) {
	v.press()
	v.Books.count(&v.Colony, -1)
	deed()
	v.Books.count(&v.Colony, 1)
	for good, units := range v.Market.dealt.Bought {
		v.Books.Made[good] -= units
		v.Books.Bought[good] += units
	}
	v.Books.Charged += v.Market.dealt.Charged
	v.Market.dealt = books{}
}

// hear closes the open scene with an answer.
func (v *visit) hear(given int) (blocks []ansi.Block, err error) {
	v.inSecret(func() { blocks, err = v.People.Reply(v.governor(), given) })
	v.bend()
	return blocks, err
}

// ignoreCaller gives the answer that silence does, which asks for no money and so is never refused.
func (v *visit) ignoreCaller() (blocks []ansi.Block) {
	if scene := v.People.Scene(); scene != nil {
		blocks, _ = v.hear(len(scene.Answers))
	}
	return blocks
}

// receiveCaller has somebody call after the first month of each day. The season's first has enough that is new.
func (v *visit) receiveCaller() {
	if v.zone != nil && v.Day > 1 && v.Today.Months == 1 && v.People.Open == "" {
		v.People.Call(v.governor(), v.Seed.Dice(v.Day, "people "+v.id))
	}
}

// reachCommands are tried after the peaceful league's, so that every short form keeps its meaning.
func (v *visit) reachCommands() []console.Command {
	list := v.fleet().Commands()
	for i := range list {
		command := list[i]
		list[i].Aliases = slices.DeleteFunc(slices.Clone(command.Aliases), func(alias string) bool { return alias == "bid" })
		list[i].Run = func(c console.Console, words []string) (console.Reply, error) { return v.fleetOrder(command, c, words) }
	}
	own := func(name, example, does string, run func(text string) (console.Reply, error)) console.Command {
		return console.Command{Name: name, Example: example, Does: does, Run: func(console.Console, []string) (console.Reply, error) {
			_, text, _ := strings.Cut(v.typed, " ")
			return run(strings.Trim(text, quotes+" "))
		}}
	}
	return append(list,
		own("taunt", "taunt Sleep well", "Send words with tonight's raid", v.taunt),
		own("print", "print Vote Tench", "A line in tomorrow's paper, for "+ansi.Dollars(advertPrice), v.buyLine),
		own("name", "name Port Mercy", "Name your colony", v.christen),
		own("beside", "beside mara", "On your first day, join a friend's sector", v.beside),
		own("night", "night", "The morning report again", func(string) (console.Reply, error) {
			if report := v.morningReport(); report != nil {
				return shown(report...)
			}
			return shown(ansi.Say("Your first convoy sails at midnight."))
		}),
		own("people", "people", "Who thinks what of you", func(string) (console.Reply, error) { return shown(v.People.List()...) }))
}

func (v *visit) fleetOrder(command console.Command, c console.Console, words []string) (reply console.Reply, err error) {
	words = v.shortenNames(words)
	before := v.governor().Seat().Sealed
	if v.overnight && command.Name != "reach" && command.Name != "rivals" {
		return done("{danger:Midnight has passed}, so that order was not sealed. See what has changed, and give it again.")
	}
	if v.inSecret(func() { reply, err = command.Run(c, words) }); err != nil {
		return reply, err
	}
	v.sealed = reply.Moved
	switch sealed := v.governor().Seat().Sealed; {
	case command.Name == "rivals" && len(words) > 0:
		seat, _ := v.fleet().Neighbour(strings.Join(words, " "))
		reply.Blocks = append(reply.Blocks, v.profile(seat)...)
	case command.Name != "raid":
	case v.words != "":
		said, err := v.taunt(v.words)
		return console.Reply{Blocks: append(reply.Blocks, said.Blocks...), Moved: true}, err
	case sealed.Raiders == 0 || sealed.Target != before.Target || v.tenant().Taunt == "":
		if v.tenant().Taunt = ""; sealed.Raiders > 0 && !isRival(v.zone.Tenants[sealed.Target].ID) && v.fit("?", 1) == nil {
			reply.Blocks = append(reply.Blocks, ansi.Say("{dim:Sealed until midnight. To send a message with it:} {key:taunt} {dim:and your words.}"))
		}
	}
	return reply, nil
}

// shortenNames lets a neighbour be named by a whole handle, whatever is in it.
func (v *visit) shortenNames(words []string) []string {
	for seat, t := range v.zone.Tenants {
		if seat == v.seat || isRival(t.ID) {
			continue
		}
		handle := console.Split(v.name(t.ID))
		if len(handle) == 0 || len(handle) == 1 && (isNumber(handle[0]) || slices.Contains(unfitNicks, handle[0])) {
			continue
		}
		for at := range max(len(words)-len(handle)+1, 0) {
			if slices.Equal(words[at:at+len(handle)], handle) {
				return slices.Concat(words[:at], []string{v.fleet().Key(seat)}, words[at+len(handle):])
			}
		}
	}
	return words
}

func (v *visit) beside(name string) (console.Reply, error) {
	if name == "" {
		return console.Reply{}, games.Refuse("Give your friend's handle, as in {key:beside mara}.")
	}
	friend, err := v.findPlayer(name)
	if err == nil {
		err = v.moveBeside(friend)
	}
	if err != nil {
		return console.Reply{}, err
	}
	return console.Reply{Blocks: []ansi.Block{ansi.Say("You are now {strong:%s}'s neighbour.", v.name(friend))}, Moved: true, Redraw: true}, nil
}

// turnPage is what Enter types in the morning.
const turnPage = "onward"

// obey takes a line in a Reach season. The desk reads all but a number, which answers a caller or the night.
func (v *visit) obey(desk console.Console, line string) (console.Reply, error) {
	if desk.Open() {
		v.typed = line
		return desk.Apply(line)
	}
	first, rest, _ := strings.Cut(line, " ")
	switch first = strings.ToLower(first); {
	case isNumber(first) && v.overnight:
		return done("{danger:Midnight has passed}, so that answer was not taken.")
	case isNumber(first) && v.People.Open != "":
		given, _ := strconv.Atoi(first)
		blocks, err := v.hear(given)
		return console.Reply{Blocks: blocks, Moved: true, Redraw: true}, err
	case isNumber(first):
		given, _ := strconv.Atoi(first)
		list := replies(v.fleet())
		if given < 1 || given > len(list) {
			return console.Reply{}, games.Refuse("Nothing here has that number. {key:commands} lists what you can do.")
		}
		if line, v.words = list[given-1].line, strings.Trim(rest, quotes+" "); v.words != "" && !strings.HasPrefix(line, "raid") {
			return console.Reply{}, games.Refuse("Words go only with a raid. Type {key:%d} alone.", given)
		}
	case (first == "colony" || first == "look") && rest != "":
		line = "rivals " + rest
	case first == "bid" && isMoonBid(rest):
		line = "claim " + rest
	case slices.Contains([]string{"raid", "attack", "offer", "bid"}, first):
		line, v.words = cutTaunt(line)
	case slices.Contains([]string{"taunt", "print", "name", "beside"}, first):
		v.typed, v.sealed = line, true
		return desk.Apply(first) // the rest is not for the desk to parse
	}
	v.typed = line
	return desk.Apply(line)
}

// isMoonBid reports whether what follows "bid" is a sum alone, which is no bid for goods.
func isMoonBid(rest string) bool {
	t, err := parseTerms(console.Split(rest))
	return err == nil && !t.good.Valid() && (t.units != unsaid) != (t.price != unsaid)
}

// trust makes a rumour as good as whoever brought it.
func trust(numbers *rules.Numbers, rumour rules.Event) {
	numbers.RumourTrue = people.Teller(rumour).Person().Truth
}

package seas

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
)

// vocabulary is every word of an order but a hunt. Any start of one will do, if it fits no other.
var vocabulary = []struct {
	word  string
	means order
}{
	{"1", order{Port: hongKong}}, {"hongkong", order{Port: hongKong}}, {"kong", order{Port: hongKong}},
	{"hk", order{Port: hongKong}}, {"bank", order{Port: hongKong}},
	{"2", order{Port: nagasaki}}, {"nagasaki", order{Port: nagasaki}},
	{"3", order{Port: shanghai}}, {"shanghai", order{Port: shanghai}},
	{"4", order{Port: singapore}}, {"singapore", order{Port: singapore}},
	{"run", order{Stance: run}}, {"guard", order{Stance: guard}}, {"raid", order{Stance: raid}},
}

var (
	huntWords = []string{"hu", "hun", "hunt"} // h alone is Hong Kong
	fillers   = []string{"and", "at", "for", "go", "in", "sail", "the", "then", "to"}
	// pieces splits "1raid" and "raid,1" as a space would.
	pieces = regexp.MustCompile(`\d+|[^\d,.;!-]+`)
)

// parse reads as much of an order as a line holds, with its words in any order.
func (t *table) parse(seat int, line string) (said order, err error) {
	words := strings.Fields(strings.ToLower(line))
	at := slices.IndexFunc(words, func(word string) bool { return slices.Contains(huntWords, word) })
	if at < 0 {
		said, err = parseCourse(words)
	} else {
		said, err = t.parseHunt(seat, words[:at], words[at+1:])
	}
	switch here := t.Ships[seat].Port; {
	case err != nil:
		return order{}, err
	case said == order{}:
		return order{}, games.Refuse("Give a port and a stance, such as {key:%d run}.", int(t.prices.best(here)))
	case said.Port == here:
		others := here.others()
		return order{}, games.Refuse("You are in %s, and cannot stay. Sail for {key:%d}, {key:%d} or {key:%d}.", portNames[here], int(others[0]), int(others[1]), int(others[2]))
	}
	return said, nil
}

// parseCourse reads a port and a stance, either of which may be missing.
func parseCourse(words []string) (said order, err error) {
	for _, word := range words {
		for _, piece := range pieces.FindAllString(word, -1) {
			means, err := lookUp(piece)
			switch {
			case err != nil:
				return said, err
			case means.Port != nowhere && said.Port != nowhere && means.Port != said.Port:
				return said, games.Refuse("One port at a time: %s or %s?", portNames[said.Port], portNames[means.Port])
			case means.Stance != undecided && said.Stance != undecided && means.Stance != said.Stance:
				return said, games.Refuse("One stance at a time: {key:%s} or {key:%s}?", stanceNames[said.Stance], stanceNames[means.Stance])
			}
			said.Port, said.Stance = cmp.Or(means.Port, said.Port), cmp.Or(means.Stance, said.Stance)
		}
	}
	return said, nil
}

func lookUp(word string) (means order, err error) {
	if slices.Contains(fillers, word) {
		return means, nil
	}
	found := ""
	for _, entry := range vocabulary {
		if !strings.HasPrefix(entry.word, word) {
			continue
		}
		if found != "" && entry.means != means {
			return means, games.Refuse("Is {strong:%s} for {key:%s} or {key:%s}? Type a little more.", word, found, entry.word)
		}
		found, means = entry.word, entry.means
	}
	if found == "" {
		return means, games.Refuse("%.20q is no port or stance. Type a port, {key:1} to {key:4}, with {key:run}, {key:guard} or {key:raid}.", word)
	}
	return means, nil
}

// parseHunt reads the words before and after "hunt". A name may hold spaces, and even
// a port or a stance, so the longest that leaves sense in the rest is taken.
func (t *table) parseHunt(seat int, before, after []string) (order, error) {
	switch {
	case t.hunter == noHunter:
		return order{}, games.Refuse("Li Yuen puts to sea on voyage %d. Give a port and a stance.", firstHunt)
	case seat != t.hunter:
		return order{}, games.Refuse("Li Yuen serves only the poorest captain: %s, this voyage. Give a port and a stance.", t.crew.called(t.hunter, seat))
	}
	type reading struct{ name, rest []string }
	var readings []reading
	for end := len(after); end > 0; end-- {
		readings = append(readings, reading{after[:end], slices.Concat(before, after[end:])})
	}
	for start := range before {
		readings = append(readings, reading{before[start:], slices.Concat(before[:start], after)})
	}
	var refusal error
	for _, r := range readings {
		prey, found := t.crew.find(strings.Join(r.name, " "), seat)
		if !found {
			continue
		}
		said, err := parseCourse(r.rest)
		if said.Hunt = prey; err == nil {
			return said, nil
		}
		refusal = err
	}
	return order{}, cmp.Or(refusal, games.Refuse("Hunt whom? Type %s.", t.huntChoices(seat)))
}

// find takes a rival's flag, whole name, or any start of a name that fits no other.
func (r roster) find(typed string, hunter int) (quarry, bool) {
	if typed = strings.TrimRight(typed, ",;!"); typed == "nobody" {
		return nobody, true
	}
	for _, fits := range []func(captain) bool{
		func(c captain) bool { return strings.EqualFold(c.flag, typed) },
		func(c captain) bool { return strings.EqualFold(c.name, typed) || strings.EqualFold(c.short, typed) },
		func(c captain) bool { return typed != "" && strings.HasPrefix(strings.ToLower(c.name), typed) },
	} {
		var seats []int
		for seat, c := range r {
			if seat != hunter && fits(c) {
				seats = append(seats, seat)
			}
		}
		if len(seats) == 1 {
			return quarryAt(seats[0]), true
		}
	}
	return unnamed, false
}

func (t *table) huntChoices(hunter int) ansi.Text {
	var choices []ansi.Text
	for seat, c := range t.crew {
		if seat != hunter {
			choices = append(choices, ansi.Say("{key:hunt %s} for %s", strings.ToLower(c.flag), t.crew.called(seat, hunter)))
		}
	}
	return list(append(choices, ansi.In(ansi.Key, "hunt nobody")), " or ")
}

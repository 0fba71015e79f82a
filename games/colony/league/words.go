package league

import (
	"slices"
	"strings"
	"unicode/utf8"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
)

// What players may write for one another.
const (
	longestLine, longestName = 70, 20
	advertPrice              = 500
)

const quotes = `"“”`

// heard gives what a player wrote, unless this one may not be shown it. All that players write goes through it.
func (v *visit) heard(writer, words string) string {
	if words == "" || !v.world.Hears(games.Player{ID: v.id}, games.Player{ID: writer}) {
		return ""
	}
	return words
}

// fit checks words that are to be kept.
func (v *visit) fit(words string, longest int) error {
	switch length := utf8.RuneCountInString(words); {
	case words != "" && !v.world.Hears(games.Player{}, games.Player{ID: v.id}):
		return games.Refuse("The sysop has turned talk off, so nobody would see those words. Nothing was done.")
	case length > longest:
		return games.Refuse("That is %d characters, and there is room for %d. Nothing was done.", length, longest)
	}
	return nil
}

// cutTaunt parts an order from the words that go with it: those in quotes, or those after a raid's number of ships.
func cutTaunt(line string) (order, taunt string) {
	words := strings.Fields(line)
	if at := strings.IndexAny(line, quotes); at > 0 {
		order, taunt = line[:at], strings.Trim(line[at:], quotes+" ")
		if _, err := console.Good(strings.ToLower(taunt)); err != nil { // a good in quotes is still a good
			return order, taunt
		}
	} else if len(words) > 3 && strings.EqualFold(words[0], "raid") && isNumber(words[2]) && !isNumber(words[1]) {
		if rest := words[3:]; !slices.Contains([]string{"ship", "ships", "now"}, strings.ToLower(rest[0])) || len(rest) > 2 {
			return strings.Join(words[:3], " "), strings.Join(rest, " ")
		}
	}
	return line, ""
}

func isNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

func (v *visit) taunt(words string) (console.Reply, error) {
	sealed := v.governor().Seat().Sealed
	if sealed.Raiders == 0 {
		return console.Reply{}, games.Refuse("A taunt goes with a raid, and you have sealed none. To talk, use the lobby's mail.")
	}
	if err := v.fit(words, longestLine); err != nil {
		return console.Reply{}, err
	}
	if v.tenant().Taunt = words; words == "" {
		return done("Your raiders will say nothing. To give them a line: {key:taunt} and your words.")
	}
	return done("Your raiders will tell %s: {strong:\"%s\"}", v.fleet().Label(sealed.Target), words)
}

func (v *visit) christen(name string) (console.Reply, error) {
	if name == "" {
		return console.Reply{}, games.Refuse("Give your colony's new name, as in {key:name Port Mercy}.")
	}
	if err := v.fit(name, longestName); err != nil {
		return console.Reply{}, err
	}
	v.tenant().Colony = name
	return done("The charts are redrawn. Your colony is {strong:%s}.", name)
}

// buyLine books a line in tomorrow's paper. It is paid for once, however often it is reworded.
func (v *visit) buyLine(words string) (console.Reply, error) {
	paid := v.tenant().Advert != ""
	switch err := v.fit(words, longestLine); {
	case err != nil:
		return console.Reply{}, err
	case words == "":
		return console.Reply{}, games.Refuse("For $%d, tomorrow's paper will carry your line, as in {key:print Escorts are for cowards}.", advertPrice)
	case v.Day == v.Days:
		return console.Reply{}, games.Refuse("Today's paper is the season's last.")
	case !paid && v.governor().Funds() < advertPrice:
		return console.Reply{}, games.Refuse("A line costs $%d, which you cannot raise.", advertPrice)
	}
	text := ansi.Say("Tomorrow's paper will say: {strong:\"%s\"}", words)
	if v.tenant().Advert = words; !paid {
		v.venture().Fund(advertPrice)
		v.Colony.Book(rules.Bargains, -advertPrice)
		text = ansi.Say("%s You pay $%d.", text, advertPrice)
	}
	return console.Reply{Blocks: []ansi.Block{text}, Moved: true}, nil
}

package console

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
)

// Split gives a line's words in lower case, without the punctuation of speech. A closing ! means now.
func Split(line string) []string {
	line, urgent := strings.CutSuffix(strings.ToLower(line), "!")
	var words []string
	for word := range strings.FieldsSeq(line) {
		if word = strings.Trim(strings.TrimRight(word, ",."), `"'`); word != "" {
			words = append(words, word)
		}
	}
	if urgent && len(words) > 0 {
		words = append(words, "now")
	}
	return words
}

// cutNow takes off a last word that agrees in advance.
func cutNow(words []string) (rest []string, now bool) {
	if last := len(words) - 1; last >= 0 && slices.Contains([]string{"now", "yes", "y"}, words[last]) {
		return words[:last], true
	}
	return words, false
}

func lower(good rules.Good) string { return strings.ToLower(good.String()) }

func goodWords() []string {
	words := make([]string, rules.Goods)
	for good := range rules.Goods {
		words[good] = lower(good)
	}
	return words
}

// Good reads the name of a good, or any clear start of it.
func Good(word string) (rules.Good, error) {
	words := goodWords()
	name, err := Complete(word, words, "{key:market} lists the goods.")
	return rules.Good(slices.Index(words, name)), err
}

func startingWith(word string, names []string) (fitting []string) {
	for _, name := range names {
		if name == word {
			return []string{name}
		}
		if strings.HasPrefix(name, word) {
			fitting = append(fitting, name)
		}
	}
	return fitting
}

// Complete finds the name that a word starts. Failing that it suggests the nearest, or gives the advice.
func Complete(word string, names []string, advice string) (string, error) {
	switch fitting := startingWith(word, names); len(fitting) {
	case 0:
	case 1:
		return fitting[0], nil
	default:
		keys := make([]ansi.Text, len(fitting))
		for i, name := range fitting {
			keys[i] = ansi.In(ansi.Key, name)
		}
		return "", games.Refuse("%q could be %s. Type a little more.", word, Series(keys, " or "))
	}
	nearest, fewest := "", min(len(word)/3, 2)+1
	for _, name := range names {
		if slips := min(typos(word, name), typos(word, name[:min(len(name), max(len(word), 4))])); slips < fewest {
			nearest, fewest = name, slips
		}
	}
	if nearest != "" {
		return "", games.Refuse("Nobody here knows %.20q. Did you mean {key:%s}?", word, nearest)
	}
	return "", games.Refuse("Nobody here knows %.20q. %s", word, ansi.Say(advice))
}

// typos counts the letters added, dropped, changed or swapped between two words.
func typos(a, b string) int {
	var older, old []int
	for i := range len(a) + 1 {
		row := make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = old[j-1]
			default:
				row[j] = 1 + min(old[j], row[j-1], old[j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					row[j] = min(row[j], 1+older[j-2])
				}
			}
		}
		older, old = old, row
	}
	return old[len(b)]
}

// Series joins items with commas, and the last two with a word.
func Series(items []ansi.Text, last string) (text ansi.Text) {
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			text = append(text, ansi.Span{Text: last})
		default:
			text = append(text, ansi.Span{Text: ", "})
		}
		text = append(text, item...)
	}
	return text
}

// Lot names some units of a good: "40 Iron", "1 Robot".
func Lot(good rules.Good, units int64) string {
	one := good.String()
	if good >= rules.Circuits {
		one = strings.TrimSuffix(one, "s")
	}
	return ansi.Count(units, one, good.String())
}

// lots names every good of which there is some.
func lots(amounts *rules.Amounts) (items []ansi.Text) {
	for good, units := range amounts {
		if units > 0 {
			items = append(items, ansi.In(ansi.Plain, Lot(rules.Good(good), units)))
		}
	}
	return items
}

func months(count int64) string { return ansi.Count(count, "month", "months") }

// Phrase gives the command that takes an action.
func Phrase(action rules.Action) string {
	amount, good, some := ansi.Number(action.Units), lower(action.Good), ""
	if action.Units > 1 {
		some = amount + " "
	}
	switch action.Verb {
	case rules.Buy:
		return "buy " + amount + " " + good
	case rules.Sell:
		return "sell " + amount + " " + good
	case rules.Make:
		return "make " + amount + " " + good
	case rules.MakeMonthly:
		return "make " + amount + " " + good + " every month"
	case rules.SetGoal:
		return "goal " + amount + " " + good
	case rules.SellSpare:
		return "sell spare"
	case rules.BuildMine:
		return "build " + some + "mine " + good
	case rules.SellMine:
		return "sell " + some + "mine " + good
	case rules.BuildFabricator:
		return "build " + some + "fabricator"
	case rules.SellFabricator:
		return "sell " + some + "fabricator"
	case rules.Upgrade:
		return "build " + some + "storage"
	case rules.Borrow:
		return "borrow " + amount
	case rules.Repay:
		return "repay " + amount
	case rules.SetRations:
		return "rations " + rationNames[action.Units-rules.Short]
	}
	return "prepare"
}

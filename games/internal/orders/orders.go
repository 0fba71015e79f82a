// Package orders reads a deal as people say it: a verb, a name and an amount, in any order.
package orders

import (
	"slices"
	"strings"

	"porthole/games"
)

// Order is a deal at the start of a line.
type Order struct {
	Verb   string // in full, or empty
	Item   int    // among the names, or -1
	Amount string // as typed, or empty
	Rest   string
}

// Grammar is the words of one game, in lower case or not.
type Grammar struct {
	Verbs, Names []string
	// Initials lets a verb's first letter stand for it, at the start of an order.
	Initials bool
}

// Read takes an order from a line. It reports false where the line is better read
// as plain answers to the prompt, as "2 rice 5" is where 2 is a port.
func (g Grammar) Read(prompt games.Prompt, line string) (Order, bool) {
	order, words, used := Order{Item: -1}, strings.Fields(line), 0
	for used < len(words) {
		taken := g.take(&order, prompt, words, used)
		if taken == 0 {
			break
		}
		used += taken
	}
	order.Rest = strings.Join(words[used:], " ")
	switch {
	case used == 0 || (order.Item < 0 && order.Verb == ""):
		return order, false
	case order.Amount != bare(words[0]):
		return order, order.Verb != "" || (prompt.Kind == games.KindNumber && len(words[0]) > 1)
	case order.Item < 0:
		return order, false
	case prompt.Kind == games.KindNumber:
		return order, order.Rest == "" && strings.Contains(strings.ToLower(prompt.Text), strings.ToLower(g.Names[order.Item]))
	}
	return order, !offers(prompt, order.Amount) || (order.Verb != "" && (used == len(words) || !isAmount(bare(words[used]))))
}

// take fits the word at a place into the order, and gives how many words that used.
func (g Grammar) take(order *Order, prompt games.Prompt, words []string, at int) int {
	word := bare(words[at])
	if verb := g.verb(prompt, words, at); verb != "" && order.Verb == "" {
		// After a whole deal, a verb with more to come begins the next.
		if order.Item >= 0 && order.Amount != "" && at+1 < len(words) && g.name(bare(words[at+1])) >= 0 {
			return 0
		}
		order.Verb = verb
		return 1
	}
	if item := g.name(word); item >= 0 && order.Item < 0 {
		order.Item = item
		if _, second, _ := strings.Cut(g.Names[item], " "); at+1 < len(words) && strings.EqualFold(second, bare(words[at+1])) {
			return 2
		}
		return 1
	}
	if isAmount(word) && order.Amount == "" {
		order.Amount = word
		return 1
	}
	return 0
}

func (g Grammar) verb(prompt games.Prompt, words []string, at int) string {
	word := bare(words[at])
	for _, verb := range g.Verbs {
		if word == verb {
			return verb
		}
		if !g.Initials || at > 0 || word != verb[:1] {
			continue
		}
		// An initial that is not on offer could be a name's, unless a name is spelt out after it.
		if offers(prompt, word) && g.offersVerb(prompt) || len(words) > 1 && len(words[1]) > 1 && g.name(bare(words[1])) >= 0 {
			return verb
		}
	}
	return ""
}

func (g Grammar) offersVerb(prompt games.Prompt) bool {
	return slices.ContainsFunc(prompt.Choices, func(c games.Choice) bool { return strings.EqualFold(c.Label, g.Verbs[0]) })
}

// name finds the one name that a word begins, or is the plural of.
func (g Grammar) name(word string) int {
	found := -1
	for i, name := range g.Names {
		if name = strings.ToLower(name); word != "" && (strings.HasPrefix(name, word) || word == name+"s") {
			if found >= 0 {
				return -1
			}
			found = i
		}
	}
	return found
}

func offers(prompt games.Prompt, key string) bool {
	return slices.ContainsFunc(prompt.Choices, func(c games.Choice) bool { return c.Key == key })
}

func bare(word string) string { return strings.ToLower(strings.TrimSuffix(word, ",")) }

// isAmount takes a badly written number too, so that its prompt can say what is wrong.
func isAmount(word string) bool {
	word = strings.TrimLeft(word, "+-$")
	return word == "all" || word == "max" || word == "a" || (word != "" && word[0] >= '0' && word[0] <= '9')
}

// Then gives a line of some answers, and after them the order's amount and the rest.
func (o Order) Then(answers ...string) string {
	return strings.Join(strings.Fields(strings.Join(append(answers, o.Amount, o.Rest), " ")), " ")
}

package console

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
)

// The nouns that are not goods.
const (
	mine       = "mines"
	fabricator = "fabricators"
	storage    = "storage"
	needs      = "needs"
	spare      = "spare"
)

// Amounts that are not numbers.
const (
	unsaid = -1
	all    = -2
)

// sentence is a command taken apart. Its words may come in any order.
type sentence struct {
	verb    string
	words   []string
	amount  int64
	good    rules.Good // or rules.Everything if none was named
	noun    string
	monthly bool
	side    string // above, below or at
	limit   int64
	now     bool
}

// synonym gives the usual word for one that is taken only in full, or nothing for one that adds no meaning.
func synonym(word string) string {
	switch word {
	case "the", "of", "some", "more", "new", "another", "month", "turn", "my", "for", "units", "please":
		return ""
	case "a", "an", "one":
		return "1"
	case "fab", "fabs", "factory", "factories", "worker", "workers":
		return fabricator
	case "store", "warehouse":
		return storage
	case "parts":
		return needs
	case "everything", "max":
		return "all"
	case "each", "monthly", "always":
		return "every"
	case "over", ">":
		return "above"
	case "under", "<":
		return "below"
	}
	return word
}

func parse(verb string, words []string) (s sentence, err error) {
	s = sentence{verb: verb, amount: unsaid, good: rules.Everything}
	s.words, s.now = cutNow(words)
	for _, word := range s.words {
		if word = synonym(word); word == "" {
			continue
		}
		if strings.ContainsAny(word[:1], "0123456789$+-.") {
			err = s.takeNumber(word)
		} else {
			err = s.takeWord(word)
		}
		if err != nil {
			return s, err
		}
	}
	if s.side != "" && s.limit == 0 {
		return s, games.Refuse("Name the price, as in {key:sell steel above 90}.")
	}
	return s, nil
}

func (s *sentence) takeNumber(word string) error {
	number, err := games.ParseAmount(word, all)
	switch {
	case err != nil:
		return err
	case number < 0:
		return games.Refuse("The amount must be 1 or more.")
	case s.side != "" && s.limit == 0:
		s.limit = number
	case s.amount != unsaid:
		return games.Refuse("That is two amounts. Give one, without spaces, as in 1,500.")
	default:
		s.amount = number
	}
	return nil
}

func (s *sentence) takeWord(word string) error {
	goods := goodWords()
	others := []string{mine, fabricator, storage, needs, spare, "all", "every", "above", "below", "at"}
	// What the verb most likely means is tried first, so that a short start is clear more often.
	likely := goods
	switch s.verb {
	case "build":
		likely = slices.Concat(others[:3], goods[:rules.Ores])
	case "make", "goal":
		likely = goods[rules.Ores:]
	}
	if len(startingWith(word, likely)) == 0 {
		likely = slices.Concat(goods, others)
	}
	if singular, plural := strings.CutSuffix(word, "s"); plural && slices.Contains(goods, singular) {
		word = singular
	}
	name, err := Complete(word, likely, "{key:market} lists the goods, and {key:commands} what you can do.")
	switch good := rules.Good(slices.Index(goods, name)); {
	case err != nil:
		return err
	case good.Valid() && !s.good.Valid():
		s.good = good
	case name == "all" && s.amount == unsaid:
		s.amount = all
	case name == "every":
		s.monthly = true
	case name == "above" || name == "below" || name == "at":
		s.side = name
	case good.Valid() || s.noun != "" || name == "all":
		return games.Refuse("One thing at a time, please: give each its own line.")
	default:
		s.noun = name
	}
	return nil
}

// standing is false for a deal "at" a price, which is for today.
func (s sentence) standing() bool { return s.monthly || s.side == "above" || s.side == "below" }

// amountOr gives the amount, where all means the most, and none means one.
func (s sentence) amountOr(most int64) int64 {
	switch s.amount {
	case all:
		return most
	case unsaid:
		return 1
	}
	return s.amount
}

// question asks for what a sentence lacks. It has no text if the sentence is whole.
type question struct{ text, example string }

func (s sentence) question() question {
	verb := strings.ToUpper(s.verb[:1]) + s.verb[1:]
	trading := s.verb == "buy" || s.verb == "sell"
	switch {
	case s.verb == "borrow" || s.verb == "repay":
		if s.amount == unsaid {
			return question{verb + " how much?", "2k"}
		}
	case s.noun == mine && !s.good.Valid():
		return question{"A mine of which ore?", "iron"}
	case s.noun != "" || s.verb == "sell" && s.amount == all:
	case !s.good.Valid() && s.verb == "build":
		return question{"Build what?", "mine iron"}
	case !s.good.Valid() && s.verb == "goal":
		return question{"A goal of what?", "15 robots"}
	case !s.good.Valid():
		return question{verb + " what?", "20 steel"}
	case trading && s.amount == unsaid && !s.standing() && s.good >= rules.Circuits:
		return question{verb + " how many " + s.good.String() + "?", "20"}
	case trading && s.amount == unsaid && !s.standing():
		return question{verb + " how much " + s.good.String() + "?", "20"}
	}
	return question{}
}

// unfinished gives the question that a saved command is waiting on.
func unfinished(line string) question {
	verb, rest, _ := strings.Cut(line, " ")
	s, err := parse(verb, strings.Fields(rest))
	if err != nil || !slices.Contains([]string{"buy", "sell", "make", "goal", "build", "borrow", "repay"}, verb) {
		return question{}
	}
	return s.question()
}

// ask keeps a sentence until the next line finishes it, and shows what will help to.
func (c Console) ask(s sentence, guide ...ansi.Block) (Reply, error) {
	const mostWords = 10
	if len(s.words) > mostWords {
		return Reply{}, games.Refuse("That is a lot of words. {key:commands} shows what will do.")
	}
	c.Asking = strings.Join(append([]string{s.verb}, s.words...), " ")
	return moved(guide...)
}

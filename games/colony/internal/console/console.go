// Package console is Space Colony's commands and screens. It works on any
// [rules.Venture], so a game supplies only its market and its way of ending a month.
package console

import (
	"errors"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
)

// Console is a governor's desk. Apply changes the colony, the market and the talk in
// place, even when it goes on to refuse, so a game hands it copies.
type Console struct {
	rules.Venture
	*Talk
	// EndMonth passes the month, and gives the colony's report and the market's news.
	EndMonth func() (rules.Report, rules.News)
	// MayEnd, if set, can refuse to let the month end.
	MayEnd func() error
	// Extra commands join the usual ones, and Notices are added to the dashboard.
	Extra   []Command
	Notices []ansi.Text
	// Links are further commands that can be tapped wherever the screen names them. Each would be accepted now.
	Links []string
	// Later commands are tried only for a word that starts no other, so that old short forms keep their meaning.
	Later []Command
	// Closing, if set, does and tells what must be settled before the month can end.
	Closing func() []ansi.Block
	// Final, if set, is a reason to ask before this month is ended.
	Final ansi.Text
	// Teller, if set, names who brings a rumour.
	Teller func(rules.Event) string
	// Brisk is for a game with more to do than keep the colony. Reports leave out the ledger, and a next step takes the place of lessons.
	Brisk bool
	// Others is the command that shows the other colonies, if there are any.
	Others string
	// Daily says that the market's rumours are of tomorrow, and not of next month.
	Daily bool
	// LastDay leaves those rumours out, as there is no tomorrow.
	LastDay bool
	// Titles are the honours to be won, best first.
	Titles []games.Title
	// Portraits has one for each title. Without them, a month's disaster has no picture either.
	Portraits []func() ansi.Picture

	agreed string // the question that has just had a yes
}

// Talk is the part of a save that belongs to the conversation. At most one question is open.
type Talk struct {
	Hints  bool     `json:"hints,omitempty"`
	Opened int64    `json:"opened,omitempty"` // net worth when the month began, from the second on
	Asking string   `json:"asking,omitempty"` // a command that is not yet whole
	Quoted []Quoted `json:"quoted,omitempty"` // waiting for a yes
	Warned bool     `json:"warned,omitempty"` // the month's end is waiting for a yes
	Held   Held     `json:"held,omitzero"`
}

// Held is a line of a game's own that is waiting for a yes.
type Held struct {
	Line     string `json:"line"`
	Question string `json:"question"`
}

// Agreed reports whether a question about a line has just had a yes. If not it asks, and a yes runs the line again,
// so that a price which has moved is asked about afresh.
func (c Console) Agreed(line, question string) bool {
	if c.agreed != question {
		c.Held = Held{line, question}
	}
	return c.agreed == question
}

func (h Held) valid() bool {
	const longest = 120
	text := h.Line + h.Question
	return (h.Line == "") == (h.Question == "") && len(text) <= longest && !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

// Quoted is an action and the price that was put on it.
type Quoted struct {
	rules.Action
	Price int64 `json:"price"`
}

// Reply is what came of a line.
type Reply struct {
	Blocks []ansi.Block
	Moved  bool // something changed; otherwise it was only a look
	Redraw bool
}

// Command is a word that can start a line.
type Command struct {
	Name    string
	Aliases []string // taken only in full
	Example string
	Does    string
	// Run gets the words that follow, in lower case.
	Run func(c Console, words []string) (Reply, error)
}

// Open reports whether a question is waiting for its answer.
func (t *Talk) Open() bool {
	return t.Asking != "" || len(t.Quoted) > 0 || t.Warned || t.Held.Line != ""
}

// Validate checks a talk that was read from a save.
func (t *Talk) Validate() error {
	ok := t.Held.valid() && games.Within(-1<<50, 1<<50, t.Opened) && len(t.Quoted) <= int(rules.Goods) && (t.Asking == "" || unfinished(t.Asking).text != "")
	for _, quoted := range t.Quoted {
		ok = ok && quoted.Good.Valid() && slices.Contains(quotedVerbs, quoted.Verb) &&
			games.Within(1, rules.MostUnits, quoted.Units) && games.Within(0, 1<<50, quoted.Price)
	}
	if !ok {
		return errors.New("the save holds a question that no game could ask")
	}
	return nil
}

// Prompt is what is asked now.
func (c Console) Prompt() games.Prompt {
	switch {
	case len(c.Quoted) > 0 || c.Held.Line != "":
		prompt := games.YesOrNo("confirm", c.quoteQuestion(), "Nothing is done until you agree. To skip this question, finish a command with now: sell all steel now.")
		prompt.Default = "yes"
		return prompt
	case c.Warned:
		prompt := games.YesOrNo("confirm", "End the month anyway?", "The adviser sees trouble coming. Say no to mend it first.")
		prompt.Choices[0].Aliases = []string{"end"}
		if prompt.Default = "yes"; c.Final != nil || slices.ContainsFunc(c.Troubles(c.Forecast()), func(w rules.Warning) bool { return w.Trouble.Grave() }) {
			prompt.Default = "no"
		}
		return prompt
	}
	prompt := games.Prompt{
		ID: "command", Kind: games.KindCommand, Text: "Governor?", Choices: c.choices(),
		Help: "Type commands to list all that you can do. Any clear start of a word will do: b 40 iro. These would work now:",
	}
	if c.Asking != "" {
		question := unfinished(c.Asking)
		prompt.Text, prompt.Default = question.text, "nothing"
		prompt.Help = "Finish the command, as in: " + question.example + ". Or start another, such as:"
	}
	return prompt
}

// choices offers one command of each sort that would be accepted.
func (c Console) choices() []games.Choice {
	const sample, loan = 10, 1000
	var choices []games.Choice
	offer := func(action rules.Action, label string) {
		if c.Check(action) == nil {
			choices = append(choices, games.Choice{Key: Phrase(action), Label: label})
		}
	}
	product, fullest := c.Speciality(c.Numbers), rules.Good(slices.Index(c.Stock[:], slices.Max(c.Stock[:])))
	if c.Cash >= c.Market.Quote(rules.Food, sample) {
		offer(rules.Act(rules.Buy, rules.Food, sample), "buy")
	}
	if c.Stock[fullest] > 0 {
		offer(rules.Act(rules.Sell, fullest, c.Stock[fullest]), "sell")
	}
	offer(rules.Act(rules.Make, product, c.Numbers.Goods[product].Batch), "queue")
	if c.Cash >= c.Market.MinePrice() {
		offer(rules.Act(rules.BuildMine, c.richestOre(), 1), "grow")
	}
	if !c.Numbers.OpenCredit {
		offer(rules.Act(rules.Borrow, 0, loan), "a loan")
	}
	if c.Debt > 0 && c.Cash > 0 {
		offer(rules.Act(rules.Repay, 0, min(c.Debt, c.Cash)), "owe less")
	}
	return append(choices, games.Choice{Key: "end", Label: "next month"})
}

// Apply answers the prompt with a line, or with the key of a confirmation.
func (c Console) Apply(line string) (Reply, error) {
	taught := c.hint().text.String()
	reply, err := c.answer(line)
	if hint := c.hint(); !reply.Redraw && hint.text != nil && hint.text.String() != taught {
		reply.Blocks = append(reply.Blocks, hint.item())
	}
	if err == nil && c.Ending == 0 {
		reply.Blocks = c.linked(reply.Blocks)
	}
	return reply, err
}

func (c Console) answer(line string) (Reply, error) {
	open := *c.Talk
	*c.Talk = Talk{Hints: open.Hints, Opened: open.Opened}
	switch {
	case (len(open.Quoted) > 0 || open.Warned || open.Held.Line != "") && line != "yes":
		return Reply{Moved: true}, nil
	case len(open.Quoted) > 0:
		return c.accept(open.Quoted)
	case open.Held.Line != "":
		c.agreed = open.Held.Question
		reply, err := c.answer(open.Held.Line)
		if err != nil {
			return moved(ansi.In(ansi.Danger, err.Error()))
		}
		reply.Moved = true
		return reply, nil
	case open.Warned:
		return c.end([]string{"now"})
	}
	words := Split(line)
	if open.Asking != "" {
		if len(words) == 0 || slices.Contains([]string{"nothing", "none", "no", "0", "cancel", "back"}, words[0]) {
			return Reply{Moved: true}, nil
		}
		if words[0] == "mine" || !slices.ContainsFunc(slices.Concat(c.commands(), c.Later), func(command Command) bool { return command.Name == words[0] }) {
			words = append(strings.Fields(open.Asking), words...)
		}
	}
	if len(words) == 0 {
		return Reply{}, nil
	}
	if strings.Contains(line, ";") || slices.Contains(words, "and") || slices.Contains(words, "then") {
		return Reply{}, games.Refuse("One command to a line, please. {key:sell spare} and {key:buy needs} deal in many goods at once.")
	}
	command, err := c.command(words[0])
	if err != nil {
		return Reply{}, err
	}
	return command.Run(c, words[1:])
}

func moved(blocks ...ansi.Block) (Reply, error) { return Reply{Blocks: blocks, Moved: true}, nil }

func look(screen func(Console) []ansi.Block) func(Console, []string) (Reply, error) {
	return func(c Console, _ []string) (Reply, error) { return Reply{Blocks: screen(c)}, nil }
}

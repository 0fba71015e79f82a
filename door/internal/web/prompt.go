package web

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/answer"
)

// prompt is a question. Only an answer that bears its number is taken, and only once.
type prompt struct {
	Number int64  `json:"number"`
	HTML   string `json:"html"`
	Taps   []tap  `json:"taps"`
	// Final are the lines that wait for Enter when they are tapped.
	Final  []string `json:"final,omitempty"`
	Range  *span    `json:"range,omitempty"`
	Hidden bool     `json:"hidden"`
	// Autocomplete and Handle are for password managers.
	Autocomplete string `json:"autocomplete"`
	Handle       string `json:"handle"`
}

// span is what a number may be, and what Enter alone makes it.
type span struct {
	Min   int64 `json:"min"`
	Max   int64 `json:"max"`
	Usual int64 `json:"usual"`
}

// tap is a button under the question.
type tap struct {
	Label string `json:"label"`
	Key   string `json:"key,omitempty"` // to show to someone with a keyboard
	Line  string `json:"line,omitempty"`
	More  []tap  `json:"more,omitempty"`
	Usual bool   `json:"usual,omitempty"` // Enter alone does the same
}

// answers are the ways in which a question can be answered by tapping.
type answers struct {
	asked games.Prompt
	taps  []games.Tap
	own   bool // the game chose the taps
}

func answersTo(question console.Question) answers {
	var own []games.Tap
	if question.Taps != nil {
		own = question.Taps()
	}
	asked := games.Prompt{Kind: question.Kind, Default: question.Default, Choices: question.Choices, Min: question.Min, Max: question.Max}
	return answers{asked, answer.Taps(asked, own), len(own) > 0}
}

// choose gives the line of the choice that an option on the screen names, or "" if it names none.
// The label must agree, as another list may use the same keys.
func (a answers) choose(option ansi.Option) string {
	for _, choice := range a.asked.Choices {
		named := strings.EqualFold(choice.Key, option.Key) && (choice.Label == "" || firstWord(choice.Label) == firstWord(option.Label))
		if named && (!choice.Unlisted || !a.own) {
			return choice.Key
		}
	}
	return ""
}

func firstWord(label string) string {
	word, _, _ := strings.Cut(label, " ")
	return strings.TrimRight(word, ",")
}

// offers reports whether a menu's option is a button under the question too.
func (a answers) offers(option ansi.Option) bool {
	return slices.ContainsFunc(a.taps, func(tap games.Tap) bool { return strings.EqualFold(tap.Line, option.Key) })
}

func (a answers) prompt(question console.Question) *prompt {
	p := &prompt{HTML: browser.Inline(question.Text), Hidden: question.Hidden, Autocomplete: "off"}
	p.Taps = a.buttons(a.taps, &p.Final)
	for _, choice := range question.Choices {
		if choice.InFull {
			p.Final = append(p.Final, choice.Key)
		}
	}
	if question.Kind == games.KindNumber {
		usual, _, _ := answer.Parse(a.asked, "")
		p.Range = &span{question.Min, question.Max, usual.Number}
	}
	switch login := question.Login; {
	case login == nil:
	case !question.Hidden:
		p.Autocomplete = "username"
	case login.New:
		p.Autocomplete, p.Handle = "new-password", login.Handle
	default:
		p.Autocomplete, p.Handle = "current-password", login.Handle
	}
	return p
}

// buttons words some taps, and adds the lines of those that are final to a list.
func (a answers) buttons(taps []games.Tap, final *[]string) []tap {
	const longestKey = 2
	buttons := make([]tap, len(taps))
	for i, t := range taps {
		usual := t.Line != "" && strings.EqualFold(strings.ReplaceAll(t.Line, ",", ""), strings.ReplaceAll(a.asked.Default, ",", ""))
		buttons[i] = tap{Label: cmp.Or(t.Label, t.Line), Line: t.Line, More: a.buttons(t.More, final), Usual: usual}
		if t.Label == "" && a.asked.Kind == games.KindChoice {
			first, size := utf8.DecodeRuneInString(t.Line)
			buttons[i].Label = string(unicode.ToUpper(first)) + t.Line[size:]
		}
		if a.asked.Kind != games.KindNumber && len(t.Line) <= longestKey && !strings.EqualFold(t.Line, buttons[i].Label) {
			buttons[i].Key = t.Line
		}
		if t.Final {
			*final = append(*final, t.Line)
		}
	}
	return buttons
}

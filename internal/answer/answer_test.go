package answer

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"porthole/games"
	"porthole/internal/render"
)

var (
	buy   = games.Prompt{Kind: games.KindNumber, Text: "Buy how much?", Max: 5000}
	sell  = games.Prompt{Kind: games.KindNumber, Text: "Sell how much?", Min: 1, Max: 50, Default: "10"}
	trade = games.Prompt{Kind: games.KindNumber, Text: "Buy how much?", Min: -20, Max: 30}
	port  = games.Prompt{Kind: games.KindChoice, Text: "Where to?", Help: "Pick a port.", Choices: []games.Choice{
		{Key: "1", Label: "Hong Kong", Aliases: []string{"hk"}},
		{Key: "10", Label: "Shanghai"},
		{Key: "s", Label: "Saigon"},
		{Key: "c", Label: "Côte"},
		{Key: "singapore"},
		{Key: "retire", InFull: true},
		{Key: "market", Unlisted: true},
		{Key: "manila"},
	}}
	confirm = games.YesOrNo("confirm", "Sure?", "")
	command = games.Prompt{Kind: games.KindCommand, Text: "Orders?", Default: "end"}
)

func TestAnswersAsPeopleTypeThem(t *testing.T) {
	for _, tt := range []struct {
		prompt           games.Prompt
		line, want, rest string
	}{
		{buy, " \t40 \r\n", "40", ""},
		{buy, "1,000", "1000", ""},
		{buy, "$500", "500", ""},
		{buy, "$ 500", "500", ""},
		{buy, "2k", "2000", ""},
		{buy, "2 K q", "2000", "q"},
		{buy, "2 m", "2", "m"},
		{buy, "MAX", "5000", ""},
		{buy, "All", "5000", ""},
		{buy, "min", "0", ""},
		{buy, "9 max", "9", "max"},
		{buy, "9,  max,\u00a0q", "9", "max, q"},
		{buy, "0 0 100", "0", "0 100"},
		{buy, "Buy all", "5000", ""},
		{sell, "", "10", ""},
		{sell, "sell 5", "5", ""},
		{trade, "- 5", "-5", ""},
		{trade, "SELL 5", "-5", ""},
		{trade, "sell all", "-20", ""},
		{trade, "-max 3", "-20", "3"},
		{port, "1", "1", ""},
		{port, "10", "10", ""},
		{port, "1 max", "1", "max"},
		{port, "1, max", "1", "max"},
		{port, "HONG   kong 5", "1", "5"},
		{port, "Hong Kong, 5", "1", "5"},
		{port, "ho", "1", ""},
		{port, "ho, 2", "1", "2"},
		{port, "HK", "1", ""},
		{port, "S", "s", ""},
		{port, "s, 2", "s", "2"},
		{port, "sh", "10", ""},
		{port, "CÔTE", "c", ""},
		{port, "Retire", "retire", ""},
		{port, "retire, yes", "retire", "yes"},
		{port, "mar", "market", ""},
		{confirm, "Y", "yes", ""},
		{confirm, "no", "no", ""},
		{command, "  Buy  5\tOre\x00\u202e ", "Buy 5 Ore", ""},
		{command, " ", "end", ""},
	} {
		move, rest, err := Parse(tt.prompt, tt.line)
		if got := Typed(tt.prompt, move); got != tt.want || rest != tt.rest || err != nil {
			t.Errorf("%s %q: got %q, rest %q, %v; want %q, rest %q", tt.prompt.Text, tt.line, got, rest, err, tt.want, tt.rest)
		}
	}
}

func TestARefusalSaysWhatWouldBeRight(t *testing.T) {
	for _, tt := range []struct {
		prompt     games.Prompt
		line, want string
	}{
		{buy, "", "Type a number from 0 to 5,000, or max."},
		{buy, "5001", "5,001 is too many. Type a number from 0 to 5,000"},
		{buy, "-1", "-1 is too low."},
		{buy, "sell 5", `"sell" is not a number.`},
		{buy, "lots", `"lots" is not a number. Type a number from 0`},
		{buy, "1.5", "not a whole number"},
		{buy, "1,5", "a comma goes before each three digits"},
		{buy, "1 000", "one number or two"},
		{buy, "1, 000", "one number or two"},
		{buy, "99999999999999999999999", "far too large"},
		{buy, "{danger:%d}", `"{danger:%d}" is not a number.`},
		{buy, "9,", "unclear"},
		{sell, "-all", "from 1 to 50"},
		{trade, "sell 21", "from -20 to 30, or min or max"},
		{games.Prompt{Kind: games.KindNumber}, "1", "Only 0 will do now."},
		{port, "", "Type 1, 10, s, c, singapore, retire or manila."},
		{port, "2", `"2" is not a choice here.`},
		{port, ", 1", "Type 1, 10"},
		{port, "ret", "Type retire in full"},
		{port, "ma", `"ma" could be market or manila.`},
		{confirm, "maybe", "Type yes or no."},
		{command, strings.Repeat("é", MostLine+1), "250 characters"},
	} {
		_, rest, err := Parse(tt.prompt, tt.line)
		if _, refused := errors.AsType[*games.Refusal](err); !refused || rest != "" || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s %.30q: got %v and rest %q, want a refusal with %q", tt.prompt.Text, tt.line, err, rest, tt.want)
		}
	}
	if _, _, err := Parse(command, strings.Repeat("é", MostLine)); err != nil {
		t.Errorf("the longest line allowed: %v", err)
	}
}

func TestAQuestionShowsItsBoundsAndDefault(t *testing.T) {
	for want, prompt := range map[string]games.Prompt{
		"Buy how much? (0 to 5,000)":    buy,
		"Sell how much? (1 to 50) [10]": sell,
		"Where to?":                     port,
		"Sure? (y/n)":                   confirm,
	} {
		if got := Question(prompt).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestExplainListsWhatMayBeTyped(t *testing.T) {
	screen := render.Screen{Width: render.Wide}
	if got := screen.Text(Explain(port)...); !strings.HasPrefix(got, "Pick a port.\n[1] Hong Kong") || strings.Contains(got, "market") {
		t.Errorf("want the help and the listed choices, got:\n%s", got)
	}
	if got, want := screen.Text(Explain(sell)...), "Type a number from 1 to 50, or max.\nEnter alone means 10.\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzAnswer holds that any line is refused in printable words, or is a legal move that a journal can keep.
func FuzzAnswer(f *testing.F) {
	for _, line := range []string{"", "9 max", "$ 1,000.0k", "sell all", "hong kong, 2", "CÔ", "\x1b[2J\xff", "1 000", "ſ K"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		for _, prompt := range []games.Prompt{buy, sell, trade, port, confirm, command} {
			move, rest, err := Parse(prompt, line)
			if err != nil {
				if _, refused := errors.AsType[*games.Refusal](err); !refused || Tidy(err.Error()) != err.Error() {
					t.Fatalf("%s %q: %q is no printable refusal", prompt.Text, line, err)
				}
				continue
			}
			chosen := slices.ContainsFunc(prompt.Choices, func(choice games.Choice) bool { return choice.Key == move.Text })
			if !games.Within(prompt.Min, prompt.Max, move.Number) || chosen != (prompt.Kind == games.KindChoice) {
				t.Fatalf("%s %q: %+v is not on offer", prompt.Text, line, move)
			}
			if rest != "" && (len(rest) >= len(Tidy(line)) || !strings.HasSuffix(Tidy(line), rest)) {
				t.Fatalf("%s %q: the rest is %q", prompt.Text, line, rest)
			}
			if again, rest, err := Parse(prompt, Typed(prompt, move)); again != move || rest != "" || err != nil {
				t.Fatalf("%s %q: %+v is replayed as %+v, %q, %v", prompt.Text, line, move, again, rest, err)
			}
		}
	})
}

func TestANameLosesWhatCannotBeSeen(t *testing.T) {
	move, _, err := Parse(games.Prompt{Kind: games.KindText}, "\u3164Jar\u2800di\uffa0ne\U000e0100 \u115f Caf\u00e9")
	if err != nil || move.Text != "Jardine Café" {
		t.Errorf("got %+q, %v", move.Text, err)
	}
}

package web

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/games/business"
	"porthole/games/colony"
	"porthole/games/colony/league"
	"porthole/games/gametest"
	"porthole/games/kingdom"
	"porthole/games/mines"
	"porthole/games/taipan"
	"porthole/games/taipan1982"
)

var buttonLines = regexp.MustCompile(`data-line="([^"]*)"`)

// links gives the lines of the buttons in some markup.
func links(markup string) (lines []string) {
	for _, match := range buttonLines.FindAllStringSubmatch(markup, -1) {
		lines = append(lines, html.UnescapeString(match[1]))
	}
	return lines
}

func tapLines(p *prompt) (lines []string) {
	for _, button := range p.Taps {
		lines = append(lines, button.Line)
	}
	return lines
}

// dealt is a seeded game, and what the page would show of it.
type dealt struct {
	drawing
	t     *testing.T
	state games.State
	world *games.World
}

func deal(t *testing.T, game games.Game, seed byte) *dealt {
	t.Helper()
	d := &dealt{t: t}
	if shared, ok := game.(games.SharedGame); ok {
		d.world = gametest.NewWorld(time.Date(2030, 5, 1, 12, 0, 0, 0, time.UTC), games.Seed{seed})
		outcome, err := shared.Join(nil, d.world)
		if err != nil {
			t.Fatal(err)
		}
		d.state = outcome.Next
	} else {
		d.state = game.New(games.Setup{Seed: games.Seed{seed}})
	}
	d.drawing = draw(nil, console.Playing(d.state))
	return d
}

func (d *dealt) answer(lines ...string) *dealt {
	d.t.Helper()
	for _, line := range lines {
		outcome, err := gametest.AnswerIn(d.world, d.state, line)
		if err != nil {
			d.t.Fatalf("%q: %v", line, err)
		}
		if d.state = outcome.Next; !d.state.Result().Over {
			d.drawing = draw([]piece{{blocks: outcome.Blocks}}, console.Playing(d.state))
		}
	}
	return d
}

func (d *dealt) links() []string { return links(d.turn + d.view.Body) }

func TestTheFiguresAreCurrentAfterATrade(t *testing.T) {
	for game, lines := range map[games.Game][]string{
		taipan.Classic():  {"rice", "2", "rice", "-1"},
		taipan1982.Game(): {"", "cash", "no", "no", "b", "general", "2", "s", "general", "1"},
	} {
		d := deal(t, game, 1).answer(lines...)
		cash := regexp.MustCompile(`Sold 1 .* Cash (\$\d+)`).FindStringSubmatch(words(d.turn))
		if cash == nil || !strings.Contains(words(d.view.Glance), "Cash"+cash[1]) || !regexp.MustCompile(`(Rice|General)\$\d+1\D`).MatchString(words(strings.ReplaceAll(d.view.Body, "1</span></td>", "1 "))) {
			t.Errorf("after %q, the view is %q and %q", words(d.turn), words(d.view.Glance), words(d.view.Body))
		}
	}
}

func TestOnlyARowThatIsAnAnswerCanBeTapped(t *testing.T) {
	for _, tt := range []struct {
		name string
		page *dealt
		want []string
	}{
		{"a good in port", deal(t, taipan.Classic(), 1), []string{"6", "7", "8", "9"}},
		{"no good when an amount is asked", deal(t, taipan.Classic(), 1).answer("rice"), nil},
		{"not Silk, though s sells", deal(t, taipan1982.Game(), 1).answer("", "cash", "no", "no", "b", "general", "2"), nil},
		{"a material at each width, and no product with the same number", deal(t, business.Classic(), 1).answer("b"), []string{"1", "2", "3", "1", "2", "3"}},
	} {
		if got := tt.page.links(); !slices.Equal(got, tt.want) {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestATapIsAWholeCommand(t *testing.T) {
	has := func(lines []string, pattern string) bool {
		return slices.ContainsFunc(lines, regexp.MustCompile("^"+pattern+"$").MatchString)
	}
	if got := deal(t, colony.Solo(), 1).answer("build").links(); !has(got, `build .*mine`) || !has(got, `build .*fabricator`) {
		t.Errorf("the rows at Build what? are %q", got)
	}
	if got := deal(t, league.Game(), 1).answer("offers").links(); !has(got, `take \d+`) {
		t.Errorf("the rows of offers are %q", got)
	}
	selling := tapLines(deal(t, colony.Solo(), 1).answer("sell food").prompt)
	if amounts := selling[:len(selling)-1]; len(amounts) < 3 || slices.ContainsFunc(amounts, func(line string) bool { return !has([]string{line}, `sell \d+ food`) }) {
		t.Errorf("the buttons at Sell how much? are %q", selling)
	}
	warned := deal(t, colony.Solo(), 1).answer("sell all food now", "end")
	if got := warned.links(); !has(got, `no buy \d+ food`) || !has(tapLines(warned.prompt), `no buy \d+ food`) {
		t.Errorf("the advice at %q is %q", words(warned.prompt.HTML), got)
	}
	for seed := range byte(200) {
		d := deal(t, league.Game(), seed).answer("buy 30 steel now")
		for range 2 {
			if d.answer("end"); d.state.Prompt().ID == "confirm" {
				d.answer("yes")
			}
		}
		if strings.Contains(words(d.view.Body), "The fleet pays") {
			if !has(d.links(), `deliver \d+ \w+`) {
				t.Errorf("the fleet's notice gives %q", d.links())
			}
			return
		}
	}
	t.Error("no galaxy wanted steel")
}

func TestResigningWaitsAsRetiringDoes(t *testing.T) {
	if got := deal(t, taipan.Classic(), 1).prompt.Final; !slices.Contains(got, "retire") {
		t.Errorf("Taipan's final lines are %q", got)
	}
	for seed := range byte(200) {
		for d := deal(t, kingdom.Classic(), seed); !d.state.Result().Over; {
			if d.state.Prompt().ID == "ritual" {
				if !slices.Equal(d.prompt.Final, []string{"resign"}) {
					t.Errorf("the ritual's final lines are %q", d.prompt.Final)
				}
				return
			}
			// A third on the dyke, a third of the rest in the fields, and all the seed that is offered.
			asked, lines := d.state.Prompt(), tapLines(d.prompt)
			if asked.ID == "plant" {
				d.answer(lines[len(lines)-1])
			} else {
				d.answer(ansi.Number(asked.Max / 3))
			}
		}
	}
	t.Error("no reign reached a ritual")
}

func TestNothingIsOnThePageTwice(t *testing.T) {
	for _, tt := range []struct {
		page  *dealt
		words string
	}{
		{deal(t, mines.Classic(), 1).answer("0"), "people can work"},
		{deal(t, kingdom.Classic(), 1).answer("330", "0"), "Census"},
	} {
		if got := strings.Count(words(tt.page.view.Glance+tt.page.turn+tt.page.view.Body), tt.words); got != 1 {
			t.Errorf("%q is on the page %d times", tt.words, got)
		}
	}
	flooded := deal(t, kingdom.Classic(), 1).answer("0", "0")
	if !strings.Contains(flooded.turn, "data-frames") || strings.Contains(flooded.view.Body, `class="picture`) {
		t.Error("the valley is not in the turn alone")
	}
}

func TestAHeadingAtTwoWidthsIsPinnedOnce(t *testing.T) {
	both := []ansi.Block{ansi.Heading{Title: "Dive"}, ansi.Fields{{Label: "Air"}}, ansi.Say("Deep.")}
	d := draw(nil, console.Question{View: func() []ansi.Block { return []ansi.Block{ansi.Fit{Wide: both, Narrow: both}, ansi.Gap{}} }})
	if glance, body := words(d.view.Glance), words(d.view.Body); glance != "DiveAir" || body != "Deep.Deep." {
		t.Errorf("got %q above %q", glance, body)
	}
}

func TestAMenuMovesUnderItsQuestionAndAListStays(t *testing.T) {
	d := draw([]piece{{blocks: []ansi.Block{
		ansi.Table{Columns: []ansi.Column{{}}, Rows: [][]ansi.Text{{ansi.Say("{key:1} Pearls")}}},
		ansi.Menu{{Key: "c", Label: "Continue"}, {Key: "q", Label: "Quit"}, {Key: "n", Label: "Notes"}, {Key: "x", Label: "No answer"}},
	}}}, console.Asking(games.Prompt{Kind: games.KindChoice, Choices: []games.Choice{
		{Key: "1", Label: "Pearls"}, {Key: "q", Label: "Quit"}, {Key: "c", Label: "Continue"}, {Key: "n", Label: "Notes", Unlisted: true},
	}}))
	if got := words(d.turn); got != "1 Pearlsn Notesx No answer" || !slices.Equal(links(d.turn), []string{"1", "n"}) || !slices.Equal(tapLines(d.prompt), []string{"c", "q"}) {
		t.Errorf("the screen is %q, with %q to tap there and %q below", got, links(d.turn), tapLines(d.prompt))
	}
}

func TestAnAnswerThatOneWidthLacksStaysUnderTheQuestion(t *testing.T) {
	item := func(key string) ansi.Block {
		return ansi.Item{Mark: ansi.Span{Text: key, Role: ansi.Key}, Text: ansi.Say("A table")}
	}
	d := draw([]piece{{blocks: []ansi.Block{ansi.Fit{Wide: []ansi.Block{item("1"), item("2")}, Narrow: []ansi.Block{item("1")}}}}},
		console.Asking(games.Prompt{Kind: games.KindChoice, Choices: []games.Choice{{Key: "1"}, {Key: "2"}}}))
	if got := tapLines(d.prompt); !slices.Equal(got, []string{"2"}) {
		t.Errorf("got %q under the question, want what a phone's list lacks", got)
	}
}

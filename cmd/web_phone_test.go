//go:build unix

package cmd

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"porthole/games"
	"porthole/games/catalogue"
	"porthole/internal/calltest"
)

// shortWays are the lines that soonest end each family of games, best first. Failing them, the first button is tapped.
var shortWays = map[string][]string{
	"taipan-1982": {"f", "q", "no", "1", "2"},
	"":            {"retire", "resign", "end", "flee", "o", "q", "yes", "nothing", "0"},
}

func TestEveryGameIsPlayedOnAPhone(t *testing.T) {
	t.Parallel()
	browser, data := openBrowser(t), t.TempDir()
	// A league can be finished only on its last day.
	if err := os.WriteFile(filepath.Join(data, "porthole.toml"), []byte("[league]\nseason_days = 1\nturns_a_day = 8\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	server := startServer(t, data, "--web", "0")
	// The games mostly wait, so they all run at once, however few the cores.
	var playing sync.WaitGroup
	for i, game := range catalogue.All() {
		playing.Go(func() {
			t.Run(game.Info().ID, func(t *testing.T) {
				network := startRelay(t, server.address["web"])
				p := &phonePlayer{browserTab: browser.window(t), game: game.Info().ID, random: rand.New(rand.NewPCG(uint64(i), 1))}
				p.begin(game, network.address)
				network.setRoundTrip(500 * time.Millisecond)
				p.wander(12)
				network.setRoundTrip(0)
				p.finish()
			})
		})
	}
	playing.Wait()
}

// phonePlayer has only the buttons that are in sight. After each gesture, the server must have taken just the lines that were meant.
type phonePlayer struct {
	*browserTab
	game   string
	random *rand.Rand
	meant  []string
	page   phonePage
}

type phonePage struct {
	Taken             []string
	Question          string
	Waiting, Sideways bool
	Glance            *box
	Taps              []phoneTap
}

type phoneTap struct {
	Line, Label string
	Final, Back bool
	Box         *box
}

const phonePageNow = `{
	taken: window.taken, question: document.querySelector("#question").textContent,
	waiting: document.querySelector(".waiting") !== null, sideways: document.documentElement.scrollWidth > 390,
	glance: (` + boxOf + `)(document.querySelector("#glance")),
	taps: [...document.querySelectorAll("#taps button")].map((b) => ({line: b.dataset.line, label: b.textContent, final: b.matches(".final"), back: b.matches(".back"), box: (` + boxOf + `)(b)})),
}`

func (p *phonePlayer) begin(game games.Game, address string) {
	p.do(phone(), chromedp.Navigate("http://"+address+"/?game="+p.game))
	p.shows("#question", "Handle:")
	if _, shared := game.(games.SharedGame); shared {
		p.value(`document.querySelector("#line").focus()`)
		p.enter("ada", "y", "open sesame", "open sesame")
		p.value(`document.activeElement.blur()`)
	} else {
		p.tap("guest")
	}
	if _, seated := game.(games.TableGame); seated {
		p.tap("p")
	}
	// An echo is the server's own record of a line that it took.
	p.value(`window.taken = [], new MutationObserver((changes) => window.taken.push(...changes.flatMap((c) => [...c.addedNodes])
		.filter((frame) => frame.matches(".echo")).map((echo) => echo.firstChild.lastChild.textContent))).observe(document.querySelector("#screen"), {childList: true})`)
	p.settle()
}

// over reports whether the game has ended. All but a table then take their figures from the top of the screen.
func (p *phonePlayer) over() bool { return p.page.Glance == nil || p.page.Question == "Game over:" }

// settle waits for the lines that were meant, and checks the page.
func (p *phonePlayer) settle() {
	p.t.Helper()
	for deadline := time.Now().Add(calltest.Patience); time.Now().Before(deadline); time.Sleep(60 * time.Millisecond) {
		p.page = phonePage{}
		if p.decode(phonePageNow, &p.page); len(p.page.Taken) >= len(p.meant) && !p.page.Waiting {
			break
		}
	}
	p.photograph(fmt.Sprintf("%s-%02d", p.game, len(p.meant)))
	outOfReach := slices.ContainsFunc(p.page.Taps, func(tap phoneTap) bool { return tap.Box == nil })
	if !slices.Equal(p.page.Taken, p.meant) || p.page.Sideways || !p.over() && (outOfReach || len(p.page.Taps) == 0) {
		p.t.Fatalf("meant %q, and got %+v, with this on the page:\n%s", p.meant, p.page, p.value("document.body.innerText"))
	}
}

// make taps a button, once or as a double tap.
func (p *phonePlayer) make(tap phoneTap, times int) {
	p.t.Helper()
	p.value(`window.first = document.querySelector("#taps button")`)
	p.touch(*tap.Box, times)
	switch {
	case tap.Final:
		p.await(fmt.Sprintf(`document.querySelector("#line").value === %q`, tap.Line))
		p.settle()
		p.touch(p.find(`document.querySelector("#open button")`), times)
		fallthrough
	case tap.Line != "":
		p.meant = append(p.meant, tap.Line)
	default:
		p.await(`!window.first.isConnected`)
	}
	p.settle()
}

// wander makes some moves at random, each by a double tap, and at every fourth types on without waiting. A game that ends is begun again.
func (p *phonePlayer) wander(moves int) {
	for made := 0; made < moves; {
		if p.over() && !p.playAgain() {
			return
		}
		taps := slices.DeleteFunc(slices.Clone(p.page.Taps), func(tap phoneTap) bool { return tap.Final })
		tap := taps[p.random.IntN(len(taps))]
		if tap.Line != "" {
			made++
		}
		if tap.Line == "" || made%4 != 0 {
			p.make(tap, 2)
			continue
		}
		// The first two are good at any prompt, and leave it as it is.
		lines := []string{"look", "?", tap.Line}
		p.value(`document.querySelector("#line").focus()`)
		p.do(chromedp.KeyEvent(strings.Join(lines, kb.Enter) + kb.Enter))
		p.value(`document.activeElement.blur()`)
		p.meant = append(p.meant, lines...)
		p.settle()
	}
}

// playAgain goes from a game's end to another game, if one is offered.
func (p *phonePlayer) playAgain() bool {
	p.checkEnded()
	for _, step := range []struct{ question, line string }{{"Take a handle?", "no"}, {"Another game?", "yes"}} {
		if strings.HasPrefix(p.page.Question, step.question) {
			p.make(p.page.Taps[slices.IndexFunc(p.page.Taps, func(tap phoneTap) bool { return tap.Line == step.line })], 2)
		}
	}
	return !p.over()
}

func (p *phonePlayer) finish() {
	const mostMoves = 400
	way, known := shortWays[p.game]
	if !known {
		way = shortWays[""]
	}
	rank := func(tap phoneTap) int {
		if at := slices.Index(way, tap.Line); at >= 0 {
			return at
		} else if tap.Back {
			return len(way) + 1
		}
		return len(way)
	}
	for move := 0; !p.over(); move++ {
		if move == mostMoves {
			p.t.Fatalf("the game did not end: %q", p.meant)
		}
		p.make(slices.MinFunc(p.page.Taps, func(a, b phoneTap) int { return cmp.Compare(rank(a), rank(b)) }), 1+move%2)
	}
	p.checkEnded()
}

// checkEnded looks for a game's last view. One that is left, or that fails, takes its figures away too, but shows none.
func (p *phonePlayer) checkEnded() {
	if !strings.HasPrefix(p.page.Question, "Game over:") {
		p.await(`[...document.querySelectorAll(".turn")].at(-1).querySelector(".heading ~ .fields, .heading ~ * .fields") !== null`)
	}
	p.t.Logf("ended after %d lines, at %q", len(p.meant), p.page.Question)
}

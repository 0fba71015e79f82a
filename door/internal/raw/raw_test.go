package raw_test

import (
	"strconv"
	"strings"
	"sync"
	"testing"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/door/internal/raw"
	"porthole/games"
	"porthole/games/catalogue"
	"porthole/games/gametest"
	"porthole/games/kingdom"
	"porthole/games/taipan"
	"porthole/internal/answer"
	"porthole/internal/calltest"
	"porthole/internal/render"
)

var retroSets = []config.Charset{"petscii", "atascii"}

// sameDeal lets a test keep its own copy of a game, and so know each prompt.
type sameDeal struct{ games.Game }

func (g sameDeal) New(games.Setup) games.State {
	return g.Game.New(games.Setup{Seed: games.Seed{7}, Newcomer: true})
}

func openDoor(t *testing.T) *doortest.Door {
	offered := catalogue.All()
	for i, game := range offered {
		if _, shared := game.(games.SharedGame); !shared {
			offered[i] = sameDeal{game}
		}
	}
	return doortest.Open(t, func(s *config.Settings) { s.Limits.LinesPerSecond = 0 }, offered...)
}

func TestEveryGameOnBothMachines(t *testing.T) {
	t.Parallel()
	d := openDoor(t)
	var calls sync.WaitGroup // they mostly wait, so they need not take turns as parallel tests do
	for _, charset := range retroSets {
		address := d.Listen(t, raw.Way{Door: d.Server, Screen: config.Screen{Charset: charset}})
		for _, game := range catalogue.All() {
			calls.Go(func() {
				t.Run(string(charset)+"/"+game.Info().ID, func(t *testing.T) { playThrough(dial(t, address, charset), game) })
			})
		}
	}
	calls.Wait()
}

func playThrough(c *caller, game games.Game) {
	const mostMoves = 150
	if _, shared := game.(games.SharedGame); shared {
		// Its prompts hang on a world that the test has no copy of, so the answers are typed ahead.
		c.register("Ada" + strconv.FormatBool(c.atari))
		c.answer(calltest.Lobby, game.Info().ID+"\nhelp\nlook\nend\nlook\nquit")
		c.await(calltest.Lobby)
		return
	}
	c.answer("Handle:", "guest")
	c.answer(calltest.Lobby, game.Info().ID)
	state, player := sameDeal{game}.New(games.Setup{}), stayer()
	prompt := func() string { return answer.Question(state.Prompt()).String() }
	for _, line := range []string{"help", "?", "look"} {
		c.answer(prompt(), line)
	}
	for moves := 0; moves < mostMoves && !state.Result().Over && !state.Result().Scored; moves++ {
		line, pauses := player(state), c.pauses
		shown := c.answer(prompt(), line)
		if rows := strings.Count(shown, "\n") + 1; rows > 24 && pauses == c.pauses {
			c.t.Errorf("%d rows came with no pause:\n%s", rows, shown)
		}
		state = asAPerson(state, line, func() { c.answer(prompt(), line) })
	}
	if state.Result().Over || state.Result().Scored {
		c.await("Another game? (y/n) [no]", "Take a handle? (y/n)")
	} else {
		c.await(prompt())
	}
}

func TestTheDeleteKeySwitchesAnUnknownTerminal(t *testing.T) {
	t.Parallel()
	d := openDoor(t)
	for _, charset := range retroSets {
		for way, address := range map[string]string{"telnet": d.Telnet, "modem": d.Telnet, "raw": d.Listen(t, raw.Way{Door: d.Server})} {
			t.Run(string(charset)+"/"+way, func(t *testing.T) {
				t.Parallel()
				c := dial(t, address, charset)
				if way == "modem" {
					// A Zimodem in telnet mode gives its own name, whatever machine it serves.
					_, _ = c.conn.Write([]byte("\xff\xfd\x00\xff\xfd\x01\xff\xfd\x03\xff\xfb\x18\xff\xfa\x18\x00Zimodem\xff\xf0"))
				}
				var greeting string
				for !strings.HasSuffix(greeting, "Handle: ") {
					more, err := c.input.ReadString(' ')
					if greeting += more; err != nil {
						t.Fatalf("%v, after %q", err, greeting)
					}
				}
				if !strings.Contains(greeting, "PRESS DELETE") || strings.ContainsAny(strings.Replace(greeting, render.AskGlyphWidth, "", 1), "\x1b}") || (way == "raw" && strings.Contains(greeting, "\xff")) {
					t.Errorf("the greeting should be plain ASCII with a hint in capitals:\n%q", greeting)
				}
				_, _ = c.conn.Write(c.keys("\b")[:1])
				if code, _ := c.input.Peek(3); !strings.ContainsAny(string(code), "}") && code[2] != 0x93 {
					t.Errorf("what the machine could not read should be cleared away, but next came %q", code)
				}
				c.register("Ada_xx\b\b" + way + string(charset))
				if lobby, want := c.await(calltest.Lobby), "──"; !strings.Contains(lobby, want) {
					t.Errorf("the lobby has no box lines:\n%s", lobby)
				}
				if account, err := d.Accounts.Find("ada_" + way + string(charset)); err != nil || !strings.HasPrefix(account.Handle, "Ada_") {
					t.Errorf("got the handle %q and %v; want its capital and underscore kept, and the slip erased", account.Handle, err)
				}
			})
		}
	}
}

func TestAPauseWaitsForReturnAndIsRubbedOut(t *testing.T) {
	t.Parallel()
	d := openDoor(t)
	for _, charset := range retroSets {
		c := dial(t, d.Listen(t, raw.Way{Door: d.Server, Screen: config.Screen{Charset: charset}}), charset)
		c.answer("Handle:", "guest")
		c.answer(calltest.Lobby, "kingdom")
		prompt := answer.Question(sameDeal{kingdom.Classic()}.New(games.Setup{}).Prompt()).String()
		c.answer(prompt, "help")
		if rules := c.await(prompt); c.pauses == 0 || strings.Contains(rules, "more: press") {
			t.Errorf("%s: %d pauses in:\n%s", charset, c.pauses, rules)
		}
	}
}

func TestPlainModeStaysOnAndATaipanPortIsUnder500Bytes(t *testing.T) {
	t.Parallel()
	const prompt = "Sail or trade?"
	d := openDoor(t)
	first := calltest.Telnet(t, d.Telnet).Register("ada")
	first.Type("s", "plain", "q", "q")
	first.ExpectEnd()

	c := calltest.Telnet(t, d.Telnet).LogIn("ada")
	c.Type("taipan")
	// The screen grows with the cargo, and with the prices seen in other ports.
	state, player := sameDeal{taipan.Classic()}.New(games.Setup{}), stayer()
	for ports := 0; ports < 40 && !state.Result().Over; {
		c.Expect(state.Prompt().Text)
		if state.Prompt().Text == prompt {
			ports++
			before := len(c.Raw())
			c.Type("look")
			c.Expect(prompt)
			if screen := c.Raw()[before:]; len(screen) >= 500 || strings.ContainsAny(screen, "\x1b─│═█░") || !strings.Contains(screen, "Opium") {
				t.Fatalf("a port screen of %d bytes:\n%s", len(screen), screen)
			}
		}
		line := player(state)
		c.Type(line)
		state = asAPerson(state, line, func() {
			c.Expect(state.Prompt().Text)
			c.Type(line)
		})
	}
}

func TestARawPortLeavesEchoToNetcatAndDropsTelnetRequests(t *testing.T) {
	t.Parallel()
	d := openDoor(t)
	c := calltest.Dial(t, d.Listen(t, raw.Way{Door: d.Server, Screen: config.Screen{Charset: "cp437"}}))
	c.Expect("Handle:")
	c.Send("\xff\xfb\x18guest\n")
	if lobby := c.Expect(calltest.Lobby); strings.Count(lobby, "guest") != 1 || !strings.Contains(c.Raw(), "\xcd\xcd") || strings.Contains(c.Raw(), "\xff") {
		t.Errorf("want CP437 lines, no echo and no telnet; got %q", c.Raw())
	}
}

// stayer plays at random, but is slow to give a game up.
func stayer() gametest.Player {
	random := gametest.Random(1)
	return func(state games.State) string {
		line := random(state)
		for tries := 0; tries < 10 && (line == "retire" || line == "resign"); tries++ {
			line = random(state)
		}
		return line
	}
}

// asAPerson gives the state after a line, past any question that is skipped. If the line draws a warning, insist types it again.
func asAPerson(state games.State, line string, insist func()) games.State {
	lines := []string{line}
	if cautious, ok := state.(games.Cautious); ok {
		if move, _, err := answer.Parse(state.Prompt(), line); err == nil && cautious.Warning(move) != nil {
			lines = append(lines, line)
			insist()
		}
	}
	state, _ = gametest.Converse(state, lines...)
	return state
}

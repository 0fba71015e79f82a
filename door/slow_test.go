package door_test

import (
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"porthole/door/internal/console"
	"porthole/door/internal/terminal"
	"porthole/games"
	"porthole/games/catalogue"
	"porthole/games/gametest"
	"porthole/internal/calltest"
	"porthole/internal/render"
)

// slowLine answers every question with Enter, and counts what it is sent.
type slowLine struct {
	net.Conn
	sent strings.Builder
}

func (*slowLine) Read(data []byte) (int, error)    { return copy(data, "\r"), nil }
func (l *slowLine) Write(data []byte) (int, error) { return l.sent.Write(data) }

// checkPace takes the bytes of some turns. A month of many troubles has more words than five seconds hold, and none is left out.
func checkPace(t *testing.T, sizes []int, percentInTime int) {
	t.Helper()
	const bytesASecond = 240
	slices.Sort(sizes)
	inTime, _ := slices.BinarySearch(sizes, 5*bytesASecond+1)
	figures := fmt.Sprintf("%d of %d turns are in time, and the longest has %d bytes", inTime, len(sizes), sizes[len(sizes)-1])
	if t.Log(figures); inTime*100 < len(sizes)*percentInTime || sizes[len(sizes)-1] > 7*bytesASecond {
		t.Error(figures)
	}
}

func TestNearlyEveryTurnOfAnyGameArrivesInFiveSecondsAt2400Baud(t *testing.T) {
	const deals, mostMoves = 3, 150
	for _, game := range catalogue.All() {
		if _, shared := game.(games.SharedGame); shared {
			continue
		}
		t.Run(game.Info().ID, func(t *testing.T) {
			t.Parallel()
			line := &slowLine{}
			screen := terminal.New(terminal.Fixed(line, terminal.Traits{Screen: new(terminal.ScreenOf(render.CP437)), Speed: 2400, Batch: true}), 0)
			var sizes []int
			coloured := 0
			for deal := range deals {
				state, player := game.New(games.Setup{Seed: games.SeedOf(int64(deal))}), gametest.Random(uint64(deal))
				for move := 0; move < mostMoves && !state.Result().Over; move++ {
					outcome, err := gametest.Answer(state, player(state))
					if err != nil || outcome.Next == nil {
						continue
					}
					state = outcome.Next
					if screen.Show(outcome.Blocks...); state.Result().Over {
						break // an ending may take its time
					} else if outcome.Redraw {
						screen.Show(state.View()...)
					}
					line.sent.Reset()
					_, _ = screen.Ask(console.Asking(state.Prompt()))
					if sizes = append(sizes, line.sent.Len()); strings.Contains(line.sent.String(), "\x1b[0;1;3") {
						coloured++
					}
				}
				_, _ = screen.Ask(console.Question{})
			}
			if checkPace(t, sizes, 95); coloured < len(sizes) {
				t.Errorf("only %d turns have colour", coloured)
			}
		})
	}
}

// townWithSlowAnn has a player who has set her line to 2400 baud.
func townWithSlowAnn(t *testing.T) *town {
	t.Helper()
	w := newTown(t, nil, catalogue.All()...)
	first := w.call(w.here, "Ann")
	first.Type("s", "b", "b", "b")
	first.Expect("Baud: 2400")
	return w
}

func TestALeagueDayArrivesAScreenAtATimeAt2400Baud(t *testing.T) {
	t.Parallel()
	w := townWithSlowAnn(t)
	var sizes []int
	for range 6 {
		c := calltest.NewClient(t, w.serve(w.here, "Ann", func(conn net.Conn) terminal.Wire {
			return terminal.Fixed(conn, terminal.Traits{Screen: new(terminal.ScreenOf(render.CP437)), Batch: true})
		}))
		c.Expect(calltest.Lobby)
		for _, line := range []string{"league", "", "", "goal 30 food", "raid vega 2", "end now", "end now", "end now"} {
			before := len(c.Raw())
			c.Type(line)
			c.ExpectAny("Governor?", "Your answer?")
			sizes = append(sizes, len(c.Raw())-before)
		}
		c.HangUp()
		w.pass(24 * time.Hour)
	}
	checkPace(t, sizes, 70) // each run has a galaxy of its own, and about nine turns in ten are in time
}

func TestACallerCanSayThatTheLineIsSlow(t *testing.T) {
	t.Parallel()
	w := townWithSlowAnn(t)
	c := w.call(w.there, "Ann")
	c.Type("colony")
	if c.Expect("Governor?"); len(c.Raw()) > 3*1200 {
		t.Errorf("a title, a lobby and a month took %d bytes", len(c.Raw()))
	}
}

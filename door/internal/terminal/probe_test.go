package terminal

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/internal/render"
)

// farEnd is a caller who sends only what a test says, and keeps all that it is sent.
type farEnd struct {
	near, far net.Conn
	mu        sync.Mutex
	sent      strings.Builder
}

func ringUp(t *testing.T, test func(t *testing.T, f *farEnd)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		f := &farEnd{}
		f.near, f.far = net.Pipe()
		defer f.near.Close()
		go func() { _, _ = io.Copy(f, f.far) }()
		test(t, f)
	})
}

func (f *farEnd) Write(data []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.sent.Write(data)
}

func (f *farEnd) shown() string {
	synctest.Wait()
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.sent.String()
}

// sends sends each piece after a pause.
func (f *farEnd) sends(pause time.Duration, pieces ...string) {
	go func() {
		for _, piece := range pieces {
			time.Sleep(pause)
			_, _ = io.WriteString(f.far, piece)
		}
	}()
}

var (
	well  = console.Question{Text: ansi.Say("{strong:Well?}")}
	boxed = ansi.Panel{Blocks: []ansi.Block{ansi.Say("{money:$5}")}}
)

func TestWhatATerminalIsTakenForAndHowLongItIsWaitedFor(t *testing.T) {
	const trip = 100 * time.Millisecond
	board := Traits{Screen: new(ScreenOf(render.CP437)), Assumed: true}
	for _, tt := range []struct {
		name    string
		traits  Traits
		answers []string
		want    string
		waits   time.Duration
	}{
		{"a named terminal is not waited for", xterm, nil, "utf-8 true 40x24", 0},
		{"nor is one that the sysop named", Traits{Screen: board.Screen}, nil, "cp437 true 80x24", 0},
		{"nor one that edits its own lines", Traits{Echo: EchoThere}, nil, "ascii false 80x24", 0},
		{"a silent one is plain", Traits{}, nil, "ascii false 80x24", probePatience},
		{"one that types is not waited for", Traits{}, []string{"a"}, "ascii false 80x24", trip},
		{"UTF-8", Traits{}, []string{"\x1b[5;2R", "\x1b[30;60R"}, "utf-8 true 60x30", 2 * trip},
		{"CP437, perhaps with a status line", Traits{}, []string{"\x1b[5;4R", "\x1b[25;80R"}, "cp437 true 80x24", 2 * trip},
		{"seven bits, and a size that cannot be", Traits{}, []string{"\x1b[5;3R", "\x1b[1;1R"}, "ascii true 80x24", 2 * trip},
		{"a size that is known is not asked", Traits{Type: "newterm", Columns: 70, Rows: 20}, []string{"\x1b[5;2R"}, "utf-8 true 70x20", trip},
		{"a board's silent caller", board, nil, "cp437 true 80x24", probePatience},
		{"a board's UTF-8 caller", board, []string{"\x1b[5;2R", "\x1b[24;80R"}, "utf-8 true 80x24", 2 * trip},
	} {
		ringUp(t, func(t *testing.T, f *farEnd) {
			began := time.Now()
			f.sends(trip, tt.answers...)
			term := New(Fixed(f.near, tt.traits), 0)
			screen := term.Screen()
			if got := fmt.Sprintf("%s %t %dx%d", screen.Charset, screen.Colour, screen.Width, term.rows()); got != tt.want || time.Since(began) != tt.waits {
				t.Errorf("%s: got %s after %v, want %s after %v", tt.name, got, time.Since(began), tt.want, tt.waits)
			}
		})
	}
}

func TestAskingLeavesNothingOnTheScreen(t *testing.T) {
	sitDown(t, Traits{}, func(t *testing.T, s *seat) {
		s.ask(ansi.Say("né"))
		s.sees(t, "né", "Well?")
		if screen := s.Screen(); screen.Width != 50 || s.rows() != 12 || screen.Background != render.BackgroundDark {
			t.Errorf("got %+v with %d rows, want the emulator's 50 by 12 on black", screen, s.rows())
		}
	})
}

func TestALateAnswerIsUsedAndNeverTyped(t *testing.T) {
	for name, answer := range map[string][]string{"whole": {"\x1b[15;2R"}, "in pieces": {"\x1b", "[", "15;", "2R"}} {
		ringUp(t, func(t *testing.T, f *farEnd) {
			f.sends(time.Second, append(append([]string{"ad"}, answer...), "\x1b]11;rgb:00/00/00\x1b\\\x1b[24;80R", "a\r")...)
			term := New(Fixed(f.near, Traits{}), 0)
			term.Show(boxed)
			line, err := term.Ask(well)
			if _, again, _ := strings.Cut(f.shown(), "+--"); line != "ada" || err != nil || !strings.Contains(again, "──") {
				t.Errorf("%s: got %q, %v; want ada, and the box drawn again in %q", name, line, err, f.shown())
			}
		})
	}
}

func TestALateAnswerAtTheHandlePromptHasTheGreetingWordedAgain(t *testing.T) {
	ringUp(t, func(t *testing.T, f *farEnd) {
		f.sends(time.Second, "ad", "\x1b[5;4R", "a\r")
		term, handle := New(Fixed(f.near, Traits{}), 0), console.Question{FindsRetro: true}
		if _, err := term.Ask(handle); !errors.Is(err, console.ErrRedraw) || !term.Known() {
			t.Fatalf("got %v, want a redraw for a known terminal", err)
		}
		if line, err := term.Ask(handle); line != "ada" || err != nil {
			t.Errorf("got %q, %v; want what was typed before and after", line, err)
		}
	})
}

func TestNetcatsAnswerComesWithItsFirstLineAndIsAskedNoMore(t *testing.T) {
	ringUp(t, func(t *testing.T, f *farEnd) {
		f.sends(time.Second, "\x1b[5;2Rada\n", "x\n")
		term := New(Fixed(f.near, Traits{Echo: EchoUnknown}), 0)
		line, _ := term.Ask(well)
		term.Show(boxed)
		_, _ = term.Ask(well)
		if shown := f.shown(); line != "ada" || !strings.Contains(shown, "──") || strings.Count(shown, "[6n") != 1 || strings.Contains(shown, "\x1b]") || strings.Contains(shown, "ada") {
			t.Errorf("got %q, and showed %q", line, shown)
		}
	})
}

func TestTheBackgroundPicksTheInks(t *testing.T) {
	const white, yellow = "\x1b[0;97m", "\x1b[0;93m"
	for answer, bright := range map[string][2]bool{
		"\x1b]11;rgb:ffff/ffff/ffff\x1b\\": {false, false}, "\x1b]11;rgb:fd/f6/e3\x07": {false, false},
		"\x1b]11;rgb:0000/2b2b/3636\x07": {true, true}, "": {false, true},
	} {
		ringUp(t, func(t *testing.T, f *farEnd) {
			term := New(Fixed(f.near, xterm), 0)
			f.sends(time.Second, answer+"1\r", "2\r")
			term.Show(boxed)
			line, _ := term.Ask(well)
			first := f.shown()
			if line != "1" || strings.Contains(first, white) || strings.Contains(first, yellow) {
				t.Errorf("%q: got %q, after a first screen that must suit any background: %q", answer, line, first)
			}
			term.Show(boxed)
			_, _ = term.Ask(well)
			if second := f.shown()[len(first):]; [2]bool{strings.Contains(second, white), strings.Contains(second, yellow)} != bright {
				t.Errorf("%q: want white and yellow to be %v in %q", answer, bright, second)
			}
		})
	}
}

func TestOnlyATerminalLikeXtermHasItsPastesMarkedAndOnlyForTheCall(t *testing.T) {
	for name, marks := range map[string]int{"xterm": 1, "syncterm": 0, "dumb": 0, "petscii": 0, "mudlet": 0} {
		ringUp(t, func(t *testing.T, f *farEnd) {
			f.sends(0, "1\r")
			term := New(Fixed(f.near, Traits{Type: name}), 0)
			_, _ = term.Ask(well)
			term.Close()
			if shown := f.shown(); strings.Count(shown, render.MarkPastes) != marks || strings.Count(shown, render.UnmarkPastes) != marks {
				t.Errorf("%s was sent %q", name, shown)
			}
		})
	}
}

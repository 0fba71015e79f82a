package terminal

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/internal/accounts"
)

// seat is a caller at an emulated terminal, in a bubble where time passes only when all are waiting.
type seat struct {
	*Terminal
	far     net.Conn
	answers chan string

	mu       sync.Mutex
	emulator *vt.Emulator
}

func sitDown(t *testing.T, traits Traits, test func(t *testing.T, s *seat)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		defer near.Close()
		s := &seat{far: far, answers: make(chan string, 10), emulator: vt.NewEmulator(cmp.Or(traits.Columns, 50), cmp.Or(traits.Rows, 12))}
		replies, replying := make(chan []byte, 100), s.emulator.InputPipe().(io.Closer)
		defer replying.Close()
		go func() { _, _ = io.Copy(s, far) }()
		go func() {
			defer close(replies)
			for {
				reply := make([]byte, 64)
				count, err := s.emulator.Read(reply)
				if err != nil {
					return
				}
				replies <- reply[:count]
			}
		}()
		go func() {
			for reply := range replies {
				_, _ = far.Write(reply)
			}
		}()
		s.Terminal = New(Fixed(near, traits), 0)
		test(t, s)
	})
}

func (s *seat) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.Write(data)
}

func (s *seat) ask(blocks ...ansi.Block) {
	s.Show(blocks...)
	go func() {
		line, _ := s.Ask(console.Question{Text: ansi.Say("Well?")})
		s.answers <- line
	}()
}

func (s *seat) press(keys string) { go func() { _, _ = io.WriteString(s.far, keys) }() }

// sees lets a moment pass, and checks the screen's rows.
func (s *seat) sees(t *testing.T, want ...string) {
	t.Helper()
	time.Sleep(20 * time.Millisecond)
	s.mu.Lock()
	defer s.mu.Unlock()
	var rows []string
	for row := range strings.Lines(strings.TrimRight(s.emulator.String(), " \n")) {
		rows = append(rows, strings.TrimRight(row, " \n"))
	}
	if got := strings.Join(rows, "|"); got != strings.Join(want, "|") {
		t.Fatalf("the screen shows\n%s\nwant\n%s", got, strings.Join(want, "|"))
	}
}

func numbered(from, to int) (blocks []ansi.Block, rows []string) {
	for n := from; n <= to; n++ {
		blocks, rows = append(blocks, ansi.Say("%d", n)), append(rows, fmt.Sprint(n))
	}
	return blocks, rows
}

var flood = ansi.Animation{Frames: 5, Pace: time.Second, Frame: func(n int) ansi.Picture {
	return ansi.Picture{Rows: []ansi.Text{ansi.Say("map"), ansi.Say("%s", strings.Repeat("~", 5-n))}}
}}

func TestLongOutputPausesBeforeAnyIsLost(t *testing.T) {
	sitDown(t, xterm, func(t *testing.T, s *seat) {
		blocks, rows := numbered(1, 30)
		s.ask(blocks...)
		s.sees(t, append(rows[:23:23], "-- more: press Enter --")...)
		s.press("\r")
		s.sees(t, append(rows[7:], "Well?")...)
		if len(s.answers) > 0 {
			t.Error("the Enter that ended the pause was taken as an answer")
		}
	})
}

func TestAScreenThatJustFitsDoesNotPause(t *testing.T) {
	sitDown(t, xterm, func(t *testing.T, s *seat) {
		blocks, rows := numbered(1, 23)
		s.Show(ansi.Gap{})
		s.ask(blocks...)
		s.sees(t, append(rows, "Well?")...)
	})
}

func TestWaitingInputSkipsPausesAndAnimationAndIsKept(t *testing.T) {
	sitDown(t, xterm, func(t *testing.T, s *seat) {
		blocks, rows := numbered(1, 60)
		s.press("\r")
		s.ask(append(blocks, flood)...)
		<-s.answers // the waiting Enter
		s.ask()
		s.sees(t, append(rows[40:], "map", "~", "Well?", "Well?")...)
	})
}

func TestAnAnimationPlaysInPlaceAndAnyKeySkipsIt(t *testing.T) {
	for key, wantPrompt := range map[string]string{"\r": "Well?", "7": "Well? 7"} {
		sitDown(t, xterm, func(t *testing.T, s *seat) {
			s.ask(flood)
			s.sees(t, "map", "~~~~~")
			time.Sleep(time.Second)
			s.sees(t, "map", "~~~~")
			s.press(key)
			s.sees(t, "map", "~", wantPrompt)
			if len(s.answers) > 0 {
				t.Error("the key that skipped was taken as an answer")
			}
		})
	}
}

func TestAnAnimationForOneWidthPlays(t *testing.T) {
	sitDown(t, xterm, func(t *testing.T, s *seat) {
		s.ask(ansi.Fit{Wide: []ansi.Block{flood}, Narrow: []ansi.Block{flood}})
		s.sees(t, "map", "~~~~~")
		s.press("\r")
		s.sees(t, "map", "~", "Well?")
	})
}

func TestATerminalThatCannotMoveGetsTheFinishedPicture(t *testing.T) {
	sitDown(t, Traits{Type: "dumb", Columns: 40, Rows: 24}, func(t *testing.T, s *seat) {
		s.ask(flood)
		s.sees(t, "map", "~", "Well?")
	})
}

func TestANoticeNeverGarblesWhatIsTyped(t *testing.T) {
	for _, kind := range []string{"xterm", "dumb"} {
		sitDown(t, Traits{Type: kind, Columns: 40, Rows: 24}, func(t *testing.T, s *seat) {
			s.ask()
			s.press("buy 40 ir")
			s.sees(t, "Well? buy 40 ir")
			s.Notify(console.Notice(ansi.Say("hi")))
			s.sees(t, "hi", "Well? buy 40 ir")
			s.press("on\r")
			if got := <-s.answers; got != "buy 40 iron" {
				t.Errorf("the answer is %q", got)
			}
		})
	}
}

func TestALongLineKeepsOffTheLastColumnAndCanBeErased(t *testing.T) {
	sitDown(t, xterm, func(t *testing.T, s *seat) {
		first := "Well? " + strings.Repeat("x", 33)
		s.ask()
		s.press(strings.Repeat("x", 33) + "yz")
		s.sees(t, first, "yz")
		s.press("\x7f\x7f\x7f")
		s.sees(t, first[:38])
	})
}

func TestAKeyLongAfterEscIsItself(t *testing.T) {
	sitDown(t, xterm, func(t *testing.T, s *seat) {
		s.ask()
		s.press("\x1b")
		time.Sleep(time.Second)
		s.press("Opium")
		s.sees(t, "Well? Opium")
	})
}

func TestACallerWhoNeverReadsHoldsNobodyUpAndIsDropped(t *testing.T) {
	near, _ := net.Pipe()
	term := New(Fixed(near, xterm), 10*time.Millisecond)
	for range 10 * console.MostNotices {
		term.Notify(console.Notice(ansi.Say("news")))
	}
	if waiting := len(term.notices.take()); waiting > console.MostNotices+1 {
		t.Errorf("%d notices wait", waiting)
	}
	if _, err := term.Ask(console.Question{Text: ansi.Say("Well?")}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v, want a closed wire", err)
	}
}

func TestTheCallersTerminalPicksTheScreen(t *testing.T) {
	for _, tt := range []struct {
		traits Traits
		look   accounts.Look
		want   string
	}{
		{Traits{Type: "XTERM-256color"}, accounts.Look{}, "utf-8 true 80"},
		{Traits{Type: "xterm", Locale: "C", Columns: 50}, accounts.Look{}, "ascii true 50"},
		{Traits{Type: "ansi", Locale: "en_GB.utf8", Columns: 1}, accounts.Look{}, "utf-8 true 80"},
		{Traits{Type: "syncterm"}, accounts.Look{}, "cp437 true 80"},
		{Traits{Type: "dumb", Locale: "C.UTF-8"}, accounts.Look{}, "ascii false 80"},
		{Traits{Type: "AtariST+VT52"}, accounts.Look{}, "ascii false 80"},
		{Traits{Type: "atascii"}, accounts.Look{}, "atascii false 40"},
		{Traits{Type: "mushclient"}, accounts.Look{}, "ascii true 80"},
		{Traits{Type: "mushclient", MTTS: "mtts 13"}, accounts.Look{}, "utf-8 true 80"},
		{Traits{Type: "mudlet", MTTS: "mtts 0"}, accounts.Look{}, "ascii false 80"},
		{Traits{}, accounts.Look{}, "ascii false 80"},
		{Traits{Type: "xterm"}, accounts.Look{Charset: "cp437", Colour: new(false), Width: 40}, "cp437 false 40"},
		{Traits{Type: "PETSCII"}, accounts.Look{Charset: "utf-8", Width: 80}, "petscii true 40"},
	} {
		term := New(Fixed(recorded{strings.NewReader(""), &bytes.Buffer{}}, tt.traits), 0)
		term.SetLook(tt.look)
		if screen := term.Screen(); fmt.Sprint(screen.Charset, screen.Colour, screen.Width) != tt.want {
			t.Errorf("%+v with %+v: got %+v, want %s", tt.traits, tt.look, screen, tt.want)
		}
	}
}

func TestAnEnterThatJustMissesAPosterIsNoAnswer(t *testing.T) {
	for late, answers := range map[time.Duration]int{lateNudge / 2: 0, 2 * lateNudge: 1} {
		sitDown(t, xterm, func(t *testing.T, s *seat) {
			title, _ := numbered(1, 14)
			blocks, rows := numbered(15, 37)
			s.ShowPoster(&console.Poster{Blocks: title}, true)
			s.ask(blocks...)
			time.Sleep(posterTime + late)
			s.sees(t, append(rows, "Well?")...)
			s.press("\r")
			if synctest.Wait(); len(s.answers) != answers {
				t.Errorf("an Enter %v after the poster gave %d answers, want %d", late, len(s.answers), answers)
			}
		})
	}
}

func TestAPosterTallerThanTheScreenIsPaged(t *testing.T) {
	sitDown(t, xterm, func(t *testing.T, s *seat) {
		blocks, rows := numbered(1, 30)
		s.ShowPoster(&console.Poster{Blocks: blocks}, true)
		s.ask()
		s.sees(t, append(rows[:23:23], "-- more: press Enter --")...)
	})
}

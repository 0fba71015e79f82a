package terminal

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/accounts"
)

var (
	chat   = console.Question{Kind: games.KindText, Live: true, Choices: []games.Choice{{Key: "/who"}}}
	amount = console.Question{Kind: games.KindNumber}
	orders = console.Question{Kind: games.KindCommand, Choices: []games.Choice{{Key: "sell 5 iron"}, {Key: "sell spare"}, {Key: "make 3 steel"}, {Key: "end"}}}
	ports  = console.Question{Kind: games.KindChoice, Choices: []games.Choice{
		{Key: "1", Label: "Hong Kong"}, {Key: "2", Label: "Shanghai"}, {Key: "20", Label: "Saigon"}, {Key: "b", Label: "Bank"}, {Key: "retire", InFull: true},
	}}
)

func TestTabCompletesThePromptsWords(t *testing.T) {
	for _, tt := range []struct {
		question   console.Question
		keys, want string
	}{
		{ports, "Ho\tk\t", "hong kong "},
		{ports, "sh\t5", "shanghai 5"},
		{ports, "1\tm\t", "1 max "},
		{ports, "b\t", "bank "},
		{orders, "s\ts\t", "sell spare "},
		{orders, "sell 9 i\t", "sell 9 iron "},
		{orders, "m 3 steel\x01\x06\t", "make 3 steel"},
		{orders, "he\t", "help "},
		{console.Question{Kind: games.KindCommand, Taps: func() []games.Tap { return []games.Tap{{More: []games.Tap{{Line: "buy 9 glass"}}}} }}, "b\t2 g\t", "buy 2 glass "},
		{amount, "ma\t", "max "},
		{amount, "9\t2", "9 2"},
		{chat, "/w\t", "/who "},
		{chat, "he\tsaid", "he said"},
		{console.Question{Hidden: true, Kind: games.KindNumber}, "ma\t", "ma "},
	} {
		if got, _ := typeAll(xterm, tt.question, strings.NewReader(tt.keys+"\r")); !slices.Equal(got, []string{tt.want}) {
			t.Errorf("%q: got %q, want %q", tt.keys, got, tt.want)
		}
	}
}

func TestTabListsWordsThatItCannotChooseBetween(t *testing.T) {
	sitDown(t, xterm, func(t *testing.T, s *seat) {
		question := ports
		question.Text = ansi.Say("Where?")
		s.askUntil(question)
		s.press("s\t")
		s.sees(t, "shanghai  saigon", "Where? s")
	})
}

// converse asks each question in turn, the last again and again, until the keys have long run out.
func converse(term *Terminal, questions ...console.Question) (lines []string) {
	for i := 0; ; i = min(i+1, len(questions)-1) {
		question := questions[i]
		question.Deadline = time.Now().Add(time.Minute)
		line, err := term.Ask(question)
		if err != nil {
			return lines
		}
		lines = append(lines, line)
	}
}

func TestAPasteStaysWhereItWasPasted(t *testing.T) {
	const letter = "Dear all\r\rtaipan\rrice 1\r"
	marked := func(text string) string { return "\x1b[200~" + text + "\x1b[201~" }
	said := []string{"Dear all", "taipan", "rice 1"}
	for _, tt := range []struct {
		name      string
		questions []console.Question
		pause     time.Duration
		pieces    []string
		want      []string
	}{
		{"in talk, a blank line does not leave", []console.Question{chat}, time.Second, []string{marked(letter)}, said},
		{"nor if the terminal marks nothing", []console.Question{chat}, time.Second, []string{letter}, said},
		{"nor at 300 baud", []console.Question{chat}, 33 * time.Millisecond, strings.Split(letter, ""), said},
		{"but one that is typed does", []console.Question{chat}, 200 * time.Millisecond, strings.Split("a\r\rq\r", ""), []string{"a", "", "q"}},
		{"what is typed ahead of leaving is kept", []console.Question{chat, ports}, time.Second, []string{"\r1\r"}, []string{"", "1"}},
		{"so is a script that passes through", []console.Question{ports, chat, chat, ports}, time.Second, []string{"chat\rhi\r\r1\r"}, []string{"chat", "hi", "", "1"}},
		{"a line that leaves takes the rest with it", []console.Question{chat, chat, ports}, time.Second, []string{"hi\rquit\r1\r2", "b\r"}, []string{"hi", "quit", "b"}},
		{"orders are entered one by one, while they are asked for", []console.Question{orders, orders, ports}, time.Second,
			[]string{marked("end\n\nquit\n1\n"), "b\r"}, []string{"end", "quit", "b"}},
		{"even if the rest comes late", []console.Question{orders, ports}, time.Second, []string{"\x1b[200~quit\n", "1\n\x1b[201~", "b\r"}, []string{"quit", "b"}},
		{"elsewhere lines are joined, and wait for Enter", []console.Question{ports}, time.Second, []string{marked("1\r\n\r\nmax\t2\r\n"), " 0\r"}, []string{"1 max 2 0"}},
		{"a password loses the line end copied with it", []console.Question{{Hidden: true}}, time.Second, []string{marked("high tide\n"), "\r"}, []string{"high tide"}},
		{"pasted keys do nothing", []console.Question{ports}, time.Second, []string{marked("\x03a\x15\x1b[Db"), "\r"}, []string{"ab"}},
		{"a paste that is never closed ends by itself", []console.Question{ports}, 5 * time.Second, []string{"\x1b[200~a", "\r"}, []string{"a"}},
	} {
		ringUp(t, func(t *testing.T, f *farEnd) {
			f.sends(tt.pause, tt.pieces...)
			if got := converse(New(Fixed(f.near, xterm), 0), tt.questions...); !slices.Equal(got, tt.want) {
				t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
			}
		})
	}
}

func TestHistoryHoldsNothingFromBeforeALogin(t *testing.T) {
	ringUp(t, func(t *testing.T, f *farEnd) {
		handle, password := console.Question{Login: &console.Login{}}, console.Question{Login: &console.Login{}, Hidden: true}
		f.sends(time.Second, "mine\r", "\x1b[Ahigh tide\r", "\x1b[Asecret\r", "\x1b[A\r")
		if got, want := converse(New(Fixed(f.near, xterm), 0), chat, handle, password, chat), []string{"mine", "high tide", "secret", ""}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestHotKeys(t *testing.T) {
	yesOrNo := console.Asking(games.YesOrNo("", "", ""))
	for _, tt := range []struct {
		name     string
		on       bool
		question console.Question
		keys     string
		want     []string
	}{
		{"they are off unless chosen", false, ports, "1b\r", []string{"1b"}},
		{"a menu's key needs no Enter", true, ports, "1B?", []string{"1", "B", "?"}},
		{"nor does yes or no", true, yesOrNo, "yn", []string{"y", "n"}},
		{"an Enter from habit is not the next answer", true, yesOrNo, "y\r", []string{"y"}},
		{"a key that starts another waits", true, ports, "20\r", []string{"20"}},
		{"words can still be typed", true, ports, "retire\r bank\r", []string{"retire", " bank"}},
		{"a prompt that others can change waits", true, console.Question{Kind: games.KindChoice, Choices: ports.Choices, Live: true}, "bye\r", []string{"bye"}},
		{"amounts wait", true, amount, "12\r", []string{"12"}},
		{"so does a paste", true, ports, "\x1b[200~1 b\x1b[201~\r", []string{"1 b"}},
	} {
		ringUp(t, func(t *testing.T, f *farEnd) {
			term := New(Fixed(f.near, xterm), 0)
			term.SetLook(accounts.Look{HotKeys: tt.on})
			f.sends(time.Second, tt.keys)
			if got := converse(term, tt.question); !slices.Equal(got, tt.want) {
				t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
			}
		})
	}
}

func TestTheScreenAlwaysAgreesWithTheLine(t *testing.T) {
	keys := []string{"a", "b ", "界", "0123456789abc", "\x7f", "\x1b[3~", "\x1b[D", "\x1b[D", "\x1b[C", "\x1b[H", "\x1b[F", "\x1b[1;5D", "\x17", "\x0b"}
	for _, moves := range []bool{true, false} {
		sitDown(t, xterm, func(t *testing.T, s *seat) {
			s.SetLook(accounts.Look{Colour: &moves})
			s.ask()
			random := rand.New(rand.NewPCG(1, 2))
			for step := range 600 {
				pressed := keys[random.IntN(len(keys))]
				s.press(pressed)
				time.Sleep(time.Second)
				s.Terminal.mu.Lock()
				typed, cursor := s.line.typed, s.line.cursor
				s.Terminal.mu.Unlock()
				s.mu.Lock()
				screen, at := s.emulator.String(), s.emulator.CursorPosition()
				under := s.emulator.CellAt(at.X, at.Y).Content
				s.mu.Unlock()
				squeezed := strings.NewReplacer(" ", "", "\n", "").Replace
				shown, whole := squeezed(screen[strings.LastIndex(screen, "Well?")+len("Well?"):]), squeezed(string(typed))
				// A terminal that cannot go up may lack the rows after the cursor's.
				agrees := shown == whole || !moves && strings.HasPrefix(whole, shown) && len(shown) >= len(squeezed(string(typed[:cursor])))
				if !agrees || under != string(append(slices.Clip(typed), ' ')[cursor]) || (moves && strings.Count(screen, "Well?") != 1) {
					t.Fatalf("moves %t, step %d, after %q: the line is %q at %d, and the cursor is on %q in\n%s", moves, step, pressed, string(typed), cursor, under, screen)
				}
			}
		})
	}
}

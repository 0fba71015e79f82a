package terminal

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
)

func (s *seat) askUntil(question console.Question) <-chan error {
	ended := make(chan error, 1)
	go func() {
		_, err := s.Ask(question)
		ended <- err
	}()
	return ended
}

func TestAnEventOrADeadlineEndsAQuestionAndKeepsWhatWasTyped(t *testing.T) {
	sitDown(t, xterm, func(t *testing.T, s *seat) {
		wake := make(chan struct{}, 1)
		ended := s.askUntil(console.Question{Text: ansi.Say("First?"), Wake: wake})
		s.press("1 ra")
		s.sees(t, "First? 1 ra")
		if wake <- (struct{}{}); !errors.Is(<-ended, console.ErrWoken) {
			t.Fatal("the event did not end the question")
		}
		s.Show(ansi.Say("News."))
		ended = s.askUntil(console.Question{Text: ansi.Say("Second?"), Deadline: time.Now().Add(time.Minute)})
		s.press("i")
		if s.sees(t, "News.", "Second? 1 rai"); !errors.Is(<-ended, console.ErrTimeUp) {
			t.Fatal("the deadline did not end the question")
		}
		s.ask()
		s.press("d\r")
		if line := <-s.answers; line != "1 raid" {
			t.Errorf("got %q, want the whole line", line)
		}
	})
}

func TestAPromptThatIsRedrawnKeepsALongLineAndItsCursor(t *testing.T) {
	sitDown(t, xterm, func(t *testing.T, s *seat) {
		long := strings.Repeat("x", 35)
		for i, keys := range []string{long + "ac\x1b[D", "b", "\x1b[H<"} {
			s.press(keys)
			question := console.Question{Text: ansi.Say("%d left?", 9-i), Topic: "voyage", Deadline: time.Now().Add(time.Second)}
			if err := <-s.askUntil(question); !errors.Is(err, console.ErrTimeUp) {
				t.Fatal(err)
			}
		}
		s.ask()
		s.press(">")
		s.sees(t, "Well? <>"+long[:31], long[31:]+"abc")
	})
}

func TestHalfAPasswordIsNeverShownAtTheNextQuestion(t *testing.T) {
	sitDown(t, xterm, func(t *testing.T, s *seat) {
		ended := s.askUntil(console.Question{Text: ansi.Say("Password:"), Hidden: true, Deadline: time.Now().Add(time.Second)})
		s.press("secr")
		if err := <-ended; !errors.Is(err, console.ErrTimeUp) {
			t.Fatal(err)
		}
		s.ask()
		s.sees(t, "Well?")
	})
}

func TestADeadlineDoesNotWaitAtMore(t *testing.T) {
	sitDown(t, xterm, func(t *testing.T, s *seat) {
		blocks, _ := numbered(1, 60)
		s.Show(blocks...)
		if err := <-s.askUntil(console.Question{Deadline: time.Now().Add(time.Second)}); !errors.Is(err, console.ErrTimeUp) {
			t.Errorf("got %v, want the deadline", err)
		}
	})
}

func TestAProgramsHalfLineOutlastsADeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		source, feed := io.Pipe()
		lines := NewLines(source)
		go func() { _, _ = io.WriteString(feed, "1 ra") }()
		if _, err := lines.Ask(console.Question{Deadline: time.Now().Add(time.Second)}); !errors.Is(err, console.ErrTimeUp) {
			t.Fatalf("got %v, want the deadline", err)
		}
		go func() { _, _ = io.WriteString(feed, "id\n") }()
		if line, err := lines.Ask(console.Question{}); line != "1 raid" || err != nil {
			t.Errorf("got %q, %v; want the whole line", line, err)
		}
	})
}

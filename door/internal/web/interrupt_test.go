package web

import (
	"errors"
	"net/netip"
	"testing"
	"time"

	"porthole/door/internal/console"
	"porthole/door/internal/doortest"
)

func TestAnAnswerOnItsWayCountsOnlyForItsOwnTopic(t *testing.T) {
	s := &server{Server: doortest.Open(t, nil).Server}
	for topic, want := range map[string]string{"voyage 1": "1 raid", "voyage 2": ""} {
		for _, early := range []bool{true, false} {
			page, k := newPageConsole(s, "", netip.Prefix{}), &socket{sending: true}
			page.socket = k
			wake := make(chan struct{})
			close(wake)
			if _, err := page.Ask(console.Question{Topic: "voyage 1", Wake: wake}); !errors.Is(err, console.ErrWoken) {
				t.Fatalf("got %v, want the event", err)
			}
			answer, next := reply{Prompt: page.prompts, Line: "1 raid"}, console.Question{Topic: topic}
			if early {
				page.hear(k, answer)
			}
			if page.put(next); !early {
				page.hear(k, answer)
			}
			var got string
			if len(page.replies) > 0 {
				got = (<-page.replies).Line
			}
			if told := len(page.notices.Take()) > 0; got != want || told != (want == "") {
				t.Errorf("%s (early: %t): took %q, want %q; told that it was late: %t", topic, early, got, want, told)
			}
		}
	}
}

func TestADeadlineEndsABrowsersQuestion(t *testing.T) {
	page := newPageConsole(&server{Server: doortest.Open(t, nil).Server}, "", netip.Prefix{})
	if _, err := page.Ask(console.Question{Deadline: time.Now()}); !errors.Is(err, console.ErrTimeUp) {
		t.Errorf("got %v, want the deadline", err)
	}
}

package door_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/games/seas"
	"porthole/internal/calltest"
)

// hook is a chat service on loopback, which keeps what it is told.
func hook(t *testing.T) (told *calltest.Log, adjust func(*config.Settings)) {
	told = &calltest.Log{}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		_, _ = told.Write(append(body, '\n'))
	}))
	t.Cleanup(server.Close)
	return told, func(s *config.Settings) {
		s.Announce, s.Web.URL = config.Announce{Webhook: config.Webhook(server.URL), Format: config.Ntfy}, "https://bbs.example.org/"
	}
}

func awaitTold(t *testing.T, told *calltest.Log, words string) {
	t.Helper()
	calltest.Eventually(t, "the webhook is told "+words, func() bool { return strings.Contains(told.String(), words) })
}

func TestTheWebhookIsToldOnceAndNeverAPrivateCode(t *testing.T) {
	t.Parallel()
	told, adjust := hook(t)
	w := newTown(t, adjust, calltest.Toy{}, seas.Game())
	ann, bob := w.call(w.here, "Ann"), w.call(w.there, "Bob")
	score(ann, "100")
	score(ann, "101")
	private := openTable(ann)
	bob.Type("join " + private)
	ann.Expect("Bob sits down.")
	ann.Type("slow", "s", "quit")
	ann.Expect(calltest.Lobby)
	public := openTable(ann)
	ann.Type("o", "o", "o")
	awaitTold(t, told, "table open")
	want := "Ann is the new champion of Toy, with 100 points. https://bbs.example.org/fame?game=toy\n" +
		"Turn 1 at China Seas is waiting for Ann, Bob. https://bbs.example.org/\n" +
		"Ann has a table open for China Seas. To sit down, type join " + public + ". https://bbs.example.org/?table=" + public + "\n"
	if told.String() != want {
		t.Errorf("the webhook was told\n%s\nwant\n%s", told, want)
	}
}

func TestAServerWakesForMidnightAndForDeadlinesWithNobodyOn(t *testing.T) {
	t.Parallel()
	told, adjust := hook(t)
	w := newTown(t, adjust, nagging{}, seas.Game())
	w.pass(12*time.Hour - time.Second)
	ann, bob := w.call(w.here, "Ann"), w.call(w.there, "Bob")
	bob.Type("join " + openTable(ann))
	ann.Expect("Bob sits down.")
	ann.Type("time 1h", "s", "2 run", "quit", "quit")
	bob.Answer(orderPrompt, "quit")
	bob.Type("quit")
	ann.ExpectEnd()
	bob.ExpectEnd()
	awaitTold(t, told, "Turn 1")
	w.pass(time.Hour)
	awaitTold(t, told, "It is 2031-03-10")
	awaitTold(t, told, "Turn 2")
	if count := strings.Count(told.String(), "It is 2031-03-10"); count != 1 {
		t.Errorf("midnight was told %d times", count)
	}
}

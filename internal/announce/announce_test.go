package announce

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"porthole/config"
	"porthole/internal/calltest"
	"porthole/storage"
)

const hostile = "@everyone <@&1> <!channel> #general *b* _i_ ||s|| `c` [x](https://evil.example/a) www.evil.example 10.0.0.1 :smile: a&amp;b\n# big"

func TestAPlayersTextCannotMentionLinkOrFormat(t *testing.T) {
	message := Message{Text: hostile, Link: "https://bbs.example.org/"}
	var discord struct {
		Content         string
		AllowedMentions struct{ Parse []string } `json:"allowed_mentions"`
	}
	var slack struct {
		Text   string
		Mrkdwn *bool
	}
	_, data := body(config.Discord, message)
	if err := json.Unmarshal(data, &discord); err != nil || discord.AllowedMentions.Parse == nil || len(discord.AllowedMentions.Parse) > 0 ||
		regexp.MustCompile("[^\\\\][*_|`\\[(]").MatchString(discord.Content) {
		t.Errorf("Discord is sent %s", data)
	}
	_, data = body(config.Slack, message)
	if err := json.Unmarshal(data, &slack); err != nil || slack.Mrkdwn == nil || *slack.Mrkdwn || !strings.Contains(slack.Text, "a&amp;amp;b") {
		t.Errorf("Slack is sent %s", data)
	}
	_, data = body(config.Ntfy, message)
	for _, sent := range []string{discord.Content, slack.Text, string(data)} {
		if text, linked := strings.CutSuffix(sent, " "+message.Link); !linked || regexp.MustCompile(`[@<>#\n]|[.:]\S`).MatchString(text) {
			t.Errorf("this could mention or link: %s", sent)
		}
	}
}

func FuzzDefuse(f *testing.F) {
	f.Add(hostile)
	f.Add("a.:.:::...b")
	live := regexp.MustCompile(`[@<>#\n]|\.[^\s]|:[^\s]`)
	f.Fuzz(func(t *testing.T, text string) {
		if got := defuse(text); live.MatchString(got) {
			t.Errorf("%q became %q", text, got)
		}
	})
}

func TestRetriesAreBoundedAndHonourTheServicesPace(t *testing.T) {
	for _, tt := range []struct {
		name      string
		status    int
		header    map[string]string
		reply     string
		posts     int
		firstWait time.Duration
	}{
		{"taken", 204, nil, "", 1, time.Second},
		{"taken, with no more allowed for now", 204, map[string]string{"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "40.5"}, "", 1, 40500 * time.Millisecond},
		{"limited, as Slack says it", 429, map[string]string{"Retry-After": "30"}, "", mostTries, 30 * time.Second},
		{"limited, as Discord says it", 429, nil, `{"retry_after": 64.5}`, mostTries, 64500 * time.Millisecond},
		{"down", 503, nil, "", mostTries, time.Second},
		{"perhaps passed on", 504, nil, "", 1, time.Second},
		{"a deleted webhook", 404, nil, "no /secret-path here", 1, time.Second},
		{"moved", 302, map[string]string{"Location": "/elsewhere"}, "", 1, time.Second},
	} {
		t.Run(tt.name, func(t *testing.T) {
			var posts atomic.Int64
			service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				posts.Add(1)
				for name, value := range tt.header {
					w.Header().Set(name, value)
				}
				w.WriteHeader(tt.status)
				_, _ = w.Write([]byte(tt.reply))
			}))
			defer service.Close()
			s := newSender(t, service.URL)
			began := time.Now()
			if again := s.send(); again.Before(began.Add(tt.firstWait)) || again.After(time.Now().Add(tt.firstWait)) {
				t.Errorf("it waits %v, want %v", again.Sub(began), tt.firstWait)
			}
			if s.send(); tt.firstWait > calltest.Patience && posts.Load() != 1 {
				t.Error("it posted again at once")
			}
			s.drain()
			if logged := s.log.String(); posts.Load() != int64(tt.posts) || strings.Contains(logged, "secret-path") || (logged == "") != (tt.status == 204) {
				t.Errorf("%d posts, want %d; and the log has %q", posts.Load(), tt.posts, logged)
			}
		})
	}
}

func TestADeadServiceIsGivenUpOnAndItsAddressIsNotLogged(t *testing.T) {
	service := httptest.NewServer(nil)
	service.Close()
	s := newSender(t, service.URL)
	s.drain()
	if logged := s.log.String(); strings.Count(logged, "cannot be reached") != 1 || strings.Contains(logged, "127.0.0.1") || !s.send().IsZero() {
		t.Errorf("the log has %q", logged)
	}
}

// sender has one message queued.
type sender struct {
	t     *testing.T
	store *storage.Store
	to    config.Announce
	log   *calltest.Log
}

func newSender(t *testing.T, address string) sender {
	store, err := storage.Open(t.TempDir(), storage.Schema{Kinds: Kinds(), Migrations: []func(*storage.Tx) error{nil}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	s := sender{t, store, config.Announce{Webhook: config.Webhook(address + "/secret-path"), Format: config.Discord}, &calltest.Log{}}
	s.update(func(tx *storage.Tx) { Queue(tx, Message{Text: "news"}) })
	return s
}

func (s sender) update(edit func(*storage.Tx)) {
	if err := s.store.Update(func(tx *storage.Tx) error { edit(tx); return nil }); err != nil {
		s.t.Fatal(err)
	}
}

func (s sender) send() time.Time {
	again, err := SendNext(s.t.Context(), s.store, s.to, slog.New(slog.NewTextHandler(s.log, nil)))
	if err != nil {
		s.t.Fatal(err)
	}
	return again
}

// drain sends as if each wait had passed.
func (s sender) drain() {
	for range 2 * mostTries {
		s.update(func(tx *storage.Tx) { change(tx, func(box *outbox) { box.NotBefore = time.Time{} }) })
		s.send()
	}
}

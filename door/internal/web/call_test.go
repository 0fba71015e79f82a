package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/console"
	"porthole/door/internal/doortest"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/play"
	"porthole/storage"
)

func TestAGuestReturnsToTheSamePrompt(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil)
	first := s.dial(hello{Game: "mines"}, nil).enter("guest", "0")
	token, asked := first.last.Token, *first.last.Prompt
	_ = first.conn.CloseNow()

	dropped := s.dial(hello{Token: token, Seen: first.seen}, nil)
	if got := dropped.last.Prompt; got.Number != asked.Number || got.HTML != asked.HTML || dropped.markup != "" {
		t.Errorf("after a drop: got %+v and %q, want %+v and nothing twice", got, dropped.markup, asked)
	}
	s.dial(hello{Token: token}, nil).shows("Year 1").shows(words(asked.HTML))
	if got := dropped.awaitEnd(); got != moved {
		t.Errorf("the older socket was told %q, want %q", got, moved)
	}
	if strings.Contains(s.Logged.String(), token) {
		t.Error("the token is in the log")
	}
	s.dial(hello{Token: token[1:]}, nil).shows("Handle:")
}

func TestAnAnswerIsTakenOnceAndOnlyAtItsPrompt(t *testing.T) {
	t.Parallel()
	b := openSite(t, nil).dial(hello{}, nil).enter("guest")
	number := b.last.Prompt.Number
	for _, message := range []reply{{Prompt: number - 1, Line: "h"}, {Prompt: number + 9, Line: "h"}, {Prompt: number, Line: "1"}, {Prompt: number, Line: "1"}} {
		b.send(message)
	}
	b.awaitPromptAfter(number).shows("Sell how much ore?")
	b.send(reply{Prompt: number, Line: "1"})
	if b.enter("?").shows("Sell how much ore?"); b.last.Prompt.Number != number+2 {
		t.Errorf("%d answers were taken, want 2", b.last.Prompt.Number-number)
	}
}

func TestACallWaitsOnlySoLong(t *testing.T) {
	t.Parallel()
	s := openSite(t, func(s *config.Settings) { s.Web.ResumeTime = config.Duration(20 * time.Millisecond) })
	s.addPlayer("ada")
	b := s.dial(hello{}, nil).enter("ada", password)
	_ = b.conn.CloseNow()
	calltest.Eventually(t, "the call ends", func() bool { return strings.Contains(s.Logged.String(), "call ended") })
	s.dial(hello{Token: b.last.Token, Ticket: b.last.Ticket}, nil).shows("Handle:")
}

func TestPasswordsAreNamedAndNeverShown(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil)
	wantField := func(b *tab, autocomplete, handle string) *tab {
		t.Helper()
		if got := b.last.Prompt; got.Autocomplete != autocomplete || got.Handle != handle || got.Hidden != (handle != "") {
			t.Errorf("got %+v, want a field for the %s of %q", got, autocomplete, handle)
		}
		return b
	}
	b := wantField(s.dial(hello{}, nil), "username", "").enter("ada", "yes")
	wantField(wantField(b, "new-password", "ada").enter(password), "new-password", "ada").enter(password).shows("The handle ada is yours")
	if reloaded := s.dial(hello{Token: b.last.Token}, nil).shows("Password again: ****"); strings.Contains(reloaded.text(), password) {
		t.Error("a reload shows the password")
	}
	wantField(s.dial(hello{}, nil).enter("ADA"), "current-password", "ada")
}

func TestOnlyAPasswordInTheClearIsWarnedOf(t *testing.T) {
	t.Parallel()
	s := openSite(t, func(s *config.Settings) { s.Web.Hosts = []config.HostName{"bbs.example"} })
	for origin, want := range map[string]bool{"http://bbs.example": true, "https://bbs.example": false, "http://" + s.address: false} {
		b := s.dial(hello{}, http.Header{"Origin": {origin}}).enter("ada", "yes")
		if got := strings.Contains(b.text(), "in the clear"); got != want {
			t.Errorf("from %s: warned %v, want %v", origin, got, want)
		}
	}
}

func TestWhatIsTypedIsBoundedText(t *testing.T) {
	t.Parallel()
	b := openSite(t, nil).dial(hello{}, nil)
	if b.enter("<img src=x>\x1b\r\n").shows("Handle: <img src=x>"); strings.Contains(b.markup, "<img") {
		t.Errorf("a line became markup: %s", b.markup)
	}
	b.enter(strings.Repeat("x", 251)).shows("the most is 250 characters")
	b.send(reply{Prompt: b.last.Prompt.Number, Line: strings.Repeat("x", mostMessage)})
	if err := b.read(); websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("got %v, want the socket closed for too big a message", err)
	}
}

func TestCallsCountAgainstTheAddressBehindAProxy(t *testing.T) {
	t.Parallel()
	s := openSite(t, func(s *config.Settings) { behindLocalProxy(s); s.Limits.CallsPerAddress = 1 })
	from := func(address string) *tab { return s.dial(hello{}, http.Header{"X-Forwarded-For": {address}}) }
	first := from("192.0.2.1").shows("Handle:")
	from("192.0.2.2").shows("Handle:")
	from("192.0.2.3, 192.0.2.1").shows("too many calls from your address")
	_ = first.conn.CloseNow()
	calltest.Eventually(t, "a closed tab gives way to a new one", func() bool { return from("192.0.2.1").last.Prompt != nil })
}

func TestAFullServerStillShowsItsPagesAndTakesBackACall(t *testing.T) {
	t.Parallel()
	s := openSite(t, func(s *config.Settings) { s.Limits.Calls = 1 })
	b := s.dial(hello{}, nil).enter("guest")
	s.dial(hello{}, nil).shows("Every line is busy")
	if response, _ := s.get("", "/fame"); response.StatusCode != http.StatusOK {
		t.Errorf("the hall of fame gave %s", response.Status)
	}
	s.dial(hello{Token: b.last.Token}, nil).shows("Your choice:")
}

func TestARestartLetsAPlayerBackIntoTheirGame(t *testing.T) {
	t.Parallel()
	before := openSite(t, nil)
	ada := before.addPlayer("ada")
	b := before.dial(hello{}, nil).enter("ada", password, "mines", "0")
	back, asked := hello{Token: b.last.Token, Ticket: b.last.Ticket}, words(b.last.Prompt.HTML)
	go before.Close()
	if got := b.awaitEnd(); got != closing {
		t.Errorf("the browser was told %q, want %q", got, closing)
	}
	before.Close()

	after := openSite(t, func(s *config.Settings) { s.DataDir = before.Settings().DataDir })
	after.dial(back, nil).shows(asked)
	after.dial(hello{Ticket: strings.Replace(back.Ticket, "mines", "miner", 1)}, nil).shows("Handle:")
	change := func(edit func(*accounts.Account)) {
		after.update(func(tx *storage.Tx) error {
			_, err := accounts.Change(tx, ada.ID, func(account *accounts.Account) error { edit(account); return nil })
			return err
		})
	}
	change(func(account *accounts.Account) { account.Banned = true })
	after.dial(back, nil).shows("Handle:")
	change(func(account *accounts.Account) { account.Banned = false })
	after.dial(back, nil).shows("Handle:")
}

func TestATicketRunsOut(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil)
	var before, after tickets
	if before.init(s.Server) != nil || after.init(s.Server) != nil {
		t.Fatal("no secret")
	}
	ticket := before.newStub().issue(s.addPlayer("ada"), "")
	for age, want := range map[time.Duration]bool{59 * time.Minute: true, 61 * time.Minute: false} {
		s.Host.Clock = func() time.Time { return time.Now().Add(age) }
		if account, _ := after.newStub().redeem(ticket); (account != nil) != want {
			t.Errorf("after %v: got %v, want good to be %v", age, account, want)
		}
	}
}

func TestIdlenessEndsACall(t *testing.T) {
	t.Parallel()
	b := openSite(t, func(s *config.Settings) { s.Limits.IdleTime = config.Duration(time.Second) }).dial(hello{}, nil).enter("guest")
	if b.last.End == "" {
		b.awaitEnd()
	}
	if b.shows("idle for a while"); b.last.End != over {
		t.Errorf("got %q, want %q", b.last.End, over)
	}
}

func TestWhatWaitsForAnAbsentBrowserIsBounded(t *testing.T) {
	t.Parallel()
	c := newPageConsole(&server{Server: doortest.Open(t, func(s *config.Settings) { s.Limits.UnreadBytes = 1000 }).Server}, "", netip.Prefix{})
	c.addFrame(turn, strings.Repeat("x", 5000))
	for range 1000 {
		c.Notify(console.Notice(ansi.Say("Ahoy")))
		c.addFrame(notice, strings.Repeat("n", 100))
	}
	if frames, notices := c.history.after(0), c.notices.Take(); len(frames) != 11 || frames[0].Kind != turn || frames[10].Number != 1001 || len(notices) != console.MostNotices+1 {
		t.Errorf("kept %d frames and %d notices, want the turn, the last 1,000 bytes and %d notices after a gap", len(frames), len(notices), console.MostNotices)
	}
}

func TestABrowserThatDoesNotReadIsCutOff(t *testing.T) {
	t.Parallel()
	s := openSite(t, func(s *config.Settings) { s.Limits.UnreadTime, s.Web.ResumeTime = config.Duration(time.Second), 0 })
	s.dial(hello{}, nil).enter("guest")
	calltest.Eventually(t, "the call ends", func() bool {
		s.announce(strings.Repeat("Ahoy! ", 5000))
		return strings.Contains(s.Logged.String(), "call ended")
	})
}

func TestANoticeArrivesAtThePrompt(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil)
	b := s.dial(hello{}, nil).enter("guest")
	number := b.last.Prompt.Number
	s.announce("<b>Closing at ten</b>")
	if b.await(func() bool { return len(b.last.Frames) > 0 }).shows("<b>Closing at ten</b>"); b.last.Prompt.Number != number {
		t.Errorf("the prompt went from %d to %d", number, b.last.Prompt.Number)
	}
}

func TestARestartBeginsNoGameUnasked(t *testing.T) {
	t.Parallel()
	year := slices.Repeat([]string{"o"}, 12)
	for want, lines := range map[string][]string{
		"day of your challenge ended": {"d", "mines", "p", "0"},
		"left to go on with":          append([]string{"business"}, year...),
	} {
		before := openSite(t, nil)
		before.Host.Clock = func() time.Time { return time.Date(2031, 3, 9, 23, 59, 0, 0, time.UTC) }
		ada := before.addPlayer("ada")
		back := hello{Ticket: before.dial(hello{}, nil).enter("ada", password).enter(lines...).last.Ticket}
		before.Close()

		after := openSite(t, func(s *config.Settings) { s.DataDir = before.Settings().DataDir })
		after.Host.Clock = func() time.Time { return time.Date(2031, 3, 10, 0, 1, 0, 0, time.UTC) }
		b := after.dial(back, nil)
		b.shows(want)
		b.shows(calltest.Lobby)
		if day, err := after.Host.Day(ada.ID); err != nil || day.Challenges[0].Progress != play.NotBegun {
			t.Errorf("today's challenge: %+v (%v)", day.Challenges[0], err)
		}
		b.enter("mines").shows("Year 1 of 10")
	}
}

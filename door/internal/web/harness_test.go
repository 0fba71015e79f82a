package web

import (
	"context"
	"html"
	"io"
	"net"
	"net/http"
	"net/netip"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/games"
	"porthole/games/business"
	"porthole/games/mines"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/play"
	"porthole/storage"
)

// site is a door that answers browsers on loopback, with two games to play, or more.
type site struct {
	*doortest.Door
	t       testing.TB
	address string
}

func openSite(t testing.TB, adjust func(*config.Settings), more ...games.Game) *site {
	t.Helper()
	d := doortest.Open(t, adjust, append([]games.Game{mines.Classic(), business.Classic()}, more...)...)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err == nil {
		err = Answer(d.Server, listener)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &site{d, t, listener.Addr().String()}
}

func behindLocalProxy(settings *config.Settings) {
	settings.Web.Proxies = []config.Proxy{{Network: netip.MustParsePrefix("127.0.0.1/32")}}
}

const password = "open sesame"

func (s *site) addPlayer(handle string) accounts.Account {
	s.t.Helper()
	account, err := s.Accounts.Register(accounts.Application{Handle: handle, Password: accounts.Password{Text: password}})
	if err != nil {
		s.t.Fatal(err)
	}
	return account
}

// get asks for a page under a host name, or with none, under the site's address.
func (s *site) get(host, path string) (*http.Response, string) {
	s.t.Helper()
	request, _ := http.NewRequestWithContext(s.t.Context(), http.MethodGet, "http://"+s.address+path, nil)
	request.Host = host
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response, string(body)
}

// tab speaks to the server as the page's script does.
type tab struct {
	t    testing.TB
	conn *websocket.Conn
	// last is the latest update, and markup that of all the frames since the last answer.
	last   update
	markup string
	seen   int64
	view   view
}

func (s *site) connect(header http.Header) (*tab, error) {
	conn, _, err := websocket.Dial(s.t.Context(), "ws://"+s.address+"/call", &websocket.DialOptions{HTTPHeader: header})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	return &tab{t: s.t, conn: conn}, nil
}

// dial says hello, and waits for a prompt or the end.
func (s *site) dial(first hello, header http.Header) *tab {
	s.t.Helper()
	b, err := s.connect(header)
	if err != nil {
		s.t.Fatal(err)
	}
	b.send(first)
	return b.awaitPromptAfter(0)
}

func (b *tab) send(message any) {
	b.t.Helper()
	if err := wsjson.Write(b.t.Context(), b.conn, message); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) read() error {
	ctx, cancel := context.WithTimeout(b.t.Context(), calltest.Patience)
	defer cancel()
	b.last = update{}
	err := wsjson.Read(ctx, b.conn, &b.last)
	if b.last.View != nil {
		b.view = *b.last.View
	}
	for _, f := range b.last.Frames {
		b.markup, b.seen = b.markup+f.HTML, f.Number
	}
	return err
}

func (b *tab) await(done func() bool) *tab {
	b.t.Helper()
	for {
		if err := b.read(); err != nil {
			b.t.Fatalf("%v, after %s", err, words(b.markup))
		}
		if done() {
			return b
		}
	}
}

func (b *tab) awaitPromptAfter(number int64) *tab {
	b.t.Helper()
	return b.await(func() bool { return b.last.End != "" || (b.last.Prompt != nil && b.last.Prompt.Number > number) })
}

func (b *tab) awaitEnd() ending {
	b.t.Helper()
	return b.await(func() bool { return b.last.End != "" }).last.End
}

func (b *tab) enter(lines ...string) *tab {
	b.t.Helper()
	for _, line := range lines {
		number := b.last.Prompt.Number
		b.markup = ""
		b.send(reply{Prompt: number, Line: line})
		b.awaitPromptAfter(number)
	}
	return b
}

var tags = regexp.MustCompile(`<[^>]*>`)

func words(markup string) string { return html.UnescapeString(tags.ReplaceAllString(markup, "")) }

// text is what has been shown since the last answer, with the view and the prompt.
func (b *tab) text() string {
	if b.last.Prompt == nil {
		return words(b.markup)
	}
	return words(b.view.Glance + b.markup + b.view.Body + b.last.Prompt.HTML)
}

func (b *tab) shows(want string) *tab {
	b.t.Helper()
	if !strings.Contains(b.text(), want) {
		b.t.Fatalf("the screen lacks %q: %s", want, b.text())
	}
	return b
}

func (s *site) update(change func(*storage.Tx) error) {
	s.t.Helper()
	if err := s.Store.Update(change); err != nil {
		s.t.Fatal(err)
	}
}

// announce sends a notice to every call.
func (s *site) announce(text string) {
	s.update(func(tx *storage.Tx) error {
		tx.Post(storage.Event{Kind: accounts.Noticed, Text: text})
		return nil
	})
}

// finishGame dithers through a year of business, in more moves than fit one page of a replay.
func (s *site) finishGame(account accounts.Account) *play.Session {
	s.t.Helper()
	session, err := s.Host.Open(s.Host.Games[1], play.Participant{Player: account.ID, Name: account.Name(), Mode: play.Ranked}, true)
	for month := 0; month < 12 && err == nil; month++ {
		_, err = session.Answer("b q o")
	}
	if err != nil || !session.State.Result().Scored {
		s.t.Fatalf("the game was not finished: %v", err)
	}
	return session
}

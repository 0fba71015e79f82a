package web

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"porthole/config"
	"porthole/internal/calltest"
	"porthole/internal/play"
)

func TestPagesLoadOnlyWhatIsTheirOwn(t *testing.T) {
	t.Parallel()
	s := openSite(t, func(s *config.Settings) { s.Name = "<i>Cove</i>" })
	for path, kind := range map[string]string{"/": "text/html", "/fame": "text/html", "/static/call.js": "text/javascript", "/static/page.css": "text/css", "/fame.json": "application/json"} {
		response, body := s.get("", path)
		if got := response.Header.Get("Content-Type"); response.StatusCode != http.StatusOK || !strings.HasPrefix(got, kind) {
			t.Errorf("%s: got %s of %s, want %s", path, response.Status, got, kind)
		}
		if got := response.Header.Get("Content-Security-Policy"); !strings.HasPrefix(got, "default-src 'none'") || strings.Contains(got, "unsafe") {
			t.Errorf("%s: the policy is %q", path, got)
		}
		if strings.Contains(body, "://") || strings.Contains(body, "<i>") {
			t.Errorf("%s names another site, or takes the sysop's text for markup", path)
		}
	}
}

func TestOnlyThePagesOwnOriginMayCall(t *testing.T) {
	t.Parallel()
	s := openSite(t, func(s *config.Settings) { s.Web.Hosts = []config.HostName{"bbs.example"} })
	for origin, want := range map[string]bool{
		"http://" + s.address: true, "https://bbs.example": true, "https://bbs.example:8443": true, "https://bbs.example:1@other.example": false,
		"https://other.example": false, "https://bbs.example.other.example": false, "http://127.0.0.1:1": false, "null": false,
	} {
		if _, err := s.connect(http.Header{"Origin": {origin}}); (err == nil) != want {
			t.Errorf("from %s: got %v, want admitted to be %v", origin, err, want)
		}
	}
	if response, body := s.get("rebound.example", "/call"); response.StatusCode != http.StatusMisdirectedRequest || !strings.Contains(body, "hosts under [web]") {
		t.Errorf("a stranger's name for this machine got %s: %s", response.Status, body)
	}
}

func TestARefusedSocketLogsItsCure(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil)
	s.get("", "/call")
	_, _ = s.connect(http.Header{"Origin": {"https://bbs.example:8443"}})
	for _, cure := range []string{"pass on the Upgrade", "add it to hosts"} {
		calltest.Eventually(t, "the log says "+cure, func() bool { return strings.Count(s.Logged.String(), cure) == 1 })
	}
}

func TestHostNames(t *testing.T) {
	listed := []config.HostName{"bbs.example"}
	for _, tt := range []struct {
		name, host, arrivesAt string
		hosts                 []config.HostName
		want                  bool
	}{
		{"loopback knows its own name", "LocalHost:8080", "127.0.0.1", nil, true},
		{"an address cannot be rebound", "[::1]:8080", "::1", nil, true},
		{"loopback refuses a stranger's name", "rebound.example:8080", "127.0.0.1", nil, false},
		{"a public address takes any name", "any.example", "192.0.2.1", nil, true},
		{"a list binds a public address", "any.example", "192.0.2.1", listed, false},
		{"a proxy may pass a listed name on", "BBS.example.", "127.0.0.1", listed, true},
	} {
		ctx := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.ParseIP(tt.arrivesAt)})
		request := httptest.NewRequestWithContext(ctx, http.MethodGet, "http://"+tt.host, nil)
		if got := newHosts(func() config.Web { return config.Web{Hosts: tt.hosts} }).allow(request); got != tt.want {
			t.Errorf("%s: got %v, want %v", tt.name, got, tt.want)
		}
	}
}

func TestWhomAProxyForwards(t *testing.T) {
	h := newHosts(func() config.Web {
		return config.Web{Proxies: []config.Proxy{{Network: netip.MustParsePrefix("10.0.0.0/8")}}}
	})
	for _, tt := range []struct {
		name, peer string
		forwarded  []string
		want       string
	}{
		{"a stranger is not believed", "192.0.2.9:1", []string{"192.0.2.1"}, "192.0.2.9"},
		{"nor is loopback, unlisted", "127.0.0.1:1", []string{"192.0.2.1"}, "127.0.0.1"},
		{"what the caller wrote is passed over", "10.0.0.1:1", []string{"10.0.0.7, 192.0.2.1"}, "192.0.2.1"},
		{"proxies may be chained, on lines of their own", "10.0.0.1:1", []string{"192.0.2.1", "10.0.0.2"}, "192.0.2.1"},
		{"a port may follow", "[::ffff:10.0.0.1]:1", []string{"[2001:db8::1]:443"}, "2001:db8::1"},
		{"nonsense stops at the proxy", "10.0.0.1:1", []string{"192.0.2.1, unknown"}, "10.0.0.1"},
	} {
		if got := h.client(&http.Request{RemoteAddr: tt.peer, Header: http.Header{"X-Forwarded-For": tt.forwarded}}); got.String() != tt.want {
			t.Errorf("%s: got %s, want %s", tt.name, got, tt.want)
		}
	}
}

func TestConnectionsAreBounded(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil)
	call := s.dial(hello{}, nil)
	knock := func() net.Conn {
		conn, err := net.Dial("tcp", s.address)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = conn.Close() })
		return conn
	}
	first := knock()
	for range mostVisits - 1 {
		knock()
	}
	if said, _ := io.ReadAll(knock()); !strings.HasPrefix(string(said), "HTTP/1.1 503") {
		t.Errorf("one too many was told %q", said)
	}
	call.enter("guest").shows("Your choice:")
	_ = first.Close()
	calltest.Eventually(t, "there is room again", func() bool { _, err := s.connect(nil); return err == nil })
}

func TestOneAddressCannotFillTheConnections(t *testing.T) {
	p := &connLimiter{hosts: newHosts(func() config.Web { return config.Web{} }), most: mostVisits, from: map[netip.Prefix]int{}}
	for entered := range mostVisitsEach + 1 {
		if _, ok := p.enter(netip.MustParseAddr("192.0.2.1")); ok != (entered < mostVisitsEach) {
			t.Fatalf("with %d connections, another let in: %v", entered, ok)
		}
	}
	if _, ok := p.enter(netip.MustParseAddr("192.0.2.2")); !ok {
		t.Error("another address was kept out")
	}
}

func TestTheHallOfFameAndItsReplays(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil)
	account, err := s.Accounts.Vouched("<b>Old Salt</b>", "cove")
	if err != nil {
		t.Fatal(err)
	}
	session := s.finishGame(account)

	var listings []play.Listing
	_, body := s.get("", "/fame.json?game=BUSINESS&board=month")
	if err := json.Unmarshal([]byte(body), &listings); err != nil || len(listings) != 1 || listings[0].Score != session.State.Result().Score || listings[0].Handle != account.Name() {
		t.Fatalf("got %s (%v), want the one game", body, err)
	}
	replay := "/replay?id=" + *listings[0].Replay
	for _, tt := range []struct {
		path   string
		status int
		want   string
	}{
		{"/fame", 200, `href="` + replay[1:] + `"`},
		{"/fame?game=business", 200, "&lt;b&gt;Old Salt&lt;/b&gt;@cove"},
		{"/fame.json?board=bots", 200, "[]"},
		{replay, 200, "Moves 1 to 20 of"},
		{replay + "&move=21", 200, "Moves 21 to "},
		{replay + "&move=36", 200, "Year&#39;s end"},
		{replay + "&move=9999", 400, "from 1 to"},
		{"/replay?id=<b>", 404, "There is no replay"},
		{"/fame?game=<b>", 404, "The games are mines"},
		{"/fame.json?top=1001", 400, `{"error":"Give top as a whole number from 1 to 1,000."}`},
		{"/fame?board=daily", 400, "all, month or bots"},
	} {
		if response, body := s.get("", tt.path); response.StatusCode != tt.status || !strings.Contains(body, tt.want) || strings.Contains(body, "<b>") {
			t.Errorf("%s: got %s, want %d with %q and no markup from a user:\n%s", tt.path, response.Status, tt.status, tt.want, body)
		}
	}
	if _, body := s.get("", replay); strings.Count(body, `class="echo"`) != movesAPage {
		t.Errorf("a page holds %d moves, want %d", strings.Count(body, `class="echo"`), movesAPage)
	}
}

func TestACareerIsPublicOnlyForThoseInTheHallOfFame(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil)
	s.finishGame(s.addPlayer("ada"))
	s.addPlayer("bob")
	if _, fame := s.get("", "/fame"); !strings.Contains(fame, `href="player?handle=ada"`) {
		t.Errorf("the hall of fame has no link:\n%s", fame)
	}
	if response, page := s.get("", "/player?handle=ADA"); response.StatusCode != http.StatusOK || !strings.Contains(words(page), "Rank") {
		t.Errorf("got %d:\n%s", response.StatusCode, page)
	}
	_, nobody := s.get("", "/player?handle=cy")
	if response, page := s.get("", "/player?handle=bob"); response.StatusCode != http.StatusNotFound || page != nobody {
		t.Errorf("a handle with no score got %d:\n%s", response.StatusCode, page)
	}
}

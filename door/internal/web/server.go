// Package web answers browsers: one page that plays over a WebSocket, and a public
// hall of fame with replays. Everything that a browser loads is in the binary.
//
// A call outlives its socket, so a browser that drops or reloads comes back to the same prompt.
package web

import (
	"bytes"
	"crypto/sha256"
	"crypto/tls"
	"embed"
	"fmt"
	"html/template"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"porthole/config"
	"porthole/door/internal/admission"
	"porthole/door/internal/call"
)

const way = "web"

// deepestPath bounds the folders that a page's links climb out of.
const deepestPath = 20

// How long an HTTP connection may take to ask, to take its answer, and between requests.
const (
	askTime    = 10 * time.Second
	answerTime = 30 * time.Second
	pauseTime  = 5 * time.Second
)

// policy lets a page load only what this server has, and run nothing that is written in the page.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

var (
	//go:embed static
	static embed.FS
	//go:embed page
	pageFiles embed.FS
	pages     = template.Must(template.ParseFS(pageFiles, "page/*.html"))
)

type server struct {
	*call.Server
	routes  *http.ServeMux
	hosts   hosts
	tickets tickets
	calls   switchboard
	// Replays and lists wait apart, so that a run on one leaves the other open.
	replays, lists admission.Throttle
}

// Secure is a listener whose connections are to speak TLS, once they have been counted and metered.
type Secure struct {
	net.Listener
	Config *tls.Config
}

// Answer serves browsers on some listeners, which may be [Secure], from now until the door closes.
func Answer(d *call.Server, listeners ...net.Listener) error {
	web := func() config.Web { return d.Settings().Web }
	s := &server{Server: d, routes: http.NewServeMux(), hosts: newHosts(web), replays: admission.NewThrottle(), lists: admission.NewThrottle()}
	if err := s.tickets.init(d); err != nil {
		return err
	}
	s.routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { s.show(w, r, http.StatusOK, "call", "", nil) })
	s.routes.HandleFunc("GET /call", s.takeSocket)
	s.routes.HandleFunc("GET /fame", s.public(s.lists, s.famePage))
	s.routes.HandleFunc("GET /fame.json", s.public(s.lists, s.fameJSON))
	s.routes.HandleFunc("GET /player", s.public(s.lists, s.playerPage))
	s.routes.HandleFunc("GET /replay", s.public(s.replays, s.replayPage))
	s.routes.HandleFunc("GET /static/{name}", serveStatic)
	s.routes.HandleFunc("GET /", s.notFound)
	httpServer := &http.Server{
		Handler: s, ConnContext: withVisit, ErrorLog: slog.NewLogLogger(d.Log.Handler(), slog.LevelDebug),
		ReadTimeout: askTime, WriteTimeout: answerTime, IdleTimeout: pauseTime, MaxHeaderBytes: 32 << 10,
	}
	for _, listener := range listeners {
		var limited net.Listener = newConnLimiter(d, listener, s.hosts)
		if secure, ok := listener.(Secure); ok {
			limited = tls.NewListener(limited, secure.Config)
		}
		go func() {
			_ = httpServer.Serve(limited)
			_ = httpServer.Close()
		}()
	}
	return nil
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	defer s.Recover(way)
	visitOf(r).Meter.Charge(admission.RequestCost)
	header := w.Header()
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-cache")
	if from := s.hosts.client(r); s.Settings().Listen.Blocked.Has(from) {
		s.LogTurnedAway(way, from, admission.ErrBlocked)
		http.Error(w, admission.ErrBlocked.Error(), http.StatusForbidden)
		return
	}
	if !s.hosts.allow(r) {
		s.LogRefusal(way, s.hosts.client(r), "host refused", "host", fmt.Sprintf("%.100s", r.Host), "cure", hostCure)
		http.Error(w, "This server does not go by that name. If it should, its sysop can add the name to hosts under [web] in the settings.", http.StatusMisdirectedRequest)
		return
	}
	s.routes.ServeHTTP(w, r)
}

func (s *server) notFound(w http.ResponseWriter, r *http.Request) {
	s.show(w, r, http.StatusNotFound, "trouble", http.StatusText(http.StatusNotFound), "There is no page at this address.")
}

// show sends one of the pages. Their links are all relative, so a proxy may put them in any folder.
func (s *server) show(w http.ResponseWriter, r *http.Request, status int, page, title string, content any) {
	root := "./" + strings.Repeat("../", min(strings.Count(r.URL.EscapedPath(), "/")-1, deepestPath))
	var body bytes.Buffer
	if err := pages.ExecuteTemplate(&body, page+".html", map[string]any{"Name": s.Settings().Name, "Root": root, "Title": title, "Content": content}); err != nil {
		panic(err)
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = body.WriteTo(w)
}

// staticTypes are fixed here, because the system's own list can be wrong, and a browser then refuses the script.
var staticTypes = map[string]string{"js": "text/javascript; charset=utf-8", "css": "text/css; charset=utf-8", "svg": "image/svg+xml"}

func serveStatic(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	content, err := static.ReadFile("static/" + name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	_, extension, _ := strings.Cut(name, ".")
	w.Header().Set("Content-Type", staticTypes[extension])
	w.Header().Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

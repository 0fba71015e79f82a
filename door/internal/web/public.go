package web

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"porthole/door/internal/admission"
	"porthole/games"
	"porthole/internal/play"
)

// response sends what a page has worked out. It runs outside the throttle, where a slow reader holds up nobody.
type response func(http.ResponseWriter)

// trouble is an error with its own HTTP status.
type trouble struct {
	error
	status int
}

func (t trouble) Unwrap() error { return t.error }

var errBusy = trouble{games.Refuse("The server is busy with other pages. Please try again in a moment."), http.StatusServiceUnavailable}

// public serves a page that needs no login. A refusal without a status of its own means that there is no such thing.
func (s *server) public(t admission.Throttle, page func(*http.Request) (response, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var send response
		var err error = errBusy
		t.Pass(r.Context(), func() { send, err = page(r) })
		if err == nil {
			send(w)
			return
		}
		status := http.StatusNotFound
		if known, ok := errors.AsType[trouble](err); ok {
			status = known.status
		} else if _, refused := errors.AsType[*games.Refusal](err); !refused {
			status = http.StatusInternalServerError
			s.LogRefusal(way, s.hosts.client(r), "page failed", "cause", err)
		}
		if reason := play.Explain(err).String(); strings.HasSuffix(r.URL.Path, ".json") {
			sendJSON(w, status, map[string]string{"error": reason})
		} else {
			s.show(w, r, status, "trouble", http.StatusText(status), reason)
		}
	}
}

// number reads a whole number from the query, if it is there.
func number(r *http.Request, name string, usual, least, most int) (int, error) {
	text := strings.TrimSpace(r.URL.Query().Get(name))
	if text == "" {
		return usual, nil
	}
	n, err := strconv.Atoi(strings.ReplaceAll(text, ",", ""))
	if err != nil || n < least || n > most {
		return 0, trouble{games.Refuse("Give %s as a whole number from %d to %d.", name, least, most), http.StatusBadRequest}
	}
	return n, nil
}

package web

import (
	"errors"
	"html/template"
	"net/http"
	"slices"

	"porthole/games"
	"porthole/internal/answer"
	"porthole/internal/play"
)

// playerPage shows a career. Someone with nothing to show is as good as nobody, so the page tells a stranger no more handles than the hall of fame does.
func (s *server) playerPage(r *http.Request) (response, error) {
	account, err := s.FindPlayer(answer.Tidy(r.URL.Query().Get("handle")))
	if _, unknown := errors.AsType[*games.Refusal](err); err != nil && !unknown {
		return nil, err
	}
	page, err := s.Host.Page(account.ID)
	if err != nil {
		return nil, err
	} else if !slices.ContainsFunc(page.Records, func(record play.Record) bool { return record.Best.Rank > 0 }) {
		return nil, games.Refuse("Nobody in the hall of fame has that handle.")
	}
	career := template.HTML(browser.HTML(page.Blocks()...))
	return func(w http.ResponseWriter) { s.show(w, r, http.StatusOK, "player", account.Name(), career) }, nil
}

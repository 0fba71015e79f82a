package web

import (
	"errors"
	"html/template"
	"net/http"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/play"
	"porthole/internal/render"
)

const (
	// movesAPage bounds what one request draws, and replayTime what it plays to get there.
	movesAPage = 20
	replayTime = 2 * time.Second
)

// replayed is one page of a replay.
type replayed struct {
	play.Listing
	Game *play.Game
	// First and Last are the moves on the page, of so many Moves.
	First, Last, Moves int
	// Before and After are moves on the neighbouring pages, or 0 where there is none.
	Before, After int
	Screens       template.HTML
}

func (s *server) replayPage(r *http.Request) (response, error) {
	replay, err := s.Host.Replay(r.URL.Query().Get("id"))
	if errors.Is(err, play.ErrDayNotOver) {
		return nil, trouble{err, http.StatusForbidden}
	} else if err != nil {
		return nil, err
	}
	page := replayed{Listing: s.Host.Listing(replay.Entry), Game: replay.Game, Moves: replay.Moves()}
	move, err := number(r, "move", 1, 1, page.Moves)
	if err != nil {
		return nil, err
	}
	page.Before = (move - 1) / movesAPage * movesAPage
	page.First, page.Last = page.Before+1, min(page.Before+movesAPage, page.Moves)
	if page.Last < page.Moves {
		page.After = page.Last + 1
	}
	page.Screens, err = drawMoves(replay, page.First, page.Last)
	return func(w http.ResponseWriter) {
		// A crawler would play every page of every game.
		w.Header().Set("X-Robots-Tag", "noindex, nofollow")
		s.show(w, r, http.StatusOK, "replay", page.Handle+" plays "+replay.Game.FullName(), page)
	}, err
}

// drawMoves shows the game as it stood before the first move, and what each move up to the last brought.
func drawMoves(replay *play.Replay, first, last int) (template.HTML, error) {
	var screens strings.Builder
	draw := func(kind frameKind, blocks ...ansi.Block) {
		screens.WriteString(`<div class="` + string(kind) + `">` + render.Page{Still: true}.HTML(blocks...) + "</div>")
	}
	began := time.Now()
	for step, err := range replay.Steps() {
		switch {
		case err != nil:
			return "", err
		case time.Since(began) > replayTime:
			return "", trouble{games.Refuse("That move is too far into the game to show here just now. The lobby can replay all of it."), http.StatusServiceUnavailable}
		case step.Number == first-1:
			draw(turn, step.State.View()...)
		case step.Number >= first:
			draw(echo, step.Asked())
			draw(turn, step.Blocks...)
		}
		if step.Number == replay.Moves() {
			verdict := replay.Verdict()
			if err := replay.Check(step); err != nil {
				verdict = play.Explain(err)
			}
			draw(turn, ansi.Gap{}, verdict)
		}
		if step.Number == last {
			break
		}
	}
	return template.HTML(screens.String()), nil
}

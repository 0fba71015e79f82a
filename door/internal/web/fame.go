package web

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"porthole/games"
	"porthole/internal/play"
)

// How many entries a board shows: among all the games, by itself, and at most.
const (
	ranksAmongAll = 10
	ranksAlone    = 100
	mostRanks     = 1000
)

// fameView is the boards that a request asks for.
type fameView struct {
	Game   string // empty for all
	Period string
	Boards []leaderboard
}

type leaderboard struct {
	Game     *play.Game
	Division games.Division
	Entries  []play.Listing
}

// Link asks for another game or period.
func (fameView) Link(page, game, period string) string {
	query := url.Values{}
	if game != "" {
		query.Set("game", game)
	}
	if period != "all" {
		query.Set("board", period)
	}
	return strings.TrimSuffix(page+"?"+query.Encode(), "?")
}

func (s *server) readFame(r *http.Request) (f fameView, err error) {
	query := r.URL.Query()
	listed, usual := s.Host.Offered(), ranksAmongAll
	if id := query.Get("game"); id != "" {
		game, err := s.Host.Find(id)
		if err != nil {
			return f, err
		}
		f.Game, listed, usual = game.ID, []*play.Game{game}, ranksAlone
	}
	most, err := number(r, "top", usual, 1, mostRanks)
	if err != nil {
		return f, err
	}
	f.Period = cmp.Or(strings.ToLower(strings.TrimSpace(query.Get("board"))), "all")
	for _, game := range listed {
		var divisions []play.Division
		switch f.Period {
		case "all":
			divisions = s.Host.Divisions(game)
		case "month":
			divisions = []play.Division{{Leaderboard: game.MonthLeaderboard(s.Host.Now())}}
		case "bots":
			divisions = []play.Division{{Leaderboard: game.Leaderboard(play.Bot)}}
		default:
			return f, trouble{games.Refuse("Give board as all, month or bots."), http.StatusBadRequest}
		}
		for _, division := range divisions {
			entries, err := s.Host.Standings(division.Leaderboard, most, 0)
			if err != nil {
				return f, err
			}
			b := leaderboard{Game: game, Division: division.Division}
			for _, entry := range entries {
				b.Entries = append(b.Entries, s.Host.Listing(entry))
			}
			f.Boards = append(f.Boards, b)
		}
	}
	return f, nil
}

func (s *server) famePage(r *http.Request) (response, error) {
	f, err := s.readFame(r)
	// Empty boards go last, so that a young server's few scores are not buried.
	slices.SortStableFunc(f.Boards, func(a, b leaderboard) int { return min(len(b.Entries), 1) - min(len(a.Entries), 1) })
	return func(w http.ResponseWriter) { s.show(w, r, http.StatusOK, "fame", "Hall of fame", f) }, err
}

func (s *server) fameJSON(r *http.Request) (response, error) {
	f, err := s.readFame(r)
	listings := []play.Listing{}
	for _, b := range f.Boards {
		listings = append(listings, b.Entries...)
	}
	return func(w http.ResponseWriter) { sendJSON(w, http.StatusOK, listings) }, err
}

func sendJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value)
}

package play

import (
	"errors"
	"strconv"
	"time"

	"porthole/ansi"
	"porthole/internal/accounts"
	"porthole/internal/fame"
	"porthole/internal/records"
	"porthole/storage"
)

// Listing is a hall-of-fame entry as scripts and web pages get it.
type Listing struct {
	Game   string `json:"game"`
	Rank   int    `json:"rank"`
	Handle string `json:"handle"`
	Score  int64  `json:"score"`
	Title  string `json:"title"`
	Date   string `json:"date"`
	// Replay is the id to give `porthole replay`, or null if there is none.
	Replay *string `json:"replay"`
	// Division is set for a score that stands on a leaderboard beside the game's first.
	Division string `json:"division,omitempty"`
}

// Listing gives an entry in its public form.
func (h *Host) Listing(entry fame.Entry) Listing {
	listing := Listing{Game: entry.Game, Rank: entry.Rank, Handle: entry.Name, Score: entry.Score.Score, Title: entry.Title, Date: h.Local(entry.Date).Format(time.DateOnly)}
	if listing.Division = h.divisionOf(entry); entry.Moves > 0 {
		listing.Replay = new(strconv.FormatUint(uint64(entry.Run), 10))
	}
	return listing
}

// entriesAtOnce is how many are read in one turn at the data, so that a long leaderboard holds no caller up.
const entriesAtOnce = 250

// Standings gives the top of a leaderboard, followed by a player's own entry if it lies below.
func (h *Host) Standings(leaderboard string, most int, player accounts.PlayerID) (entries []fame.Entry, err error) {
	for last, done := (fame.Entry{}), false; !done && err == nil; {
		err = h.Store.View(func(tx *storage.Tx) error {
			some, err := fame.After(tx, leaderboard, last, min(most-len(entries), entriesAtOnce))
			if entries, done = append(entries, some...), len(some) < entriesAtOnce; err != nil {
				return err
			} else if !done {
				last = some[len(some)-1]
				return nil
			}
			own, err := fame.Best(tx, leaderboard, player)
			if err == nil && own.Rank > most {
				entries = append(entries, own)
			} else if errors.Is(err, records.ErrNotFound) {
				return nil
			}
			return err
		})
	}
	return entries, err
}

// ScoreText writes a score of this game as a figure.
func (g *Game) ScoreText(score int64) string {
	if g.Scoring.Money {
		return ansi.Dollars(score)
	}
	return ansi.Number(score)
}

// ScoreWords writes a score with what it counts: "23 days".
func (g *Game) ScoreWords(score int64) string {
	if g.Scoring.Money || g.Scoring.Unit == "" {
		return g.ScoreText(score)
	}
	return ansi.Count(score, g.Scoring.Unit, g.Scoring.Units)
}

// FameBlocks draws a leaderboard under a heading, and marks a player's own entry.
func (h *Host) FameBlocks(game *Game, period string, entries []fame.Entry, player accounts.PlayerID) []ansi.Block {
	heading := ansi.Heading{Title: game.FullName(), Aside: ansi.In(ansi.Dim, period)}
	if len(entries) == 0 {
		return []ansi.Block{heading, ansi.Say("Nobody yet. The first place is open.")}
	}
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{
		{Head: "#", Right: true}, {Head: "Player"}, {Head: game.Scoring.Label, Right: true}, {Head: "Title"}, {Head: "Date", Optional: true},
	}}
	for _, entry := range entries {
		rank, name := ansi.Say("{dim:%d}", entry.Rank), ansi.In(ansi.Plain, entry.Name)
		if entry.Player == player {
			rank, name = ansi.Say("{gain:>%d}", entry.Rank), ansi.In(ansi.Gain, entry.Name)
		}
		date := ansi.In(ansi.Dim, h.Local(entry.Date).Format("2 Jan 2006"))
		if entry.Note != "" {
			date = ansi.Say("%s{dim:, %s}", date, entry.Note)
		}
		table.Rows = append(table.Rows, []ansi.Text{rank, name, ansi.In(ansi.Money, game.ScoreText(entry.Score.Score)), ansi.In(ansi.Strong, entry.Title), date})
	}
	return []ansi.Block{heading, table}
}

// PlacingBlocks tell the player where a score stands, if it is ranked.
func (s *Session) PlacingBlocks(placing *Placing) []ansi.Block {
	if placing.Rank == 0 {
		return nil
	}
	text := ansi.Say("Your best game of %s still stands at number {money:%d} of %d.", s.Game.FullName(), placing.Rank, placing.Of)
	if placing.Best {
		as := ansi.Text{}
		if placing.Title != "" {
			as = ansi.Say(" as {strong:%s}", placing.Title)
		}
		text = ansi.Say("{gain:%s} stands at number {money:%d} of %d%s.", s.who.Name, placing.Rank, placing.Of, as)
	}
	title := "Hall of fame"
	if s.who.Mode == Daily {
		title = "Daily challenge"
	}
	return []ansi.Block{ansi.Panel{Title: title, Blocks: []ansi.Block{text}}}
}

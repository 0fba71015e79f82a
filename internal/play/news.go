package play

import (
	"cmp"
	"fmt"
	"slices"

	"porthole/internal/accounts"
	"porthole/internal/fame"
	"porthole/internal/talk"
	"porthole/storage"
)

// newsworthyRanks is how far down a leaderboard a player is told of being passed.
const newsworthyRanks = 10

// enter puts a score on its leaderboards, tells those whom it passes, and gives its player's place on the first.
func (h *Host) enter(tx *storage.Tx, g *Game, mode Mode, score fame.Score) (fame.Entry, error) {
	leaderboard := score.Leaderboards[0]
	before, _ := fame.Best(tx, leaderboard, score.Player)
	if err := fame.Add(tx, score); err != nil {
		return fame.Entry{}, err
	}
	best, err := fame.Best(tx, leaderboard, score.Player)
	if err != nil || mode == Bot || best.Run != score.Run || best.Rank > newsworthyRanks || best.Rank == before.Rank {
		return best, err
	}
	where := g.FullName()
	line := talk.Line{Player: score.Player, Game: g.ID, Date: score.Date}
	if mode == Daily {
		where, line.Game = where+", daily challenge", g.Leaderboard(Daily)
	} else if best.Rank == 1 {
		line.Text = fmt.Sprintf("took first place with %s (%s).", g.ScoreWords(score.Score), where)
		line.ID = talk.Add(tx, talk.Headlines, line)
		h.AnnounceChampion(tx, g, best)
	}
	// A neighbour's damaged record costs the news, and not the score.
	top, _ := fame.Top(tx, leaderboard, newsworthyRanks+1)
	for _, other := range top {
		if other.Rank > best.Rank && (before.Rank == 0 || other.Rank <= before.Rank) {
			if mode == Ranked && other.Rank == 2 {
				g.honourFirst(tx, best)
				g.honourFirst(tx, other) // who may have come first before such things were kept
			}
			line.Text = fmt.Sprintf("%s %s (%s).", deed(best, other), g.margin(best, other), where)
			talk.Add(tx, talk.NewsFor(other.Player), line)
		}
	}
	return best, nil
}

// AnnounceChampion tells of someone who has just taken a game's first place.
func (h *Host) AnnounceChampion(tx *storage.Tx, game *Game, first fame.Entry) {
	h.Announce(tx, fmt.Sprintf("%s is the new champion of %s, with %s.", first.Name, game.FullName(), game.ScoreWords(first.Score.Score)), "fame?game="+game.ID)
}

func deed(winner, loser fame.Entry) string {
	switch {
	case loser.Rank > 2:
		return "passed you"
	case loser.Title != "" && loser.Title == winner.Title:
		return "took " + loser.Title + " from you"
	}
	return "took first place from you"
}

func (g *Game) margin(winner, loser fame.Entry) string {
	gap := winner.Score.Score - loser.Score.Score
	if gap == 0 {
		return "on the tie-break"
	}
	return "by " + g.ScoreWords(max(gap, -gap))
}

// News is what has happened since a player last heard.
type News struct {
	// Lines has what concerns the player first, and the latest first within that.
	Lines []talk.Line
	// Own counts those that concern the player.
	Own int
	// Wall counts the new lines on the wall.
	Wall int
	// Since and Until are the ids of lines that it lies between.
	Since, Until uint64
}

// NewsSince gives the news for a player that follows a line's id.
func NewsSince(tx *storage.Tx, account accounts.Account, since uint64) News {
	news := News{Since: since, Until: since}
	fresh := func(channel talk.Channel, muted []accounts.PlayerID) []talk.Line {
		lines := slices.DeleteFunc(talk.Lines(tx, channel, since, muted), func(line talk.Line) bool {
			news.Until = max(news.Until, line.ID)
			told := slices.ContainsFunc(news.Lines, func(own talk.Line) bool { return own.ID == line.ID })
			return told || line.Player == account.ID || line.Date.Unix() < account.Created.Unix()
		})
		slices.SortFunc(lines, func(a, b talk.Line) int { return cmp.Compare(b.ID, a.ID) })
		return lines
	}
	news.Lines = fresh(talk.NewsFor(account.ID), nil)
	news.Own = len(news.Lines)
	news.Lines = append(news.Lines, fresh(talk.Headlines, nil)...)
	news.Wall = len(fresh(talk.Wall, account.Muted))
	return news
}

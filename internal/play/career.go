package play

import (
	"fmt"
	"slices"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/careers"
	"porthole/internal/fame"
	"porthole/storage"
)

// What counts towards a rank. A lesser title earns its share of the best.
const (
	scorePoints     = 5
	bestTitlePoints = 25
	trophyPoints    = 10
)

// ranks are best first, each with the points that earn it.
var ranks = []games.Title{
	{Name: "Admiral", Score: 450}, {Name: "Commodore", Score: 300}, {Name: "Captain", Score: 180}, {Name: "First Mate", Score: 100},
	{Name: "Bosun", Score: 40}, {Name: "Deckhand", Score: scorePoints}, {Name: "Passenger"},
}

// Points sums a career.
func (p Page) Points() int64 {
	points := trophyPoints * len(p.Trophies)
	for _, record := range p.Records {
		if titles := record.Game.Titles; record.Best.Rank > 0 {
			points += scorePoints
			if at := slices.IndexFunc(titles, func(title games.Title) bool { return title.Name == record.Best.Title }); at >= 0 {
				points += bestTitlePoints * (len(titles) - at) / len(titles)
			}
		}
	}
	return int64(points)
}

// Rank gives the player's rank across all games, and the next, which is empty for an Admiral.
func (p Page) Rank() (held string, next games.Title) {
	points := p.Points()
	at := slices.IndexFunc(ranks, func(rank games.Title) bool { return points >= rank.Score })
	if at > 0 {
		next = ranks[at-1]
	}
	return ranks[at].Name, next
}

func (g *Game) firstPlace(entry fame.Entry) careers.Trophy {
	return careers.Trophy{Game: g.ID, Name: "Champion", Story: "Held first place in " + g.FullName() + ".", Date: entry.Date}
}

func (g *Game) honourFirst(tx *storage.Tx, entry fame.Entry) {
	if !g.Shared() { // a world gives its own honours
		careers.Honour(tx, entry.Player, g.firstPlace(entry))
	}
}

// trophies adds to those that were given all that the records show, so that what was earned before there were trophies counts.
func trophies(tx *storage.Tx, career careers.Career, records []Record) []careers.Trophy {
	const allRounder, week, month, regular = 5, 7, 30, 10
	held, titled, tablesWon := slices.Clone(career.Trophies), 0, 0
	add := func(earned bool, trophy careers.Trophy) {
		if earned && !slices.ContainsFunc(held, func(other careers.Trophy) bool { return other.Game == trophy.Game && other.Name == trophy.Name }) {
			held = append(held, trophy)
		}
	}
	for _, record := range records {
		game, best := record.Game, record.Best
		if tablesWon += career.Tables[game.ID].Won; best.Title != "" {
			titled++
			story := fmt.Sprintf("The top title of %s, with %s.", game.FullName(), game.ScoreWords(best.Score.Score))
			add(len(game.Titles) > 0 && best.Title == game.Titles[0].Name, careers.Trophy{Game: game.ID, Name: best.Title, Story: story})
		}
		add(best.Rank == 1 && game.Solo() && fame.Size(tx, game.Leaderboard(Ranked)) > 1, game.firstPlace(best))
	}
	add(titled >= allRounder, careers.Trophy{Name: "All-rounder", Story: "A title in five games."})
	add(career.LongestStreak >= week, careers.Trophy{Name: "Regular", Story: "A daily challenge seven days running."})
	add(career.LongestStreak >= month, careers.Trophy{Name: "Lighthouse Keeper", Story: "A daily challenge thirty days running."})
	add(tablesWon > 0, careers.Trophy{Name: "First Prize", Story: "Beat friends at a table."})
	add(tablesWon >= regular, careers.Trophy{Name: "Terror of the Table", Story: "Beat friends at ten tables."})
	return held
}

// Rival is a player's record against one other.
type Rival struct {
	careers.Rival
	Name string
}

func rivals(tx *storage.Tx, career careers.Career) (found []Rival) {
	for _, rival := range slices.Backward(career.Rivals) {
		if account, err := accounts.Get(tx, rival.Player); err == nil {
			found = append(found, Rival{rival, account.Name()})
		}
	}
	return found
}

// Leads counts the games in which both have a score and this player's stands higher, and those in which the other's does.
func (p Page) Leads(other Page) (ahead, behind int) {
	for _, own := range p.Records {
		for _, theirs := range other.Records {
			switch {
			case own.Game != theirs.Game || own.Best.Rank == 0 || theirs.Best.Rank == 0:
			case own.Best.Rank < theirs.Best.Rank:
				ahead++
			default:
				behind++
			}
		}
	}
	return ahead, behind
}

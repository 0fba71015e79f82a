package play

import (
	"porthole/internal/accounts"
	"porthole/internal/careers"
	"porthole/internal/fame"
	"porthole/internal/saves"
	"porthole/storage"
)

// Page is what anyone may know of a player.
type Page struct {
	// Records has a line for each game that the player has finished or scored in.
	Records               []Record
	Streak, LongestStreak int
	Trophies              []careers.Trophy
	// Rivals has the latest first.
	Rivals []Rival
}

// Record is a player's showing in one game.
type Record struct {
	Game *Game
	// Played counts the games finished or scored, daily challenges among them.
	Played int
	// Best has rank 0 if the player is not in the hall of fame.
	Best fame.Entry
}

// Page gives a player's page.
func (h *Host) Page(player accounts.PlayerID) (Page, error) {
	return storage.Read(h.Store, func(tx *storage.Tx) (Page, error) {
		career, saves := careers.Get(tx, player), saves.Of(tx, player)
		page := Page{Streak: streakOn(career, h.Today()), LongestStreak: career.LongestStreak}
		for _, game := range h.Games {
			best, err := game.bestOf(tx, player)
			if err != nil {
				return page, err
			}
			played := saves[game.Slot(Ranked)].Played + career.Tables[game.ID].Played
			if !game.Shared() {
				played += saves[game.Slot(Daily)].Played
			}
			if best.Rank > 0 || played > 0 {
				page.Records = append(page.Records, Record{game, max(played, 1), best})
			}
		}
		page.Trophies, page.Rivals = trophies(tx, career, page.Records), rivals(tx, career)
		return page, nil
	})
}

package careers

import (
	"slices"
	"time"

	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/storage"
)

// What is kept of one player's deeds. Beyond it the oldest go.
const (
	mostTrophies = 60
	mostRivals   = 40
)

// Trophy is a feat that a game has honoured.
type Trophy struct {
	Game  string    `json:"game"`
	Name  string    `json:"name"`
	Story string    `json:"story,omitempty"`
	Date  time.Time `json:"date"`
}

// Rival is how a player has fared against one other.
type Rival struct {
	Player accounts.PlayerID `json:"player"`
	Won    int               `json:"won,omitempty"`
	Lost   int               `json:"lost,omitempty"`
}

// Honour gives a player a trophy, unless they have its like.
func Honour(tx *storage.Tx, player accounts.PlayerID, trophy Trophy) {
	Change(tx, player, func(c *Career) {
		if !slices.ContainsFunc(c.Trophies, func(held Trophy) bool { return held.Game == trophy.Game && held.Name == trophy.Name }) {
			c.Trophies = append(c.Trophies[max(0, len(c.Trophies)+1-mostTrophies):], trophy)
		}
	})
}

// Beat notes that one player has beaten another.
func Beat(tx *storage.Tx, winner, loser accounts.PlayerID) {
	Change(tx, winner, func(c *Career) { c.meet(loser).Won++ })
	Change(tx, loser, func(c *Career) { c.meet(winner).Lost++ })
}

// meet makes a rival the latest.
func (c *Career) meet(player accounts.PlayerID) *Rival {
	rival := Rival{Player: player}
	if at := slices.IndexFunc(c.Rivals, func(r Rival) bool { return r.Player == player }); at >= 0 {
		rival = c.Rivals[at]
		c.Rivals = slices.Delete(c.Rivals, at, at+1)
	}
	c.Rivals = append(c.Rivals[max(0, len(c.Rivals)+1-mostRivals):], rival)
	return &c.Rivals[len(c.Rivals)-1]
}

// forget removes a player's career, and their line from those of the rivals whom it lists.
func forget(tx *storage.Tx, owner uint64) error {
	player := accounts.PlayerID(owner)
	for _, rival := range Get(tx, player).Rivals {
		if accounts.Exists(tx, rival.Player) {
			Change(tx, rival.Player, func(c *Career) {
				c.Rivals = slices.DeleteFunc(c.Rivals, func(r Rival) bool { return r.Player == player })
			})
		}
	}
	tx.Delete(careersBucket, records.Key(player, ""))
	return nil
}

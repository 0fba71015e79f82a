package storage

import "time"

// Audience is who watches one player's game. A move looks for it in its own
// transaction, so that a watcher misses none and an unwatched move writes nothing more.
type Audience struct {
	Names []string `json:"names"`
	// Joined is when the latest of them came.
	Joined time.Time `json:"joined"`
}

// Audience gives those who watch a player's slot.
func (tx *Tx) Audience(player PlayerID, slot string) Audience {
	audience, _ := getJSON[Audience](tx, audiencesBucket, numberKey(player, slot))
	return audience
}

// PutAudience stores an audience, or with no names, removes it.
func (tx *Tx) PutAudience(player PlayerID, slot string, audience Audience) {
	if len(audience.Names) == 0 {
		tx.delete(audiencesBucket, numberKey(player, slot))
		return
	}
	tx.putJSON(audiencesBucket, numberKey(player, slot), audience)
}

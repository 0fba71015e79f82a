// Package watch keeps who is watching whose game.
package watch

import (
	"encoding/json"
	"slices"
	"time"

	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/storage"
)

const audiencesBucket storage.Bucket = "audiences" // player, slot: Audience

// The events of watching. Their Owner is the one who is watched, and their Text is the game's id.
const (
	// Joined is a new watcher: its data is a frame of the game as it stands, with the [Watcher].
	Joined = "watched"
	// Moved is a move in a watched game: its data is a frame.
	Moved = "moved"
	// Dismissed ends the watching of a game.
	Dismissed = "dismissed"
)

// Watcher is one call that watches.
type Watcher struct {
	Player accounts.PlayerID `json:"player,omitempty"`
	Name   string            `json:"name"`
	// Ticket tells it from any other.
	Ticket string `json:"ticket"`
}

// Kinds are the records of audiences.
func Kinds() []storage.Kind {
	return []storage.Kind{{Bucket: audiencesBucket, Check: records.Readable[Audience](audiencesBucket), Forget: forget}}
}

func forget(tx *storage.Tx, owner uint64) error {
	account, err := accounts.Get(tx, accounts.PlayerID(owner))
	records.DeleteAll(tx, audiencesBucket, records.Key(owner, ""))
	for _, key := range records.Keys(tx, audiencesBucket, nil) {
		player, slot := records.Split[accounts.PlayerID](key)
		audience := AudienceOf(tx, player, slot)
		audience.Names = slices.DeleteFunc(audience.Names, func(name string) bool { return name == account.Name() })
		PutAudience(tx, player, slot, audience)
	}
	tx.Retract(func(event storage.Event) bool {
		var frame struct{ Watcher Watcher }
		return event.Kind == Joined && json.Unmarshal(event.Data, &frame) == nil && frame.Watcher.Player == account.ID
	})
	return err
}

// Audience is who watches one player's game. A move looks for it in its own
// transaction, so that a watcher misses none and an unwatched move writes nothing more.
type Audience struct {
	Names []string `json:"names"`
	// Joined is when the latest of them came.
	Joined time.Time `json:"joined"`
}

// AudienceOf gives those who watch a player's slot.
func AudienceOf(tx *storage.Tx, player accounts.PlayerID, slot string) Audience {
	audience, _ := records.Get[Audience](tx, audiencesBucket, records.Key(player, slot))
	return audience
}

// PutAudience stores an audience, or with no names, removes it.
func PutAudience(tx *storage.Tx, player accounts.PlayerID, slot string, audience Audience) {
	if len(audience.Names) == 0 {
		tx.Delete(audiencesBucket, records.Key(player, slot))
		return
	}
	records.Put(tx, audiencesBucket, records.Key(player, slot), audience)
}

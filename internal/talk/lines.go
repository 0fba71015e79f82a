// Package talk keeps short lists of lines: the wall, the chat room, the last callers and the news.
package talk

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"time"

	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/storage"
)

const linesBucket storage.Bucket = "lines" // channel: its Lines

// Remarked is the event of something that its Owner said or did in the chat room.
const Remarked = "remarked"

// Kinds are the records of lines.
func Kinds() []storage.Kind {
	return []storage.Kind{{Bucket: linesBucket, Check: records.Readable[[]Line](linesBucket), Forget: forget}}
}

// Channel is a short list of lines, kept as one record. A new line pushes the oldest out.
type Channel struct {
	Name string
	kept int
}

// The channels that everyone shares.
var (
	Wall      = Channel{"wall", 30}
	Chat      = Channel{"chat", 50}
	Callers   = Channel{"callers", 10}   // a line's text is the way in
	Headlines = Channel{"headlines", 10} // a line's text follows its player's name
)

// NewsFor is the headlines that concern one player alone.
func NewsFor(player accounts.PlayerID) Channel {
	return Channel{"news/" + strconv.FormatUint(uint64(player), 10), Headlines.kept}
}

// Line is something that a player said or did.
type Line struct {
	// ID grows from each line to the next, whatever their channels.
	ID uint64 `json:"id"`
	// Player is 0 for news that is nobody's doing.
	Player accounts.PlayerID `json:"player"`
	Date   time.Time         `json:"date"`
	Text   string            `json:"text"`
	// Game, for news, is where to answer it, as a caller would name it.
	Game string `json:"game,omitempty"`
	// Name is the player's now. It is not stored.
	Name string `json:"name,omitempty"`
}

// storedLines reads an unreadable channel as an empty one: no move or login should fail for want of talk.
func storedLines(tx *storage.Tx, channel Channel) []Line {
	lines, err := records.Get[[]Line](tx, linesBucket, []byte(channel.Name))
	if err != nil {
		return nil
	}
	return lines
}

// Lines gives those of a channel's lines that follow an id, oldest first, less any by the muted, the banned or the deleted.
func Lines(tx *storage.Tx, channel Channel, after uint64, muted []accounts.PlayerID) []Line {
	var lines []Line
	for _, line := range storedLines(tx, channel) {
		if line.ID <= after || slices.Contains(muted, line.Player) {
			continue
		}
		if line.Player == 0 {
			lines = append(lines, line)
		} else if account, err := accounts.Get(tx, line.Player); err == nil && !account.Banned {
			line.Name = account.Name()
			lines = append(lines, line)
		}
	}
	return lines
}

// Add stores a line, and gives its id. One that has an id keeps it, as the same event told to another channel.
func Add(tx *storage.Tx, channel Channel, line Line) uint64 {
	if line.Name = ""; line.ID == 0 {
		line.ID = tx.Next(linesBucket)
	}
	lines := storedLines(tx, channel)
	if channel == Callers {
		lines = slices.DeleteFunc(lines, func(earlier Line) bool { return earlier.Player == line.Player })
	}
	lines = append(lines, line)
	records.Put(tx, linesBucket, []byte(channel.Name), lines[max(0, len(lines)-channel.kept):])
	return line.ID
}

// Remove takes the lines that match out of a channel, and counts them.
func Remove(tx *storage.Tx, channel Channel, matches func(Line) bool) int {
	lines := storedLines(tx, channel)
	left := slices.DeleteFunc(slices.Clone(lines), matches)
	if len(left) < len(lines) {
		if channel == Chat {
			// The events that carried the lines hold their words too.
			tx.Retract(func(event storage.Event) bool {
				return event.Kind == Remarked && slices.ContainsFunc(lines, func(line Line) bool { return uint64(line.Player) == event.Owner && matches(line) })
			})
		}
		records.Put(tx, linesBucket, []byte(channel.Name), left)
	}
	return len(lines) - len(left)
}

// forget goes through every channel, as a player's deeds are in other players' news.
func forget(tx *storage.Tx, owner uint64) error {
	tx.Delete(linesBucket, []byte(NewsFor(accounts.PlayerID(owner)).Name))
	mark := fmt.Appendf(nil, `"player":%d,`, owner)
	for _, name := range records.Keys(tx, linesBucket, nil) {
		if bytes.Contains(tx.Get(linesBucket, name), mark) {
			Remove(tx, Channel{Name: string(name)}, func(line Line) bool { return line.Player == accounts.PlayerID(owner) })
		}
	}
	return nil
}

// Latest gives the end of a channel, as [Lines] does.
func Latest(store *storage.Store, channel Channel, muted []accounts.PlayerID, most int) ([]Line, error) {
	lines, err := storage.Read(store, func(tx *storage.Tx) ([]Line, error) { return Lines(tx, channel, 0, muted), nil })
	return lines[max(0, len(lines)-most):], err
}

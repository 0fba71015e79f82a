package storage

import (
	"slices"
	"strconv"
	"time"
)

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
func NewsFor(player PlayerID) Channel {
	return Channel{"news/" + strconv.FormatUint(uint64(player), 10), Headlines.kept}
}

// Line is something that a player said or did.
type Line struct {
	// ID grows from each line to the next, whatever their channels.
	ID     uint64    `json:"id"`
	Player PlayerID  `json:"player"`
	Date   time.Time `json:"date"`
	Text   string    `json:"text"`
	// Name is the player's now. It is not stored.
	Name string `json:"name,omitempty"`
}

// storedLines reads an unreadable channel as an empty one: no move or login should fail for want of talk.
func (tx *Tx) storedLines(channel Channel) []Line {
	lines, err := getJSON[[]Line](tx, linesBucket, []byte(channel.Name))
	if err != nil {
		return nil
	}
	return lines
}

// Lines gives those of a channel's lines that follow an id, oldest first, less any by the muted, the banned or the deleted.
func (tx *Tx) Lines(channel Channel, after uint64, muted []PlayerID) []Line {
	var lines []Line
	for _, line := range tx.storedLines(channel) {
		if line.ID <= after || slices.Contains(muted, line.Player) {
			continue
		}
		if account, err := tx.Account(line.Player); err == nil && !account.Banned {
			line.Name = account.Name()
			lines = append(lines, line)
		}
	}
	return lines
}

// AddLine stores a line, and gives its id. One that has an id keeps it, as the same event told to another channel.
func (tx *Tx) AddLine(channel Channel, line Line) uint64 {
	if line.Name = ""; line.ID == 0 {
		line.ID = tx.next(linesBucket)
	}
	lines := tx.storedLines(channel)
	if channel == Callers {
		lines = slices.DeleteFunc(lines, func(earlier Line) bool { return earlier.Player == line.Player })
	}
	lines = append(lines, line)
	tx.putJSON(linesBucket, []byte(channel.Name), lines[max(0, len(lines)-channel.kept):])
	return line.ID
}

// RemoveLines takes the lines that match out of a channel, and counts them.
func (tx *Tx) RemoveLines(channel Channel, matches func(Line) bool) int {
	lines := tx.storedLines(channel)
	left := slices.DeleteFunc(slices.Clone(lines), matches)
	if len(left) < len(lines) {
		tx.putJSON(linesBucket, []byte(channel.Name), left)
	}
	return len(lines) - len(left)
}

func (tx *Tx) deleteLinesOf(player PlayerID) {
	for _, channel := range []Channel{Wall, Chat, Callers, Headlines} {
		tx.RemoveLines(channel, func(line Line) bool { return line.Player == player })
	}
	tx.delete(linesBucket, []byte(NewsFor(player).Name))
}

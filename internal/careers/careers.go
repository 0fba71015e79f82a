// Package careers keeps what a player has done here beyond their games: challenges, streaks, and how much they have said lately.
package careers

import (
	"slices"
	"time"

	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/storage"
)

const careersBucket storage.Bucket = "careers" // player: Career

// Kinds are the records of careers.
func Kinds() []storage.Kind {
	return []storage.Kind{{Bucket: careersBucket, Check: records.Readable[Career](careersBucket), Forget: forget}}
}

// keptAttempts is how many dates of daily challenges are remembered for each player and game.
const keptAttempts = 16

// Career is what is kept of a player's life here, beyond what a login needs.
type Career struct {
	// Attempts holds, by game, the dates of the latest daily challenges begun, in order.
	Attempts map[string][]string `json:"attempts,omitempty"`
	// Streak counts the days in a row, up to StreakDay, with a challenge finished.
	Streak        int    `json:"streak,omitempty"`
	StreakDay     string `json:"streak_day,omitempty"`
	LongestStreak int    `json:"longest_streak,omitempty"`
	// Tables counts the rated games at tables, by leaderboard.
	Tables map[string]Tally `json:"tables,omitempty"`
	// Trophies and Rivals have the latest last.
	Trophies []Trophy `json:"trophies,omitempty"`
	Rivals   []Rival  `json:"rivals,omitempty"`
	// Heard is the id of the last line that was given as news.
	Heard uint64 `json:"heard,omitempty"`
	// Spent holds, by the name of a [Pace], when its whole burst will be back.
	Spent map[string]time.Time `json:"spent,omitempty"`
}

// Get gives a player's record, which is empty if there is none that can be read.
func Get(tx *storage.Tx, player accounts.PlayerID) Career {
	career, err := records.Get[Career](tx, careersBucket, records.Key(player, ""))
	if err != nil {
		return Career{}
	}
	return career
}

// Change edits a player's record. It fails the job if the player has been deleted.
func Change(tx *storage.Tx, player accounts.PlayerID, edit func(*Career)) {
	if !accounts.Exists(tx, player) {
		tx.Fail(records.ErrNotFound)
	}
	career := Get(tx, player)
	edit(&career)
	records.Put(tx, careersBucket, records.Key(player, ""), career)
}

// Attempted reports whether a day's challenge has been begun. A day too far back
// to be remembered counts as begun, so that no setting of the clock gives a second try.
func (c *Career) Attempted(game, day string) bool {
	days := c.Attempts[game]
	return slices.Contains(days, day) || (len(days) == keptAttempts && day < days[0])
}

// Attempt notes that a day's challenge has been begun.
func (c *Career) Attempt(game, day string) {
	if c.Attempts == nil {
		c.Attempts = map[string][]string{}
	}
	days := append(c.Attempts[game], day)
	slices.Sort(days)
	c.Attempts[game] = days[max(0, len(days)-keptAttempts):]
}

// Tally is a count of games.
type Tally struct {
	Played int `json:"played"`
	Won    int `json:"won"`
}

// CountTable notes a rated game, and gives the new tally.
func (c *Career) CountTable(leaderboard string, won bool) Tally {
	if c.Tables == nil {
		c.Tables = map[string]Tally{}
	}
	tally := c.Tables[leaderboard]
	if tally.Played++; won {
		tally.Won++
	}
	c.Tables[leaderboard] = tally
	return tally
}

// Pace is how often a player may do something, over all their calls: a burst, and then one every so often.
type Pace struct {
	Name  string
	Burst int
	Every time.Duration
}

// Spend uses up one turn of a pace, or says how long it is until there is one.
func (c *Career) Spend(pace Pace, now time.Time) (wait time.Duration) {
	whole := time.Duration(pace.Burst) * pace.Every
	owed := max(c.Spent[pace.Name].Sub(now), 0)
	if owed > whole+pace.Every {
		owed = 0 // the clock has been set back
	}
	if owed += pace.Every; owed > whole {
		return owed - whole
	}
	if c.Spent == nil {
		c.Spent = map[string]time.Time{}
	}
	c.Spent[pace.Name] = now.Add(owed).UTC()
	return 0
}

package play

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"slices"
	"time"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/careers"
	"porthole/internal/fame"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

var (
	errMidnight  = games.Refuse("The day of this challenge is over, so it ends here. Another is waiting.")
	errAttempted = games.Refuse("You have had your one attempt at today's challenge. The next begins at midnight.")
)

// Today is the date in the sysop's zone, written so that later days sort later.
func (h *Host) Today() string { return h.Now().Format(time.DateOnly) }

// DaysAfter counts on from a date, or with a negative number, back.
func DaysAfter(day string, days int) string {
	date, _ := time.Parse(time.DateOnly, day)
	return date.AddDate(0, 0, days).Format(time.DateOnly)
}

// DayLeaderboard names the leaderboard of a game's daily challenge.
func (g *Game) DayLeaderboard(day string) string { return g.ID + "/day/" + day }

func dailySeed(secret []byte, game, day string) (seed games.Seed) {
	mac := hmac.New(sha256.New, secret)
	mac.Write([]byte("daily\x00" + game + "\x00" + day))
	copy(seed[:], mac.Sum(nil))
	return seed
}

// openDaily resumes today's attempt, or begins it. Nobody has a newcomer's hints, so that all see the very same game.
func (s *Session) openDaily() error {
	switch {
	case s.Game.Shared():
		return games.Refuse("%s is one world for everyone, so it has no daily challenge.", s.Game.FullName())
	case s.Game.AtTable():
		return games.Refuse("%s is played at a table, so it has no daily challenge.", s.Game.FullName())
	case !s.who.stored():
		return games.Refuse("The daily challenge is one attempt each, so it needs a handle. Take one under Settings.")
	}
	if err := s.load(); err != nil {
		return err
	}
	today := s.host.Today()
	// One begun on a later date, before the clock or the zone was set back, is not thrown away.
	if s.Resumed = s.State != nil && s.save.Day >= today && !s.save.Over; s.Resumed {
		return nil
	}
	seed, err := storage.Read(s.host.Store, func(tx *storage.Tx) (games.Seed, error) { return dailySeed(tx.Secret(), s.Game.ID, today), nil })
	if err == nil {
		err = s.deal(games.Setup{Seed: seed}, today)
	}
	if errors.Is(err, saves.ErrStale) {
		return s.openDaily()
	}
	return err
}

// keepDaily holds a challenge to its day and its one attempt, within the transaction that stores it.
func (s *Session) keepDaily(tx *storage.Tx, save *saves.Save) (err error) {
	switch player := s.who.Player; {
	case save.Day < s.host.Today():
		return errMidnight
	case save.Moves == 0:
		careers.Change(tx, player, func(career *careers.Career) {
			if career.Attempted(s.Game.ID, save.Day) || s.save.Day == save.Day {
				err = errAttempted
			}
			career.Attempt(s.Game.ID, save.Day)
		})
	case save.Played > s.save.Played:
		careers.Change(tx, player, func(career *careers.Career) {
			if career.StreakDay != save.Day {
				career.Streak, career.StreakDay = streakOn(*career, save.Day)+1, save.Day
				career.LongestStreak = max(career.LongestStreak, career.Streak)
			}
		})
	}
	return err
}

// streakOn gives a streak if it is still alive on a day: there is until midnight to add to it.
func streakOn(career careers.Career, day string) int {
	if career.StreakDay < DaysAfter(day, -1) {
		return 0
	}
	return career.Streak
}

// Progress is how far a player is with a challenge.
type Progress int

// The stages of a challenge.
const (
	NotBegun Progress = iota
	Begun
	Ended
)

// Challenge is how one game's daily challenge stands, for one player.
type Challenge struct {
	Game     *Game
	Progress Progress
	// Own is the player's place today, Leader the first today, and Winner the first yesterday. Rank 0 means nobody.
	Own, Leader, Winner fame.Entry
	// Entrants counts today's scores.
	Entrants int
}

// Day is today's challenges, and a player's streak.
type Day struct {
	Date       string
	Challenges []Challenge
	Streak     int
}

// Day gives today's challenges as a player, or with 0 a guest, sees them.
func (h *Host) Day(player accounts.PlayerID) (Day, error) {
	return storage.Read(h.Store, func(tx *storage.Tx) (Day, error) {
		career, today := careers.Get(tx, player), h.Today()
		day := Day{Date: today, Streak: streakOn(career, today)}
		for _, game := range h.Offered() {
			if !game.Solo() {
				continue
			}
			leaderboard := game.DayLeaderboard(today)
			challenge := Challenge{Game: game, Entrants: fame.Size(tx, leaderboard), Progress: progress(tx, game, player, career, today)}
			var failures [3]error
			challenge.Own, failures[0] = bestIfAny(tx, leaderboard, player)
			challenge.Leader, failures[1] = firstIfAny(tx, leaderboard)
			challenge.Winner, failures[2] = firstIfAny(tx, game.DayLeaderboard(DaysAfter(today, -1)))
			if err := errors.Join(failures[:]...); err != nil {
				return day, err
			}
			day.Challenges = append(day.Challenges, challenge)
		}
		return day, nil
	})
}

func bestIfAny(tx *storage.Tx, leaderboard string, player accounts.PlayerID) (fame.Entry, error) {
	entry, err := fame.Best(tx, leaderboard, player)
	if errors.Is(err, records.ErrNotFound) {
		return fame.Entry{}, nil
	}
	return entry, err
}

func firstIfAny(tx *storage.Tx, leaderboard string) (fame.Entry, error) {
	top, err := fame.Top(tx, leaderboard, 1)
	if len(top) == 0 {
		return fame.Entry{}, err
	}
	return top[0], nil
}

// Featured gives the one challenge of today that the front page offers, with the best score that is not the player's own.
// The solo games take turns. It has no ranks, which cost more to find as the board grows.
func (h *Host) Featured(player accounts.PlayerID) (featured Challenge, err error) {
	solo := slices.DeleteFunc(slices.Clone(h.Offered()), func(game *Game) bool { return !game.Solo() })
	today := h.Today()
	date, err := time.Parse(time.DateOnly, today)
	if len(solo) == 0 || err != nil {
		return featured, err
	}
	const secondsADay = 24 * 60 * 60
	featured.Game = solo[int(date.Unix()/secondsADay)%len(solo)]
	err = h.Store.View(func(tx *storage.Tx) error {
		featured.Progress = progress(tx, featured.Game, player, careers.Get(tx, player), today)
		top, err := fame.Top(tx, featured.Game.DayLeaderboard(today), 2)
		for _, entry := range slices.Backward(top) {
			if entry.Player == player {
				featured.Own = entry
			} else {
				featured.Leader = entry
			}
		}
		return err
	})
	return featured, err
}

func progress(tx *storage.Tx, game *Game, player accounts.PlayerID, career careers.Career, today string) Progress {
	if save, err := saves.Get(tx, player, game.Slot(Daily)); err == nil && save.Day == today && !save.Over {
		return Begun
	} else if career.Attempted(game.ID, today) {
		return Ended
	}
	return NotBegun
}

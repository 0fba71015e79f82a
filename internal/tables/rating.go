package tables

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"time"

	"porthole/games"
	"porthole/internal/careers"
	"porthole/internal/fame"
	"porthole/internal/play"
	"porthole/internal/race"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/internal/talk"
)

// Ratings are Elo's: each pair at the table counts as one game, and a whole table moves a rating by at most mostChange.
const (
	firstRating = 1000
	mostChange  = 32
	eloScale    = 400
)

// rate moves the ratings of the people with handles against each other, and those of programs likewise. A race counts only head to head.
// One who has left is rated too, so that leaving saves nobody from a loss.
func (c *Change) rate() error {
	if c.Practice != nil {
		return nil
	}
	byMode := map[play.Mode][]games.Standing{}
	for _, standing := range c.State.Standings() {
		switch {
		case standing.Computer || c.Seats[standing.Seat].Player == 0:
		case c.Seats[standing.Seat].Program:
			byMode[play.Bot] = append(byMode[play.Bot], standing)
		default:
			byMode[play.Ranked] = append(byMode[play.Ranked], standing)
		}
	}
	people := byMode[play.Ranked]
	for i, winner := range people {
		for _, loser := range people[i+1:] {
			if winner.Place < loser.Place {
				careers.Beat(c.tx, c.Seats[winner.Seat].Player, c.Seats[loser.Seat].Player)
			}
		}
	}
	if c.Race() {
		return nil
	}
	before, _ := fame.Top(c.tx, c.Game.Leaderboard(play.Ranked), 1)
	err := errors.Join(c.rateAmong(play.Ranked, people), c.rateAmong(play.Bot, byMode[play.Bot]))
	if after, _ := fame.Top(c.tx, c.Game.Leaderboard(play.Ranked), 1); len(after) > 0 && (len(before) == 0 || before[0].Player != after[0].Player) {
		c.keeper.AnnounceChampion(c.tx, c.Game, after[0])
	}
	return err
}

// rateAmong takes standings that are best first.
func (c *Change) rateAmong(mode play.Mode, standings []games.Standing) (err error) {
	if len(standings) < 2 {
		return nil
	}
	before := make([]int64, len(standings))
	for i, standing := range standings {
		before[i] = firstRating
		if entry, err := fame.Best(c.tx, c.Game.Leaderboard(mode), c.Seats[standing.Seat].Player); err == nil {
			before[i] = entry.Score.Score
		}
	}
	for i, standing := range standings {
		surprise := 0.0
		for j, rival := range standings {
			earned := float64(cmp.Compare(rival.Place, standing.Place)+1) / 2
			surprise += earned - 1/(1+math.Pow(10, float64(before[j]-before[i])/eloScale))
		}
		seat := &c.Seats[standing.Seat]
		seat.Change = int64(math.Round(mostChange * surprise / float64(len(standings)-1)))
		seat.Rating = before[i] + seat.Change
		err = errors.Join(err, c.list(mode, *seat, standing.Place == 1))
	}
	return err
}

// list puts a rating in the hall of fame in place of the last, whether it is higher or lower.
func (c *Change) list(mode play.Mode, seat Seat, won bool) error {
	var tally careers.Tally
	careers.Change(c.tx, seat.Player, func(career *careers.Career) { tally = career.CountTable(c.Game.Leaderboard(mode), won) })
	score := fame.Score{
		Run: saves.NewRun(c.tx), Player: seat.Player, Deal: saves.Deal{Game: c.GameID, Rules: c.Game.Rules},
		Score: seat.Rating, Title: games.TitleFor(c.Game.Titles, c.Game.Scoring, seat.Rating),
		Note: fmt.Sprintf("won %d of %d", tally.Won, tally.Played), Date: c.keeper.Now().Truncate(time.Second),
	}
	score.Leaderboards = c.Game.Leaderboards(mode, score.Deal, score.Date)
	for _, leaderboard := range score.Leaderboards {
		last, err := fame.Best(c.tx, leaderboard, seat.Player)
		if err == nil {
			err = fame.Unlist(c.tx, last.Run, leaderboard)
		}
		if err != nil && !errors.Is(err, records.ErrNotFound) {
			return err
		}
	}
	return fame.Add(c.tx, score)
}

// tellResult leaves word for the players of a slow table, who may not be here to see it end.
func (c *Change) tellResult() {
	standings := c.State.Standings()
	winner := standings[0]
	if !c.Slow() || (c.Race() && !race.Scored(c.State, winner.Seat)) {
		return
	}
	c.summon(c.Title() + " is over.")
	for _, standing := range standings {
		if standing.Computer || c.Seats[standing.Seat].Player == 0 {
			continue
		}
		text := fmt.Sprintf("Your table of %s is over: you took place %d of %d.", c.Title(), standing.Place, len(standings))
		if standing.Place == 1 {
			text = fmt.Sprintf("You won your table of %s.", c.Title())
		}
		talk.Add(c.tx, talk.NewsFor(c.Seats[standing.Seat].Player), talk.Line{Game: c.GameID, Date: c.now.Truncate(time.Second), Text: text})
	}
}

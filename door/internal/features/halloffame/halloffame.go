// Package halloffame shows the leaderboards, and replays the games on them.
package halloffame

import (
	"cmp"

	"porthole/ansi"
	"porthole/door/internal/admission"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/internal/fame"
	"porthole/internal/play"
	"porthole/storage"
)

// Screens are the hall of fame's, which the daily challenge shows too.
type Screens struct {
	*feature.Door
	replays admission.Throttle
}

// New makes the screens.
func New(d *feature.Door) *Screens { return &Screens{d, admission.NewThrottle()} }

// Feature puts them in the lobby.
func (s *Screens) Feature() feature.Feature {
	return feature.Feature{Lobby: feature.Always(feature.Entry{Key: "f", Label: "Hall of fame", Aliases: []string{"fame", "scores"}, Do: s.hallOfFame})}
}

// shownRanks is the length of a leaderboard on the screen.
const shownRanks = 10

// hallOfFame shows who leads each game, and then any game's leaderboards.
func (s *Screens) hallOfFame(c feature.Call) error {
	for {
		leaders, err := storage.Read(s.Store, func(tx *storage.Tx) ([]leader, error) { return s.leaders(c, tx) })
		if err != nil {
			return err
		}
		c.Show(ansi.Gap{}, ansi.Heading{Title: "Hall of fame"}, leaderTable(leaders))
		game, err := menu.PickGame(c, s.Offered(c), menu.GameChoices(s.Offered(c)), "See which game?", "Type a game's number for its top ten, of all time and of this month, or Enter to go back.")
		if err == nil {
			err = s.ShowLeaderboards(c, game, "Hall of fame:", s.famePeriods(game)...)
		}
		if err != nil {
			return err
		}
	}
}

// leader is the first on a game's leaderboard, and the caller's own rank there.
type leader struct {
	game    *play.Game
	top     []fame.Entry
	ownRank int
}

func (s *Screens) leaders(c feature.Call, tx *storage.Tx) ([]leader, error) {
	var leaders []leader
	for _, game := range s.Offered(c) {
		top, err := fame.Top(tx, game.Foremost(tx), 1)
		if err != nil {
			return nil, err
		}
		leaders = append(leaders, leader{game, top, fame.Rank(tx, game.Foremost(tx), c.Player().ID)})
	}
	return leaders, nil
}

// leaderTable gives a leader a row of their own at 40 columns, where the longest names of games leave no room beside them.
func leaderTable(leaders []leader) ansi.Block {
	wide := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Game"}, {Head: "First"}, {Head: "Title", Optional: true}, {Head: "You", Right: true, Optional: true}}}
	narrow := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Game, and who is first"}}}
	for i, leader := range leaders {
		row := []ansi.Text{ansi.Say("{key:%d} %s", i+1, leader.game.FullName()), ansi.In(ansi.Dim, "-"), nil, nil}
		narrow.Rows = append(narrow.Rows, row[:1])
		if leader.ownRank > 0 {
			row[3] = ansi.Say("{gain:#%d}", leader.ownRank)
		}
		for _, first := range leader.top {
			row[1], row[2] = ansi.In(ansi.Money, first.Name), ansi.In(ansi.Strong, first.Title)
			names := ansi.Say("  %s", row[1])
			if leader.ownRank > 1 {
				names = ansi.Say("%s{dim:; you} %s", names, row[3])
			}
			narrow.Rows = append(narrow.Rows, []ansi.Text{names})
		}
		wide.Rows = append(wide.Rows, row)
	}
	return ansi.Fit{Wide: []ansi.Block{wide}, Narrow: []ansi.Block{narrow}}
}

// Period is one of a game's leaderboards, and the menu entry that leads to it.
type Period struct {
	Name, Leaderboard string
	// Closed says that it takes no more scores.
	Closed     bool
	key, label string
}

func (s *Screens) famePeriods(game *play.Game) []Period {
	now := s.Host.Now()
	var periods []Period
	for _, division := range s.Host.Divisions(game) {
		periods = append(periods, Period{Name: division.Name, Leaderboard: division.Leaderboard, key: cmp.Or(division.ID, "a"), label: division.Name})
	}
	return append(periods, Period{Name: now.Format("January 2006"), Leaderboard: game.MonthLeaderboard(now), key: "m", label: "This month"})
}

// ShowLeaderboards shows the first of some leaderboards, and offers the others and its replays.
func (s *Screens) ShowLeaderboards(c feature.Call, game *play.Game, prompt string, periods ...Period) error {
	shown := periods[0]
	return menu.Run(c, prompt, "Each player's best game is listed. Your own is marked with >.", func() (blocks []ansi.Block, offered []feature.Entry) {
		for _, other := range periods {
			if other != shown {
				offered = append(offered, feature.Entry{Key: other.key, Label: other.label, Do: func(feature.Call) error { shown = other; return nil }})
			}
		}
		blocks, entries := s.Leaderboard(c, game, shown)
		if len(entries) > 0 && game.Solo() {
			offered = append(offered, feature.Entry{Key: "r", Label: "Replay", Do: func(feature.Call) error { return s.chooseReplay(c, shown.Leaderboard, entries) }})
		}
		return blocks, offered
	})
}

// Leaderboard draws the top of a leaderboard, or why it cannot be read.
func (s *Screens) Leaderboard(c feature.Call, game *play.Game, shown Period) ([]ansi.Block, []fame.Entry) {
	entries, err := s.Host.Standings(shown.Leaderboard, shownRanks, c.Player().ID)
	if err != nil {
		return []ansi.Block{menu.Refusal(c.Explain(err))}, nil
	}
	blocks := s.Host.FameBlocks(game, shown.Name, entries, c.Player().ID)
	if len(entries) == 0 && shown.Closed {
		blocks[len(blocks)-1] = ansi.Say("Nobody scored.")
	}
	return blocks, entries
}

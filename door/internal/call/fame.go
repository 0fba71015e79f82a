package call

import (
	"porthole/ansi"
	"porthole/internal/fame"
	"porthole/internal/play"
	"porthole/storage"
)

// shownRanks is the length of a board on the screen.
const shownRanks = 10

// hallOfFame shows who leads each game, and then any game's boards.
func (c *call) hallOfFame() error {
	for {
		leaders, err := storage.Read(c.Store, c.leaders)
		if err != nil {
			return err
		}
		c.console.Show(ansi.Gap{}, ansi.Heading{Title: "Hall of fame"}, leaderTable(leaders))
		game, err := c.pickGame(c.gameChoices(), "See which game?", "Type a game's number for its top ten, of all time and of this month, or Enter to go back.")
		if err == nil {
			err = c.showBoards(game, "Hall of fame:", c.famePeriods(game)...)
		}
		if err != nil {
			return err
		}
	}
}

// leader is the first on a game's board, and the caller's own rank there.
type leader struct {
	game    *play.Game
	top     []fame.Entry
	ownRank int
}

func (c *call) leaders(tx *storage.Tx) ([]leader, error) {
	var leaders []leader
	for _, game := range c.Host.Games {
		top, err := fame.Top(tx, game.Board(play.Ranked), 1)
		if err != nil {
			return nil, err
		}
		leaders = append(leaders, leader{game, top, fame.Rank(tx, game.Board(play.Ranked), c.account.ID)})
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

// period is one of a game's boards, and the menu entry that leads to it.
type period struct {
	name, board, key, label string
	closed                  bool
}

func (c *call) famePeriods(game *play.Game) []period {
	now := c.Host.Now()
	return []period{
		{name: "All time", board: game.Board(play.Ranked), key: "a", label: "All time"},
		{name: now.Format("January 2006"), board: game.MonthBoard(now), key: "m", label: "This month"},
	}
}

// showBoards shows the first of some boards, and offers the others and its replays.
func (c *call) showBoards(game *play.Game, prompt string, periods ...period) error {
	shown := periods[0]
	return c.runMenu(prompt, "Each player's best game is listed. Your own is marked with >.", func() (blocks []ansi.Block, menu []entry) {
		for _, other := range periods {
			if other != shown {
				menu = append(menu, entry{key: other.key, label: other.label, do: func() error { shown = other; return nil }})
			}
		}
		blocks, entries := c.board(game, shown)
		if len(entries) > 0 && !game.Shared() {
			menu = append(menu, entry{key: "r", label: "Replay", do: func() error { return c.chooseReplay(shown.board, entries) }})
		}
		return blocks, menu
	})
}

// board draws the top of a board, or why it cannot be read.
func (c *call) board(game *play.Game, shown period) ([]ansi.Block, []fame.Entry) {
	entries, err := c.Host.Standings(shown.board, shownRanks, c.account.ID)
	if err != nil {
		return []ansi.Block{refusal(c.explain(err))}, nil
	}
	blocks := c.Host.FameBlocks(game, shown.name, entries, c.account.ID)
	if len(entries) == 0 && shown.closed {
		blocks[len(blocks)-1] = ansi.Say("Nobody scored.")
	}
	return blocks, entries
}

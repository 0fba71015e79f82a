package cmd

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/fame"
	"porthole/internal/records"
	"porthole/storage"
)

type fameCommand struct {
	Boards fameBoardsCommand `cmd:"" help:"List the boards that have entries."`
	Remove fameRemoveCommand `cmd:"" help:"Remove a player's entry, from every board that the same score is on."`
	Clear  fameClearCommand  `cmd:"" help:"Empty a board."`
}

func (*fameCommand) Help() string {
	return "A game's id names its board of all time. Its others are GAME/bots, GAME/month/2026-05 and GAME/day/2026-05-31.\n\n" +
		"Examples:\n\n\tporthole fame boards\n\tporthole fame remove taipan ada"
}

type leaderboardListing struct {
	Board   string `json:"board"`
	Entries int    `json:"entries"`
}

func listLeaderboards(store *storage.Store) ([]leaderboardListing, error) {
	return storage.Read(store, func(tx *storage.Tx) (leaderboards []leaderboardListing, _ error) {
		for leaderboard := range fame.Leaderboards(tx) {
			leaderboards = append(leaderboards, leaderboardListing{leaderboard, fame.Size(tx, leaderboard)})
		}
		return leaderboards, nil
	})
}

type fameBoardsCommand struct{ listing }

func (*fameBoardsCommand) Help() string { return "Example:\n\n\tporthole fame boards" }

func (c *fameBoardsCommand) Run(g *globals) error {
	var leaderboards []leaderboardListing
	err := g.withData(func(store *storage.Store, _ *config.Settings) (err error) {
		leaderboards, err = listLeaderboards(store)
		return err
	})
	if err := orNothing(err); err != nil {
		return err
	}
	return printList(c.listing, leaderboards, "The hall of fame is empty.", "BOARD\tENTRIES", func(leaderboard leaderboardListing) []string {
		return []string{leaderboard.Board, strconv.Itoa(leaderboard.Entries)}
	})
}

// onLeaderboard is the board that a command is about.
type onLeaderboard struct {
	Board string `arg:"" help:"A game's id, or another name from fame boards."`
}

func (o onLeaderboard) name() string { return strings.ToLower(strings.TrimSpace(o.Board)) }

type fameRemoveCommand struct {
	onLeaderboard
	named
}

func (*fameRemoveCommand) Help() string {
	return "Examples:\n\n\tporthole fame remove taipan ada\n\tporthole fame remove taipan/bots ada"
}

func (c *fameRemoveCommand) Run(g *globals) error {
	return c.withAccount(g, func(store *storage.Store, account accounts.Account) error {
		var entry fame.Entry
		err := store.Update(func(tx *storage.Tx) (err error) {
			if entry, err = fame.Best(tx, c.name(), account.ID); err != nil {
				return err
			}
			return fame.Remove(tx, entry.Run)
		})
		if errors.Is(err, records.ErrNotFound) {
			return fmt.Errorf("%s has no entry on %q; `porthole fame boards` lists the boards, and `porthole scores` their entries", account.Name(), c.Board)
		}
		return announce(fmt.Sprintf("Removed %s's score of %s from %s.", entry.Name, ansi.Number(entry.Score.Score), strings.Join(entry.Leaderboards, " and ")), err)
	})
}

type fameClearCommand struct {
	onLeaderboard
	All bool `help:"Also empty the boards under this name: a game's monthly, daily and bots' boards."`
	consent
}

func (*fameClearCommand) Help() string {
	return "Examples:\n\n\tporthole fame clear taipan/bots\n\tporthole fame clear taipan --all"
}

func (c *fameClearCommand) Run(g *globals) error {
	return g.changeData(func(store *storage.Store) error {
		leaderboards, err := listLeaderboards(store)
		if err != nil {
			return err
		}
		leaderboards = slices.DeleteFunc(leaderboards, func(b leaderboardListing) bool {
			return b.Board != c.name() && (!c.All || !strings.HasPrefix(b.Board, c.name()+"/"))
		})
		var entries int64
		for _, leaderboard := range leaderboards {
			entries += int64(leaderboard.Entries)
		}
		if entries == 0 {
			return fmt.Errorf("there are no entries on %q; `porthole fame boards` lists the boards that have some", c.Board)
		}
		if err := c.ask(fmt.Sprintf("Remove %s from %s?", ansi.Count(entries, "entry", "entries"), ansi.Count(int64(len(leaderboards)), "board", "boards"))); err != nil {
			return err
		}
		for _, leaderboard := range leaderboards {
			cleared, err := fame.Clear(store, leaderboard.Board)
			if err != nil {
				return err
			}
			fmt.Printf("Cleared %s of %s.\n", leaderboard.Board, ansi.Count(int64(cleared), "entry", "entries"))
		}
		return nil
	})
}

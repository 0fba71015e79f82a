package cmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/saves"
	"porthole/storage"
)

type recoverCommand struct {
	Handle  string `arg:"" optional:"" help:"Only this player's."`
	Game    string `arg:"" optional:"" help:"Only of this game."`
	Replace bool   `help:"Give up any game that has been begun in its place."`
}

func (*recoverCommand) Help() string {
	return "For saves that a faulty release could not load. `porthole check` lists them.\n\nExamples:\n\n\tporthole recover\n\tporthole recover ada taipan --replace"
}

func (c *recoverCommand) Run(g *globals) error {
	return g.withData(func(store *storage.Store, settings *config.Settings) error {
		return g.withBulletins(store, settings, c.recoverAll)
	})
}

// chosen gives the saves that were taken from their slots, of the player and the game asked for.
func (c *recoverCommand) chosen(host *play.Host) (all []saves.Damaged, err error) {
	var account accounts.Account
	var game *play.Game
	if c.Handle != "" {
		account, err = named{c.Handle}.find(host.Store)
	}
	if c.Game != "" && err == nil {
		game, err = findGame(host, c.Game)
	}
	if err == nil {
		all, err = storage.Read(host.Store, func(tx *storage.Tx) ([]saves.Damaged, error) { return saves.AllDamaged(tx), nil })
	}
	return slices.DeleteFunc(all, func(kept saves.Damaged) bool {
		id, _, _ := strings.Cut(kept.Slot, "/")
		return !kept.Taken() || (account.ID != 0 && kept.Player != account.ID) || (game != nil && id != game.ID)
	}), err
}

func (c *recoverCommand) recoverAll(host *play.Host) error {
	all, err := c.chosen(host)
	if err == nil && len(all) == 0 {
		fmt.Println("No such save has been set aside.")
	}
	var left int64
	for len(all) > 0 {
		kept := all[0]
		var copies []saves.Damaged
		for len(all) > 0 && all[0].Player == kept.Player && all[0].Slot == kept.Slot {
			copies, all = append(copies, all[0]), all[1:]
		}
		name, _ := storage.Read(host.Store, func(tx *storage.Tx) (string, error) { return accounts.Owner(tx, kept.Player) })
		line := fmt.Sprintf("Put back %s's save of %s.", name, kept.Slot)
		if err := host.Recover(copies, c.Replace); err != nil {
			left++
			if line = fmt.Sprintf("Left aside %s's save of %s: %v.", name, kept.Slot, err); errors.Is(err, play.ErrPlayedSince) {
				line += " --replace gives that one up."
			}
		}
		fmt.Println(printable(line))
	}
	if left > 0 {
		return fmt.Errorf("%s not put back", ansi.Count(left, "save was", "saves were"))
	}
	return err
}

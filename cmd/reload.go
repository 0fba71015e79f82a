package cmd

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"porthole/config"
	"porthole/internal/presence"
	"porthole/internal/reload"
	"porthole/storage"
)

type reloadCommand struct{}

func (*reloadCommand) Help() string {
	return "No call is dropped, and a file with a mistake in it changes nothing. SIGHUP does the same to one server.\n\nExample:\n\n\tporthole reload"
}

func (*reloadCommand) Run(g *globals) error {
	if _, err := g.settings(); err != nil {
		return fmt.Errorf("%w\nNothing has changed", err)
	}
	return g.withData(func(store *storage.Store, settings *config.Settings) error {
		if !presence.AnyServing(settings.DataDir) {
			fmt.Printf("The settings are sound, but no server is running on %s.\n", settings.DataDir)
			return nil
		}
		outcomes, err := reload.Ask(store)
		for _, outcome := range outcomes {
			err = errors.Join(err, reportReload(outcome))
		}
		return err
	})
}

func reportReload(outcome reload.Outcome) error {
	if outcome.Failure != "" {
		return fmt.Errorf("%s\nThat server keeps the settings that it had", printable(outcome.Failure))
	}
	fmt.Printf("The server has reloaded %s.\n", printable(outcome.File))
	if len(outcome.NeedRestart) > 0 {
		fmt.Printf("These need a restart, and until then stay as they were: %s.\n", printable(strings.Join(outcome.NeedRestart, ", ")))
	}
	for _, warning := range outcome.Warnings {
		fmt.Fprintln(os.Stderr, "Note:", printable(warning))
	}
	return nil
}

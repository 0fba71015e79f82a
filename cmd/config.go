package cmd

import (
	"os"

	"porthole/config"
)

type configCommand struct{}

func (*configCommand) Help() string { return "Example:\n\n\tporthole config > porthole.toml" }

func (*configCommand) Run() error {
	_, err := os.Stdout.WriteString(config.Example)
	return err
}

// Porthole is a BBS door game server: classic trading games over SSH, telnet, a
// serial line or a browser, or as a door behind a BBS. Run `porthole --help`.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

// version is set when a release is built.
var version string

// Exit statuses.
const (
	failed     = 1
	wrongUsage = 2
)

type commandLine struct {
	globals
	Version kong.VersionFlag `help:"Print the version."`

	Serve  serveCommand  `cmd:"" help:"Answer calls."`
	Play   playCommand   `cmd:"" help:"Play in this terminal, with no server."`
	Door   doorCommand   `cmd:"" help:"Serve one caller for a BBS."`
	Scores scoresCommand `cmd:"" help:"Print the hall of fame."`
	League leagueCommand `cmd:"" help:"See the Colony league, or begin a new season."`
	Replay replayCommand `cmd:"" help:"Show a game from the hall of fame, or verify its score."`
	Talk   talkCommand   `cmd:"" help:"List or remove what callers have said."`
	Config configCommand `cmd:"" help:"Print a settings file with every setting explained." name:"config"`

	Who     whoCommand     `cmd:"" help:"List who is on, by every way in."`
	Notice  noticeCommand  `cmd:"" help:"Send a line to everyone who is on."`
	User    userCommand    `cmd:"" help:"Look after accounts."`
	Invite  inviteCommand  `cmd:"" help:"Make, list or withdraw invite codes."`
	Fame    fameCommand    `cmd:"" help:"Remove an entry from the hall of fame, or clear a board."`
	Backup  backupCommand  `cmd:"" help:"Copy the data, host keys and settings to one file."`
	Restore restoreCommand `cmd:"" help:"Bring a backup back."`
	Check   checkCommand   `cmd:"" help:"Verify the data, or a backup."`
}

// exitError is a failure with an exit status of its own.
type exitError struct {
	error
	status int
}

func main() { os.Exit(run(os.Args[1:])) }

func newParser(line *commandLine) *kong.Kong {
	return kong.Must(line,
		kong.Name("porthole"),
		kong.Description("A BBS door game server.\n\nExample:\n\n\tporthole serve"),
		kong.Vars{"version": "porthole " + versionText()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true, WrapUpperBound: 100}),
	)
}

func run(args []string) int {
	var line commandLine
	parser := newParser(&line)
	command, err := parser.Parse(args)
	if mistake, ok := errors.AsType[*kong.ParseError](err); ok && len(args) == 0 {
		parser.Stdout = os.Stderr
		_ = mistake.Context.PrintUsage(false)
		return wrongUsage
	} else if err != nil {
		fmt.Fprintf(os.Stderr, "porthole: %v\nRun `porthole --help` to see the commands, or add --help to one.\n", err)
		return wrongUsage
	}
	if err = command.Run(&line.globals); err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "porthole:", err)
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.status
	}
	return failed
}

func versionText() string {
	if build, ok := debug.ReadBuildInfo(); version == "" && ok {
		return build.Main.Version
	}
	return version
}

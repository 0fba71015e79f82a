// Package cmd is the porthole command line.
package cmd

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"porthole/door"
	"porthole/games"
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

	Reload  reloadCommand  `cmd:"" help:"Have running servers read the settings again."`
	Who     whoCommand     `cmd:"" help:"List who is on, by every way in."`
	Notice  noticeCommand  `cmd:"" help:"Send a line to everyone who is on."`
	User    userCommand    `cmd:"" help:"Look after accounts."`
	Invite  inviteCommand  `cmd:"" help:"Make, list or withdraw invite codes."`
	Fame    fameCommand    `cmd:"" help:"Remove an entry from the hall of fame, or clear a board."`
	Backup  backupCommand  `cmd:"" help:"Copy the data, host keys and settings to one file."`
	Restore restoreCommand `cmd:"" help:"Bring a backup back."`
	Check   checkCommand   `cmd:"" help:"Verify the data, or a backup."`
	Recover recoverCommand `cmd:"" help:"Put back saves that were set aside as damaged."`
}

// exitError is a failure with an exit status of its own.
type exitError struct {
	error
	status int
}

// Main is a whole Porthole with these games, in the lobby's order: every command and every way in.
// It runs the command in [os.Args], and gives the exit status.
//
//	func main() { os.Exit(cmd.Main(append(catalogue.All(), pearls.New())...)) }
func Main(offered ...games.Game) int {
	if err := checkIDs(offered); err != nil {
		fmt.Fprintln(os.Stderr, "porthole:", err)
		return failed
	}
	return run(os.Args[1:], offered)
}

var idPattern = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

// checkIDs refuses games that would share their saves, or that nobody could name.
func checkIDs(offered []games.Game) error {
	seen := map[string]bool{}
	for _, game := range offered {
		id := game.Info().ID
		if seen[id] || !idPattern.MatchString(id) {
			return fmt.Errorf("a game has the id %q; give each its own, of lower-case letters, digits and dashes, beginning with a letter", id)
		}
		seen[id] = true
	}
	return nil
}

func newParser(line *commandLine) *kong.Kong {
	return kong.Must(line,
		kong.Name("porthole"),
		kong.Description("A BBS door game server.\n\nExample:\n\n\tporthole serve"),
		kong.Vars{"version": "porthole " + versionText()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true, WrapUpperBound: 100}),
	)
}

func run(args []string, offered []games.Game) int {
	line := commandLine{globals: globals{games: offered}}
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
	} else if _, ok := errors.AsType[door.UsageError](err); ok {
		return wrongUsage
	}
	return failed
}

func versionText() string {
	if build, ok := debug.ReadBuildInfo(); version == "" && ok {
		return build.Main.Version
	}
	return version
}

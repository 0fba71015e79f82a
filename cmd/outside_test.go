//go:build unix

package cmd

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"porthole/games"
	"porthole/games/catalogue"
	"porthole/internal/calltest"
)

// The guide's game, its go.mod and its main function are built as they are shown, in a module of their own.
func TestAnAuthorInAnotherModuleGetsAWholePorthole(t *testing.T) {
	t.Parallel()
	guide, module := manual(t)["../docs/writing-a-game.md"], t.TempDir()
	blocks := fenced(guide, "go")
	game, _, _ := strings.Cut(strings.Join(blocks[:len(blocks)-1], "\n"), "\nfunc Test")
	game = strings.NewReplacer("package games_test", "package main", "\t\"testing\"\n", "", "\t\"porthole/games/gametest\"\n", "").Replace(game)
	for name, text := range map[string]string{
		"pearls.go": game, "main.go": blocks[len(blocks)-1], "go.sum": string(sure(os.ReadFile("../go.sum"))(t)),
		"go.mod": strings.Replace(fenced(guide, "gomod")[0], "../porthole", strconv.Quote(sure(filepath.Abs(".."))(t)), 1),
	} {
		overwrite(t, filepath.Join(module, name), []byte(text))
	}
	// The modules that Porthole itself was just built from are all that it needs.
	build := exec.Command("go", "build", "-mod=mod", "-o", "mine")
	build.Dir, build.Env = module, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	data := t.TempDir()
	mine := func(args ...string) *exec.Cmd {
		return exec.Command(filepath.Join(module, "mine"), append(args, "--data", data)...)
	}
	server := awaitServer(t, mine("serve", "--ssh", "off", "--telnet", "0"))
	ada := calltest.Telnet(t, server.address["telnet"]).Register("ada")
	printed(t, ada.Text(), "Taipan!", "Pearl Diver")
	ada.Type("pearls", "1", "1", "1", "1", "1")
	ada.Expect("stands at number 1")
	printed(t, runToEnd(t, mine("scores", "pearls"), "").out, "ada")
	printed(t, runToEnd(t, mine("check"), "").out, "All is well: 1 account, 1 save and 1 score")
}

func TestGamesThatShareAnIDAreRefused(t *testing.T) {
	if err := checkIDs([]games.Game{calltest.Toy{}, calltest.Toy{}}); err == nil || checkIDs(catalogue.All()) != nil {
		t.Errorf("two of one game gave %v, and the catalogue %v", err, checkIDs(catalogue.All()))
	}
}

//go:build unix

package cmd

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"porthole/internal/calltest"
)

func famousHandles(t *testing.T, data string) (handles []string) {
	var listings []struct{ Handle string }
	if err := json.Unmarshal([]byte(succeed(t, data, "", "scores", "business", "--format", "json")), &listings); err != nil {
		t.Fatal(err)
	}
	for _, listing := range listings {
		handles = append(handles, listing.Handle)
	}
	return handles
}

func TestSixteenDoorsAndAServerLoseNoMoveToKills(t *testing.T) {
	t.Parallel()
	const doors, kills = 16, 3
	data := t.TempDir()
	writeSettings(t, data, "[bulletins]\ntext = 'scores.txt'\ntop = 20")
	server := startServer(t, data)
	// Subtests that are run from goroutines all play at once, however few cores there are.
	var playing sync.WaitGroup
	play := func(name string, game func(t *testing.T)) { playing.Go(func() { t.Run(name, game) }) }
	finish := func(t *testing.T, c *calltest.Client, name string, moves int) {
		moves += shuffle(c, 10)
		idleAYear(c)
		if saved := savedMoves(t, data, name); saved != moves+12 {
			t.Errorf("%d moves were saved, want %d", saved, moves+12)
		}
		expectInFile(t, filepath.Join(data, "scores.txt"), name) // before the end of the subtest kills a door
	}
	play("ada", func(t *testing.T) {
		c := calltest.Telnet(t, server.address["telnet"]).Register("ada")
		c.Type("business")
		hurryTo(c, doorMonth)
		finish(t, c, "ada", shuffle(c, 20))
	})
	for node := range doors {
		handle := fmt.Sprintf("Caller %02d", node)
		play(handle, func(t *testing.T) {
			call := func() *boardNode { return onPipes(t, doorCommandLine(data, door32(t, handle), "--game", "business")) }
			n, moves := call(), 0
			hurryTo(n.Client, doorMonth)
			for range kills * (node % 2) {
				moves += shuffle(n.Client, 2)
				// The kill comes amid a run of moves. Each that was answered must be saved.
				before := len(n.Text())
				n.Send(strings.Repeat("b\rq\r", 20))
				n.Expect("Buy what?")
				n.kill()
				n.ExpectEnd()
				answered := moves + strings.Count(n.Text()[before:], "Buy what?") + strings.Count(n.Text()[before:], doorMonth)
				if moves = savedMoves(t, data, handle+"@bbs"); moves < answered {
					t.Fatalf("%d moves were answered, and only %d saved", answered, moves)
				}
				if n = call(); moves%2 == 1 {
					n.Answer("Buy what?", "q")
					moves++
				}
				n.Expect(doorMonth)
			}
			finish(t, n.Client, handle+"@bbs", moves)
		})
	}
	playing.Wait()
	// Read first, as any command would put it right.
	var bulletin string
	calltest.Eventually(t, "the bulletin has caught up", func() bool {
		bulletin = string(sure(os.ReadFile(filepath.Join(data, "scores.txt")))(t))
		return strings.Count(bulletin, "@bbs") == doors && strings.Contains(bulletin, "ada")
	})
	handles := famousHandles(t, data)
	if len(handles) != doors+1 || slices.ContainsFunc(handles, func(handle string) bool { return !strings.Contains(bulletin, handle) }) {
		t.Errorf("want all %d players in the hall of fame, %q, and in the bulletin:\n%s", doors+1, handles, bulletin)
	}
	if logs := string(sure(os.ReadFile(filepath.Join(data, doorLogName)))(t)) + server.output.String(); strings.Contains(logs, "ERROR") {
		t.Errorf("errors were logged:\n%s", logs)
	}
}

func TestDoorAndServerShareAFolderAsTwoUsers(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("only root can start processes as two other users")
	}
	const group, serverUser, boardUser, otherBoardUser = 61000, 61001, 61002, 61003
	// Each has a group of its own as well, and a umask that would share nothing.
	as := func(user uint32, command *exec.Cmd) *exec.Cmd {
		command = exec.Command("/bin/sh", append([]string{"-c", `umask 077; exec "$@"`, "sh"}, command.Args...)...)
		command.Dir, command.SysProcAttr = "/", &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user, Groups: []uint32{group}}}
		return command
	}
	for _, first := range []string{"server", "door"} {
		t.Run(first+" first", func(t *testing.T) {
			data, dropFiles := t.TempDir(), []string{door32(t, "Inkwell"), door32(t, "Sextant")}
			if err := errors.Join(os.Chmod(filepath.Dir(data), 0o755), os.Chown(data, serverUser, group), os.Chmod(data, 0o770|os.ModeSetgid)); err != nil {
				t.Fatal(err)
			}
			writeSettings(t, data, "[bulletins]\ntext = 'scores.txt'")
			visit := func(user uint32, dropFile string) {
				n := onPipes(t, as(user, doorCommandLine(data, dropFile, "--game", "business")))
				hurryTo(n.Client, doorMonth)
				idleAYear(n.Client)
			}
			if first == "door" {
				visit(boardUser, dropFiles[0])
			}
			c := calltest.Telnet(t, awaitServer(t, as(serverUser, serveCommandLine(data))).address["telnet"]).Register("ada")
			visit(boardUser, dropFiles[0])
			c.Type("business")
			hurryTo(c, doorMonth)
			idleAYear(c)
			expectInFile(t, filepath.Join(data, "scores.txt"), "Inkwell@bbs", "ada")
			visit(otherBoardUser, dropFiles[1])
			expectInFile(t, filepath.Join(data, "scores.txt"), "Inkwell@bbs", "ada", "Sextant@bbs")
			expectInFile(t, filepath.Join(data, doorLogName), "Inkwell@bbs", "Sextant@bbs")
			c.Type("no", "f", "business")
			c.Expect("Sextant@bbs")
		})
	}
}

package cmd

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/fame"
	"porthole/internal/saves"
	"porthole/storage"
)

// squeeze lowers a limit of a running server, until relent is called.
func squeeze(t *testing.T, server *runningServer, resource int, limit uint64) (relent func()) {
	t.Helper()
	var before unix.Rlimit
	set := func(to, from *unix.Rlimit) {
		if err := unix.Prlimit(server.Process.Pid, resource, to, from); err != nil {
			t.Fatal(err)
		}
	}
	set(nil, &before)
	set(&unix.Rlimit{Cur: limit, Max: before.Max}, nil)
	return func() { set(&before, nil) }
}

func TestAFullDiskRefusesAMoveUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	t.Run("a limit on file size", func(t *testing.T) {
		playThroughAFullDisk(t, t.TempDir(), func(server *runningServer) func() {
			return squeeze(t, server, unix.RLIMIT_FSIZE, uint64(2*os.Getpagesize()))
		})
	})
	t.Run("a small file system", func(t *testing.T) {
		data := t.TempDir()
		if err := unix.Mount("porthole", data, "tmpfs", 0, "size=4m"); err != nil {
			t.Skip("this user cannot mount one:", err)
		}
		t.Cleanup(func() { _ = unix.Unmount(data, unix.MNT_DETACH) })
		playThroughAFullDisk(t, data, func(*runningServer) func() {
			filler := filepath.Join(data, "filler")
			if err := os.WriteFile(filler, make([]byte, 4<<20), 0o600); !errors.Is(err, unix.ENOSPC) {
				t.Fatal("the disk did not fill:", err)
			}
			refused(t, data, "", failed, "the disk is full", "backup", filepath.Join(data, "backup"))
			elsewhere := filepath.Join(t.TempDir(), "backup")
			succeed(t, data, "", "backup", elsewhere)
			return func() { _ = os.Remove(filler) }
		})
	})
}

// playThroughAFullDisk has a game end on a crowded board, which needs more pages than the data file has spare.
func playThroughAFullDisk(t *testing.T, data string, fill func(*runningServer) (makeRoom func())) {
	addCheapAccounts(t, data, 300, func(tx *storage.Tx, account accounts.Account) error {
		return fame.Add(tx, fame.Score{Run: saves.NewRun(tx), Player: account.ID, Score: -1, Leaderboards: []string{"business"}})
	})
	server := startServer(t, data, "--ssh", "off")
	caller := atBusiness(t, server, "p7")
	caller.Type(strings.Fields(idleYear)[1:]...)
	caller.Expect("December")
	makeRoom := fill(server)
	for range 2 {
		caller.Answer(monthPrompt, "o")
		caller.Expect("disk is full")
	}
	printed(t, succeed(t, data, "", "check"), "All is well")
	makeRoom()
	caller.Answer(monthPrompt, "o")
	caller.Expect("number 1 of 300")
	printed(t, succeed(t, data, "", "check"), "All is well: 300 accounts, 1 save and 300 scores")
}

func TestCallersCannotUseUpTheDescriptors(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	addCheapAccounts(t, data, 1, nil)
	limited := exec.Command("sh", append([]string{"-c", `ulimit -n 64 && exec "$@"`, "sh"}, serveCommandLine(data, "--ssh", "off").Args...)...)
	server := awaitServer(t, limited)
	player := atBusiness(t, server, "p0")
	var crowd []*calltest.Client
	for range 100 {
		crowd = append(crowd, calltest.Dial(t, server.address["telnet"]))
	}
	crowd[99].Expect("Every line is busy")
	player.Type("o")
	player.Expect("February")
	for _, caller := range crowd {
		caller.HangUp()
	}
	calltest.Eventually(t, "a new call is answered", func() bool {
		_, got := calltest.Dial(t, server.address["telnet"]).ExpectAny("Handle:", "busy")
		return got == "Handle:"
	})
}

func TestAServerWithNoDescriptorsLeftLosesNothing(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	addCheapAccounts(t, data, 1, nil)
	server := startServer(t, data, "--ssh", "off")
	player := atBusiness(t, server, "p0")
	relent := squeeze(t, server, unix.RLIMIT_NOFILE, 3)
	succeed(t, data, "", "check") // by now the server has given the data file back
	waiting := calltest.Telnet(t, server.address["telnet"])
	player.Type("o")
	player.Expect("nothing has changed")
	calltest.Eventually(t, "the log says why", func() bool {
		log := server.output.String()
		return strings.Contains(log, "cannot answer") && strings.Contains(log, "too many open files")
	})
	relent()
	waiting.Expect("Handle:")
	player.Type("o")
	player.Expect("February")
	printed(t, succeed(t, data, "", "check"), "All is well")
}

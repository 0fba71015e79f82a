//go:build unix

package cmd

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/fame"
	"porthole/internal/saves"
	"porthole/storage"
)

const (
	monthPrompt, againPrompt = "this month?", "Another game?"
	monthsInGame             = 12
)

// addCheapAccounts makes p0, p1 and so on, whose passwords cost nothing to try.
func addCheapAccounts(t *testing.T, data string, count int, each func(*storage.Tx, accounts.Account) error) {
	t.Helper()
	hash, err := accounts.HashPassword(calltest.Password, accounts.Cost{MemoryKiB: 8, Passes: 1})
	if err != nil {
		t.Fatal(err)
	}
	inStore(t, data, func(tx *storage.Tx) (err error) {
		for i := range count {
			account := accounts.Account{Handle: fmt.Sprint("p", i), Password: hash, Created: time.Now()}
			if err = errors.Join(err, accounts.Add(tx, &account)); each != nil {
				err = errors.Join(err, each(tx, account))
			}
		}
		return err
	})
}

// atBusiness calls by telnet, as far as the first prompt of a game of business.
func atBusiness(t *testing.T, server *runningServer, handle string) *calltest.Client {
	t.Helper()
	caller := calltest.TelnetAs(t, server.address["telnet"], "xterm", 80, 100)
	caller.Type(handle, calltest.Password, "business")
	caller.Expect(monthPrompt)
	return caller
}

// victim is a process that is to be killed, and those who are calling it, by name.
type victim struct {
	process *exec.Cmd
	callers map[string]*calltest.Client
}

func doorVictim(t *testing.T, data, node, handle string) victim {
	t.Helper()
	overwrite(t, filepath.Join(node, "door32.sys"), []byte("0\n0\n38400\nTest\n1\nA Caller\n"+handle+"\n50\n60\n0\n1\n"))
	process := exec.Command(binary, "door", node, "--game", "business", "--data", data)
	keyboard, inErr := process.StdinPipe()
	screen, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr, process.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = process.Process.Kill() })
	return victim{process, map[string]*calltest.Client{handle + "@bbs": calltest.NewClient(t, struct {
		io.Reader
		io.WriteCloser
	}{screen, keyboard})}}
}

// answeredMoves counts the moves that a caller has seen answered: every prompt but each game's first.
func answeredMoves(caller *calltest.Client) int {
	text := caller.Raw()
	answers := strings.Count(text, monthPrompt) + strings.Count(text, againPrompt) - 1
	return answers - answers/(monthsInGame+1)
}

func TestKillingServersAndDoorsUnderLoadLosesNoAnsweredMove(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("200 rounds take most of a minute")
	}
	const rounds, telnetCallers, games = 200, 2, 8
	data, node := t.TempDir(), t.TempDir()
	addCheapAccounts(t, data, rounds*telnetCallers, nil)
	typedAhead := strings.Repeat(strings.Repeat("o\r", monthsInGame)+"y\r", games)
	dice, answered := rand.New(rand.NewPCG(9, 9)), map[string]int{}
	for round := range rounds {
		door := doorVictim(t, data, node, fmt.Sprint("d", round))
		server := startServer(t, data, "--ssh", "off")
		callers := map[string]*calltest.Client{}
		for i := range telnetCallers {
			handle := fmt.Sprint("p", round*telnetCallers+i)
			callers[handle] = calltest.TelnetAs(t, server.address["telnet"], "dumb", 80, 100)
			callers[handle].Type(handle, calltest.Password, "business")
		}
		victims := []victim{door, {server.Cmd, callers}}
		for _, act := range []func(*calltest.Client){
			func(c *calltest.Client) { c.Send(typedAhead[:2]) }, // which skips the cover's pause
			func(c *calltest.Client) { c.Expect(monthPrompt) },
			func(c *calltest.Client) { c.StopsAtMore = true; c.Send(typedAhead[2:]) },
		} {
			for _, v := range victims {
				for _, caller := range v.callers {
					act(caller)
				}
			}
		}
		// One at a time, so that the rest must go on from whatever each death leaves.
		for _, i := range dice.Perm(len(victims)) {
			victims[i].killAfter(t, 1+dice.IntN(monthsInGame))
		}
		for _, v := range victims {
			for name, caller := range v.callers {
				caller.ExpectEnd()
				caller.HangUp()
				answered[name] = answeredMoves(caller)
			}
			_ = v.process.Wait()
		}
		if round == rounds/2 {
			printed(t, succeed(t, data, "", "check"), "All is well")
		}
	}
	if midGame := verifyAnswered(t, data, answered, games); midGame < len(answered)/2 {
		t.Errorf("only %d of %d callers were cut off in full flow, which proves little", midGame, len(answered))
	}
	if report := succeed(t, data, "", "check"); !strings.HasPrefix(report, "All is well") {
		t.Errorf("the check found leavings:\n%s", report)
	}
	printed(t, succeed(t, data, "", "who"), "Nobody is on")
}

func (v victim) killAfter(t *testing.T, moves int) {
	t.Helper()
	for _, caller := range v.callers {
		calltest.Eventually(t, "moves are answered", func() bool { return answeredMoves(caller) >= moves })
	}
	_ = v.process.Process.Signal(syscall.SIGKILL)
}

// verifyAnswered compares the data with what callers saw, and counts those who had moves left to make.
func verifyAnswered(t *testing.T, data string, answered map[string]int, games int) (midGame int) {
	t.Helper()
	inStore(t, data, func(tx *storage.Tx) error {
		entries, err := fame.Top(tx, "business", len(answered)+1)
		listed, total := map[string]int{}, 0
		for _, entry := range entries {
			listed[entry.Name]++
		}
		for name, seen := range answered {
			account, _ := accounts.Named(tx, name)
			save, _ := saves.Get(tx, account.ID, "business")
			stored := save.Played*monthsInGame + save.Moves%monthsInGame
			if stored < seen || stored > games*monthsInGame || listed[name] != min(save.Played, 1) {
				t.Errorf("%s saw %d moves answered; %d are stored, with %d games finished and %d scores", name, seen, stored, save.Played, listed[name])
			}
			if total += seen; stored < games*monthsInGame {
				midGame++
			}
		}
		t.Logf("%d callers, %d cut off in full flow, %d answered moves, %d scores", len(answered), midGame, total, len(entries))
		return err
	})
	return midGame
}

func TestKillingAServerUnderACrowdLosesNoAnsweredMove(t *testing.T) {
	t.Parallel()
	const rounds, crowd, games = 8, 32, 12
	data := t.TempDir()
	addCheapAccounts(t, data, rounds*crowd, nil)
	dice, answered := rand.New(rand.NewPCG(9, 9)), map[string]int{}
	for round := range rounds {
		server := startServer(t, data, "--ssh", "off")
		callers := map[string]*calltest.Client{}
		for i := range crowd {
			handle := fmt.Sprint("p", round*crowd+i)
			callers[handle] = calltest.TelnetAs(t, server.address["telnet"], "dumb", 80, 100)
			callers[handle].Type(handle, calltest.Password, "business", "o")
		}
		for _, caller := range callers {
			caller.Expect(monthPrompt)
			caller.StopsAtMore = true
		}
		for _, caller := range callers {
			caller.Send(strings.Repeat(strings.Repeat("o\r", monthsInGame)+"y\r", games)[2:])
		}
		victim{server.Cmd, callers}.killAfter(t, 4*monthsInGame+dice.IntN(monthsInGame))
		for handle, caller := range callers {
			caller.ExpectEnd()
			caller.HangUp()
			answered[handle] = answeredMoves(caller)
		}
		_ = server.Wait()
	}
	verifyAnswered(t, data, answered, games)
	printed(t, succeed(t, data, "", "check"), "All is well")
}

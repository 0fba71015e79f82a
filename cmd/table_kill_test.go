//go:build unix

package cmd

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"porthole/config"
	"porthole/games"
	"porthole/games/catalogue"
	"porthole/internal/calltest"
	"porthole/internal/play"
	"porthole/internal/schema"
	"porthole/internal/tables"
	"porthole/storage"
)

// gameNight is a table of six: three call a server, and three each have a door process.
type gameNight struct {
	t       *testing.T
	data    string
	code    tables.Code
	keeper  tables.Keeper
	server  *runningServer
	doors   [6]*exec.Cmd
	callers [6]*calltest.Client
}

const seatsByTelnet = 3

// seat gives a seat's call, at its table, and calls again if it has none.
func (n *gameNight) seat(seat int) *calltest.Client {
	if n.callers[seat] != nil {
		return n.callers[seat]
	}
	var caller *calltest.Client
	if seat < seatsByTelnet {
		if n.server == nil {
			n.server = startServer(n.t, n.data, "--ssh", "off")
		}
		caller = calltest.TelnetAs(n.t, n.server.address["telnet"], "dumb", 80, 100)
		caller.Type(fmt.Sprint("p", seat), calltest.Password)
	} else {
		node := n.t.TempDir()
		overwrite(n.t, filepath.Join(node, "door32.sys"), fmt.Appendf(nil, "0\n0\n38400\nTest\n1\nA Caller\np%d\n50\n60\n0\n1\n", seat))
		door := exec.Command(binary, "door", node, "--data", n.data)
		caller = calltest.NewClient(n.t, struct {
			io.Reader
			io.WriteCloser
		}{sure(door.StdoutPipe())(n.t), sure(door.StdinPipe())(n.t)})
		if err := door.Start(); err != nil {
			n.t.Fatal(err)
		}
		n.t.Cleanup(func() { _ = door.Process.Kill(); _ = door.Wait() })
		n.doors[seat] = door
	}
	caller.Type("join "+string(n.code), "who")
	caller.Expect("Table " + string(n.code))
	n.callers[seat] = caller
	return caller
}

// cutOff ends a seat's call: by dropping its line, or by killing its process, with all who call that.
func (n *gameNight) cutOff(seat int, kill bool) {
	switch {
	case n.callers[seat] == nil:
	case !kill:
		n.callers[seat].HangUp()
	case seat < seatsByTelnet:
		n.server.stop(syscall.SIGKILL)
		n.server = nil
		clear(n.callers[:seatsByTelnet])
	default:
		_ = n.doors[seat].Process.Kill()
		_, _ = n.doors[seat].Process.Wait()
	}
	n.callers[seat] = nil
}

// stored reads the table, and applies no deadline.
func (n *gameNight) stored() *tables.Table {
	return sure(storage.Read(n.keeper.Store, func(tx *storage.Tx) (*tables.Table, error) { return n.keeper.Get(tx, n.code) }))(n.t)
}

// runOut has the round's time run out, and tells every process at once.
func (n *gameNight) runOut() {
	err := n.keeper.Store.Update(func(tx *storage.Tx) error {
		_, err := n.keeper.Change(tx, n.code, tables.Person{Player: 1}, func(c *tables.Change) error {
			c.Deadline, c.Talk = time.Now(), nil
			return c.Say("Time!")
		})
		return err
	})
	if err != nil {
		n.t.Fatal(err)
	}
}

// sailed gives each seat's order in the voyage before, or "mate".
func sailed(t *testing.T, table games.Table) (orders [6]string) {
	var facts struct {
		Captains []struct {
			Last struct {
				Port   int
				Stance string
				ByMate bool `json:"by_mate"`
			}
		}
	}
	if err := json.Unmarshal(sure(json.Marshal(table.Facts(games.Onlooker)))(t), &facts); err != nil {
		t.Fatal(err)
	}
	for seat, captain := range facts.Captains {
		if orders[seat] = fmt.Sprint(captain.Last.Port, " ", captain.Last.Stance); captain.Last.ByMate {
			orders[seat] = "mate"
		}
	}
	return orders
}

func TestSixSeatsOutliveKillsAndDroppedLines(t *testing.T) {
	t.Parallel()
	n, dice := &gameNight{t: t, data: t.TempDir()}, rand.New(rand.NewPCG(6, 6))
	addCheapAccounts(t, n.data, seatsByTelnet, nil)
	n.code = tables.Code(playSeas(t, n.data, "--as", "p0", "--seats", "6", "--turn-time", "30m").Facts.Table)
	store := sure(storage.Open(n.data, schema.Default(catalogue.All()...)))(t)
	defer store.Close()
	n.keeper = tables.Keeper{Host: play.NewHost(store, new(config.Default()), slog.New(slog.DiscardHandler), catalogue.All())}
	for seat := range n.callers {
		n.seat(seat)
	}
	cuts := 0
	for voyage := 1; voyage <= 12; voyage++ {
		var wanted [6]string
		order := dice.Perm(len(wanted))
		absent := voyage%2 == 0
		if absent {
			wanted[order[0]] = "mate"
			n.cutOff(order[0], dice.IntN(2) == 0)
			order = order[1:]
		}
		for _, seat := range order {
			choices := n.stored().State.Prompt(seat).Choices
			wanted[seat] = choices[dice.IntN(9)].Key
			if dice.IntN(5) == 0 {
				// This order is on its way, so it may be lost, but not in part.
				n.seat(seat).Type(wanted[seat])
				time.Sleep(time.Duration(dice.IntN(3000)) * time.Microsecond)
				n.cutOff(seat, true)
				cuts++
			}
			if table := n.stored(); table.Round == voyage && table.Awaits(seat) {
				n.order(seat, voyage, wanted[seat])
			}
			if dice.IntN(5) == 0 {
				n.cutOff(seat, dice.IntN(2) == 0)
				cuts++
			}
		}
		if absent {
			n.runOut()
			n.cutOff(order[0], true)
			n.seat(order[1])
		}
		calltest.Eventually(t, "the voyage resolves", func() bool { return n.stored().Round > voyage })
		if table := n.stored(); table.Round != voyage+1 || sailed(t, table.State) != wanted {
			t.Fatalf("after voyage %d the table is at %d, with the orders %q; want %q", voyage, table.Round, sailed(t, table.State), wanted)
		}
	}
	t.Logf("%d cuts at random, 6 absences and 6 kills at a deadline", cuts)
	printed(t, succeed(t, n.data, "", "check"), "All is well")
}

// order gives an order once the seat has been shown its voyage, and waits until it is acknowledged.
func (n *gameNight) order(seat, voyage int, order string) {
	caller, heading := n.seat(seat), fmt.Sprintf("Voyage %d of 12", voyage)
	if !strings.Contains(caller.Text(), heading) {
		caller.Expect(heading)
	}
	// Lines are taken in turn, so the reply to "?" comes after that to the order.
	caller.Type("", order, "?")
	caller.Expect("At a table:")
}

//go:build unix

package door_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"porthole/config"
	"porthole/door/internal/call"
	"porthole/door/internal/doortest"
	"porthole/door/internal/terminal"
	"porthole/internal/tables"
	"porthole/storage"
)

// captain is a caller that keeps nothing of what it reads.
type captain struct {
	net.Conn
	screen *bufio.Reader
}

func (c captain) await(b *testing.B, words string) {
	for tail := []byte(nil); !bytes.HasSuffix(tail, []byte(words)); {
		next, err := c.screen.ReadByte()
		if err != nil {
			b.Error(err)
			return
		}
		tail = append(tail[max(0, len(tail)-len(words)):], next)
	}
}

// seatFour opens a table of four, whose last two seats call the other door.
func seatFour(b *testing.B, here, there *doortest.Door, number, wanted int) (captains []captain) {
	var code tables.Code
	for seat, d := range []*doortest.Door{here, here, there, there} {
		account, err := d.Accounts.Vouched(fmt.Sprint("p", 4*number+seat), "")
		if err == nil && seat == 0 {
			err = d.Store.Update(func(tx *storage.Tx) error {
				t, err := tables.Keeper{Host: d.Host}.Open(tx, d.Host.Games[1], tables.Person{Player: account.ID}, tables.Options{Wanted: wanted})
				code = t.Code
				return err
			})
		}
		if err != nil {
			b.Fatal(err)
		}
		near, far := net.Pipe()
		b.Cleanup(func() { _ = far.Close() })
		_ = far.SetDeadline(time.Now().Add(3 * time.Minute))
		// A terminal that cannot move its cursor is spared the crossing, which takes its time on purpose.
		wire := terminal.Fixed(near, terminal.Traits{Type: "dumb", Batch: true})
		go d.Serve(d.Terminal(wire), call.Caller{Way: "pipe", Account: &account, Game: "join " + string(code)})
		c := captain{far, bufio.NewReader(far)}
		c.await(b, "-- ")
		captains = append(captains, c)
	}
	return captains
}

// playTable plays a game at a brisk pace, and gives how long each voyage's last order took to put the next voyage on all four screens.
func playTable(b *testing.B, captains []captain, dice *rand.Rand) (times []time.Duration) {
	const thinking = 2 * time.Second
	for voyage := 1; voyage < 12; voyage++ {
		var screens sync.WaitGroup
		for _, c := range captains {
			screens.Go(func() { c.await(b, fmt.Sprintf("Voyage %d of 12", voyage+1)) })
		}
		var last time.Time
		for _, seat := range dice.Perm(len(captains)) {
			time.Sleep(time.Duration(dice.Int64N(int64(thinking))))
			last = time.Now()
			fmt.Fprintf(captains[seat], "%d run\r", 2+voyage%2)
		}
		screens.Wait()
		times = append(times, time.Since(last))
	}
	return times
}

func BenchmarkLastOrderToEveryScreen(b *testing.B) {
	for _, size := range []struct{ tables, stores int }{{1, 1}, {200, 1}, {200, 2}} {
		b.Run(fmt.Sprintf("tables=%d/stores=%d", size.tables, size.stores), func(b *testing.B) {
			w := seasTown(b, func(s *config.Settings) { s.Limits.IdleTime = 0 })
			if size.stores == 1 {
				w.there.Close()
				w.there = w.here
			}
			var mu sync.Mutex
			var times []time.Duration
			var playing sync.WaitGroup
			var all [][]captain
			for number := range size.tables {
				all = append(all, seatFour(b, w.here, w.there, number, 4))
			}
			for number, captains := range all {
				playing.Go(func() {
					own := playTable(b, captains, rand.New(rand.NewPCG(1, uint64(number))))
					mu.Lock()
					defer mu.Unlock()
					times = append(times, own...)
				})
			}
			playing.Wait()
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}

func BenchmarkWaitingTables(b *testing.B) {
	used := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	for _, count := range []int{0, 200} {
		b.Run(fmt.Sprint("tables=", count), func(b *testing.B) {
			const span = 10 * time.Second
			w := seasTown(b, nil)
			for number := range count {
				for _, c := range seatFour(b, w.here, w.there, number, 0) {
					go func() { _, _ = c.screen.WriteTo(io.Discard) }()
				}
			}
			time.Sleep(2 * time.Second)
			before := used()
			time.Sleep(span)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*float64(used()-before)/float64(span), "%-of-a-core")
		})
	}
}

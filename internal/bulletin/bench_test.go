package bulletin

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/storage"
)

// scorers gives a function that has so many new players each finish a game within a second, and times their last moves.
func scorers(b *testing.B, wanted config.Bulletins, count int) func() []time.Duration {
	h := openHall(b, wanted)
	b.Cleanup(h.Keep())
	var players int
	must := func(err error) {
		if err != nil {
			b.Error(err)
		}
	}
	return func() []time.Duration {
		sessions, times := make([]*play.Session, count), make([]time.Duration, count)
		for i := range sessions {
			players++
			account := accounts.Account{Handle: fmt.Sprint("player", players)}
			must(h.host.Store.Update(func(tx *storage.Tx) error { return accounts.Add(tx, &account) }))
			session, err := h.host.Open(h.host.Games[0], play.Participant{Player: account.ID}, true)
			for must(err); session.Moves() < 11; must(err) {
				_, err = session.Answer("o")
			}
			sessions[i] = session
		}
		var moving sync.WaitGroup
		for i, session := range sessions {
			time.Sleep(time.Second / time.Duration(count))
			moving.Go(func() {
				began := time.Now()
				reply, err := session.Answer("o")
				if times[i] = time.Since(began); reply.Placing == nil {
					b.Errorf("no score: %v", err)
				}
			})
		}
		moving.Wait()
		return times
	}
}

// BenchmarkScoringMove takes turns at 100 scores in a second with bulletins off and on, and gives the median move of each.
func BenchmarkScoringMove(b *testing.B) {
	without := scorers(b, config.Bulletins{}, 100)
	with := scorers(b, config.Bulletins{ANSI: "{game}.ans", Text: "{game}.txt", Top: 25}, 100)
	var off, on []time.Duration
	for b.Loop() {
		off, on = append(off, without()...), append(on, with()...)
	}
	median := func(times []time.Duration) float64 {
		slices.Sort(times)
		return times[len(times)/2].Seconds() * 1000
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(off), "off-ms")
	b.ReportMetric(median(on), "on-ms")
	b.ReportMetric(median(on)/median(off), "on/off")
}

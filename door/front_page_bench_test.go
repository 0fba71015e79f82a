//go:build unix

package door_test

import (
	"bufio"
	"errors"
	"fmt"
	"testing"
	"time"

	"porthole/config"
	"porthole/games/catalogue"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/fame"
	"porthole/internal/mail"
	"porthole/internal/play"
	"porthole/internal/saves"
	"porthole/internal/tables"
	"porthole/storage"
)

// crowd fills a town with players who each have a score today and of all time, and letters, and a table for every ten.
func (w *town) crowd(players int) {
	host, now := w.here.Host, w.here.Host.Clock()
	err := w.here.Store.Update(func(tx *storage.Tx) (err error) {
		for i := range players {
			account := accounts.Account{Handle: fmt.Sprint("p", i), Created: now}
			err = errors.Join(err, accounts.Add(tx, &account))
			var boards []string
			for _, game := range host.Games {
				boards = append(boards, game.Leaderboard(play.Ranked), game.DayLeaderboard(host.Today()))
			}
			err = errors.Join(err, fame.Add(tx, fame.Score{Run: saves.NewRun(tx), Player: account.ID, Score: int64(i), Leaderboards: boards}))
			for range 5 {
				err = errors.Join(err, mail.Send(tx, max(account.ID-1, 1), mail.Letter{From: account.ID, Date: now, Text: "Ahoy there."}))
			}
			if i%10 == 9 {
				_, opening := tables.Keeper{Host: host}.Open(tx, host.Games[0], tables.Person{Player: account.ID}, tables.Options{Public: true})
				err = errors.Join(err, opening)
			}
		}
		return err
	})
	if err != nil {
		w.t.Fatal(err)
	}
}

func BenchmarkFrontPage(b *testing.B) {
	for _, players := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			w := newTown(b, func(s *config.Settings) { s.Limits.LinesPerSecond = 0 }, catalogue.All()...)
			w.crowd(players)
			far := w.serve(w.here, "p50", xterm(0))
			_ = far.SetDeadline(time.Now().Add(time.Minute))
			c := captain{far, bufio.NewReader(far)}
			for c.await(b, calltest.Lobby); b.Loop(); c.await(b, calltest.Lobby) {
				fmt.Fprint(c, "page nobody\r") // which is refused, and so draws the lobby again
			}
		})
	}
}

//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"porthole/games"
	"porthole/games/catalogue"
	"porthole/games/taipan"
	"porthole/internal/accounts"
	"porthole/internal/fame"
	"porthole/internal/saves"
	"porthole/internal/schema"
	"porthole/storage"
)

const password = "benchmark"

func handle(player int) string { return fmt.Sprintf("player%06d", player) }

// makeData makes a data folder of players with a cheap hash, a saved game of Taipan! and so many scores each.
func (b *bench) makeData(players, scoresEach int) string {
	// A larger transaction would leave far more free pages than play ever does, and every move rewrites their list.
	const playersAtOnce = 100
	data := must(os.MkdirTemp(b.folder, "data"))
	store := must(storage.Open(data, schema.Default(catalogue.All()...)))
	defer store.Close()
	hash := must(accounts.HashPassword(password, accounts.Cost{MemoryKiB: 8, Passes: 1}))
	random, now, rules := rand.New(rand.NewPCG(1, 1)), time.Now().Truncate(time.Second), taipan.Classic()
	info := rules.Info()
	var boards []string
	for _, game := range catalogue.All() {
		boards = append(boards, game.Info().ID)
	}
	for month := 0; len(boards) < scoresEach; month++ {
		boards = append(boards, info.ID+"/month/"+now.AddDate(0, -month, 0).Format("2006-01"))
	}
	for first := 0; first < players; first += playersAtOnce {
		check(store.Update(func(tx *storage.Tx) error {
			for player := first; player < min(first+playersAtOnce, players); player++ {
				account := accounts.Account{Handle: handle(player), Password: hash, Created: now, LastCall: now}
				tx.Fail(accounts.Add(tx, &account))
				seed := games.SeedOf(int64(player))
				deal := saves.Deal{Game: info.ID, Rules: info.Rules, Seed: string(must(seed.MarshalText()))}
				tx.Fail(saves.Put(tx, account.ID, info.ID, &saves.Save{Deal: deal, Moved: now, Format: info.Format, Snapshot: must(rules.New(games.Setup{Seed: seed}).Marshal())}))
				for _, board := range boards[:scoresEach] {
					tx.Fail(fame.Add(tx, fame.Score{Run: saves.NewRun(tx), Player: account.ID, Deal: deal, Score: random.Int64N(100_000), Date: now, Leaderboards: []string{board}}))
				}
			}
			return nil
		}))
	}
	return data
}

func commits(data string) int {
	store := must(storage.Open(data, schema.Default(catalogue.All()...)))
	defer store.Close()
	return must(store.Commits())
}

func (b *bench) tenTimesTheData() {
	const scoresEach = 10
	small, large := b.makeData(*callers, scoresEach), b.makeData(10**callers, scoresEach)
	compare := func(work string, rounds int, onSmall, onLarge func() time.Duration) {
		before, after := medians(rounds, onSmall, onLarge)
		b.reportRatio(fmt.Sprintf("%s, with %d players and %d scores", work, 10**callers, 10**callers*scoresEach), after, "a tenth of the data", before, 1.5)
	}
	startUp := func(data string) func() time.Duration {
		return func() time.Duration {
			defer b.cleanUp()
			return timed(func() { b.serve(data) })()
		}
	}
	compare("Start-up", 21, startUp(small), startUp(large))
	one, other := logIn(b.serve(small), *callers/2), logIn(b.serve(large), *callers/2)
	compare("A move", 500, afterRest(one.move), afterRest(other.move))
	one.answer("quit")
	other.answer("quit")
	again := func(c *caller) func() time.Duration {
		return func() time.Duration {
			c.seeHallOfFame(timed)
			return c.seeHallOfFame(timed)
		}
	}
	compare("The hall of fame and one's own ranks", 200, again(one), again(other))
	closed := func(c *caller) func() time.Duration {
		return func() time.Duration { return c.seeHallOfFame(afterRest) }
	}
	before, after := medians(200, closed(one), closed(other))
	b.note("The same, opening the file for each screen", times(after, before), "a tenth of the data: "+short(before))
}

// seeHallOfFame times two screens, every game's leader and one game's board, and goes back to the lobby.
func (c *caller) seeHallOfFame(clock func(step func()) func() time.Duration) time.Duration {
	defer c.answer("q")
	defer c.answer("q")
	return clock(func() { c.answer("fame") })() + clock(func() { c.answer("taipan") })()
}

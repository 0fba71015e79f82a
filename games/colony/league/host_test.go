package league

import (
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"porthole/ansi"
	"porthole/config"
	"porthole/games"
	"porthole/games/colony/internal/rules"
	"porthole/games/gametest"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/schema"
	"porthole/storage"
)

var london, _ = time.LoadLocation("Europe/London")

// openHost is the real store and play engine, in London, with a clock that the test moves.
func openHost(folder string, days int, now *time.Time) (*play.Host, error) {
	settings := config.Default()
	table := settings.SharedGame("league")
	table.SeasonDays, table.Own = config.Count(days), game{}.Settings()
	settings.TimeZone.Location, settings.Shared = london, map[string]config.SharedGame{"league": table}
	store, err := storage.Open(folder, schema.Default(Game()))
	if err != nil {
		return nil, err
	}
	host := play.NewHost(store, &settings, slog.New(slog.NewTextHandler(os.Stderr, nil)), []games.Game{Game()})
	host.Clock = func() time.Time { return *now }
	return host, nil
}

// testHost has players numbered from 1, named p1 and so on.
func testHost(t testing.TB, folder string, days int, now *time.Time, players int) *play.Host {
	t.Helper()
	host, err := openHost(folder, days, now)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(host.Store.Close)
	if err := host.Store.Update(func(tx *storage.Tx) error {
		for i := range players {
			tx.Fail(accounts.Add(tx, &accounts.Account{Handle: fmt.Sprint("p", i+1)}))
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return host
}

func call(t testing.TB, host *play.Host, player int, lines ...string) *play.Session {
	t.Helper()
	who := play.Participant{Player: accounts.PlayerID(player)}
	if err := host.Store.View(func(tx *storage.Tx) error {
		account, err := accounts.Get(tx, who.Player)
		who.Epoch = account.Epoch // a call logs in afresh, as it must after a rename
		return err
	}); err != nil {
		t.Fatal(err)
	}
	session, err := host.Open(host.Games[0], who, false)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines {
		answer(t, session, line)
	}
	return session
}

func answer(t testing.TB, session *play.Session, line string) {
	if reply, err := session.Answer(line); err != nil || reply.Refusal != nil {
		t.Fatalf("%q: %v, %v", line, reply.Refusal, err)
	}
}

// flat gives blocks' words on one line.
func flat(blocks ...ansi.Block) string {
	return strings.Join(strings.Fields(gametest.Text(blocks...)), " ")
}

// audit checks that the colonies, rivals too, hold just what the galaxy's books say once their mail
// is in, that escrow backs just the open offers, and that each colony stands once in the ranks.
func audit(t testing.TB, r *realm, charters map[string]*charter) {
	t.Helper()
	for key, data := range r.world.Records.Scan(rivalKeys) {
		var c charter
		if r.decode(key, data, &c) {
			charters[strings.TrimPrefix(key, rivalKeys)] = &c
		}
	}
	promised, open := map[string]rules.Escrow{}, int64(0)
	for o := range r.openOffers() {
		escrow := promised[o.Owner]
		if open++; o.Buying {
			escrow.Cash += o.total()
		} else {
			escrow.Goods[o.Good] += o.Units
		}
		promised[o.Owner] = escrow
	}
	dollars := r.Books.Home + r.Books.Reach + r.Books.Paid - r.Books.Charged
	var units rules.Amounts
	var unranked int64
	for good := range units {
		units[good] = r.Books.Made[good] + r.Books.Bought[good] - r.Books.Sold[good]
	}
	for id, c := range charters {
		v := &visit{realm: r, charter: c, id: id}
		r.get(memberKeys+id, &v.member)
		if v.member.Zone != 0 {
			z, escrow := r.readZone(v.member.Zone), promised[id]
			sealed := z.Seats[z.seatOf(id)].Sealed
			for _, need := range z.Needs {
				escrow.Goods[need.Good] += sealed.Cargo[need.Turn-z.Turn]
			}
			escrow.Cash += sealed.Bid
			promised[id] = escrow
		}
		if !r.ranks(id) {
			unranked++
		}
		if v.collect(); c.Colony.Escrow != promised[id] || c.Played != v.member.Played {
			t.Errorf("%s holds %v in escrow for offers of %v, and has played %d months of the %d on record", id, c.Colony.Escrow, promised[id], c.Played, v.member.Played)
		}
		dollars -= c.Colony.Cash + c.Colony.Escrow.Cash - atHome(&c.Colony.Ledger)
		for good := range rules.Goods {
			units[good] -= c.Colony.Stock[good] + c.Colony.Coming(good) + c.Colony.Escrow.Goods[good]
		}
	}
	if dollars != 0 || units != (rules.Amounts{}) {
		t.Errorf("day %d: $%d and these units are unaccounted for: %v", r.Day, dollars, units)
	}
	var ranked int64
	for ranked = range r.ranked() {
		continue
	}
	if open != r.Offers || ranked != r.Colonies || ranked+unranked != int64(len(charters)) {
		t.Errorf("%d offers and %d colonies, with %d ranked; the galaxy counts %d and %d", open, len(charters), ranked, r.Offers, r.Colonies)
	}
}

func TestTheHallOfFameFollowsRenamedAndDeletedPlayers(t *testing.T) {
	now := opening
	host := testHost(t, t.TempDir(), 1, &now, 3)
	call(t, host, 1, "end now")
	call(t, host, 2, "borrow 2k", "end now", "end now")
	call(t, host, 3)
	if err := host.Store.Update(func(tx *storage.Tx) error {
		_, err := accounts.Change(tx, 2, func(account *accounts.Account) error { account.Handle = "grace"; return nil })
		tx.Fail(accounts.Delete(tx, 1))
		return err
	}); err != nil {
		t.Fatal(err)
	}
	if board := flat(call(t, host, 3).State.View()...); !strings.Contains(board, "grace") || strings.Contains(board, "p1") || strings.Contains(board, "p2") {
		t.Errorf("the board should name grace, and neither p1 nor p2: %s", board)
	}
	now = now.AddDate(0, 0, 1)
	wantWords(t, flat(call(t, host, 2).Greeting...), "Season 1 is over", "You are Galactic Champion")
	// One player has gone, and one never ended a month.
	if entries, err := host.Standings("league/reach", 9, 0); err != nil || len(entries) != 1 || entries[0].Name != "grace" || entries[0].Title != champion {
		t.Errorf("the hall of fame holds %+v, %v; want grace alone, as champion", entries, err)
	}
}

func TestAWatcherIsShownNoSealedOrder(t *testing.T) {
	now := opening
	host := testHost(t, t.TempDir(), 28, &now, 1)
	session := call(t, host, 1, "claim 4321", "raid vega 2")
	snapshot, _ := session.State.Marshal()
	blocks, err := host.Games[0].Draw(play.Frame{Format: format, Snapshot: snapshot})
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, flat(blocks...), "p1", "sealed")
	lackWords(t, flat(blocks...), "4,321", "raid", "Cash")
}

func TestPeacefulAndReachSeasonsAreRankedApart(t *testing.T) {
	now := opening
	host := testHost(t, t.TempDir(), 1, &now, 2)
	for player, reach := range []bool{false, true} {
		host.Settings().Shared["league"].Own.(*settings).Reach = reach
		call(t, host, player+1, "end now")
		now = now.AddDate(0, 0, 1)
		if _, err := host.KeepTime(); err != nil {
			t.Fatal(err)
		}
	}
	var got []string
	for _, division := range host.Divisions(host.Games[0]) {
		entries, _ := host.Standings(division.Leaderboard, 9, 0)
		for _, entry := range entries {
			got = append(got, fmt.Sprint(entry.Rank, " ", entry.Name, " ", host.Listing(entry).Division))
		}
	}
	if want := []string{"1 p2 reach", "1 p1 "}; !slices.Equal(got, want) {
		t.Errorf("the leaderboards hold %q, want %q", got, want)
	}
}

// BenchmarkDeal is a sale through the play engine and the store, in leagues where every colony has an offer open.
func BenchmarkDeal(b *testing.B) {
	for _, colonies := range []int{10, 1000} {
		now := opening
		host := testHost(b, b.TempDir(), 28, &now, colonies)
		var session *play.Session
		for player := range colonies {
			session = call(b, host, player+1, "sell 1 food now", "offer 5 food")
		}
		session.State.(*state).Colony.Stock[rules.Ice] = 1_000_000
		b.Run(fmt.Sprint(colonies, " colonies"), func(b *testing.B) {
			for b.Loop() {
				answer(b, session, "sell 1 ice now")
			}
		})
	}
}

// BenchmarkOpen is the first call after a day, and after a year in which a season of 50 colonies ran out.
func BenchmarkOpen(b *testing.B) {
	const colonies = 50
	for _, days := range []int{1, 365} {
		b.Run(fmt.Sprint("after ", days, " days"), func(b *testing.B) {
			now := opening
			host := testHost(b, b.TempDir(), 28, &now, colonies)
			for b.Loop() {
				b.StopTimer()
				for player := range colonies {
					call(b, host, player+1, "end now")
				}
				now = now.AddDate(0, 0, days)
				b.StartTimer()
				call(b, host, 1)
			}
		})
	}
}

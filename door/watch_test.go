package door_test

import (
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/door/internal/terminal"
	"porthole/games"
	"porthole/games/gametest"
	"porthole/games/taipan"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/saves"
	"porthole/internal/watch"
	"porthole/storage"
)

// watched gives ada in a game at one door, and bob watching from the other.
func watched(t *testing.T) (w *town, ada, bob *calltest.Client) {
	t.Helper()
	w = toyTown(t)
	ada, bob = w.call(w.here, "ada"), w.call(w.there, "bob")
	ada.Type("1", "5")
	ada.Expect("The total is 5.")
	w.awaitPlayer("ada")
	bob.Type("p", "w", "1")
	holds(t, bob.Expect("People:"), "ada │ Toy", "2 on now")
	bob.Expect("The total is 5.")
	ada.Expect("bob is watching")
	return w, ada, bob
}

func TestAWatcherSeesMovesAndNothingElseThatIsTyped(t *testing.T) {
	_, ada, bob := watched(t)
	ada.Type("my secret", "7 8")
	ada.Expect("(1 watching) " + calltest.ToyPrompt)
	holds(t, bob.Expect("The total is 20."), "(0 to 1,000) 7", "The total is 12.")
	ada.Type("0", "y")
	bob.Expect("The total is 0.")
	ada.Type("quit")
	bob.Expect("ada has left the game")
	lacks(t, bob.Text(), "secret", "total\"")
}

func TestAWatcherWhoLeavesIsNoLongerCounted(t *testing.T) {
	_, ada, bob := watched(t)
	bob.Type("")
	bob.Expect("People:")
	ada.Type("1")
	ada.Expect("The total is 6.")
	lacks(t, ada.Expect(calltest.ToyPrompt), "watching")
}

func TestAPlayerCanForbidWatching(t *testing.T) {
	w, ada, bob := watched(t)
	ada.Type(" Private", "1")
	ada.Expect("The total is 6.")
	bob.Answer("closed it to watchers", "")
	bob.Type("w")
	bob.Expect("nothing to watch")
	lacks(t, bob.Text(), "The total is 6.")
	if err := w.there.Host.Watch(accounts.Proof{}, 1, w.there.Host.Games[0], watch.Watcher{Name: "bob"}); err == nil {
		t.Error("a private player was watched")
	}
	ada.Type("quit", "s", "a", "q", "1")
	ada.Expect("Allow watching: on")
	w.awaitPlayer("ada")
	ada.Expect("The total is 6.")
	if err := w.there.Host.Watch(accounts.Proof{}, 1, w.there.Host.Games[0], watch.Watcher{Name: "bob"}); err != nil {
		t.Errorf("once it is allowed again: %v", err)
	}
}

func TestAKilledWatcherGoesAway(t *testing.T) {
	w, ada, _ := watched(t)
	// A killed process leaves its watcher in the audience, and no call among those who are on.
	if err := w.there.Host.Watch(accounts.Proof{}, 1, w.there.Host.Games[0], watch.Watcher{Name: "killed", Ticket: "x"}); err != nil {
		t.Fatal(err)
	}
	ada.Type("1")
	ada.Expect("(2 watching)")
	w.pass(time.Minute)
	calltest.Eventually(t, "only the living watch", func() bool {
		audience, _ := storage.Read(w.here.Store, func(tx *storage.Tx) (watch.Audience, error) { return watch.AudienceOf(tx, 1, "toy"), nil })
		return slices.Equal(audience.Names, []string{"bob"})
	})
}

// joinAudience has a guest watch the first game on offer, and stop reading at the watcher's prompt.
func (w *town) joinAudience(d *doortest.Door) net.Conn {
	w.t.Helper()
	conn := w.serve(d, "guest", xterm(0))
	go func() { _, _ = io.WriteString(conn, "watch\r1\r") }()
	_ = conn.SetReadDeadline(time.Now().Add(calltest.Patience))
	var seen []byte
	for buffer := make([]byte, 4096); !strings.Contains(string(seen), "stops."); {
		count, err := conn.Read(buffer)
		if seen = append(seen, buffer[:count]...); err != nil {
			w.t.Fatalf("%v: %s", err, seen)
		}
	}
	_ = conn.SetReadDeadline(time.Time{})
	return conn
}

func TestAWatcherWhoNeverReadsHoldsNobodyUp(t *testing.T) {
	w, ada, bob := watched(t)
	w.joinAudience(w.here)
	w.joinAudience(w.there)
	ada.Type(strings.Repeat("2 ", 100))
	ada.Expect("The total is 205.")
	bob.Expect("The total is 205.")
}

// promptedWire says when a prompt has been written out.
type promptedWire struct {
	terminal.Wire
	prompted chan struct{}
}

func (promptedWire) BeforePrompt(bool) {}
func (p promptedWire) AfterPrompt()    { p.prompted <- struct{}{} }

// BenchmarkWatchedMove times Taipan! from Enter to the next prompt. The watchers are in the player's own process, where they cost it most.
func BenchmarkWatchedMove(b *testing.B) {
	b.Run("unwatched", func(b *testing.B) { timeWatchedMoves(b, 0) })
	b.Run("100 watchers", func(b *testing.B) { timeWatchedMoves(b, 100) })
}

func timeWatchedMoves(b *testing.B, watchers int) {
	const thinkingTime = 5 * time.Millisecond
	game, prompted := taipan.Classic(), make(chan struct{}, 1)
	w := newTown(b, func(s *config.Settings) { s.Limits.LinesPerSecond, s.Limits.UnreadTime = 0, 0 }, game)
	player := w.serve(w.here, "ada", func(conn net.Conn) terminal.Wire { return promptedWire{xterm(0)(conn), prompted} })
	drain := func(conn net.Conn) { _, _ = io.Copy(io.Discard, conn) }
	go drain(player)
	enter := func(line string) time.Duration {
		began := time.Now()
		_, _ = io.WriteString(player, line+"\r")
		<-prompted
		return time.Since(began)
	}
	<-prompted
	enter("1")
	w.awaitPlayer("ada")
	for i := range watchers {
		if conn := w.joinAudience(w.here); i%2 == 0 {
			go drain(conn)
		}
	}
	var times []time.Duration
	for bot := gametest.Random(1); b.Loop(); time.Sleep(thinkingTime) {
		if state := savedState(b, w.here.Store, game, watchers); state.Result().Over {
			enter("y")
		} else {
			times = append(times, enter(bot(state)))
		}
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

// savedState gives the first player's game, and makes sure that it still has its audience.
func savedState(b *testing.B, store *storage.Store, game games.Game, watchers int) games.State {
	id := game.Info().ID
	state, err := storage.Read(store, func(tx *storage.Tx) (games.State, error) {
		if count := len(watch.AudienceOf(tx, 1, id).Names); count != watchers {
			b.Errorf("%d are watching, want %d", count, watchers)
		}
		save, err := saves.Get(tx, 1, id)
		if err != nil {
			return nil, err
		}
		return game.Load(save.Format, save.Snapshot)
	})
	if err != nil {
		b.Fatal(err)
	}
	return state
}

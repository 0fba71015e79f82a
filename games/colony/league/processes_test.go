//go:build unix

package league

import (
	"bufio"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/bot"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/saves"
	"porthole/storage"
)

const (
	botCount = 50
	// childVariable makes the test binary a door process: it holds the data folder, the season's days and the time.
	childVariable = "LEAGUE_TEST_DOOR"
)

func TestMain(m *testing.M) {
	orders := strings.Split(os.Getenv(childVariable), "\n")
	if len(orders) != 3 {
		m.Run()
		return
	}
	days, _ := strconv.Atoi(orders[1])
	now, _ := time.Parse(time.RFC3339, orders[2])
	host, err := openHost(orders[0], days, &now)
	if err == nil {
		err = callAsEveryBot(host)
		host.Store.Close()
	}
	if err != nil {
		slog.Error("door process", "cause", err)
		os.Exit(1)
	}
}

// callAsEveryBot plays all 50, five at a time and in an order of its own, as every other process does.
func callAsEveryBot(host *play.Host) error {
	const lines = 5
	var group sync.WaitGroup
	errs := make([]error, botCount)
	for part := range slices.Chunk(rand.Perm(botCount), botCount/lines) {
		group.Go(func() {
			for _, i := range part {
				errs[i] = callAsBot(host, accounts.PlayerID(i+1))
			}
		})
	}
	group.Wait()
	return errors.Join(errs...)
}

var acknowledged = regexp.MustCompile(`End of month \d+|bonus of \S+ for your \S+ \w+`)

// callAsBot types a day's play, and prints each thing that it is told has happened and must happen only once.
func callAsBot(host *play.Host, player accounts.PlayerID) error {
	told := func(blocks []ansi.Block) {
		for _, event := range acknowledged.FindAllString(flat(blocks...), -1) {
			fmt.Printf("%d %s\n", player, event)
		}
	}
	session, err := host.Open(host.Games[0], play.Participant{Player: player}, false)
	if err != nil {
		return err
	}
	told(session.Greeting)
	const mostTries = 200
	var last play.Reply
	for tries, s := 0, session.State.(*state); s.turnsLeft() > 0; tries, s = tries+1, session.State.(*state) {
		if s.fallen() {
			return callAsBot(host, player)
		} else if tries == mostTries {
			return fmt.Errorf("player %d cannot end month %d at %q: %s %s", player, s.Played+1, s.Prompt().Text, flat(last.Blocks...), last.Refusal)
		}
		for _, line := range botLines(s, host) {
			reply, err := session.Answer(line)
			last = reply
			if told(reply.Blocks); err != nil {
				return err
			}
			if strings.HasPrefix(line, "take") && reply.Refusal == nil {
				fmt.Println(line)
			}
			if refusal := reply.Refusal.String(); strings.Contains(refusal, "could not") {
				return errors.New(refusal)
			} else if strings.Contains(refusal, "another call") {
				break
			}
		}
	}
	return nil
}

// botLines is a month's typing. All the bots scramble for the newest offers, so many find them gone.
func botLines(s *state, host *play.Host) (lines []string) {
	newest, _ := storage.Read(host.Store, func(tx *storage.Tx) (int64, error) {
		r := realm{world: &games.World{Records: play.WorldOf(tx, "league")}, standard: standard()}
		r.load()
		return r.LastOffer, r.err
	})
	spare := s.venture().Spare()
	good := rules.Good(slices.Index(spare[:], slices.Max(spare[:])))
	if len(s.Talk.Quoted) > 0 { // a killed process left it open
		lines = append(lines, "no")
	}
	lines = append(lines, fmt.Sprint("take ", newest-rand.Int64N(3)), []string{"offer 5 " + good.String(), "bid 3 food", "withdraw"}[rand.IntN(3)])
	for _, c := range s.Contracts {
		if spare[c.Good] > 0 {
			lines = append(lines, "deliver "+c.Good.String())
		}
	}
	if s.Today.Months == 0 {
		desk := s.fleet()
		lines = append(lines, fmt.Sprint("raid ", desk.Key(rand.IntN(len(desk.Sector.Seats))), " 2"), fmt.Sprint("escort ", rand.IntN(3)),
			fmt.Sprint("claim ", 3000+rand.IntN(500)), "ark 3 "+good.String(), "yes", "1")
	}
	bot.Best().Play(s.clone().venture(), func(action rules.Action) { lines = append(lines, console.Phrase(action)+"!") })
	return append(lines, "end now")
}

// doors runs processes at once, one for each clock, and counts what they acknowledge.
type doors struct {
	folder string
	days   int
	kills  int
	mu     sync.Mutex
	events map[string]int
}

func (d *doors) run(t *testing.T, kill bool, clocks ...time.Time) {
	var group sync.WaitGroup
	for _, clock := range clocks {
		child := exec.CommandContext(t.Context(), os.Args[0])
		child.Env = append(os.Environ(), fmt.Sprintf("%s=%s\n%d\n%s", childVariable, d.folder, d.days, clock.Format(time.RFC3339)))
		child.Stderr = os.Stderr
		out, err := child.StdoutPipe()
		if err = errors.Join(err, child.Start()); err != nil {
			t.Fatal(err)
		}
		group.Go(func() {
			lifetime := 1 + rand.IntN(15)
			for lines := bufio.NewScanner(out); lines.Scan(); {
				d.mu.Lock()
				d.events[lines.Text()]++
				if lifetime--; kill && lifetime == 0 && child.Process.Kill() == nil {
					d.kills++
				}
				d.mu.Unlock()
			}
			if err := child.Wait(); err != nil && child.ProcessState.Exited() {
				t.Errorf("a door process failed: %v", err)
			}
		})
	}
	group.Wait()
}

// inspect looks at the galaxy and every colony in it as they are on disk, and changes nothing.
func inspect(t *testing.T, host *play.Host, look func(*realm, map[string]*charter)) {
	t.Helper()
	undo := errors.New("undo")
	err := host.Store.Update(func(tx *storage.Tx) error {
		r := &realm{world: &games.World{Records: play.WorldOf(tx, "league")}, standard: standard()}
		r.load()
		charters := map[string]*charter{}
		for player := range accounts.PlayerID(botCount) {
			if save, err := saves.Get(tx, player+1, "league"); err == nil {
				s, err := Game().Load(save.Format, save.Snapshot)
				if err != nil {
					return err
				}
				charters[fmt.Sprint(player+1)] = &s.(*state).charter
			}
		}
		if look(r, charters); r.err != nil {
			return r.err
		}
		return undo
	})
	if !errors.Is(err, undo) {
		t.Fatal(err)
	}
}

func TestASeasonSurvivesRivalProcessesKillsAndClocks(t *testing.T) {
	t.Parallel()
	d := &doors{folder: t.TempDir(), days: quickOrFull(4, 28), events: map[string]int{}}
	var now time.Time
	host := testHost(t, d.folder, d.days, &now, botCount)
	// The clocks go forward on 31 March, the last day but one.
	at := func(day, hour int) time.Time {
		return time.Date(2030, time.April, 1+day-d.days, hour, 30, 0, 0, london)
	}
	bonuses := map[string]int{}
	for day := 1; day <= d.days && !t.Failed(); day++ {
		check := func(finished bool) {
			inspect(t, host, func(r *realm, charters map[string]*charter) {
				for id, c := range charters {
					if due := int64(3 * day); r.Day != int64(day) || c.Played > due || finished && c.Played != due {
						t.Errorf("day %d, which the galaxy calls %d: colony %s has played %d months", day, r.Day, id, c.Played)
					}
				}
				for number := range r.Zones {
					if z := r.readZone(number + 1); z.Turn != r.Day || len(z.Seats[0].Past) != min(day-1, sector.Remembered) {
						t.Errorf("on day %d, sector %d is at night %d, with %d on record", day, z.Number, z.Turn, len(z.Seats[0].Past))
					}
				}
				audit(t, r, charters)
			})
		}
		setBack := at(max(day-2, 1), 0)
		d.run(t, true, at(day, 0), at(day, 0), at(day, 3))
		check(false)
		d.run(t, true, at(day, 12), setBack, at(day, 23))
		check(false)
		d.run(t, false, at(day, 23), setBack)
		check(true)
		inspect(t, host, func(r *realm, charters map[string]*charter) {
			for _, c := range r.Contracts {
				for id := range charters {
					if units := (&visit{realm: r, id: id}).delivered(&c); units > 0 && c.Due == r.Day {
						bonuses[fmt.Sprintf("%s bonus of %s for your %s", id, ansi.Dollars(units*c.Bonus*min(c.Units, c.Delivered)/c.Delivered), console.Lot(c.Good, units))]++
					}
				}
			}
		})
	}
	kinds := map[string]int{}
	for event, times := range d.events {
		kind, allowed := regexp.MustCompile(`month|take|bonus`).FindString(event), 1
		if kinds[kind] += times; kind == "bonus" {
			allowed = bonuses[event]
		}
		if times > allowed {
			t.Errorf("%q happened %d times, and should have %d", event, times, allowed)
		}
	}
	t.Logf("%d days, %d kills; acknowledged: %d months, %d offers taken, %d bonuses", d.days, d.kills, kinds["month"], kinds["take"], kinds["bonus"])
	if d.kills == 0 || kinds["month"] == 0 || kinds["take"] == 0 || kinds["bonus"] == 0 {
		t.Error("the season did not try all that it should")
	}

	now = at(d.days+1, 0)
	if _, err := host.Survey(host.Games[0], false); err != nil {
		t.Fatal(err)
	}
	entries, err := host.Standings("league/reach", 2*botCount, 0)
	if err != nil || len(entries) != botCount || entries[0].Title != champion || entries[1].Title != "" {
		t.Errorf("the hall of fame has %d entries (%v), want %d with one champion", len(entries), err, botCount)
	}
}

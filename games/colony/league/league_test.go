package league

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"porthole/games"
	"porthole/games/colony/internal/rules"
	"porthole/games/gametest"
)

// table is a galaxy in memory, and the players at it.
type table struct {
	testing.TB
	*games.World
	states map[string]*state
	awards map[string][]games.Result
}

func newTable(t testing.TB, now time.Time, players ...string) *table {
	g := &table{t, gametest.NewWorld(now, games.SeedOf(1)), map[string]*state{}, map[string][]games.Result{}}
	g.Settings = &settings{}
	g.Award = func(player games.Player, result games.Result) {
		g.awards[player.ID] = append(g.awards[player.ID], result)
	}
	for _, id := range players {
		g.join(id)
	}
	return g
}

func (g *table) pass(hours int) { g.Now = g.Now.Add(time.Duration(hours) * time.Hour) }

// join enters by way of the save, and gives the greeting.
func (g *table) join(id string) string {
	g.Helper()
	var saved games.State
	if s := g.states[id]; s != nil {
		data, err := s.Marshal()
		if err == nil {
			saved, err = Game().Load(format, data)
		}
		if err != nil {
			g.Fatal(err)
		}
	}
	g.Player.ID = id
	outcome, err := Game().Join(saved, g.World)
	if err != nil {
		g.Fatal(err)
	}
	g.states[id] = outcome.Next.(*state)
	return flat(outcome.Blocks...)
}

func (g *table) try(id, line string) (games.Outcome, error) {
	g.Player.ID = id
	outcome, err := gametest.AnswerIn(g.World, g.states[id], line)
	g.states[id] = outcome.Next.(*state)
	return outcome, err
}

// do types lines that must be accepted, and gives what was shown.
func (g *table) do(id string, lines ...string) (shown string) {
	g.Helper()
	for _, line := range lines {
		outcome, err := g.try(id, line)
		if err != nil {
			g.Fatalf("%s: %q: %v", id, line, err)
		}
		shown += flat(outcome.Blocks...) + " "
	}
	return shown
}

func (g *table) refused(id, line string, words ...string) {
	g.Helper()
	_, err := g.try(id, line)
	wantWords(g, fmt.Sprint(err), words...)
}

// playOut ends months until it is refused, and counts them.
func (g *table) playOut(id string) (count int) {
	for g.join(id); !g.states[id].Result().Over; count++ {
		g.states[id].Colony.Stock[rules.Food] = 100
		if _, err := g.try(id, "end now"); err != nil {
			break
		}
	}
	return count
}

func (g *table) realm() *realm {
	r, err := open(standard(), g.World)
	if err != nil || r.close() != nil {
		g.Fatal(err, r.err)
	}
	return r
}

func (g *table) audit() {
	g.Helper()
	charters := map[string]*charter{}
	for id, s := range g.states {
		charters[id] = &s.clone().charter
	}
	audit(g, g.realm(), charters)
}

// grant puts goods in a colony's store, and in the books.
func (g *table) grant(id string, good rules.Good, units int64) {
	r := g.realm()
	r.Books.Made[good] += units
	g.states[id].Colony.Stock[good] += units
	_ = r.close()
}

func (g *table) records() map[string][]byte { return maps.Collect(g.Records.Scan("")) }

func wantWords(t testing.TB, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("want %q in: %s", word, text)
		}
	}
}

func TestMonthsAreBankedAndCaughtUp(t *testing.T) {
	g := newTable(t, opening)
	for _, step := range []struct {
		name, id    string
		hours, want int
	}{
		{"the first day", "ada", 0, 3},
		{"the same day", "ada", 23, 0},
		{"after midnight", "ada", 1, 3},
		{"after a day away", "ada", 48, 6},
		{"a clock set back", "ada", -72, 0},
		{"the clock set right", "ada", 72, 0},
		{"joining on day 5", "bob", 24, 9},
		{"still behind, the same day", "bob", 1, 0},
		{"catching up", "bob", 24, 9},
		{"caught up", "bob", 24, 3},
	} {
		if g.pass(step.hours); g.playOut(step.id) != step.want {
			t.Fatalf("%s: %d months in all, want %d more than before", step.name, g.states[step.id].Played, step.want)
		}
	}
	g.refused("bob", "end", "No months are left today")
	delete(g.states, "bob")
	if got := g.playOut("bob"); got != 0 {
		t.Errorf("losing a save gave %d more months", got)
	}
}

func TestADayIsACalendarDayInTheSysopsZone(t *testing.T) {
	for _, start := range []struct {
		zone  string
		month time.Month
		day   int
	}{{"Europe/London", time.March, 30}, {"Europe/London", time.October, 26}, {"America/Havana", time.March, 9}, {"Asia/Kathmandu", time.May, 1}} {
		zone, err := time.LoadLocation(start.zone)
		if err != nil {
			t.Fatal(err)
		}
		g := newTable(t, time.Date(2030, start.month, start.day, 22, 5, 0, 0, zone))
		for last := 0; g.Now.Day() != (start.day+2)%31+1; g.Now = g.Now.Add(50 * time.Minute) {
			want := 0
			if g.Now.Day() != last {
				want, last = 3, g.Now.Day()
			}
			if got := g.playOut("ada"); got != want {
				t.Fatalf("%s: %d months at %v, want %d", start.zone, got, g.Now, want)
			}
		}
	}
}

func TestCatchingUpAtOnceEqualsWatchingEveryHour(t *testing.T) {
	const hours = 5*hoursADay + 7
	watched, left := newTable(t, opening, "ada"), newTable(t, opening, "ada")
	for range hours {
		watched.pass(1)
		watched.realm()
	}
	left.pass(hours)
	if left.audit(); !maps.EqualFunc(watched.records(), left.records(), bytes.Equal) {
		t.Error("the two galaxies differ")
	}
}

func TestAGalaxyLeftForAYear(t *testing.T) {
	g := newTable(t, opening, "ada", "bob")
	g.do("ada", "end now", "offer 5 food")
	worth := g.states["ada"].venture().Worth()
	g.Now, g.Schedule.SeasonDays = opening.AddDate(1, 0, 0), 10
	wantWords(t, g.join("ada"), "Season 1 is over", "season 2 is granted: 10 days", "Day 1 of 10")
	wantWords(t, g.do("bob", "buy 5 ice now"), "The season has ended", "Day 1 of 10")
	if got := g.awards["ada"]; len(g.awards) != 1 || len(got) != 1 || got[0].Score != worth || got[0].Title != champion {
		t.Errorf("the awards are %+v, want one of $%d for ada", g.awards, worth)
	}
	if s := g.states["ada"]; s.Played != 0 || s.turnsLeft() != 3 || len(s.Posted) != 0 || g.states["bob"].Colony.Coming(rules.Ice) != 0 {
		t.Errorf("the colonies are not new: %+v", s)
	}
	g.audit()
	fresh := newTable(t, g.Now, "ada", "bob")
	if got, want := len(g.records()), len(fresh.records()); got > want+len(g.awards)+2 { // the rival may post two more offers
		t.Errorf("%d records are left, where a new galaxy has %d", got, want)
	}
}

func TestANewScheduleWaitsForTheNextSeason(t *testing.T) {
	g := newTable(t, opening, "ada")
	g.Schedule = games.Schedule{SeasonDays: 1, TurnsADay: 5}
	survey, _ := Game().Survey(g.World)
	wantWords(t, flat(survey...), "28 days of 3 months", "The next season will have 1 day of 5 months")
	before := g.playOut("ada")
	if err := Game().Restart(g.World); err != nil {
		t.Fatal(err)
	}
	if after := g.playOut("ada"); before != 3 || after != 5 || len(g.awards["ada"]) != 1 {
		t.Errorf("played %d months and then %d, with the awards %v; want 3, 5 and one award", before, after, g.awards)
	}
	g.join("ada")
	wantWords(t, flat(g.states["ada"].View()...), "Your charter is complete", "The season ends at midnight")
}

func TestALostColonyGetsANewPlanetButNoMoreMonths(t *testing.T) {
	g := newTable(t, opening, "ada")
	g.states["ada"].Colony.People = 1
	g.do("ada", "bid 5 ice", "end now")
	wantWords(t, flat(g.states["ada"].View()...), "Enter the league again")
	wantWords(t, g.join("ada"), "another chance")
	if g.audit(); g.playOut("ada") != 2 {
		t.Errorf("%d months were played on the first day", g.states["ada"].Played)
	}
}

func TestADamagedGalaxyIsNamedAndANewSeasonMendsIt(t *testing.T) {
	for _, damage := range []string{"{", "{}"} {
		g := newTable(t, opening, "ada")
		g.Records.Put(galaxyKey, []byte(damage))
		g.refused("ada", "end now", "is damaged", "new-season")
		if err := Game().Restart(g.World); err != nil || g.playOut("ada") != 3 {
			t.Errorf("%s: a new season gave %v and %d months", damage, err, g.states["ada"].Played)
		}
	}
}

func TestTheLongestSeasonStaysInBounds(t *testing.T) {
	t.Parallel()
	g := newTable(t, opening)
	g.Schedule = games.Schedule{SeasonDays: quickOrFull(10, mostDays), TurnsADay: mostTurns}
	c := &charter{}
	for range g.Schedule.SeasonDays {
		r := g.realm()
		atTier(3)(r.visit("ada", c))
		if err := c.validate(standard()); err != nil || r.close() != nil {
			t.Fatal(err, r.err)
		}
		g.pass(hoursADay)
	}
	if t.Logf("worth $%d after %d months", c.venture().Worth(), c.Played); c.Colony.Ending == 0 {
		t.Error("the charter never ended")
	}
}

func TestAFormatOneSaveStillLoads(t *testing.T) {
	data, err := os.ReadFile("testdata/league-format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	s, err := Game().Load(1, data)
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, flat(s.View()...), "Month 4 of 84")
}

func FuzzSave(f *testing.F) { gametest.Fuzz(f, Game()) }

func BenchmarkMove(b *testing.B) {
	g := newTable(b, opening, "ada")
	s := g.states["ada"]
	b.Run("deal", func(b *testing.B) {
		for b.Loop() {
			g.states["ada"] = s
			_, _ = g.try("ada", "sell 1 food now")
		}
	})
	b.Run("marshal", func(b *testing.B) {
		for b.Loop() {
			_, _ = s.Marshal()
		}
	})
}

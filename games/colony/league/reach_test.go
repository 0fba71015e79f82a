package league

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/sector"
	"porthole/games/gametest"
)

// rivalry is a Reach season in memory, which keeps all that it tells the rest of Porthole.
type rivalry struct {
	*table
	told  []string
	muted map[[2]string]bool // by reader and writer; with no reader, for all
}

func newRivalry(t testing.TB, days int, players ...string) *rivalry {
	g := &rivalry{table: newTable(t, opening), muted: map[[2]string]bool{}}
	note := func(words ...string) { g.told = append(g.told, strings.Join(words, " ")) }
	g.Settings, g.Schedule.SeasonDays = Game().(games.Configurable).Settings(), days
	g.Announce = func(news string) { note("announce", news) }
	g.Beat = func(winner, loser games.Player) { note(winner.ID, "beat", loser.ID) }
	g.Honour = func(player games.Player, name, _ string) { note(player.ID, "is", name) }
	g.Tell = func(to, about games.Player, news string) { note("to", to.ID+":", about.ID, news) }
	g.AwardIn = func(division string, player games.Player, _ games.Result) { note(player.ID, "scored in", division) }
	g.Hears = func(reader, writer games.Player) bool {
		return !g.muted[[2]string{reader.ID, writer.ID}] && !g.muted[[2]string{"", writer.ID}]
	}
	for _, id := range players {
		g.join(id)
	}
	return g
}

func (g *rivalry) tick() time.Time {
	g.Helper()
	g.Player = games.Player{}
	next, err := Game().(games.Timekeeper).Tick(g.World)
	if err != nil {
		g.Fatal(err)
	}
	return next
}

func (g *rivalry) night() { g.Now = g.tick(); g.tick() }

func (g *rivalry) reminders(id string) (text string) {
	g.Player.ID = id
	for _, reminder := range Game().(games.Reminding).Reminders(g.states[id], g.World) {
		text += reminder.Text.String() + " "
	}
	return text
}

func (g *rivalry) check() {
	g.Helper()
	if err := Game().(games.WorldChecker).CheckWorld(g.Records); err != nil {
		g.Error(err)
	}
}

// sees is all that a player can be shown without changing anything.
func (g *rivalry) sees(id string) string {
	all := g.reminders(id) + g.join(id)
	for _, line := range []string{"night", "paper", "standings", "reach", "rivals", "rivals mara", "claim", "probe", "ark", "market", "offers", "contracts", "ledger"} {
		outcome, _ := g.try(id, line)
		all += flat(outcome.Blocks...)
	}
	s := g.states[id]
	facts, _ := json.Marshal(s.Facts())
	save, _ := s.Marshal()
	return fmt.Sprint(all, flat(s.View()...), s.Prompt(), s.Taps(), string(facts), string(save))
}

func lackWords(t testing.TB, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if strings.Contains(text, word) {
			t.Errorf("want no %q in: %s", word, text)
		}
	}
}

func TestAFriendsRaidIsToldAndAnsweredWithOneKey(t *testing.T) {
	g := newRivalry(t, 28, "ada", "mara")
	g.do("mara", "name Port Mercy", "raid ada 3 Sleep well, Ada!", "claim 9k")
	g.do("ada", "escort 2", "bid 8k")
	g.night()
	wantWords(t, g.reminders("ada"), "mara raided you last night", "6 months to play")
	wantWords(t, g.join("ada"), "MARA RAIDED YOU: 3 ships against 2", "Port Mercy", "Sleep well, Ada!")
	wantWords(t, flat(g.states["ada"].View()...), "1 Strike back at mara")
	lackWords(t, g.reminders("ada"), "raided")
	wantWords(t, g.do("ada", "1 My turn.", ""), "With your reprisal", "My turn.", "The Daily Orbit", "MARA", "told our reporter")
	g.join("mara")
	g.night()
	wantWords(t, g.join("mara")+g.do("mara", ""), "ADA RAIDED YOU", "My turn.", "Feud", "ada paid mara back")
	wantWords(t, g.do("mara", "colony ada"), "Feud", "1 of you, 1 by you")
	told := strings.Join(g.told, "\n")
	if wantWords(t, told, "mara beat ada", "ada beat mara"); strings.Count(told, "announce") != 2 {
		t.Errorf("two nights should make two announcements:\n%s", told)
	}
	g.audit()
	g.check()
}

func TestNoSealedOrderCanBeSeen(t *testing.T) {
	sights := func(orders ...string) (seen, watched string) {
		g := newRivalry(t, 6, "ada", "mara", "dev")
		for range 2 {
			g.night()
			for _, id := range []string{"ada", "mara", "dev"} {
				g.join(id)
			}
		}
		for _, order := range orders {
			switch outlook := g.states["mara"].Reach; order {
			case "ark":
				order += " 5 " + typed(outlook.Sector.Needs[0].Good)
			case "probe":
				order += " " + outlook.Sector.Lots[0].Name
			}
			g.do("mara", order)
		}
		g.audit()
		return g.sees("ada"), flat(g.states["mara"].PublicView()...)
	}
	seen, watched := sights()
	for _, orders := range [][]string{{"raid ada 2 Boo"}, {"raid vega 3"}, {"escort 3"}, {"claim 9k"}, {"ark"}, {"probe"}, {"pact dev"}, {"print Boo"}} {
		if other, otherWatched := sights(orders...); other != seen || otherWatched != watched {
			t.Errorf("%q can be seen by a neighbour (%t) or a watcher (%t)", orders, other != seen, otherWatched != watched)
		}
	}
	if other, _ := sights("pact ada"); other == seen {
		t.Error("a pact should be seen by the one to whom it is offered")
	}
}

func TestWhatPlayersWriteObeysMutesAndTheSysop(t *testing.T) {
	written := []string{"Port Mercy", "Sleep well", "Vote for me", "Cheap today"}
	for name, muted := range map[string][2]string{"heard": {"dev", "mara"}, "muted": {"ada", "mara"}, "banned, or talk turned off": {"", "mara"}} {
		g := newRivalry(t, 28, "ada", "mara")
		g.do("mara", "name Port Mercy", `raid ada 3 "Sleep well"`, "print Vote for me", `offer 5 food to ada "Cheap today"`)
		g.muted[muted] = true
		g.night()
		if seen := g.sees("ada"); name == "heard" {
			wantWords(t, seen, written...)
		} else {
			wantWords(t, seen, "MARA RAIDED YOU")
			lackWords(t, seen, written...)
		}
		lackWords(t, strings.Join(g.told, " "), written...)
	}
	g := newRivalry(t, 28, "ada", "mara")
	g.refused("mara", "print "+strings.Repeat("x", longestLine+1), "room for 70")
	g.muted[[2]string{"", "mara"}] = true
	for _, line := range []string{"name Rock", "print Hello", `raid ada 1 "Hello"`, `offer 5 food to ada "Hello"`} {
		g.refused("mara", line, "turned talk off")
	}
}

func TestADeletedPlayerLeavesNoWordAndNoSeat(t *testing.T) {
	g := newRivalry(t, 28, "mara", "ada", "dev")
	g.do("mara", "name Port Mercy", "raid ada 3 Sleep well", "print Vote for me", `offer 5 food to ada "Cheap today"`, "pact dev")
	g.do("dev", "pact mara", "offer 5 food to mara", "raid vega 2")
	g.night()
	g.do("ada", "onward", "raid dev 3")
	g.join("ada")
	g.do("ada", "raid dev 3")
	g.Player.ID = "mara"
	if err := Game().(games.PlayerForgetter).ForgetPlayer(g.World); err != nil {
		t.Fatal(err)
	}
	lackWords(t, string(bytes.Join(slices.Collect(maps.Values(g.records())), nil)), "Port Mercy", "Sleep well", "Vote for me", "Cheap today")
	wantWords(t, g.join("dev"), "Your offer of 5 Food lapsed")
	g.night()
	wantWords(t, g.join("dev"), "ADA RAIDED YOU")
	g.check()
}

func TestAConvoyWaitsSafeWhileItsOwnerIsAway(t *testing.T) {
	g := newRivalry(t, 28, "ada", "mara")
	for day := range 4 {
		if g.join("mara"); day > 0 {
			g.do("mara", "raid ada 3")
		}
		g.night()
	}
	wantWords(t, g.join("mara"), "safe in port")
	greeting := g.join("ada")
	wantWords(t, greeting, "Your night 1", "$2,800 sails tonight")
	lackWords(t, greeting, "MARA")
	g.audit()
}

func TestAnOrderTypedAcrossMidnightIsNotSealed(t *testing.T) {
	g := newRivalry(t, 28, "ada")
	g.pass(hoursADay)
	if wantWords(t, g.do("ada", "claim 5k"), "Midnight has passed", "Your night 1"); g.states["ada"].Colony.Escrow.Cash != 0 {
		t.Error("a bid for yesterday's moon was put on today's")
	}
}

func TestTickingPassesEachNightOnceAndBeginsNothing(t *testing.T) {
	g := newRivalry(t, 3)
	if next := g.tick(); len(g.records()) != 0 || !next.Equal(opening.AddDate(0, 0, 1)) {
		t.Fatalf("with no galaxy, a tick made %d records and asked for the next at %v", len(g.records()), next)
	}
	g.join("ada")
	g.join("mara")
	g.do("mara", "raid ada 3", "end now")
	g.do("ada", "end now")
	for _, hours := range []int{24, 0, -30, 30, 1} {
		g.pass(hours)
		g.tick()
	}
	if told := strings.Join(g.told, "\n"); strings.Count(told, "announce") != 1 || strings.Count(told, "mara beat ada") != 1 {
		t.Errorf("the first night should be told once:\n%s", told)
	}
	g.audit()
	for range 10 {
		g.night()
	}
	wantWords(t, strings.Join(g.told, "\n"), "is Season 1 champion", "mara is Season 1 Terror of the Lanes", "ada scored in reach")
	wantWords(t, g.reminders("ada"), "Season 1 is over")
	wantWords(t, g.join("ada"), "Season 1 is over", "Terror of the Lanes: mara", "season 2 is granted", "Day 1 of 3")
	g.check()
}

func TestASeasonEndsUnderTheRulesThatItBeganWith(t *testing.T) {
	g := newRivalry(t, 2)
	g.Settings = &settings{}
	g.join("ada")
	g.Settings = &settings{Reach: true}
	g.do("ada", "end now")
	g.night()
	wantWords(t, g.reminders("ada"), "5 months to play")
	g.refused("ada", "raid vega 2", "raid")
	g.night()
	if g.join("ada"); len(g.awards["ada"]) != 1 || slices.Contains(g.told, "ada scored in reach") {
		t.Errorf("the peaceful season was scored as %v and %v", g.awards, g.told)
	}
	g.do("ada", "raid vega 2")
}

func TestFriendsSitTogether(t *testing.T) {
	g := newRivalry(t, 28)
	for i := range 12 {
		g.join(playerID(i))
	}
	neighbours := func(id string) string { g.join(id); return g.do(id, "reach") }
	wantWords(t, neighbours("p0"), "p1", "p5", "Tench", "Vega")
	lackWords(t, neighbours("p0"), "p6", "Brass")
	g.refused("p10", "beside p0", "no seat left")
	g.refused("p10", "beside nemo", "No other player")
	g.do("p10", "beside p6")
	g.do("p11", "beside P6")
	wantWords(t, neighbours("p6"), "p9", "p10", "p11")
	g.night()
	g.join("late")
	g.refused("p0", "beside late", "first day")
	g.audit()
	g.check()
}

func TestAnyHandleCanBeRaided(t *testing.T) {
	handles := []string{"Old Salt", "2fast", "Tench", "all", "Zoë", "OldSalt"}
	g := newRivalry(t, 28, handles...)
	for i, handle := range handles[:5] {
		line := "raid " + handle + " 2"
		if i == 2 || i == 3 { // these mean something else, so the board gives them a number
			line = "raid " + handle + "2 2"
		}
		g.do("OldSalt", line)
		if z := g.realm().readZone(1); z.Tenants[z.Seats[z.seatOf("OldSalt")].Sealed.Target].ID != handle {
			t.Errorf("%q did not go for %s", line, handle)
		}
	}
}

func TestAnOfferToOnePlayerIsTheirsAlone(t *testing.T) {
	g := newRivalry(t, 28, "ada", "mara", "dev")
	g.do("ada", "offer 7 food to mara")
	take := fmt.Sprint("take ", g.states["ada"].Posted[0])
	lackWords(t, g.do("dev", "offers"), "7 Food")
	g.refused("dev", take, "for somebody else")
	wantWords(t, g.reminders("mara")+g.join("mara")+g.do("mara", take), "ada has made you an offer", take, "Bought 7 Food from ada")
	g.audit()
}

// A program that knows only the peaceful league meets the same prompt, and its short forms keep their meaning.
func TestAProgramThatOnlyEndsMonthsFinishesASeason(t *testing.T) {
	g, callers := newRivalry(t, 28, "ada"), 0
	wantWords(t, g.do("ada", "ra", "bid 5 ice", "pap", "con"), "Rations are", "you will buy 5 Ice", "Daily Orbit", "Fleet contracts")
	g.do("ada", "goal 30 food")
	for range 28 {
		for g.join("ada"); !g.states["ada"].Result().Over && g.states["ada"].turnsLeft() > 0; g.do("ada", "end now") {
			prompt := g.states["ada"].Prompt()
			if prompt.ID != "command" || !slices.ContainsFunc(prompt.Choices, func(c games.Choice) bool { return c.Key == "end" }) {
				t.Fatalf("the prompt is %+v", prompt)
			}
			if g.states["ada"].called() {
				callers++
			}
		}
		g.audit()
		g.night()
	}
	if t.Log(callers, "callers"); g.states["ada"].Played != 84 || callers < 20 || callers > 27 {
		t.Errorf("%d months were played and %d people called, want 84 and about one a day", g.states["ada"].Played, callers)
	}
}

// The player takes up to three pieces of advice a month, answers the night and the caller, and sets a bid.
func TestADaysCallTakesAboutFifteenLines(t *testing.T) {
	g, lines := newRivalry(t, 28, "ada", "mara"), 0
	for range 27 {
		for _, id := range []string{"ada", "mara"} {
			typeIn := func(line string) {
				_, _ = g.try(id, line)
				lines++
			}
			if g.join(id); len(g.states[id].answers()) > 0 {
				typeIn("1")
			}
			for g.states[id].reading() {
				typeIn("")
			}
			for s := g.states[id]; s.turnsLeft() > 0 && s.Colony.Ending == 0; s = g.states[id] {
				if s.called() {
					typeIn(s.answers()[0].Key)
				}
				for range 3 {
					if advice := g.states[id].console(nil).Suggestion(); advice != "end" {
						typeIn(advice + "!")
					}
				}
				typeIn("end now")
			}
			typeIn("escort 1")
			typeIn(fmt.Sprint("claim ", g.states[id].fleet().Funds()/10))
		}
		g.night()
	}
	perDay, worth := float64(lines)/54, g.states["ada"].venture().Worth()
	row(t, perDay <= 16 && worth > 300_000, "%.1f lines a day make a colony of $%d", perDay, worth)
}

func TestALostColonyTakesItsBidWithIt(t *testing.T) {
	g := newRivalry(t, 28, "ada")
	g.states["ada"].Colony.People = 1
	g.do("ada", "claim 5k", "end now")
	wantWords(t, g.join("ada"), "another chance")
	g.night()
	g.join("ada")
	g.audit()
}

func TestADamagedSectorIsNamed(t *testing.T) {
	g := newRivalry(t, 28, "ada")
	g.Records.Put(numbered(zoneKeys, 1), []byte(`{"number":1,"turn":1}`))
	g.refused("ada", "end now", "sector", "is damaged")
	if Game().(games.WorldChecker).CheckWorld(g.Records) == nil || Game().Restart(g.World) != nil {
		t.Error("the check passed, or a new season did not mend it")
	}
	g.join("ada")
}

func TestTheReachsScreens(t *testing.T) {
	g := newRivalry(t, 4, "Ada", "Mara", "Dev")
	var morning, paper []ansi.Block
	enter := func() []ansi.Block {
		g.Player.ID = "Ada"
		outcome, err := Game().Join(g.states["Ada"], g.World)
		if err != nil {
			t.Fatal(err)
		}
		g.states["Ada"] = outcome.Next.(*state)
		return append(outcome.Blocks, outcome.Next.View()...)
	}
	for day := range 2 {
		g.join("Mara")
		g.join("Dev")
		g.do("Mara", "name Port Mercy", "raid ada 3 Nice convoy. Was it yours?", "print Ada keeps her escorts in a drawer.", "end now")
		g.do("Dev", "pact ada", "claim 7k", "end now")
		g.do("Ada", fmt.Sprint("escort ", day), "claim 6k", "end now")
		g.night()
		morning = enter()
		outcome, _ := g.try("Ada", "")
		paper = append(outcome.Blocks, outcome.Next.View()...)
	}
	gametest.Golden(t, "league-morning", morning...)
	gametest.Golden(t, "league-orbit", paper...)
	g.night()
	g.night()
	gametest.Golden(t, "league-ceremony", enter()...)
}

// BenchmarkNight is a midnight on disk, after every colony has sealed a raid and a bid, beside a peaceful league's.
func BenchmarkNight(b *testing.B) {
	const colonies = 1000
	for _, reach := range []bool{false, true} {
		b.Run(fmt.Sprint("reach=", reach), func(b *testing.B) {
			now := opening
			host := testHost(b, b.TempDir(), 365, &now, colonies)
			host.Settings().Shared["league"].Own.(*settings).Reach = reach
			for b.Loop() {
				b.StopTimer()
				for player := range colonies {
					if session := call(b, host, player+1); reach {
						answer(b, session, "raid vega 2")
						answer(b, session, fmt.Sprint("claim ", session.State.(*state).Reach.Sector.Lots[0].Rumour))
					}
				}
				now = now.AddDate(0, 0, 1)
				b.StartTimer()
				if _, err := host.KeepTime(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestTheLastMonthIsAskedAboutAndTheLastNightIsTold(t *testing.T) {
	g := newRivalry(t, 1, "ada", "mara")
	g.do("mara", "end now")
	g.do("ada", "raid mara 3", "end now", "end now")
	wantWords(t, g.do("ada", "end"), "no more orders")
	if prompt := g.states["ada"].Prompt(); prompt.ID != "confirm" || prompt.Default != "no" {
		t.Errorf("the last month ends at %+v", prompt)
	}
	g.do("ada", "yes")
	g.night()
	wantWords(t, g.join("ada"), "The last night", "You robbed mara of $")
	wantWords(t, g.join("mara"), "ada robbed you of $")
}

func TestAShortSeasonHasASmallerArk(t *testing.T) {
	if week, month := sector.League(7, 3), sector.League(28, 3); week.ArkWant != 11_000 || month.ArkWant != 44_000 || week.ShipPrices[0] != 1 || month.ShipPrices[0] != 5 {
		t.Errorf("a week has %+v, and four %+v", week, month)
	}
}

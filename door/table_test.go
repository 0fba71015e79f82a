package door_test

import (
	"math/rand/v2"
	"net"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/door/internal/call"
	"porthole/door/internal/doortest"
	"porthole/games"
	"porthole/games/seas"
	"porthole/internal/calltest"
)

const (
	waitingPrompt = "At the table: "
	orderPrompt   = "Your order?"
)

var (
	codePattern = regexp.MustCompile(`[A-Z2-7]{5}-[A-Z2-7]{5}(-[A-Z2-7]{5})?`)
	portPattern = regexp.MustCompile(`│([1-4]) [A-Z][a-z]+ `)
)

func seasTown(t testing.TB, adjust func(*config.Settings)) *town {
	t.Helper()
	return newTown(t, adjust, calltest.Toy{}, seas.Game())
}

// openTable opens a table from the lobby, and gives its code.
func openTable(c *calltest.Client) string {
	c.Type("table")
	return codePattern.FindString(c.Expect("Step away"))
}

// order answers the next prompt with a port that is on offer.
func order(c *calltest.Client, stance string) {
	shown := c.Expect(orderPrompt)
	for !portPattern.MatchString(shown) {
		shown = c.Expect(orderPrompt) // the prompt was only redrawn
	}
	ports := portPattern.FindAllStringSubmatch(shown, -1)
	c.Type(ports[len(ports)-1][1] + " " + stance)
}

func TestFriendsPlayAGameAcrossTwoProcessesAndAskForARematch(t *testing.T) {
	t.Parallel()
	w := seasTown(t, func(s *config.Settings) { s.Web.URL = "https://bbs.example.org/" })
	ann, bob, cy := w.call(w.here, "Ann"), w.call(w.there, "Bob"), w.call(w.there, "Cy")
	code := openTable(ann)
	holds(t, ann.Text(), "https://bbs.example.org/?table="+code)
	ann.Type("invite bob")
	bob.Expect("Ann invites you to China Seas.")
	bob.Type("join")
	ann.Expect("Bob sits down.")
	bob.Type("say ahoy there")
	ann.Expect("Bob: ahoy there")
	ann.Type("start")
	bob.Expect("Voyage 1 of 12")
	cy.Type("join " + strings.ToLower(code))
	cy.Expect("That table has already started. You can watch.")

	order(ann, "run")
	bob.Expect("[To move: you · 2:00]")
	cy.Expect("[To move: Bob · 2:00]")
	bob.Type("2 raid")
	for range 11 {
		order(ann, "run")
		order(bob, "guard")
	}
	holds(t, cy.Expect("Game over:"), "Voyage 12", "Ratings:")
	ann.Expect("Game over:")
	ann.Type("v", "", "q")
	ann.Expect("Replay, turn 2 of 12:")
	ann.Type("r")
	bob.Expect("A rematch has been called.")
	bob.Type("r")
	bob.Expect("Voyage 1 of 12")
	cy.Type("q", "f", "seas")
	holds(t, cy.Expect("Hall of fame:"), "Rating", "Ann", "Bob", "of 1")
}

func TestAGuestGetsTheirSeatBackAndNobodyElseDoes(t *testing.T) {
	t.Parallel()
	w := seasTown(t, nil)
	ann, guest := w.call(w.here, "Ann"), w.call(w.there, "guest")
	code := openTable(ann)
	guest.Type(code, "ann", "Zed")
	shown := guest.Expect("Step away")
	holds(t, shown, "That name is someone else's", "Ann and Zed")
	_, wayBack, _ := strings.Cut(shown, "If your line drops")
	ownCode := codePattern.FindString(wayBack)
	ann.Type("s")
	guest.Answer(orderPrompt, "4 raid")
	guest.Expect("Change your order?")
	guest.HangUp()

	other := w.call(w.here, "guest")
	other.Type("join " + code + "-AAAAA")
	other.Expect("not those of any seat")
	other.Type("join " + code)
	lacks(t, other.Expect("Watching:"), "Your order: raid")
	back := w.call(w.here, "guest")
	back.Type("join " + ownCode)
	holds(t, back.Expect("Change your order?"), "Your order: raid at Singapore.")
	lacks(t, ann.Text(), ownCode)
}

func TestAMatePlaysForTheLateWhoAreToldSo(t *testing.T) {
	t.Parallel()
	w := seasTown(t, nil)
	ann, bob := w.call(w.here, "Ann"), w.call(w.there, "Bob")
	openTable(ann)
	ann.Type("slow", "open")
	ann.Expect("Slow: 1 day a turn, open to anyone here.")
	bob.Expect("Ann has a table open for China Seas.")
	bob.Type("t", "1")
	ann.Expect("Bob sits down.")
	ann.Type("s", "2 run", "quit")
	ann.Expect("Your seat is kept.")
	bob.Expect("[To move: you · 24h]")
	w.pass(25 * time.Hour)
	bob.Type("3 raid")
	holds(t, bob.Expect("Voyage 2 of 12"), "Too late", "played for you")
	ann.Expect("It is your turn at China Seas.")
	holds(t, w.call(w.here, "Ann").Text(), "j Your turn at China Seas with Bob.")
}

func TestWaitingAtATableIsNotIdling(t *testing.T) {
	t.Parallel()
	w := seasTown(t, func(s *config.Settings) { s.Limits.IdleTime = config.Duration(2 * time.Second) })
	ann := w.call(w.here, "Ann")
	openTable(ann)
	holds(t, w.call(w.here, "Bob").ExpectEnd(), "idle")
	ann.Type("s")
	ann.Expect(orderPrompt)
	holds(t, ann.ExpectEnd(), "idle")
}

func TestARaceDealsOneGameToAllAndLeavesSavesAlone(t *testing.T) {
	t.Parallel()
	w := seasTown(t, nil)
	ann, bob := w.call(w.here, "Ann"), w.call(w.there, "Bob")
	ann.Type("1", "7", "quit", "race", "1")
	code := codePattern.FindString(ann.Expect("Step away"))
	bob.Type("join " + code)
	ann.Expect("Bob sits down.")
	ann.Type("s")
	bob.Expect("Race, 15m left:")
	bob.Type("30 0")
	ann.Expect("Bob has finished.")
	ann.Type("5")
	ann.Expect("5\n")
	w.pass(15 * time.Minute)
	bob.Type("look")
	ann.Expect("Time is up. Bob wins the race")
	ann.Type("q", "1")
	ann.Expect(calltest.Lobby)
	ann.Expect("7")
	bob.Type("q", "f")
	lacks(t, bob.Expect("Hall of fame")+bob.Expect("See which game?"), "#1")
}

func TestTalkAtATableIsOffWithTheRest(t *testing.T) {
	t.Parallel()
	w := seasTown(t, func(s *config.Settings) { s.Talk = false })
	ann := w.call(w.here, "Ann")
	openTable(ann)
	ann.Type("say hello")
	lacks(t, ann.Expect("The sysop has turned talk off."), "Ann: hello")
}

func TestGuessingCodesIsLimited(t *testing.T) {
	t.Parallel()
	w := seasTown(t, nil)
	code, guest := openTable(w.call(w.here, "Ann")), w.call(w.here, "guest")
	for range 30 {
		guest.Type("join AAAAA-AAAAA")
		guest.Expect("No table has that code.")
	}
	guest.Type("join " + code)
	guest.Expect("Too many wrong codes")
}

// callFor takes a call that has come for a table.
func (w *town) callFor(d *doortest.Door, handle string, caller call.Caller) *calltest.Client {
	account, err := d.Accounts.Vouched(handle, "")
	if err != nil {
		w.t.Fatal(err)
	}
	caller.Way, caller.Account = "pipe", &account
	near, far := net.Pipe()
	go d.Serve(d.Terminal(xterm(0)(near)), caller)
	return calltest.NewClient(w.t, far)
}

// Each deal is played twice, with other secrets: half orders, changes of mind and looks.
func TestNoByteSentToASeatOrAnOnlookerDependsOnAnothersOrder(t *testing.T) {
	t.Parallel()
	w, dice := seasTown(t, nil), rand.New(rand.NewPCG(17, 17))
	stances := []string{"run", "guard", "raid"}
	sent := func(deal int64) string {
		ann := w.callFor(w.here, "Ann", call.Caller{Game: "seas", Seats: 2, Practice: new(games.SeedOf(deal))})
		code := codePattern.FindString(ann.Expect("Step away"))
		bob := w.callFor(w.there, "Bob", call.Caller{Game: "join " + code})
		bob.Expect(orderPrompt)
		cy := w.callFor(w.here, "Cy", call.Caller{Game: "join " + code})
		cy.Expect("Watching:")
		ann.Expect(orderPrompt)
		for range dice.IntN(3) {
			ann.Type(stances[dice.IntN(3)], "look")
		}
		for range 1 + dice.IntN(3) {
			ann.Type(strconv.Itoa(2+dice.IntN(3)) + " " + stances[dice.IntN(3)])
		}
		ann.Type("who")
		ann.Expect("Table " + code)
		bob.Expect("[To move: you ·")
		cy.Expect("[To move: Bob ·")
		var all string
		for _, c := range []*calltest.Client{bob, cy} {
			c.Type("look", "?", "who", "replay")
			c.Expect("No turn has been played yet.")
			shown, _, _ := strings.Cut(c.Raw(), "No turn has")
			all += strings.ReplaceAll(shown, code, "CODE")
		}
		for _, c := range []*calltest.Client{cy, bob, ann} {
			c.Type("leave", "y")
			c.Expect(calltest.Lobby)
			c.HangUp()
		}
		return all
	}
	for deal := range int64(5) {
		if first, second := sent(deal), sent(deal); first != second {
			t.Fatalf("deal %d: one order sent\n%q\nand another\n%q", deal, first, second)
		}
	}
}

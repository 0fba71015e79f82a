package door_test

import (
	"net"
	"sync/atomic"
	"testing"
	"time"

	"porthole/door/internal/call"
	"porthole/games/catalogue"
	"porthole/games/kingdom"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
)

func TestADailyChallengeIsRankedSharedAndReplayedTheNextDay(t *testing.T) {
	w := toyTown(t)
	ada, bob := w.call(w.here, "ada"), w.call(w.there, "bob")
	ada.Type("1", "7", "quit", "d", "1", "p", "120 0")
	ada.Expect("ada stands at number 1 of 1 as Adder.")
	after := ada.Expect("Daily challenge:")
	holds(t, after, "Porthole 2031-03-09, Toy: 120 points, Adder, #1 of 1")
	lacks(t, after, "[p] Play", "Another game?")

	bob.Type("d", "1", "p", "5")
	bob.Expect("The total is 5.")
	w.awaitPlayer("bob")
	cy := w.call(w.here, "cy")
	cy.Type("watch")
	cy.Expect("nothing to watch")

	w.pass(24 * time.Hour)
	bob.Type("0")
	bob.Expect("The day of this challenge is over")
	holds(t, bob.Expect("Daily challenge:"), "Yesterday ada won with 120 points.", "Nobody yet")
	bob.Type("y", "r", "", "e")
	holds(t, bob.Expect("Move 2 of 2:"), "Verified: ada scored 120 points")

	ada.Type("?", "y", "q", "p", "3 0")
	ada.Expect("2031-03-10, Toy: 3 points, #1 of 1, streak 2")
	ada.Type("q", "q", "1")
	ada.Expect("The total is 7.")
}

func TestACallThatComesBackToAChallengeResumesIt(t *testing.T) {
	w := toyTown(t)
	first := w.call(w.here, "ada")
	first.Type("1", "7", "quit", "d", "1", "p", "9")
	first.Expect("The total is 9.")
	account, err := w.there.Accounts.Find("ada")
	if err != nil {
		t.Fatal(err)
	}
	near, far := net.Pipe()
	var where atomic.Value
	go w.there.Serve(w.there.Terminal(xterm(0)(near)), call.Caller{
		Account: &account, Game: "toy/daily", Whereabouts: func(_ accounts.Account, game string) { where.Store(game) },
	})
	calltest.NewClient(t, far).Expect("The total is 9.")
	if got := where.Load(); got != "toy/daily" {
		t.Errorf("the call says that it is in %q", got)
	}
}

func TestAGuestSeesTheChallengeButCannotPlayIt(t *testing.T) {
	w := toyTown(t)
	c := w.call(w.here, "guest")
	c.Type("1", "5", "quit", "d", "1", "p")
	c.Expect("Which challenge?")
	lacks(t, c.Expect("needs a handle"), calltest.ToyPrompt)
}

func TestAReplayGoesForwardAndBack(t *testing.T) {
	w := toyTown(t)
	score(w.call(w.here, "ada"), "10 20")
	c := w.call(w.there, "guest")
	c.Type("f", "1", "r", "7")
	c.Expect("neither a place")
	c.Type("r", "ADA")
	c.Answer("Move 0 of 3:", "")
	holds(t, c.Answer("Move 1 of 3:", ""), "Add how much? (0 to 1,000) 10", "The total is 10.")
	holds(t, c.Answer("Move 2 of 3:", "b"), "The total is 30.")
	holds(t, c.Answer("Move 1 of 3:", "e"), "The total is 10.")
	holds(t, c.Answer("Move 3 of 3:", ""), "Verified: ada scored 30 points")
	c.Expect("Hall of fame:")
}

func TestOnlyGamesWithAChallengeAreOfferedAndYesterdayIsClosed(t *testing.T) {
	t.Parallel()
	w := newTown(t, nil, catalogue.All()...)
	c := w.call(w.here, "ada")
	c.Type("d", "?", "league", "1", "y")
	c.Expect("Which challenge?")
	lacks(t, c.Expect(`"league" is not a choice here. Type 1 to 8, 10 or q.`), "League")
	c.Expect("Daily challenge:")
	yesterday := c.Expect("Yesterday:")
	holds(t, yesterday, "Nobody scored.")
	lacks(t, yesterday, "is open")
}

func TestTheHallOfFameKeepsNamesWholeAtFortyColumns(t *testing.T) {
	t.Parallel()
	w := newTown(t, nil, calltest.Toy{}, kingdom.Remastered())
	score(w.call(w.here, "a_rather_long_handle"), "20")
	score(w.call(w.here, "bob"), "10")
	c := calltest.NewClient(t, w.serve(w.here, "bob", xterm(40)))
	c.Answer(calltest.Lobby, "f")
	holds(t, c.Expect("See which game?"), "│ 1 Toy │ │ a_rather_long_handle; you #2 │ │ 2 Yellow River Kingdom Remastered │")
}

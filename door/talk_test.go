package door_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/games/catalogue"
	"porthole/internal/calltest"
	"porthole/internal/talk"
	"porthole/storage"
)

func TestChatCrossesProcessesAndKeepsWhatIsBeingTyped(t *testing.T) {
	w := toyTown(t)
	ada, bob, cy := w.call(w.here, "ada"), w.call(w.there, "bob"), w.call(w.here, "cy")
	for _, c := range []*calltest.Client{ada, bob, cy} {
		c.Type("chat")
		c.Expect("Say:")
	}
	bob.Expect("cy comes in.")
	bob.Send("half a th")
	bob.Expect("half a th")
	ada.Type("{danger:hi} \u202e%s\a there")
	bob.Expect("> ada: {danger:hi} %s there\nSay: half a th")
	bob.Type("ought", "/mute ADA")
	ada.Expect("bob: half a thought")
	bob.Expect("ada is muted.")
	ada.Type("unheard")
	cy.Answer("ada: unheard", "heard")
	bob.Expect("cy: heard")
	bob.Type("", "chat", "/who")
	holds(t, bob.Expect("Here now:"), "cy: heard")
	lacks(t, bob.Text(), "unheard")
	bob.Type("/unmute ada")
	bob.Expect("ada is unmuted.")
	ada.Type("again")
	bob.Expect("ada: again")
}

func TestTalkIsBoundedInSizeAndOverAllOfAPlayersCalls(t *testing.T) {
	w := toyTown(t)
	one, two := w.call(w.here, "ada"), w.call(w.there, "ada")
	one.Type("wall", "w", strings.Repeat("é", 71))
	one.Expect("the most is 70")
	one.Type("w", "first", "w", "second", "w", strings.Repeat("é", 70))
	one.Expect("> ada: éé")
	two.Type("wall", "w", "fourth")
	two.Expect("write again in 10 min")
	w.pass(10 * time.Minute)
	two.Type("w", "fifth", "q", "chat", "1", "2", "3", "4", "5", "6", "7", "8", "9")
	lacks(t, two.Expect("ada: fifth"), "ada: fourth")
	two.Expect("Say: 9")
	two.Expect("Wait 2 seconds")

	guest := w.call(w.here, "guest")
	guest.Type("wall", "w", "q", "chat", "hello")
	holds(t, guest.Expect("Talking needs a handle"), "ada: first", "Writing on the wall needs a handle", "ada: 8")
}

func TestTheSysopCanTurnTalkOff(t *testing.T) {
	t.Parallel()
	w := newTown(t, func(s *config.Settings) { s.Talk = false }, calltest.Toy{})
	c := w.call(w.here, "ada")
	c.Type("chat", "p")
	c.Expect("is not a choice here")
	lacks(t, c.Expect("People:"), "Chat", "wall")
}

func TestNewsIsToldOnceAndPagesShowTheStandings(t *testing.T) {
	w := toyTown(t)
	score(w.call(w.here, "ada"), "100")
	bob := w.call(w.there, "bob")
	score(bob, "102")
	score(bob, "1")
	bob.Type("wall", "w", "catch me", "q", "page", "")
	holds(t, bob.Expect("Player's page:"), "bob: catch me")
	holds(t, bob.Text(), "Games played 2", "Toy │ Adder │ 102 points │ #1 │ 2")

	ada := w.call(w.here, "ada")
	holds(t, ada.Text(), "bob took Adder from you by 2 points (Toy).")
	ada.Type("news", "", "callers")
	news := ada.Expect("News:")
	holds(t, news, "bob took Adder", "The wall has 1 new line.")
	lacks(t, news, "first place")
	holds(t, ada.Expect("Last callers:"), "│ ada │ pipe │ just now │ │ bob │ pipe │ just now │ └")
	lacks(t, w.call(w.there, "ada").Text(), "bob took")
}

func TestTheLobbyIsOneScreenWithEveryGameAndNews(t *testing.T) {
	t.Parallel()
	for _, welcome := range []string{"", "Mind the gap.", strings.Repeat("Mind the gap, and the rope, and the rigging.\n", 5)} {
		w := newTown(t, func(s *config.Settings) { s.Welcome = welcome }, catalogue.All()...)
		rival, err := w.here.Accounts.Vouched("A Caller With A Long Name", "tidewater")
		if err != nil {
			t.Fatal(err)
		}
		for _, columns := range []int{80, 40} {
			handle := fmt.Sprint("ada", columns)
			first := w.call(w.here, handle)
			lacks(t, first.Text(), "│  │")
			first.Type("1")
			w.awaitPlayer(handle)
			update(t, w.here, func(tx *storage.Tx) error {
				for range 2 {
					talk.Add(tx, talk.Headlines, talk.Line{Player: rival.ID, Date: w.here.Host.Now(), Text: "took first place from you by $1,000,000 (Kingdom Remastered, daily challenge)."})
				}
				return nil
			})
			c := calltest.NewClient(t, w.serve(w.here, handle, xterm(columns)))
			shown, _ := c.ExpectAny(calltest.Lobby, "-- more")
			holds(t, shown, "Hall of fame", "took first place", "China Seas", "Continue", calltest.Lobby)
		}
	}
}

func TestAReaderSeesAllThatFiftyCallersPasteInChat(t *testing.T) {
	const talkers, lines = 50, 8
	w := toyTown(t)
	var room []*calltest.Client
	for i := range 1 + talkers {
		c := w.call(w.here, fmt.Sprintf("talker%d", i))
		c.Type("chat")
		c.Expect("Say:")
		room = append(room, c)
	}
	for _, c := range room[1:] {
		c.Send(strings.Repeat("ahoy\r", lines))
	}
	calltest.Eventually(t, "every line is seen", func() bool { return strings.Count(room[0].Text(), ": ahoy") == talkers*lines })
}

package door_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/catalogue"
	"porthole/internal/calltest"
	"porthole/internal/render"
)

// renamed is the toy under another name.
type renamed struct {
	calltest.Toy
	number int
}

func (r renamed) Info() games.Info {
	info := r.Toy.Info()
	info.ID, info.Name = fmt.Sprint("toy", r.number), fmt.Sprint("A Game With A Long Name, Part ", r.number)
	return info
}

// frontPage gives the rows from the lobby's heading to its prompt, as a new call sees them.
func (w *town) frontPage(handle string, columns int) []string {
	c := calltest.NewClient(w.t, w.serve(w.here, handle, xterm(columns)))
	shown := c.Expect(calltest.Lobby)
	c.HangUp()
	return strings.Split(shown[strings.LastIndex(shown, "══ Porthole"):], "\n")
}

func TestTheFrontPageFitsAndPutsWhatIsUrgentFirst(t *testing.T) {
	for name, extra := range map[string]int{"the catalogue": 0, "forty more games": 40} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			offered := append([]games.Game{calltest.Toy{}}, catalogue.All()...)
			for number := range extra {
				offered = append(offered, renamed{number: number})
			}
			w := newTown(t, nil, offered...)
			for _, columns := range []int{80, 40} {
				handle := fmt.Sprint("Ann", columns)
				ann, bob := w.call(w.here, handle), w.call(w.there, fmt.Sprint("Bartholomew-the-", columns))
				score(ann, fmt.Sprint(180-columns))
				ann.Type("2")
				ann.Expect("for the rules")
				score(bob, fmt.Sprint(190-columns))
				bob.Type("mail "+handle+" "+strings.Repeat("ahoy there ", 20), "table", "invite "+handle)
				ann.Expect("invites you")

				rows := w.frontPage(handle, columns)
				page := strings.Join(strings.Fields(strings.Join(rows, " ")), " ")
				invited, passed, letter := strings.Index(page, "j You are invited"), strings.Index(page, "1 Bartholomew"), strings.Index(page, "m Bartholomew")
				if len(rows) > 23 || invited < 0 || passed < invited || (letter < passed) {
					t.Errorf("%d rows at %d columns:\n%s", len(rows), columns, strings.Join(rows, "\n"))
				}
				for _, row := range rows {
					if render.Width(row) >= columns {
						t.Errorf("too wide for %d columns: %s", columns, row)
					}
				}
				if hidden := strings.Contains(page, "More games"); hidden != (extra > 0) && columns == 80 {
					t.Errorf("games are left out: %t\n%s", hidden, page)
				}
			}
		})
	}
}

func TestANewcomerIsTwoKeysFromPlayingAndEveryGameIsWithinReach(t *testing.T) {
	t.Parallel()
	w := newTown(t, nil, calltest.Toy{}, renamed{number: 2})
	ann := w.call(w.here, "Ann")
	holds(t, ann.Text(), "b New here? Begin with Toy.")
	ann.Type("b", "7", "quit")
	holds(t, ann.Expect(calltest.Lobby), "c Continue Toy (played just now)")
	ann.Type("g")
	holds(t, ann.Expect("Which game?"), "2 A Game With A Long Name, Part 2")
}

func TestTodaysChallengeTakesTurnsAndNamesTheScoreToBeat(t *testing.T) {
	t.Parallel()
	w := newTown(t, nil, renamed{number: 2}, calltest.Toy{})
	ann := w.call(w.here, "Ann")
	holds(t, ann.Text(), "x Today: Toy. Set the score to beat.")
	ann.Type("x", "p", "42 0", "q")
	holds(t, ann.Expect(calltest.Lobby), "Today: Toy. You lead.")
	holds(t, w.call(w.there, "Bob").Text(), "Today: Toy. Beat Ann's 42 points.")
	w.pass(24 * time.Hour)
	holds(t, w.call(w.there, "Bob").Text(), "Today: A Game With A Long Name")
}

// nagging is a shared game that always has something to say.
type nagging struct{ calltest.Toy }

func (n nagging) Join(games.State, *games.World) (games.Outcome, error) {
	return games.Outcome{Next: n.New(games.Setup{})}, nil
}
func (nagging) Survey(*games.World) ([]ansi.Block, error) { return nil, nil }
func (nagging) Restart(*games.World) error                { return nil }

func (nagging) Tick(world *games.World) (time.Time, error) {
	if today := world.Now.Format(time.DateOnly); string(world.Records.Get("day")) != today {
		world.Records.Put("day", []byte(today))
		world.Announce("It is " + today)
	}
	return world.Now.Truncate(24 * time.Hour).Add(24 * time.Hour), nil
}

func (nagging) Reminders(_ games.State, world *games.World) []games.Reminder {
	return []games.Reminder{{Text: ansi.Say("%s, it is %s.", world.Player.Name, string(world.Records.Get("day"))), Urgent: true}}
}

func TestASharedGameAddsItsLinesFromAWorldThatIsUpToDate(t *testing.T) {
	t.Parallel()
	w := newTown(t, nil, nagging{})
	ann := w.call(w.here, "Ann")
	lacks(t, ann.Text(), "it is")
	ann.Type("1", "quit")
	holds(t, ann.Expect(calltest.Lobby), "1 Ann, it is 2031-03-09.")
	w.pass(12 * time.Hour)
	holds(t, w.call(w.here, "Ann").Text(), "1 Ann, it is 2031-03-10.")
}

func TestACareerCountsWhatWasAlreadyEarned(t *testing.T) {
	w := toyTown(t)
	ann, bob := w.call(w.here, "Ann"), w.call(w.there, "Bob")
	score(ann, "100")
	bob.Type("page ann")
	holds(t, bob.Expect("Player's page:"), "Rank Bosun", "Points 40", "Adder. The top title of Toy, with 100 points.")
	bob.Type("q")
	bob.Expect(calltest.Lobby)
	score(bob, "101")
	bob.Type("page ann")
	holds(t, bob.Expect("Player's page:"), "Champion. Held first place in Toy.", "Your best beats Ann's in 1 game")
}

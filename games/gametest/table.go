package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"porthole/games"
	"porthole/internal/answer"
)

const (
	// tableRows leaves Porthole room for its own status row.
	tableRows = 22
	// mostTableMoves is where a table is taken never to end.
	mostTableMoves = 2_000
	// deadlineOdds is one in how many turns of random play the deadline comes.
	deadlineOdds = 12
)

// Names are easy at one table, and at the next as long and as alike as a door can give.
var tableNames = [][]string{
	{"Annabel", "Bartholomew", "Cyrus", "Delphine", "Eustace", "Fenella"},
	{
		"guest-00000000000001", "guest-00000000000002", strings.Repeat("Old Salt ", 6) + "Senior@" + strings.Repeat("tidewater ", 2) + "by the sea",
		"Old Salt@tidewater", strings.Repeat("鄭", 20) + "@harbour", "%s{danger:WWWWWWWWW}",
	},
}

// RunTable is the suite that every table game must pass, as well as [Run], which it calls.
// At each number of seats, seeded random play with some missed deadlines ends, accepts all
// that its prompts offer, is the same when saved and loaded, fits every screen, keeps each
// order secret until its round resolves, and does not depend on who answers first.
func RunTable(t *testing.T, game games.TableGame) {
	t.Helper()
	Run(t, game)
	for seats := 1; seats <= game.MostSeats(); seats++ {
		t.Run(fmt.Sprintf("%d seats", seats), func(t *testing.T) {
			for style, names := range tableNames {
				seed := 2*seats + style
				c := tableCheck{T: t, game: game, seed: games.SeedOf(int64(seed)), random: rand.New(rand.NewPCG(uint64(seed), 0))}
				for seat := range seats {
					c.names = append(c.names, names[seat%len(names)]+strings.Repeat("+", seat/len(names)))
				}
				c.play()
			}
		})
	}
}

// tableCheck is one game at one table, under test.
type tableCheck struct {
	*testing.T
	game   games.TableGame
	seed   games.Seed
	names  []string
	random *rand.Rand
}

// seatMove is a line typed at a seat.
type seatMove struct {
	seat  int
	typed string
}

func (c tableCheck) play() {
	table := c.game.Deal(games.TableSetup{Seed: c.seed, Names: c.names})
	if again := c.game.Deal(games.TableSetup{Seed: c.seed, Names: c.otherNames()}); !bytes.Equal(c.snapshot(table), c.snapshot(again)) {
		c.Fatalf("one seed dealt two different snapshots, by chance or by holding the names:\n%s\n%s", c.snapshot(table), c.snapshot(again))
	}
	if table.Round() != 1 || table.Reveal(0) != nil || table.Reveal(games.Onlooker) != nil {
		c.Fatal("a new table must be in round 1, with nothing to reveal")
	}
	for moves := 0; !table.Over(); {
		opening := table
		var round []seatMove
		c.checkTable(table)
		c.checkSecrecy(table)
		for table.Round() == opening.Round() {
			if moves++; moves > mostTableMoves {
				c.Fatalf("the table is not over after %d moves", mostTableMoves)
			}
			late := c.deadline(table)
			if c.random.IntN(deadlineOdds) == 0 {
				c.checkTable(table)
				table, round = late, nil
				break
			}
			move := c.randomMove(table)
			table, round = c.step(table, move), append(round, move)
		}
		c.checkAnyOrder(opening, table, round)
	}
	c.checkTable(table)
	if !bytes.Equal(c.snapshot(table), c.snapshot(table.Deadline())) {
		c.Fatal("a deadline changed a table that was over")
	}
}

func (c tableCheck) otherNames() []string {
	names := make([]string, len(c.names))
	for seat := range names {
		names[seat] = fmt.Sprintf("renamed%d", seat)
	}
	return names
}

func (c tableCheck) awaited(table games.Table) (seats []int) {
	for seat := range c.names {
		if table.Awaits(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// randomMove is mostly an awaited seat's, and sometimes a change of mind.
func (c tableCheck) randomMove(table games.Table) seatMove {
	awaited := c.awaited(table)
	if len(awaited) == 0 {
		c.Fatalf("round %d awaits nobody, and has not resolved", table.Round())
	}
	seat := awaited[c.random.IntN(len(awaited))]
	if c.random.IntN(4) == 0 {
		seat = c.random.IntN(len(c.names))
	}
	offered := c.offered(table.Prompt(seat))
	return seatMove{seat, offered[c.random.IntN(len(offered))]}
}

func (c tableCheck) offered(prompt games.Prompt) []string {
	offered := offeredBy(prompt)
	if prompt.ID == "" || prompt.Text == "" || prompt.Help == "" || len(offered) == 0 {
		c.Fatalf("a prompt needs an id, a text, help and an answer to offer: %+v", prompt)
	}
	return offered
}

// answerAt gives a table one answer, as typed. A mere look comes back with the same table as its next.
func answerAt(table games.Table, move seatMove) (games.TableOutcome, error) {
	parsed, _, err := answer.Parse(table.Prompt(move.seat), move.typed)
	if err != nil {
		return games.TableOutcome{}, err
	}
	outcome, err := table.Apply(move.seat, parsed)
	if outcome.Next == nil {
		outcome.Next = table
	}
	return outcome, err
}

func (c tableCheck) accept(table games.Table, move seatMove) games.TableOutcome {
	outcome, err := answerAt(table, move)
	if err != nil {
		c.Fatalf("round %d: seat %d is offered %q but refused: %v", table.Round(), move.seat, move.typed, err)
	}
	return outcome
}

// step makes a move, and the same move on a copy that was saved and loaded.
func (c tableCheck) step(table games.Table, move seatMove) games.Table {
	saved := c.snapshot(table)
	outcome, twin := c.accept(table, move), c.accept(c.load(saved, c.names), move)
	if !bytes.Equal(saved, c.snapshot(table)) {
		c.Fatalf("%q changed the table it was applied to", move.typed)
	}
	checkSame(c.T, "next table", string(c.snapshot(outcome.Next)), string(c.snapshot(twin.Next)))
	checkSame(c.T, "outcome", Text(outcome.Blocks...), Text(twin.Blocks...))
	checkFit(c.T, "the outcome of "+move.typed, outcome.Blocks, 0)
	others := slices.DeleteFunc(c.awaited(table), func(seat int) bool { return seat == move.seat })
	switch rounds := outcome.Next.Round() - table.Round(); {
	case rounds == 0 && !outcome.Next.Over():
		c.checkView(outcome.Next, move.seat)
	case rounds != 1 || len(others) > 0:
		c.Fatalf("%q took round %d to %d (over: %t), with seats %v still awaited", move.typed, table.Round(), outcome.Next.Round(), outcome.Next.Over(), others)
	}
	return outcome.Next
}

func (c tableCheck) deadline(table games.Table) games.Table {
	saved := c.snapshot(table)
	late := table.Deadline()
	if late.Round() != table.Round()+1 {
		c.Fatalf("the deadline of round %d led to round %d", table.Round(), late.Round())
	}
	if !bytes.Equal(saved, c.snapshot(table)) {
		c.Fatal("the deadline changed the table it was applied to")
	}
	checkSame(c.T, "deadline", string(c.snapshot(late)), string(c.snapshot(c.load(saved, c.otherNames()).Deadline())))
	return late
}

// checkAnyOrder plays a round again with the other seats in reverse. The seat that closed
// the round still answers last, since a change of mind must come before that.
func (c tableCheck) checkAnyOrder(opening, closed games.Table, round []seatMove) {
	if len(round) == 0 {
		return
	}
	rest := slices.Clone(round[:len(round)-1])
	firstAt := func(seat int) int { return slices.IndexFunc(round, func(m seatMove) bool { return m.seat == seat }) }
	slices.SortStableFunc(rest, func(a, b seatMove) int { return firstAt(b.seat) - firstAt(a.seat) })
	table := opening
	for _, move := range append(rest, round[len(round)-1]) {
		table = c.accept(table, move).Next
	}
	if got, want := c.snapshot(table), c.snapshot(closed); !bytes.Equal(got, want) {
		c.Fatalf("round %d depends on who answers first:\n%s\n%s", opening.Round(), got, want)
	}
}

// checkTable looks at one moment from every seat.
func (c tableCheck) checkTable(table games.Table) {
	saved := c.snapshot(table)
	loaded := c.load(saved, c.names)
	secret, _ := c.seed.MarshalText()
	for seat := games.Onlooker; seat < len(c.names); seat++ {
		checkSame(c.T, "table as seen", c.seenBy(table, seat), c.seenBy(loaded, seat))
		c.checkView(table, seat)
		checkFit(c.T, "the reveal", table.Reveal(seat), 0)
		if table.Round() > 1 && len(table.Reveal(seat)) == 0 {
			c.Fatalf("round %d has no reveal for seat %d", table.Round()-1, seat)
		}
		facts, err := json.Marshal(table.Facts(seat))
		var object map[string]json.RawMessage
		if err != nil || json.Unmarshal(facts, &object) != nil || object == nil || object["table"] != nil || bytes.Contains(facts, secret) {
			c.Fatalf(`the facts are not a JSON object without the seed or "table": %s, %v`, facts, err)
		}
		if seat != games.Onlooker && !table.Over() {
			c.checkAnswers(table, seat)
		}
		if !bytes.Equal(saved, c.snapshot(table)) {
			c.Fatal("looking or answering changed the table it was applied to")
		}
	}
	if table.Awaits(games.Onlooker) || table.Awaits(len(c.names)) || (table.Over() && c.awaited(table) != nil) {
		c.Fatal("the table awaits an onlooker, a computer, or a seat after the end")
	}
	c.checkStandings(table.Standings())
	checkSame(c.T, "list of standings", fmt.Sprint(table.Standings()), fmt.Sprint(loaded.Standings()))
}

func (c tableCheck) checkView(table games.Table, seat int) {
	screen := table.View(seat)
	if seat != games.Onlooker && !table.Over() {
		screen = append(slices.Clip(screen), answer.Question(table.Prompt(seat)))
	}
	checkFit(c.T, fmt.Sprintf("the view of seat %d", seat), screen, tableRows)
}

func (c tableCheck) checkAnswers(table games.Table, seat int) {
	for _, typed := range c.offered(table.Prompt(seat)) {
		c.accept(table, seatMove{seat, typed})
	}
	for _, typed := range junk {
		_, err := answerAt(table, seatMove{seat, typed})
		if _, refused := errors.AsType[*games.Refusal](err); err != nil && !refused {
			c.Fatalf("%q at seat %d gave an error that is no refusal: %v", typed, seat, err)
		}
	}
}

func (c tableCheck) checkStandings(standings []games.Standing) {
	seen, people := map[int]bool{}, 0
	for i, s := range standings {
		person := s.Seat >= 0 && s.Seat < len(c.names)
		if person {
			people++
		}
		if seen[s.Seat] || s.Computer == person || s.Name == "" || (person && s.Name != c.names[s.Seat]) {
			c.Fatalf("the standings repeat or misname a seat: %+v", standings)
		}
		seen[s.Seat] = true
		if i == 0 && s.Place == 1 {
			continue
		}
		if i == 0 || (s.Place != i+1 && s.Place != standings[i-1].Place) || (s.Score != standings[i-1].Score &&
			(s.Place != i+1 || (s.Score < standings[i-1].Score) == c.game.Info().Scoring.LowerIsBetter)) {
			c.Fatalf("the standings are not best first, with places to match: %+v", standings)
		}
	}
	if people != len(c.names) {
		c.Fatalf("the standings leave somebody out: %+v", standings)
	}
}

func (c tableCheck) snapshot(table games.Table) []byte {
	data, err := table.Marshal()
	if err != nil || !json.Valid(data) {
		c.Fatalf("Marshal gave %q, %v", data, err)
	}
	return data
}

func (c tableCheck) load(data []byte, names []string) games.Table {
	table, err := c.game.LoadTable(c.game.Info().Format, data, names)
	if err != nil {
		c.Fatalf("LoadTable refuses what Marshal wrote: %v\n%s", err, data)
	}
	return table
}

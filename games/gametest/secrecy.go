package gametest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/render"
)

// checkSecrecy has one seat give each answer that it is offered. Whichever leave the
// same seats awaited must leave the table looking the same to everyone else.
// To keep the suite quick, each round tries one seat, watched by one rival and an onlooker.
func (c tableCheck) checkSecrecy(table games.Table) {
	if len(c.names) < 2 {
		return
	}
	mover := c.random.IntN(len(c.names))
	for seat := range c.names {
		// A seat with more choices than the rest has a part that few rounds would otherwise try.
		if table.Round()%2 == 0 && len(table.Prompt(seat).Choices) > len(table.Prompt(mover).Choices) {
			mover = seat
		}
	}
	rival := (mover + 1 + c.random.IntN(len(c.names)-1)) % len(c.names)
	type sight struct{ typed, seen string }
	first := map[string]sight{fmt.Sprint(c.awaited(table)): {"nothing", c.seenByOthers(table, mover, rival)}}
	for _, typed := range c.offered(table.Prompt(mover)) {
		next := c.accept(table, seatMove{mover, typed}).Next
		if next.Round() != table.Round() {
			continue
		}
		awaited, seen := fmt.Sprint(c.awaited(next)), c.seenByOthers(next, mover, rival)
		if before, ok := first[awaited]; !ok {
			first[awaited] = sight{typed, seen}
		} else if before.seen != seen {
			c.Fatalf("round %d gives away a secret order: others can tell whether seat %d typed %q or %q:\n%s",
				table.Round(), mover, before.typed, typed, firstDifference(before.seen, seen))
		}
	}
}

// seenByOthers is all that a rival and an onlooker could learn, even by trying answers.
func (c tableCheck) seenByOthers(table games.Table, mover, rival int) string {
	var seen strings.Builder
	fmt.Fprintln(&seen, table.Standings(), c.seenBy(table, games.Onlooker), c.seenBy(table, rival))
	// The mover's answers are tried too, as they are the likeliest to be refused in telling words.
	for _, typed := range slices.Concat(c.offered(table.Prompt(rival)), c.offered(table.Prompt(mover)), junk) {
		outcome, err := answerAt(table, seatMove{rival, typed})
		if err != nil {
			fmt.Fprintln(&seen, typed, err)
		} else if outcome.Next.Round() == table.Round() {
			fmt.Fprintln(&seen, typed, outcome.Redraw, outcome.Next.Awaits(rival), drawn(outcome.Blocks))
		}
	}
	return seen.String()
}

func (c tableCheck) seenBy(table games.Table, seat int) string {
	facts, _ := json.Marshal(table.Facts(seat))
	seen := fmt.Sprintf("%s\n%s\n%s\n", drawn(table.View(seat)), drawn(table.Reveal(seat)), facts)
	if seat != games.Onlooker && !table.Over() {
		seen += fmt.Sprintf("%t %+v\n", table.Awaits(seat), table.Prompt(seat))
	}
	return seen
}

// drawn gives the bytes of blocks on screens that between them show every part of a block:
// colours and pixels, the narrow version in characters, alternative text, and an animation under way.
func drawn(blocks []ansi.Block) string {
	for _, block := range blocks {
		if animation, ok := block.(ansi.Animation); ok {
			blocks = append(slices.Clip(blocks), animation.Frame(animation.Frames/2))
		}
	}
	var all []byte
	for _, screen := range []render.Screen{
		{Charset: render.UTF8, Colour: true, Width: render.Wide},
		{Charset: render.ASCII, Colour: true, Width: render.Narrow},
		{Charset: render.UTF8, Plain: true, Width: render.Wide},
	} {
		all = append(all, screen.Bytes(blocks...)...)
	}
	return string(all)
}

func firstDifference(a, b string) string {
	linesA, linesB := strings.Split(a, "\n"), strings.Split(b, "\n")
	for i := range min(len(linesA), len(linesB)) {
		if linesA[i] != linesB[i] {
			return fmt.Sprintf("%q\n%q", linesA[i], linesB[i])
		}
	}
	return "one has more lines"
}

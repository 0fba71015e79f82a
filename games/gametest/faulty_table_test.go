package gametest

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
)

// faultyTable is a game of bidding 1, 2 or 3 in secret, with the one fault that it names.
type faultyTable string

const biddingRounds = 4

func (faultyTable) Info() games.Info { return faulty("").Info() }
func (faultyTable) MostSeats() int   { return 3 }

func (f faultyTable) Deal(setup games.TableSetup) games.Table {
	b := &bidding{fault: f, names: setup.Names, Seed: setup.Seed, Turn: 1, Bids: make([]int64, len(setup.Names)), Sums: make([]int64, len(setup.Names))}
	if f == "stores names" {
		b.Host = setup.Names[0]
	}
	return b
}

func (f faultyTable) LoadTable(format int, data []byte, names []string) (games.Table, error) {
	b := &bidding{fault: f, names: names, loaded: true}
	if err := games.Decode(format, 1, data, b); err != nil {
		return nil, err
	}
	if b.Turn < 1 {
		return nil, errors.New("no such round")
	}
	return b, nil
}

func (f faultyTable) New(setup games.Setup) games.State {
	return games.Solo(f, f.Deal(games.TableSetup{Seed: setup.Seed, Names: []string{"Solo"}}))
}

func (f faultyTable) Load(format int, data []byte) (games.State, error) {
	table, err := f.LoadTable(format, data, []string{"Solo"})
	return games.Solo(f, table), err
}

type bidding struct {
	fault      faultyTable
	names      []string
	loaded     bool
	Seed       games.Seed
	Host       string
	Turn       int
	Bids, Sums []int64
}

// leaked is the sum of the secret bids, if the game has the fault named.
func (b *bidding) leaked(fault faultyTable) (sum int64) {
	for _, bid := range b.Bids {
		if b.fault == fault {
			sum += bid
		}
	}
	return sum
}

func (b *bidding) Round() int               { return b.Turn }
func (b *bidding) Over() bool               { return b.Turn > biddingRounds && b.fault != "endless" }
func (b *bidding) Marshal() ([]byte, error) { return json.Marshal(b) }

func (b *bidding) Awaits(seat int) bool {
	if seat < 0 || seat >= len(b.Bids) {
		return b.fault == "awaits onlooker"
	}
	return !b.Over() && b.Bids[seat] == 0
}

func (b *bidding) Prompt(int) games.Prompt {
	return games.Prompt{
		ID: "bid", Kind: games.KindCommand, Text: "Bid?", Help: ansi.Number(b.leaked("prompt leaks")),
		Choices: []games.Choice{{Key: "1"}, {Key: "2"}, {Key: "3"}},
	}
}

func (b *bidding) copied(unless faultyTable) *bidding {
	next := *b
	if b.fault != unless {
		next.Bids, next.Sums = slices.Clone(b.Bids), slices.Clone(b.Sums)
	}
	return &next
}

func (b *bidding) Apply(seat int, move games.Move) (games.TableOutcome, error) {
	bid, err := strconv.ParseInt(move.Text, 10, 64)
	switch {
	case err != nil && b.fault == "junk is an error":
		return games.TableOutcome{}, err
	case bid < 1 || bid > 3 || (b.fault == "no change of mind" && !b.Awaits(seat)):
		return games.TableOutcome{}, games.Refuse("No: %d.", b.leaked("refusal leaks"))
	}
	next := b.copied("changes in place")
	if b.fault == "first come" && slices.Max(b.Bids) == 0 {
		next.Host = strconv.Itoa(seat)
	}
	next.Bids[seat] = bid
	if (slices.Min(next.Bids) > 0 && b.fault != "never resolves") || b.fault == "resolves early" {
		next.resolve()
	}
	return games.TableOutcome{Next: next, Blocks: []ansi.Block{ansi.Say("%d", b.leaked("outcome leaks"))}}, nil
}

func (b *bidding) resolve() {
	for seat, bid := range b.Bids {
		b.Sums[seat], b.Bids[seat] = b.Sums[seat]+max(bid, 1), 0
	}
	b.Turn++
}

func (b *bidding) Deadline() games.Table {
	next := b.copied("deadline in place")
	if (!b.Over() || b.fault == "deadline after") && b.fault != "idle deadline" {
		next.resolve()
	}
	return next
}

func (b *bidding) Reveal(int) []ansi.Block {
	if (b.Turn == 1 && b.fault != "early reveal") || b.fault == "no reveal" {
		return nil
	}
	return []ansi.Block{ansi.Say("%v %d", b.Sums, b.leaked("reveal leaks"))}
}

func (b *bidding) View(seat int) []ansi.Block {
	view := []ansi.Block{
		ansi.Say("%d %t", b.leaked("view leaks"), b.loaded && b.fault == "unsaved view"),
		ansi.In(ansi.Paint("rgybmcwRGY"[b.leaked("colour leaks")]), "Bids"),
		ansi.Fit{Narrow: []ansi.Block{ansi.Say("%d", b.leaked("narrow view leaks"))}},
		ansi.Picture{Alt: ansi.Number(b.leaked("alt text leaks"))},
		ansi.Animation{Frames: 3, Frame: func(number int) ansi.Picture {
			return ansi.Picture{Rows: []ansi.Text{ansi.Say("%d", int64(2-number)*b.leaked("animation leaks"))}}
		}},
	}
	if b.fault == "tall with long names" {
		view = append(view, ansi.In(ansi.Plain, strings.Repeat(strings.Join(b.names, " "), 8)))
	}
	if seat == games.Onlooker {
		return append(view, ansi.Say("%d", b.leaked("onlooker's view leaks")))
	}
	// A seat may see its own bid, and who is awaited.
	return append(view, ansi.Say("%d %t", b.Bids[seat], b.Awaits(0)))
}

func (b *bidding) Facts(int) any {
	if b.fault == "shows the seed" {
		return map[string]any{"luck": b.Seed}
	}
	return map[string]any{"bids": b.leaked("facts leak")}
}

func (b *bidding) Standings() (standings []games.Standing) {
	for seat, sum := range b.Sums {
		standing := games.Standing{Seat: seat, Name: b.names[seat], Score: sum + b.leaked("standings leak"), Place: 1}
		for _, rival := range b.Sums {
			if rival != sum && (rival > sum) != (b.fault == "worst first") {
				standing.Place++
			}
		}
		standings = append(standings, standing)
	}
	slices.SortStableFunc(standings, func(a, b games.Standing) int { return a.Place - b.Place })
	switch b.fault {
	case "leaves one out":
		return standings[:1]
	case "misnames":
		standings[0].Name = "Somebody"
	}
	return standings
}

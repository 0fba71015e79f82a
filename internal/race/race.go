// Package race makes a table game of any solo game: every seat is dealt the same seed
// and plays it alone, and the best result wins. The whole race is one round.
//
// Unlike a game of secret orders, a race shows each seat's progress as it goes, but never
// a rival's screen or facts, which would give the deal away. While a seat plays, its view
// is its game's own, which may take all 24 rows. A seat that has finished has no more moves.
package race

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"porthole/games"
)

const (
	mostSeats = 6
	// version is that of the race's own part of a snapshot. The format that
	// comes with a snapshot is the game's, for the saves within it.
	version = 1
)

// New gives the race of a game, or false if its players share a world. Info, New and Load are the game's own.
func New(game games.Game) (games.TableGame, bool) {
	if _, shared := game.(games.SharedGame); shared {
		return nil, false
	}
	return race{game, game.Info().Scoring}, true
}

type race struct {
	games.Game
	scoring games.Scoring
}

func (race) MostSeats() int { return mostSeats }

func (r race) Deal(setup games.TableSetup) games.Table {
	t := &table{scoring: r.scoring}
	// A state never changes, so the seats can all start from one.
	start := r.New(games.Setup{Seed: setup.Seed})
	for _, name := range setup.Names {
		t.racers = append(t.racers, racer{name: name, state: start})
	}
	return t
}

type snapshot struct {
	Version int          `json:"version"`
	Closed  bool         `json:"closed,omitempty"`
	Racers  []savedRacer `json:"racers"`
}

type savedRacer struct {
	Moves int64           `json:"moves"`
	Save  json.RawMessage `json:"save"`
}

func (r race) LoadTable(format int, data []byte, names []string) (games.Table, error) {
	var saved snapshot
	if err := games.Decode(version, version, data, &saved); err != nil {
		return nil, err
	}
	switch {
	case saved.Version != version:
		return nil, fmt.Errorf("the race is saved in version %d, and this program reads version %d", saved.Version, version)
	case !games.Within(1, mostSeats, len(saved.Racers)) || len(saved.Racers) != len(names):
		return nil, fmt.Errorf("the race has %d seats, and came with %d names", len(saved.Racers), len(names))
	}
	t := &table{scoring: r.scoring, closed: saved.Closed}
	for seat, s := range saved.Racers {
		state, err := r.Load(format, s.Save)
		if err != nil {
			return nil, fmt.Errorf("seat %d of the race: %w", seat, err)
		}
		if !games.Within(0, math.MaxInt32, s.Moves) {
			return nil, fmt.Errorf("seat %d of the race cannot have made %d moves", seat, s.Moves)
		}
		t.racers = append(t.racers, racer{names[seat], state, s.Moves})
	}
	return t, nil
}

type racer struct {
	name  string
	state games.State
	moves int64
}

// finished is so from the moment that a score is earned, though the game might let its player go on.
func (r racer) finished() bool {
	result := r.state.Result()
	return result.Over || result.Scored
}

type table struct {
	scoring games.Scoring
	racers  []racer
	closed  bool // by the deadline
}

func (t *table) Over() bool {
	return t.closed || !slices.ContainsFunc(t.racers, func(r racer) bool { return !r.finished() })
}

func (t *table) Round() int {
	if t.Over() {
		return 2
	}
	return 1
}

func (t *table) seated(seat int) bool { return seat >= 0 && seat < len(t.racers) }

func (t *table) Awaits(seat int) bool {
	return !t.closed && t.seated(seat) && !t.racers[seat].finished()
}

func (t *table) Prompt(seat int) games.Prompt {
	if t.Awaits(seat) {
		return t.racers[seat].state.Prompt()
	}
	return games.Prompt{ID: "finished", Kind: games.KindCommand, Text: "Finished:", Help: "Your game is done. The race ends when everyone's is, or when time runs out."}
}

func (t *table) Apply(seat int, move games.Move) (games.TableOutcome, error) {
	switch {
	case !t.seated(seat):
		return games.TableOutcome{}, errors.New("nobody has that seat")
	case t.Over():
		return games.TableOutcome{}, games.Refuse("The race is over.")
	case !t.Awaits(seat):
		return games.TableOutcome{}, games.Refuse("You have finished. The others are still racing.")
	}
	moved, err := t.racers[seat].state.Apply(move)
	if err != nil {
		return games.TableOutcome{}, err
	}
	outcome := games.TableOutcome{Blocks: moved.Blocks, Redraw: moved.Redraw}
	if moved.Next == nil {
		return outcome, nil
	}
	next := *t
	next.racers = slices.Clone(t.racers)
	next.racers[seat].state = moved.Next
	next.racers[seat].moves++
	outcome.Next = &next
	outcome.Redraw = moved.Redraw || !next.Awaits(seat)
	if moved.Next.Result().Over {
		// The seat's view is now the standings, so this is its one sight of the game's ending.
		outcome.Blocks = slices.Concat(moved.Blocks, moved.Next.View())
	}
	return outcome, nil
}

func (t *table) Deadline() games.Table {
	if t.Over() {
		return t
	}
	next := *t
	next.closed = true
	return &next
}

func (t *table) Marshal() ([]byte, error) {
	saved := snapshot{Version: version, Closed: t.closed}
	for _, r := range t.racers {
		data, err := r.state.Marshal()
		if err != nil {
			return nil, err
		}
		saved.Racers = append(saved.Racers, savedRacer{r.moves, data})
	}
	return json.Marshal(saved)
}

// Taps gives the buttons that a racing seat's game chooses, if it does.
func (t *table) Taps(seat int) []games.Tap {
	if t.Awaits(seat) {
		if tappable, ok := t.racers[seat].state.(games.Tappable); ok {
			return tappable.Taps()
		}
	}
	return nil
}

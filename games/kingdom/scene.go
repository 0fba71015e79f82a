package kingdom

import (
	"cmp"
	"slices"
	"time"

	"porthole/ansi"
	"porthole/games"
)

// A season's dangers share two seconds, however many there are.
const (
	movingFrames = 24
	framePace    = 80 * time.Millisecond
)

// scatter is so many cells of the plain, marked at random.
type scatter struct {
	mark  tile
	cells int
}

var graves = scatter{grave, 20}

// scene is a season on the map. Nothing is drawn until a frame is asked for.
type scene struct {
	before   reign
	villages int64 // standing at the end
	// acts play in turn. Each draws itself as it looks when done of its frames have passed.
	acts  []func(l *land, done, frames int)
	marks []scatter
}

func newScene(before, after reign, entries chronicle) scene {
	s := scene{before: before, villages: after.Villages}
	var lives int64
	for _, entry := range entries {
		switch entry := entry.(type) {
		case flood:
			s.acts = append(s.acts, entry.draw)
		case raid:
			if entry.target != 0 {
				s.acts = append(s.acts, entry.draw)
			}
		case befell:
			s.marks = append(s.marks, entry.marks...)
			if entry.changes == peopleTotal {
				lives += entry.amount
			}
		}
	}
	if lives < 0 {
		s.marks = append(s.marks, graves)
	}
	return s
}

func (s scene) eventful() bool {
	return len(s.acts)+len(s.marks) > 0 || s.villages != s.before.Villages
}

func (s scene) animation() ansi.Animation {
	frames := 1
	if len(s.acts) > 0 {
		frames += movingFrames
	}
	return ansi.Animation{Frames: frames, Pace: framePace, Frame: func(number int) ansi.Picture {
		l := newLand(s.before.season(), s.before.Villages)
		for i, act := range s.acts {
			share := movingFrames / len(s.acts)
			if done := number - i*share; done > 0 {
				act(l, min(done, share), share)
			}
		}
		if number == frames-1 {
			l.settle(s.villages)
			// A stream of its own, so that drawing never touches the dice of the rules.
			l.strew(s.marks, s.before.dice("scenery"))
		}
		return l.picture()
	}}
}

func (f flood) draw(l *land, done, frames int) {
	for x := dykeWest - 1; x < plainWest; x++ {
		*l.at(cell{x, f.path[0].y}) = water
	}
	covered := f.path[:len(f.path)*done/frames]
	for _, wet := range covered {
		*l.at(wet) = water
	}
	for _, number := range f.villages {
		if slices.ContainsFunc(covered, villages[number-1].covers) {
			l.houses[number-1] = floodedHouse
		}
	}
}

// draw gives a third of the time each to the walk down, the fight and the walk home.
func (r raid) draw(l *land, done, frames int) {
	corner := villages[r.target-1].corner
	trail, third := walk(camp[0], cell{corner.x + 2, corner.y}), frames/3
	last := len(trail) - 1
	for _, step := range trail[1 : 1+last*min(done, third)/third] {
		if *l.at(step) != water {
			*l.at(step) = footprint
		}
	}
	l.raider = trail[last*min(done, third, frames-done)/third]
	switch {
	case done <= third:
	case done <= 2*third && done%2 == 1:
		l.houses[r.target-1] = burningHouse
	default:
		l.houses[r.target-1] = raidedHouse
	}
}

// walk leaves the mountains by the pass, follows their foot, and then runs west
// along the goal's own row, which is clear of other villages and of the names.
func walk(from, to cell) []cell {
	trail := []cell{from}
	for from != to {
		if from.x > plainEast+1 || from.y == to.y {
			from.x--
		} else {
			from.y += cmp.Compare(to.y, from.y)
		}
		trail = append(trail, from)
	}
	return trail
}

// strew marks cells of the plain that hold no water, trail, house or name.
func (l *land) strew(marks []scatter, dice games.Dice) {
	var empty []cell
	for y := plainNorth; y <= plainSouth; y++ {
		for x := plainWest; x <= plainEast; x++ {
			if c := (cell{x, y}); *l.at(c) != water && *l.at(c) != footprint && !l.builtOn(c) {
				empty = append(empty, c)
			}
		}
	}
	// The last marks are the graves, which a crowded map must not lose.
	for _, each := range slices.Backward(marks) {
		for range min(each.cells, len(empty)) {
			pick, last := dice.Roll(int64(len(empty)))-1, len(empty)-1
			*l.at(empty[pick]) = each.mark
			empty[pick], empty = empty[last], empty[:last]
		}
	}
}

func (l *land) builtOn(c cell) bool {
	return slices.ContainsFunc(villages[:len(l.houses)], func(v village) bool {
		name := v.nameplate()
		return v.covers(c) || (c.y == name.y && games.Within(name.x-1, name.x+len(v.name), c.x))
	})
}

package kingdom

import (
	"cmp"
	"slices"
	"time"

	"porthole/ansi"
)

// A season's dangers share two seconds, however many there are.
const (
	movingFrames = 24
	framePace    = 80 * time.Millisecond
)

// stragglers is how many steps from their camp the thieves are last seen.
const stragglers = 6

// scene is a season in the valley. Nothing is drawn until a frame is asked for.
type scene struct {
	before   realm
	crews    crews
	villages int64 // standing at the end
	// acts play in turn. Each draws itself as it looks when done of its frames have passed.
	acts []func(l *land, done, frames int)
	// The rest are seen only in the last frame, but for a crop that has come up.
	fields  growth
	weather []*weather
	graves  bool
}

func newScene(before, after reign, entries chronicle) scene {
	s := scene{before: before.realm, villages: after.Villages}
	for _, entry := range entries {
		switch entry := entry.(type) {
		case crews:
			s.crews = entry
		case flood:
			s.acts = append(s.acts, entry.draw)
		case raid:
			if entry.target != 0 {
				s.acts = append(s.acts, entry.draw)
			}
		case tended:
			if standing(entry.crop) > 0 {
				s.fields = sprouted
			}
		case reaped:
			if entry.rice > 0 {
				s.fields = stooked
			}
		case meal:
			s.graves = entry.starved > 0
		case befell:
			if entry.weather != nil {
				s.weather = append(s.weather, entry.weather)
			}
			s.graves = s.graves || (entry.changes == peopleTotal && entry.amount < 0)
		}
	}
	return s
}

// eventful reports whether the valley looks any different for the season.
func (s scene) eventful() bool {
	return len(s.acts)+len(s.weather) > 0 || s.graves || s.fields != growth{} || s.villages != s.before.Villages
}

func (s scene) animation(width int) ansi.Animation {
	frames := 1
	if len(s.acts) > 0 {
		frames += movingFrames
	}
	return ansi.Animation{Frames: frames, Pace: framePace, Frame: func(number int) ansi.Picture {
		l := newLand(s.before)
		l.crews = s.crews
		if s.fields == sprouted {
			l.fields = sprouted
		}
		for i, act := range s.acts {
			share := movingFrames / len(s.acts)
			if done := number - i*share; done > 0 {
				act(l, min(done, share), share)
			}
		}
		if number == frames-1 {
			l.settle(s.villages)
			l.fields, l.weather, l.graves = cmp.Or(s.fields, l.fields), s.weather, s.graves
		}
		return l.picture(width)
	}}
}

func (f flood) draw(l *land, done, frames int) {
	l.wet = f.path[:len(f.path)*done/frames]
	for _, number := range f.villages {
		if slices.ContainsFunc(l.wet, villages[number-1].covers) {
			l.houses[number-1] = floodedHouse
		}
	}
}

// draw gives a third of the time each to the walk down, the fight and the walk home.
// Thieves who are no match for the guards burn nothing.
func (r raid) draw(l *land, done, frames int) {
	corner := villages[r.target-1].corner
	trail, third := walk(camp[0], cell{corner.x + 2, corner.y}), frames/3
	last := len(trail) - 1
	l.trail = trail[1 : 1+last*min(done, third)/third]
	// They are still in sight at the end, for a screen that shows only that.
	l.raider = trail[max(last*min(done, third, frames-done)/third, min(done, last, stragglers))]
	switch {
	case done <= third || r.band <= r.guards:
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

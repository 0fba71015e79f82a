// Package stats is a small spreadsheet of named whole numbers. Core stats are set
// from outside; derived stats declare their inputs and follow them.
package stats

import (
	"fmt"
	"slices"
	"strings"

	"porthole/games"
)

// Values reads a stat by name. It panics at a name that was not declared.
type Values func(name string) int64

// Stat declares a number. One without a formula is a core stat.
type Stat struct {
	Name   string
	Inputs []string
	// Optional are more inputs, each with the value it has if no stat goes by that name.
	Optional map[string]int64
	// Formula may read only the declared inputs.
	Formula func(Values, games.Dice) int64
}

// Engine is a checked set of stats. It never changes, so games can share it.
type Engine struct {
	stats []Stat         // each after its inputs, and otherwise as declared
	place map[string]int // in stats
}

// New checks a set of stats. A cycle, an unknown input or a name used twice is an error.
func New(stats ...Stat) (*Engine, error) {
	declared := make(map[string]Stat, len(stats))
	for _, stat := range stats {
		if _, taken := declared[stat.Name]; taken {
			return nil, fmt.Errorf("two stats are named %q", stat.Name)
		}
		if stat.Formula == nil && len(stat.Inputs)+len(stat.Optional) > 0 {
			return nil, fmt.Errorf("the stat %q has inputs but no formula", stat.Name)
		}
		declared[stat.Name] = stat
	}
	engine := &Engine{place: make(map[string]int, len(stats))}
	for _, stat := range stats {
		stat.Inputs = slices.Clone(stat.Inputs)
		for _, other := range stats {
			if _, wanted := stat.Optional[other.Name]; wanted {
				stat.Inputs = append(stat.Inputs, other.Name)
			}
		}
		declared[stat.Name] = stat
	}
	for _, stat := range stats {
		if err := engine.add(declared, stat.Name, nil); err != nil {
			return nil, err
		}
	}
	return engine, nil
}

// add places a stat after its inputs. Waiting lists the stats that led to it.
func (e *Engine) add(declared map[string]Stat, name string, waiting []string) error {
	if _, placed := e.place[name]; placed {
		return nil
	}
	if first := slices.Index(waiting, name); first >= 0 {
		return fmt.Errorf("these stats form a cycle: %s needs %s", strings.Join(waiting[first:], " needs "), name)
	}
	for _, input := range declared[name].Inputs {
		if _, known := declared[input]; !known {
			return fmt.Errorf("the stat %q has the unknown input %q", name, input)
		}
		if err := e.add(declared, input, append(waiting, name)); err != nil {
			return err
		}
	}
	e.place[name], e.stats = len(e.stats), append(e.stats, declared[name])
	return nil
}

// Sheet holds a value for each stat of an engine.
type Sheet struct {
	engine *Engine
	dice   games.Dice
	values []int64
	filled bool
}

// Sheet makes a sheet whose formulas roll these dice. None runs before the first Set.
func (e *Engine) Sheet(dice games.Dice) *Sheet {
	return &Sheet{engine: e, dice: dice, values: make([]int64, len(e.stats))}
}

// Get is the sheet's [Values].
func (s *Sheet) Get(name string) int64 {
	at, known := s.engine.place[name]
	if !known {
		panic(fmt.Sprintf("stats: no stat is named %q", name))
	}
	return s.values[at]
}

// Set changes core stats together. Then each formula with a changed input runs once;
// at the first Set, they all do. Naming any other stat is an error and changes nothing.
func (s *Sheet) Set(core map[string]int64) error {
	for name := range core {
		if at, known := s.engine.place[name]; !known || s.engine.stats[at].Formula != nil {
			return fmt.Errorf("%q is not a core stat, so it cannot be set", name)
		}
	}
	changed := make([]bool, len(s.values))
	hasChanged := func(input string) bool { return changed[s.engine.place[input]] }
	for at, stat := range s.engine.stats {
		value, fresh := core[stat.Name]
		if stat.Formula != nil && (!s.filled || slices.ContainsFunc(stat.Inputs, hasChanged)) {
			value, fresh = stat.Formula(s.inputsOf(&s.engine.stats[at]), s.dice), true
		}
		if fresh && value != s.values[at] {
			s.values[at], changed[at] = value, true
		}
	}
	s.filled = true
	return nil
}

// inputsOf hides all else from a formula, which would go stale when it changed.
func (s *Sheet) inputsOf(stat *Stat) Values {
	return func(name string) int64 {
		if slices.Contains(stat.Inputs, name) {
			return s.Get(name)
		}
		fallback, optional := stat.Optional[name]
		if !optional {
			panic(fmt.Sprintf("stats: %q reads %q, which is not among its inputs", stat.Name, name))
		}
		return fallback
	}
}

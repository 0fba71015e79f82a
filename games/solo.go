package games

import (
	"fmt"
	"slices"

	"porthole/ansi"
)

// Solo makes an ordinary game of a table dealt to one person, for the New and Load of a
// [TableGame]. Each reveal follows the order that caused it, and no deadline ever comes.
func Solo(game TableGame, table Table) State { return solo{game, table} }

type solo struct {
	game  TableGame
	table Table
}

func (s solo) Prompt() Prompt           { return s.table.Prompt(0) }
func (s solo) View() []ansi.Block       { return s.table.View(0) }
func (s solo) Facts() any               { return s.table.Facts(0) }
func (s solo) Marshal() ([]byte, error) { return s.table.Marshal() }

func (s solo) Taps() []Tap {
	if tappable, ok := s.table.(TappableTable); ok {
		return tappable.Taps(0)
	}
	return nil
}

func (s solo) Apply(move Move) (Outcome, error) {
	moved, err := s.table.Apply(0, move)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Blocks: moved.Blocks, Redraw: moved.Redraw}
	if moved.Next == nil {
		return outcome, nil
	}
	outcome.Next = solo{s.game, moved.Next}
	if moved.Next.Round() > s.table.Round() {
		outcome.Blocks, outcome.Redraw = slices.Concat(moved.Blocks, moved.Next.Reveal(0)), true
	}
	return outcome, nil
}

func (s solo) Result() Result {
	if !s.table.Over() {
		return Result{}
	}
	info, standings := s.game.Info(), s.table.Standings()
	own := standings[slices.IndexFunc(standings, func(standing Standing) bool { return standing.Seat == 0 })]
	return Result{
		Over: true, Scored: true, Score: own.Score, TieBreak: int64(len(standings) - own.Place),
		Title: TitleFor(info.Titles, info.Scoring, own.Score),
		Note:  fmt.Sprintf("place %d of %d", own.Place, len(standings)),
	}
}

package play

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/answer"
	"porthole/internal/fame"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

// Why a game cannot be replayed. Each comes with a [games.Refusal] that is fit to show.
var (
	ErrNoReplay   = errors.New("no such replay")
	ErrDayNotOver = errors.New("the day is not over")
	ErrOtherRules = errors.New("played under other rules")
	ErrDiffers    = errors.New("the replay differs")
)

type replayError struct{ kind, refusal error }

func (e replayError) Error() string   { return e.refusal.Error() }
func (e replayError) Unwrap() []error { return []error{e.kind, e.refusal} }

func cannotReplay(kind error, format string, args ...any) error {
	return replayError{kind, games.Refuse(format, args...)}
}

// Replay is a game from the hall of fame, ready to be played again.
type Replay struct {
	Game *Game
	// Entry has no rank. Its seed must never be shown.
	Entry fame.Entry

	setup   games.Setup
	journal []string
}

// Step is one move of a game.
type Step struct {
	// Number counts from 1. Step 0 is the deal, and has no prompt or answer.
	Number int
	Prompt games.Prompt
	Typed  string
	// Blocks are what the player was shown next, with the view if it was drawn.
	Blocks []ansi.Block
	// Redrawn says that the blocks end with the view, as they do at the start of each turn.
	Redrawn bool
	// State is the game after the move.
	State games.State
}

// Asked is the prompt with its answer, as one line.
func (s Step) Asked() ansi.Text {
	typed := s.Typed
	for _, choice := range s.Prompt.Choices {
		if s.Prompt.Kind == games.KindChoice && choice.Key == typed && choice.Label != "" && !strings.EqualFold(choice.Label, typed) {
			return ansi.Say("%s {key:%s} {dim:(%s)}", answer.Question(s.Prompt), typed, choice.Label)
		}
	}
	return ansi.Say("%s {key:%s}", answer.Question(s.Prompt), typed)
}

// WithView gives the blocks, with the view after them even if it was not drawn, for whoever has jumped to this step.
func (s Step) WithView() []ansi.Block {
	if s.Redrawn {
		return s.Blocks
	}
	return slices.Concat(s.Blocks, []ansi.Block{ansi.Gap{}}, s.State.View())
}

// Replay opens a game by the id that its [Listing] gives.
func (h *Host) Replay(id string) (*Replay, error) {
	missing := cannotReplay(ErrNoReplay, "There is no replay %.20q. A game is kept for as long as it stands in the hall of fame.", id)
	run, err := strconv.ParseUint(strings.TrimPrefix(strings.TrimSpace(id), "#"), 10, 64)
	if err != nil {
		return nil, missing
	}
	r := &Replay{}
	err = h.Store.View(func(tx *storage.Tx) (err error) {
		if r.Entry.Score, err = fame.Get(tx, saves.RunID(run)); err != nil {
			return err
		}
		account, err := accounts.Get(tx, r.Entry.Player)
		r.Entry.Name, r.journal = account.Name(), saves.Journal(tx, r.Entry.Run)
		return err
	})
	if errors.Is(err, records.ErrNotFound) {
		return nil, missing
	} else if err != nil {
		return nil, err
	}
	if r.Game, err = h.Find(r.Entry.Game); err != nil {
		return nil, cannotReplay(ErrOtherRules, "That was a game of %s, which this Porthole does not have.", r.Entry.Game)
	}
	switch name := r.Game.FullName(); {
	case r.Game.Shared():
		return nil, cannotReplay(ErrNoReplay, "%s is played in one world with others, so it has no replays.", name)
	case r.Game.AtTable():
		return nil, cannotReplay(ErrNoReplay, "That is a rating. A game of %s is replayed at its table.", name)
	case r.Entry.Moves == 0:
		return nil, cannotReplay(ErrNoReplay, "That game of %s has no replay: it ran too long, or lay untouched too long, for its moves to be kept.", name)
	case r.Entry.Day >= h.Today():
		return nil, cannotReplay(ErrDayNotOver, "That is the daily challenge of %s. It can be replayed once that day is over.", r.Entry.Day)
	case r.Entry.Rules != r.Game.Rules:
		return nil, cannotReplay(ErrOtherRules, "That game was played under version %d of the rules of %s, and these are version %d. Its score stands, but it cannot be played again.", r.Entry.Rules, name, r.Game.Rules)
	}
	r.setup.Newcomer = r.Entry.Newcomer
	if r.setup.Seed.UnmarshalText([]byte(r.Entry.Seed)) != nil {
		return nil, cannotReplay(ErrDiffers, "The record of that game is damaged: its deal cannot be read.")
	}
	return r, nil
}

// Moves counts the steps after the deal.
func (r *Replay) Moves() int { return len(r.journal) }

// Steps plays the game again, from the deal to the move that earned its score.
// A move that the rules no longer take ends it with [ErrDiffers].
func (r *Replay) Steps() iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		step, err := r.deal()
		for yield(step, err) && err == nil && step.Number < r.Moves() {
			step, err = r.Next(step)
		}
	}
}

func (r *Replay) deal() (_ Step, err error) {
	defer r.stopAt(0, &err)
	defer asError(&err)
	state := r.Game.rules.New(r.setup)
	return Step{Blocks: state.View(), Redrawn: true, State: state}, nil
}

// Next gives the step after one that is not the last.
func (r *Replay) Next(last Step) (step Step, err error) {
	defer r.stopAt(last.Number+1, &err)
	defer asError(&err)
	step, err = retake(last.State, r.journal[last.Number])
	step.Number = last.Number + 1
	return step, err
}

func (r *Replay) stopAt(number int, err *error) {
	if *err != nil {
		*err = cannotReplay(ErrDiffers, "The replay stops at move %d of %d: %s", number, r.Moves(), (*err).Error())
	}
}

// Seek plays from the deal up to a step.
func (r *Replay) Seek(number int) (step Step, err error) {
	for step, err = range r.Steps() {
		if step.Number == number {
			break
		}
	}
	return step, err
}

// retake makes a move again, from the answer that was kept of it.
func retake(before games.State, typed string) (Step, error) {
	if before.Result().Over {
		return Step{}, errors.New("the game is already over")
	}
	step := Step{Prompt: before.Prompt(), Typed: typed}
	move, _, err := answer.Parse(step.Prompt, typed)
	if err != nil {
		return step, err
	}
	outcome, err := before.Apply(move)
	if err != nil {
		return step, err
	}
	if step.State = outcome.Next; step.State == nil {
		return step, fmt.Errorf("%q is no move", typed)
	}
	step.Blocks = append(step.Blocks, outcome.Blocks...)
	if step.Redrawn = outcome.Redraw || step.State.Result().Over; step.Redrawn {
		step.Blocks = append(append(step.Blocks, ansi.Gap{}), step.State.View()...)
	}
	return step, nil
}

// Verify plays the game again, and gives [ErrDiffers] unless it earns the score that is listed.
func (r *Replay) Verify() error {
	last, err := r.Seek(r.Moves())
	if err != nil {
		return err
	}
	return r.Check(last)
}

// Check is [Replay.Verify] for whoever has the last step already.
func (r *Replay) Check(last Step) error {
	switch result, listed := last.State.Result(), r.Entry.Score; {
	case !result.Scored:
		return cannotReplay(ErrDiffers, "Played again, that game earns no score, but it is listed with %s.", r.Game.ScoreText(listed.Score))
	case result.Score != listed.Score:
		return cannotReplay(ErrDiffers, "Played again, that game scores %s, but it is listed with %s.", r.Game.ScoreText(result.Score), r.Game.ScoreText(listed.Score))
	case result.TieBreak != listed.TieBreak || result.Title != listed.Title:
		return cannotReplay(ErrDiffers, "Played again, that game has the listed score, but another title or tie-break.")
	}
	return nil
}

// Heading says whose game it is.
func (r *Replay) Heading() ansi.Heading {
	return ansi.Heading{Title: "Replay " + strconv.FormatUint(uint64(r.Entry.Run), 10), Aside: ansi.In(ansi.Gain, r.Entry.Name)}
}

// Verdict is what to say of a game that has been verified.
func (r *Replay) Verdict() ansi.Text {
	return ansi.Say("{gain:Verified:} {strong:%s} scored {money:%s} in %s, in %s.",
		r.Entry.Name, r.Game.ScoreWords(r.Entry.Score.Score), r.Game.FullName(), ansi.Count(int64(r.Moves()), "move", "moves"))
}

// asError, when deferred, turns a panic in a game's code into an error.
func asError(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("panic: %v", fault)
	}
}

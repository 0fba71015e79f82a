// Package gametest holds the suite that every game must pass, and the tools for a
// game's own tests: scripted dice, golden transcripts and a world in memory.
package gametest

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"porthole/games"
	"porthole/internal/answer"
)

// Player chooses the line to type at a state's prompt: one answer.
type Player func(games.State) string

// Answer gives a state one answer, as typed. A mere look comes back with the same state as its next.
func Answer(state games.State, typed string) (games.Outcome, error) {
	return AnswerIn(nil, state, typed)
}

// AnswerIn is [Answer] for a shared game. If the world's records are [Records], a refusal or a look leaves them as they were.
func AnswerIn(world *games.World, state games.State, typed string) (games.Outcome, error) {
	outcome, err := apply(world, state, typed)
	if outcome.Next == nil {
		outcome.Next = state
	}
	return outcome, err
}

func apply(world *games.World, state games.State, typed string) (outcome games.Outcome, err error) {
	move, rest, err := answer.Parse(state.Prompt(), typed)
	if err != nil {
		return outcome, err
	}
	if rest != "" {
		return outcome, games.Refuse("Give one answer at a time.")
	}
	if move.World = world; world != nil {
		if records, ok := world.Records.(*Records); ok {
			records.undo = nil
			defer func() {
				if err != nil || outcome.Next == nil {
					records.rollBack()
				}
			}()
		}
	}
	return state.Apply(move)
}

// Play gives a state answers that must all be accepted, and returns the state after them.
func Play(t testing.TB, state games.State, answers ...string) games.State {
	t.Helper()
	for _, typed := range answers {
		outcome, err := Answer(state, typed)
		if err != nil {
			t.Fatalf("%q at the %s prompt: %v", typed, state.Prompt().ID, err)
		}
		state = outcome.Next
	}
	return state
}

// mostMoves is where a game is taken never to end.
const mostMoves = 50_000

// Finish lets a player play until the game is over.
func Finish(t testing.TB, state games.State, player Player) games.State {
	t.Helper()
	for range mostMoves {
		if state.Result().Over {
			return state
		}
		state = Play(t, state, player(state))
	}
	t.Fatalf("the game is not over after %d moves", mostMoves)
	return nil
}

// Typing makes a player who types these answers in order, and then nothing.
func Typing(answers ...string) Player {
	return func(games.State) string {
		if len(answers) == 0 {
			return Stop
		}
		next := answers[0]
		answers = answers[1:]
		return next
	}
}

// Random makes a player who picks among the answers that a prompt offers, and favours the bounds of a number.
func Random(seed uint64) Player {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(state games.State) string {
		prompt := state.Prompt()
		switch prompt.Kind {
		case games.KindNumber:
			anywhere := prompt.Min + random.Int64N(prompt.Max-prompt.Min+1)
			return strconv.FormatInt([]int64{prompt.Min, prompt.Max, anywhere, anywhere}[random.IntN(4)], 10)
		case games.KindText:
			return prompt.Default
		default:
			offered := listed(prompt)
			return offered[random.IntN(len(offered))]
		}
	}
}

func listed(prompt games.Prompt) []string {
	var keys []string
	for _, choice := range prompt.Choices {
		if !choice.Unlisted {
			keys = append(keys, choice.Key)
		}
	}
	return keys
}

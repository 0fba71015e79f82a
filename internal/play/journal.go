package play

import (
	"bytes"
	"regexp"
	"strings"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/answer"
	"porthole/internal/fame"
	"porthole/internal/saves"
	"porthole/storage"
)

// A game that goes beyond these plays on and is ranked, but has no replay.
const (
	longestJournal = 50_000
	largestJournal = 256 << 10
	// mostReplayBytes is for all of a player's listed scores. A journal up to smallJournal is always kept, so that scoring seldom adds them up.
	mostReplayBytes = 4 << 20
	smallJournal    = 8 << 10
)

// moved gives the save with one more move in it.
func moved(save saves.Save, typed string) saves.Save {
	if save.Moves++; save.Scored || save.NoJournal {
		return save
	}
	// A copy, or a guest's journal would hold on to each whole line.
	save.Recent, save.JournalSize = append(save.Recent, strings.Clone(typed)), save.JournalSize+len(typed)+1
	if save.Moves >= longestJournal || save.JournalSize > largestJournal {
		save.Recent, save.NoJournal = nil, true
	}
	return save
}

// roomForReplay reports whether a player may keep one more journal with a score.
func roomForReplay(tx *storage.Tx, player accounts.PlayerID, size int) bool {
	if size <= smallJournal {
		return true
	}
	for _, run := range fame.Runs(tx, player) {
		size += saves.JournalSize(tx, run)
	}
	return size <= mostReplayBytes
}

// paddings are what a command may hold that seldom means anything, each with what is left of it.
var paddings = []struct {
	pattern *regexp.Regexp
	kept    string
}{
	{regexp.MustCompile(`(^| )["']+`), "$1"},
	{regexp.MustCompile(`["',.]+( |$)`), "$1"},
	{regexp.MustCompile(`(?i)(\d)(?:\.|(\.\d*[1-9]))0*([km]?(?: |$))`), "$1$2$3"},
	{regexp.MustCompile(`(^|[ $+-])0+(\d)`), "$1$2"},
}

// shortest gives a move as journals keep it. Only the game knows what a command means,
// so its padding goes only if the game comes to the very same state without it.
func shortest(before, after games.State, prompt games.Prompt, move games.Move) string {
	typed := answer.Typed(prompt, move)
	if prompt.Kind != games.KindCommand {
		return typed
	}
	bare := typed
	for _, padding := range paddings {
		bare = padding.pattern.ReplaceAllString(bare, padding.kept)
	}
	if bare = answer.Tidy(bare); bare == typed {
		return typed
	}
	if step, err := retake(before, bare); err == nil && sameState(step.State, after) {
		return bare
	}
	return typed
}

func sameState(a, b games.State) bool {
	first, err := a.Marshal()
	second, otherErr := b.Marshal()
	return err == nil && otherErr == nil && bytes.Equal(first, second)
}

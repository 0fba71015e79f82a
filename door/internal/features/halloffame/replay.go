package halloffame

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/fame"
	"porthole/internal/play"
	"porthole/internal/records"
	"porthole/storage"
)

// mostMovesShown ends a stride through a replay where a game goes long without drawing its view.
const mostMovesShown = 8

// chooseReplay takes a place on the screen, or the handle of anyone on the leaderboard.
func (s *Screens) chooseReplay(c feature.Call, leaderboard string, shown []fame.Entry) error {
	prompt := games.Prompt{Kind: games.KindText, Text: "Replay which place?", Default: "1", Help: "Type a place from the list, or the handle of anyone on this board."}
	for _, entry := range shown {
		prompt.Choices = append(prompt.Choices, games.Choice{Key: strconv.Itoa(entry.Rank), Label: entry.Name})
	}
	typed, err := menu.Choose(c, prompt)
	if err != nil || strings.EqualFold(typed, "q") {
		return err
	}
	var entry fame.Entry
	if at := slices.IndexFunc(prompt.Choices, func(choice games.Choice) bool { return choice.Key == strings.TrimPrefix(typed, "#") }); at >= 0 {
		entry = shown[at]
	} else if entry, err = s.entryOf(typed, leaderboard); err != nil {
		return err
	}
	replay, err := s.Host.Replay(strconv.FormatUint(uint64(entry.Run), 10))
	if err != nil {
		return err
	}
	return s.StepThrough(c, replay)
}

func (s *Screens) entryOf(name, leaderboard string) (fame.Entry, error) {
	entry, err := storage.Read(s.Store, func(tx *storage.Tx) (fame.Entry, error) {
		account, err := accounts.Named(tx, name)
		if err != nil {
			return fame.Entry{}, err
		}
		return fame.Best(tx, leaderboard, account.ID)
	})
	if errors.Is(err, records.ErrNotFound) {
		err = games.Refuse("%.40q is neither a place in the list nor a handle on this board.", name)
	}
	return entry, err
}

// StepThrough shows a finished game a turn at a time.
func (s *Screens) StepThrough(c feature.Call, replay *play.Replay) error {
	c.Show(ansi.Gap{}, replay.Heading(), ansi.Say("{key:Enter} {dim:next,} {key:b} {dim:back,} {key:e} {dim:end,} {key:q} {dim:leave.}"))
	// stops are the moves that have been paused at. Only the latest state is held: going back plays the game again.
	var stops []int
	step, err := replay.Seek(0)
	for shown := step.Blocks; err == nil; {
		c.Show(shown...)
		stops = append(stops, step.Number)
		var key string
		if key, err = s.askStride(c, replay, step); err != nil || key == "q" {
			break
		}
		if key == "n" {
			step, shown, err = stride(replay, step)
			continue
		}
		target := replay.Moves()
		if key == "b" {
			last := max(len(stops)-2, 0)
			target, stops = stops[last], stops[:last]
		}
		if step, err = s.seek(replay, target); err == nil {
			shown = step.WithView()
		}
	}
	return err
}

// seek plays a game again from its deal, which for a long one is much work for one key.
func (s *Screens) seek(replay *play.Replay, move int) (step play.Step, err error) {
	err = games.Refuse("The server is busy with other replays. Please try again in a moment.")
	s.replays.Pass(context.Background(), func() { step, err = replay.Seek(move) })
	return step, err
}

func (s *Screens) askStride(c feature.Call, replay *play.Replay, step play.Step) (string, error) {
	prompt := games.Prompt{
		Kind: games.KindChoice, Text: ansi.Say("Move %d of %d:", step.Number, replay.Moves()).String(), Default: "n",
		Help:    "This is the game as its player saw it, with their answers.",
		Choices: []games.Choice{{Key: "b", Label: "Back"}, {Key: "q", Label: "Leave"}, {Key: "n", Label: "Next turn"}, {Key: "e", Label: "End"}},
	}
	if step.Number == replay.Moves() {
		if err := replay.Check(step); err != nil {
			return "", err
		}
		c.Show(replay.Verdict())
		prompt.Choices, prompt.Default = prompt.Choices[:2], "q"
	}
	return menu.Choose(c, prompt)
}

// stride goes on to the next drawing of the view.
func stride(replay *play.Replay, step play.Step) (_ play.Step, shown []ansi.Block, err error) {
	for range mostMovesShown {
		if step, err = replay.Next(step); err != nil {
			break
		}
		if shown = append(append(shown, step.Asked()), step.Blocks...); step.Redrawn || step.Number == replay.Moves() {
			break
		}
	}
	return step, shown, err
}

package gametest

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
)

// faulty is a game of adding three numbers, with the one fault that it names.
type faulty string

func (f faulty) Info() games.Info {
	words := []ansi.Block{ansi.Say("Add up.")}
	info := games.Info{
		ID: "sums", Name: "Sums", Tagline: "Add up", Credits: "Ours.", Cover: words, Help: words, Format: 1, Rules: 1,
		Scoring: games.Scoring{Label: "Sum"}, Titles: []games.Title{{Name: "Adder", Score: 5}, {Name: "Counter"}},
	}
	switch f {
	case "bad id":
		info.ID = "Sums!"
	case "tall cover":
		info.Cover = slices.Repeat(words, coverRows+1)
	case "titles out of order":
		slices.Reverse(info.Titles)
	}
	return info
}

func (f faulty) New(setup games.Setup) games.State {
	return &sums{fault: f, Seed: setup.Seed, Turn: 1}
}

func (f faulty) Load(format int, data []byte) (games.State, error) {
	s := &sums{fault: f}
	if f == "any format" {
		format = 1
	}
	if err := games.Decode(format, 1, data, s); err != nil {
		return nil, err
	}
	if (s.Turn < 1 && f != "careless load") || (s.Turn > 1 && f == "strict load") {
		return nil, errors.New("no such turn")
	}
	return s, nil
}

type sums struct {
	fault   faulty
	unsaved int64
	Seed    games.Seed
	Turn    int
	Sum     int64
}

// forgotten is a figure that a save loses, if the game has the fault named.
func (s *sums) forgotten(fault faulty) int64 {
	if s.fault == fault {
		return s.unsaved
	}
	return 0
}

func (s *sums) Prompt() games.Prompt {
	prompt := games.Prompt{ID: "add", Kind: games.KindNumber, Text: "Add?", Help: "Any.", Min: 1, Max: 3 + s.forgotten("unsaved prompt")}
	switch s.fault {
	case "no help":
		prompt.Help = ""
	case "bad default":
		prompt.Default = "4"
	case "junk is an error":
		prompt.Kind, prompt.Default = games.KindText, "one"
	}
	return prompt
}

func (s *sums) Taps() []games.Tap {
	switch s.fault {
	case "bad tap":
		return []games.Tap{{Label: "More", More: []games.Tap{{Line: "1 4"}}}, {Line: "1"}}
	case "empty tap":
		return []games.Tap{{Label: "Nothing"}}
	}
	return nil
}

func (s *sums) Apply(move games.Move) (games.Outcome, error) {
	next := *s
	next.Turn++
	next.unsaved++
	next.Sum += move.Number + s.forgotten("unsaved rule")
	switch {
	case s.fault == "changes in place":
		s.Sum++
	case s.fault == "refuses its bound" && move.Number == 3:
		return games.Outcome{}, games.Refuse("Not three.")
	case s.fault == "junk is an error" && move.Text != "one":
		return games.Outcome{}, errors.New("junk")
	}
	return games.Outcome{Next: &next, Blocks: []ansi.Block{ansi.Say("Added %d.", s.forgotten("unsaved outcome"))}}, nil
}

func (s *sums) View() []ansi.Block {
	switch s.fault {
	case "tall at 40 columns":
		return []ansi.Block{ansi.Say(strings.Repeat("word ", 200))}
	case "garbled":
		return []ansi.Block{ansi.Say("%d", "words")}
	case "bad link":
		return []ansi.Block{ansi.Panel{Blocks: []ansi.Block{ansi.Linked{Block: ansi.Say("{key:lots}"), Lines: map[string]string{"lots": "9"}}}}}
	case "panics":
		return make([]ansi.Block, 2-s.Turn)
	}
	return []ansi.Block{ansi.Say("%d", s.Sum+s.forgotten("unsaved view"))}
}

func (s *sums) Facts() any {
	if s.fault == "shows the seed" {
		return map[string]any{"luck": s.Seed}
	}
	return map[string]int64{"sum": s.Sum + s.forgotten("unsaved fact")}
}

func (s *sums) Result() games.Result {
	over, info := s.Turn > 3 && s.fault != "endless", s.fault.Info()
	if !over && s.fault != "score changes" {
		return games.Result{}
	}
	result := games.Result{Over: over, Scored: true, Score: s.Sum, TieBreak: s.forgotten("unsaved result")}
	if s.fault != "wrong title" {
		result.Title = games.TitleFor(info.Titles, info.Scoring, s.Sum)
	}
	return result
}

func (s *sums) Marshal() ([]byte, error) { return json.Marshal(s) }

package play

import (
	"encoding/json"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/render"
)

// report is one line of JSON play.
type report struct {
	Game   string        `json:"game"`
	Turn   int           `json:"turn"`
	Screen string        `json:"screen"`
	Facts  any           `json:"facts"`
	Prompt *promptReport `json:"prompt"`
	Error  *string       `json:"error"`
	Result *resultReport `json:"result"`
}

type promptReport struct {
	ID      string     `json:"id"`
	Kind    games.Kind `json:"kind"`
	Text    string     `json:"text"`
	Choices []string   `json:"choices,omitempty"`
	Min     *int64     `json:"min,omitempty"`
	Max     *int64     `json:"max,omitempty"`
	Default *string    `json:"default,omitempty"`
}

type resultReport struct {
	Score int64  `json:"score"`
	Title string `json:"title"`
}

var jsonScreen = render.Screen{Charset: render.ASCII, Width: render.Wide, Plain: true}

// Report is a game as it stands, for a program.
type Report struct {
	Game string
	Turn int
	Reply
	View  func() []ansi.Block
	Facts any
	// Prompt is nil once the game is over.
	Prompt *games.Prompt
	Result games.Result
}

// JSON gives the report as one line.
func (r Report) JSON() ([]byte, error) {
	shown := r.Blocks
	out := report{Game: r.Game, Turn: r.Turn, Facts: r.Facts}
	if r.Refusal != nil {
		out.Error, shown = new(r.Refusal.String()), append(shown, r.Refusal)
	}
	if r.Redraw {
		shown = append(shown, r.View()...)
	}
	out.Screen = jsonScreen.Text(shown...)
	if r.Result.Scored {
		out.Result = &resultReport{r.Result.Score, r.Result.Title}
	}
	if r.Prompt != nil {
		out.Prompt = reportPrompt(*r.Prompt)
	}
	line, err := json.Marshal(out)
	return append(line, '\n'), err
}

// JSON gives a reply, and the game as it now stands, as one line for a program to read.
func (s *Session) JSON(reply Reply) (line []byte, err error) {
	defer s.Contain(&err, "drawing")
	r := Report{Game: s.Game.ID, Turn: s.Moves(), Reply: reply, View: s.State.View, Facts: s.State.Facts(), Result: s.State.Result()}
	if !r.Result.Over {
		r.Prompt = new(s.State.Prompt())
	}
	return r.JSON()
}

func reportPrompt(prompt games.Prompt) *promptReport {
	out := &promptReport{ID: prompt.ID, Kind: prompt.Kind, Text: prompt.Text}
	for _, choice := range prompt.Choices {
		if !choice.Unlisted {
			out.Choices = append(out.Choices, choice.Key)
		}
	}
	if prompt.Kind == games.KindNumber {
		out.Min, out.Max = &prompt.Min, &prompt.Max
	}
	if prompt.Kind == games.KindText || prompt.Default != "" {
		out.Default = &prompt.Default
	}
	return out
}

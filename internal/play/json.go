package play

import (
	"encoding/json"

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

// JSON gives a reply, and the game as it now stands, as one line for a program to read.
func (s *Session) JSON(reply Reply) (line []byte, err error) {
	defer s.Contain(&err, "drawing")
	shown := reply.Blocks
	out := report{Game: s.Game.ID, Turn: s.Moves(), Facts: s.State.Facts()}
	if reply.Refusal != nil {
		out.Error, shown = new(reply.Refusal.String()), append(shown, reply.Refusal)
	}
	if reply.Redraw {
		shown = append(shown, s.State.View()...)
	}
	out.Screen = jsonScreen.Text(shown...)
	result := s.State.Result()
	if result.Scored {
		out.Result = &resultReport{result.Score, result.Title}
	}
	if !result.Over {
		out.Prompt = reportPrompt(s.State.Prompt())
	}
	line, err = json.Marshal(out)
	return append(line, '\n'), err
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

package gametest

import (
	"fmt"
	"testing"
	"time"

	"porthole/games"
)

// scribbler writes to the world, and then moves, looks or refuses as it is told.
type scribbler struct{ games.State }

func (scribbler) Prompt() games.Prompt { return games.Prompt{Kind: games.KindText} }

func (s scribbler) Apply(move games.Move) (games.Outcome, error) {
	records := move.World.Records
	records.Put("offer/3", []byte("new"))
	records.Put("offer/1", []byte("changed"))
	records.Put("offer/1", []byte("again"))
	records.Delete("offer/2")
	switch move.Text {
	case "move":
		return games.Outcome{Next: s}, nil
	case "look":
		return games.Outcome{}, nil
	}
	return games.Outcome{}, games.Refuse("No.")
}

func TestOnlyAMoveChangesTheWorld(t *testing.T) {
	const untouched = "offer/1=old offer/2=old "
	for typed, want := range map[string]string{"move": "offer/1=again offer/3=new ", "look": untouched, "refuse": untouched} {
		world := NewWorld(time.Time{}, games.Seed{})
		for _, key := range []string{"paper", "offer/2", "market", "offer/1"} {
			world.Records.Put(key, []byte("old"))
		}
		_, err := AnswerIn(world, scribbler{}, typed)
		var got []byte
		for key, value := range world.Records.Scan("offer/") {
			got = fmt.Appendf(got, "%s=%s ", key, value)
		}
		if string(got) != want || (err != nil) != (typed == "refuse") {
			t.Errorf("%s: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

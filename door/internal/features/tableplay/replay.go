package tableplay

import (
	"fmt"

	"porthole/ansi"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/storage"
)

// replay steps through the rounds that have resolved.
func (at *stay) replay() error {
	t, seat := at.table, at.seat()
	rounds := t.Round - 1
	if t.Race() {
		return games.Refuse("A race has no replay.")
	} else if rounds < 1 {
		return games.Refuse("No turn has been played yet.")
	}
	at.redraw = true
	for number := 1; number <= rounds; {
		after, err := storage.Read(at.Store, func(tx *storage.Tx) (games.Table, error) { return t.Past(tx, number+1) })
		if err != nil {
			return err
		}
		at.call.Show(append([]ansi.Block{ansi.Gap{}}, after.Reveal(seat)...)...)
		key, err := menu.Choose(at.call, games.Prompt{
			Kind: games.KindChoice, Text: fmt.Sprintf("Replay, turn %d of %d:", number, rounds), Default: "n",
			Help:    "This is how each turn went. The table does not wait while you watch.",
			Choices: []games.Choice{{Key: "n", Label: "Next"}, {Key: "b", Label: "Back"}, {Key: "q", Label: "Stop"}},
		})
		if err != nil || key == "q" {
			return menu.Report(at.call, err)
		}
		if number++; key == "b" {
			number = max(number-2, 1)
		}
	}
	return nil
}

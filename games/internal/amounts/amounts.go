// Package amounts makes the buttons of a number prompt.
package amounts

import (
	"maps"
	"slices"

	"porthole/ansi"
	"porthole/games"
)

// Taps gives a button for each amount that a prompt allows, least first, with any remark after its figure.
func Taps(prompt games.Prompt, remarks map[int64]string) (taps []games.Tap) {
	for _, amount := range slices.Sorted(maps.Keys(remarks)) {
		tap := games.Tap{Line: ansi.Number(amount)}
		if remark := remarks[amount]; remark != "" {
			tap.Label = tap.Line + " " + remark
		}
		if games.Within(prompt.Min, prompt.Max, amount) {
			taps = append(taps, tap)
		}
	}
	return taps
}

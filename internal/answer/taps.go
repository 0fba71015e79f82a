package answer

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
)

// Taps gives the buttons of a prompt: a game's own, or else its listed choices or some numbers, and its default.
func Taps(prompt games.Prompt, own []games.Tap) (taps []games.Tap) {
	if len(own) > 0 {
		return own
	}
	if prompt.Kind == games.KindNumber {
		return numberTaps(prompt)
	}
	for _, choice := range prompt.Choices {
		if !choice.Unlisted {
			taps = append(taps, games.Tap{Label: choice.Label, Line: choice.Key, Final: choice.InFull})
		}
	}
	if prompt.Default != "" && !slices.ContainsFunc(taps, func(tap games.Tap) bool { return strings.EqualFold(tap.Line, prompt.Default) }) {
		taps = append(taps, games.Tap{Line: prompt.Default})
	}
	return taps
}

// numberTaps are the bounds, the default, the number nearest to none, and half way from that to each bound.
func numberTaps(prompt games.Prompt) (taps []games.Tap) {
	none := min(max(0, prompt.Min), prompt.Max)
	numbers := []int64{prompt.Min, none + (prompt.Min-none)/2, none, none + (prompt.Max-none)/2, prompt.Max}
	if usual, _, err := Parse(prompt, ""); err == nil {
		numbers = append(numbers, usual.Number)
	}
	slices.Sort(numbers)
	for _, number := range slices.Compact(numbers) {
		taps = append(taps, games.Tap{Line: ansi.Number(number)})
	}
	return taps
}

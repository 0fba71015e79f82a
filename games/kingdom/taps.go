package kingdom

import (
	"porthole/games"
	"porthole/games/internal/amounts"
)

// Taps are some round numbers and those that the counsel names. Resigning waits for Enter.
func (r reign) Taps() []games.Tap {
	prompt := r.Prompt()
	most := prompt.Max
	offered := map[int64]string{0: "", most / 4: "", most / 2: "", most: "all"}
	switch r.Phase {
	case askRitual:
		stay, resign := prompt.Choices[0], prompt.Choices[1]
		return []games.Tap{{Label: stay.Label, Line: stay.Key}, {Label: "Resign", Line: resign.Key, Final: true}}
	case askDyke:
		offered[map[int64]int64{winter: winterRiver, growing: growingRiver}[r.season()]] = "safe"
	case askFields:
		if most > goodCrew && r.season() != winter {
			offered[goodCrew] = ""
		}
	case askPlant:
		spare := min(r.spareSeed(), mostSeed)
		offered = map[int64]string{0: "", spare / 4: "", spare / 2: "", spare: ""}
	}
	return amounts.Taps(prompt, offered)
}

package mines

import (
	"porthole/games"
	"porthole/games/internal/amounts"
)

// Taps are the figures that the briefing gives.
func (s state) Taps() []games.Tap {
	c, prompt := s.now(), s.Prompt()
	offered := map[int64]string{0: ""}
	switch s.Step {
	case sellOre:
		offered[c.Ore/2] = ""
		if offered[c.Ore] = "all"; c.fairFood() > c.Money {
			offered[(c.fairFood()-c.Money+c.OrePrice-1)/c.OrePrice] = "for food"
		}
	case sellMines:
		if offered[1], offered[c.Mines/2], offered[c.Mines] = "", "", "all"; c.Mines > c.workable() {
			offered[c.Mines-c.workable()] = "idle"
		}
	case buyFood:
		offered[min(c.Money, c.fairFood())] = "short"
		offered[c.fairFood()], offered[c.richFood()] = "fair", "pleases"
	case buyMines:
		workable := min(c.workable()-c.Mines, prompt.Max)
		offered[min(1, workable)], offered[workable/2], offered[workable] = "", "", ""
	default:
		return nil
	}
	return amounts.Taps(prompt, offered)
}

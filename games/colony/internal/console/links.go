package console

import (
	"porthole/ansi"
	"porthole/games/colony/internal/rules"
)

// linked lets the commands that blocks name be tapped, if they would be accepted now.
func (c Console) linked(blocks []ansi.Block) []ansi.Block {
	if len(blocks) == 0 || len(c.Quoted) > 0 || c.Held.Line != "" {
		return blocks
	}
	commands := []string{"buy", "sell", "make", "goal", "build", "borrow", "market", "recipes", "orders", "colony", "adviser", "commands"}
	if c.Asking == "" { // otherwise an alias would be read as the rest of the open command
		commands = append(commands, c.Links...)
	}
	if c.mayEnd() && !c.Warned {
		commands = append(commands, "end")
	}
	if c.Check(rules.Act(rules.Prepare, 0, 1)) == nil {
		commands = append(commands, "prepare")
	}
	for _, tip := range []tip{c.hint(), c.growth()} {
		if tip.command != "" {
			commands = append(commands, tip.command)
		}
	}
	for _, warning := range c.Warnings(c.Forecast()) {
		if len(warning.Cure) > 0 {
			commands = append(commands, Phrase(warning.Cure[0]))
		}
	}
	lines := map[string]string{}
	for _, command := range commands {
		// Advice that is taken at "End the month anyway?" first says no.
		if lines[command] = command; c.Warned {
			lines[command] = "no " + command
		}
	}
	links := make([]ansi.Block, len(blocks))
	for i, block := range blocks {
		links[i] = ansi.Linked{Block: block, Lines: lines}
	}
	return links
}

// mineSites is the table of the ground, in which an ore builds its mine.
func (c Console) mineSites() ansi.Block {
	lines := map[string]string{}
	for ore := range rules.Ores {
		if action := rules.Act(rules.BuildMine, ore, 1); c.Check(action) == nil {
			lines[ore.String()] = Phrase(action)
		}
	}
	return ansi.Linked{Block: c.groundTable(), Lines: lines}
}

// buildings is the table of what can be built, in which a row builds it.
func (c Console) buildings() ansi.Block {
	lines := map[string]string{"mine": "build mine"}
	for name, verb := range map[string]rules.Verb{"fabricator": rules.BuildFabricator, "storage": rules.Upgrade} {
		if action := rules.Act(verb, 0, 1); c.Check(action) == nil {
			lines[name] = Phrase(action)
		}
	}
	return ansi.Linked{Block: c.buildingTable(), Lines: lines}
}

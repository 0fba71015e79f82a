package kingdom

import (
	"porthole/ansi"
	"porthole/games"
)

const (
	mostPilfered = 200 // baskets, by thieves who are driven off
	goodCrew     = 100 // field workers, who tend nine tenths of a crop and reap four fifths
)

// spareSeed is the most that can be sown with everyone still fed after a raid that the guards win.
func (r realm) spareSeed() int64 { return max(0, r.Rice-leastToSpare*r.People-mostPilfered-1) }

// reapedPercent is how much of a crop so many workers bring in.
func reapedPercent(workers int64) int64 { return max(0, 100*(workers-idleReapers)/max(workers, 1)) }

// Warning is for orders that starve the people or throw the crop away.
func (r reign) Warning(move games.Move) ansi.Text {
	reaping := r.season() == harvest && standing(r.Crop) > 0
	switch {
	case r.Phase == askPlant && move.Number > 0:
		return r.sowingWarning(move.Number)
	case r.Phase == askDyke && reaping && move.Number > 0 && r.People-move.Number < goodCrew:
		return ansi.Say("The river never floods at Harvest, and that leaves %s to reap.", people(r.People-move.Number))
	case r.Phase == askFields && reaping && reapedPercent(move.Number) < reapedPercent(min(r.Prompt().Max, goodCrew))/2:
		better := min(r.Prompt().Max, goodCrew)
		return ansi.Say("%s would bring in %d%% of the crop, and %d would bring in %d%%.",
			workers(move.Number), reapedPercent(move.Number), better, reapedPercent(better))
	}
	return nil
}

func (r reign) sowingWarning(seed int64) ansi.Text {
	left, advice := r.Rice-seed, ansi.Say("You can spare %d.", r.spareSeed())
	switch {
	case left <= 0:
		return ansi.Say("That is the whole store, and an empty store ends your reign. %s", advice)
	case left < leastToLive*r.People:
		return ansi.Say("That leaves %s for %s: all will starve. %s", baskets(left), people(r.People), advice)
	case left <= leastToSpare*r.People:
		return ansi.Say("That leaves %s for %s: about %d will starve. %s", baskets(left), people(r.People), starving(r.People, left), advice)
	case r.Orders.Fields <= idleTenders:
		return ansi.Say("With %s in the fields, all that seed will wither.", workers(r.Orders.Fields))
	case seed > r.spareSeed():
		return ansi.Say("That leaves so little that any raid may bring hunger. %s", advice)
	}
	return nil
}

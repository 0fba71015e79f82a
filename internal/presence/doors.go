package presence

import (
	"slices"
	"time"

	"porthole/internal/accounts"
)

// Door is the way of a call that a board runs as a door.
const Door = "door"

// DropLeftOver keeps only each player's latest call by a door. A board may never report a hang-up, and that door then runs until it is idle.
// It drops the calls of closed tabs too, for a player who has a livelier one.
func DropLeftOver(calls []Call) []Call {
	calls = dropAway(calls)
	latest := map[accounts.PlayerID]time.Time{}
	for _, call := range calls {
		if call.Way == Door && call.Since.After(latest[call.Player]) {
			latest[call.Player] = call.Since
		}
	}
	return slices.DeleteFunc(calls, func(call Call) bool { return call.Way == Door && call.Since.Before(latest[call.Player]) })
}

// dropAway leaves out a call that is away if its player has another that is not, or that began later.
func dropAway(calls []Call) []Call {
	liveliest := map[accounts.PlayerID]Call{}
	for _, call := range calls {
		if best, seen := liveliest[call.Player]; !seen || best.Away && (!call.Away || call.Since.After(best.Since)) {
			liveliest[call.Player] = call
		}
	}
	return slices.DeleteFunc(calls, func(call Call) bool { return call.Away && call.Player != 0 && call != liveliest[call.Player] })
}

package presence

import (
	"slices"
	"time"

	"porthole/internal/accounts"
)

// Door is the way of a call that a board runs as a door.
const Door = "door"

// DropLeftOver keeps only each player's latest call by a door. A board may never report a hang-up, and that door then runs until it is idle.
func DropLeftOver(calls []Call) []Call {
	latest := map[accounts.PlayerID]time.Time{}
	for _, call := range calls {
		if call.Way == Door && call.Since.After(latest[call.Player]) {
			latest[call.Player] = call.Since
		}
	}
	return slices.DeleteFunc(calls, func(call Call) bool { return call.Way == Door && call.Since.Before(latest[call.Player]) })
}

package seas

import (
	"fmt"
	"strings"

	"porthole/games"
)

// Taps are the ports, each of which opens its stances and their pay, and for the hunter, the rivals.
func (t *table) Taps(seat int) (taps []games.Tap) {
	if !t.seated(seat) {
		return nil
	}
	here := t.Ships[seat].Port
	for _, to := range here.others() {
		voyage := games.Tap{Label: fmt.Sprintf("%s %d", portNames[to], t.prices[to][here])}
		for _, how := range stances {
			name := stanceNames[how]
			voyage.More = append(voyage.More, games.Tap{
				Label: fmt.Sprintf("%s%s for %d", strings.ToUpper(name[:1]), name[1:], how.pay(t.prices[to][here])), Line: order{Port: to, Stance: how}.key(),
			})
		}
		taps = append(taps, voyage)
	}
	if seat != t.hunter {
		return taps
	}
	hunt := games.Tap{Label: "Hunt"}
	for rival, c := range t.crew {
		if rival != seat {
			hunt.More = append(hunt.More, games.Tap{Label: c.short, Line: "hunt " + strings.ToLower(c.flag)})
		}
	}
	return append(taps, hunt)
}

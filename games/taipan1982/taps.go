package taipan1982

import "porthole/games"

// Taps are the orders that can be given in port, the notebook and the chart. Elsewhere the prompt's own answers serve.
func (s *state) Taps() (taps []games.Tap) {
	if s.Phase != inPort {
		return nil
	}
	for _, order := range s.orders() {
		if s.obstacle(order.Key) == "" {
			taps = append(taps, games.Tap{Label: order.Label, Line: order.Key})
		}
	}
	return taps
}

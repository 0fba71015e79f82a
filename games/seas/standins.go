package seas

import "porthole/games"

// heavyPurse is the silver aboard that sends a mate or a computer captain to the bank.
const heavyPurse = 100

// computerNames begin with letters that few handles do, so that people keep their initials as flags.
var computerNames = [leastShips - 1]string{"Quill", "Vasco", "Zheng"}

// favourite is the port for a captain with no imagination.
func favourite(s ship, prices *market, heavy bool) port {
	if heavy && s.Port != hongKong {
		return hongKong
	}
	return prices.best(s.Port)
}

// mateOrder finishes whatever an absent captain had said. A mate guards, and hunts nobody.
func mateOrder(said order, s ship, prices *market) order {
	if said.Port == nowhere {
		said.Port = favourite(s, prices, s.Aboard >= heavyPurse)
	}
	if said.Stance == undecided {
		said.Stance = guard
	}
	if said.Hunt == unnamed {
		said.Hunt = nobody
	}
	return said
}

// computerOrder has habits that a person can learn, and breaks them often enough to be a risk.
func computerOrder(voyage int, s ship, prices *market, dice games.Dice) order {
	heavy := s.Aboard >= heavyPurse
	if voyage >= firstDouble {
		heavy = s.Aboard >= 2*heavyPurse
	}
	liked, others := favourite(s, prices, heavy), s.Port.others()
	portDie := [...]port{liked, liked, liked, others[0], others[1], others[2]}
	stanceDie := [...]stance{run, run, run, raid, raid, guard}
	if heavy {
		stanceDie = [...]stance{guard, guard, guard, guard, run, run}
	}
	return order{Port: portDie[dice.Roll(6)-1], Stance: stanceDie[dice.Roll(6)-1]}
}

package seas

import "porthole/games"

const (
	voyages     = 12
	firstDouble = 10 // from this voyage on, every price is doubled
	firstHunt   = 3  // Li Yuen stays away until there is a poorest captain worth the name
	huntShare   = 4  // he takes one part in this many
	leastShips  = 4  // computer captains make up the number
	mostShips   = 6

	priceStep  = 10
	priceSteps = 8 // how many prices a good may have
)

// port counts from 1, as players do. It also names the good that is loaded there.
type port int

const (
	nowhere port = iota
	hongKong
	nagasaki
	shanghai
	singapore

	ports = 4
)

var (
	allPorts    = [ports]port{hongKong, nagasaki, shanghai, singapore}
	portNames   = [ports + 1]string{"", "Hong Kong", "Nagasaki", "Shanghai", "Singapore"}
	goodNames   = [ports + 1]string{"", "rice", "arms", "silk", "opium"}
	leastPrices = [ports + 1]int64{0, 30, 50, 50, 60}
)

// others gives the ports that a ship lying in this one may sail for.
func (p port) others() (others [ports - 1]port) {
	for i := range others {
		if others[i] = port(i + 1); others[i] >= p {
			others[i]++
		}
	}
	return others
}

type stance int

const (
	undecided stance = iota
	run
	guard
	raid
)

var (
	stances     = [...]stance{run, guard, raid}
	stanceNames = [...]string{"", "run", "guard", "raid"}
)

// pay is what a stance makes of a price.
func (s stance) pay(price int64) int64 {
	if s == run {
		return price
	}
	return price / 2
}

// quarry is whom Li Yuen is to hunt: a seat plus one, or one of the values below.
type quarry int

const (
	unnamed quarry = 0 // he picks for himself
	nobody  quarry = -1
)

func quarryAt(seat int) quarry { return quarry(seat + 1) }

func (q quarry) seat() int { return int(q) - 1 }

// order is one captain's choice for a voyage, or as much of it as has been said.
type order struct {
	Port   port   `json:"port,omitempty"`
	Stance stance `json:"stance,omitempty"`
	Hunt   quarry `json:"hunt,omitempty"`
}

func (o order) complete() bool { return o.Port != nowhere && o.Stance != undecided }

type ship struct {
	Port   port  `json:"port"`
	Aboard int64 `json:"aboard"`
	Bank   int64 `json:"bank"`
	// All that she has won and lost in fights and hunts, for the closing honours.
	Taken int64 `json:"taken"`
	Lost  int64 `json:"lost"`
}

func (s ship) silver() int64 { return s.Aboard + s.Bank }

// passage is what befell one ship on a voyage.
type passage struct {
	From   port  `json:"from"`
	Order  order `json:"order"`
	ByMate bool  `json:"by_mate,omitempty"`
	Sold   int64 `json:"sold"`
	Fought int64 `json:"fought,omitempty"` // won, or lost if below zero
	Hunted int64 `json:"hunted,omitempty"` // lost to Li Yuen
	Banked int64 `json:"banked,omitempty"`
}

// market is what each port pays, by port and then by the port where the good was loaded.
type market [ports + 1][ports + 1]int64

func drawMarket(voyage int, dice games.Dice) (prices market) {
	for _, buyer := range allPorts {
		for _, good := range buyer.others() {
			prices[buyer][good] = leastPrices[good] + priceStep*games.Between(dice, 0, priceSteps-1)
			if voyage >= firstDouble {
				prices[buyer][good] *= 2
			}
		}
	}
	return prices
}

// best is the port that pays most for a good. A tie goes to the one listed first.
func (m *market) best(good port) port {
	best := nowhere
	for _, buyer := range good.others() {
		if m[buyer][good] > m[best][good] {
			best = buyer
		}
	}
	return best
}

const noHunter = -1

// drawHunter gives the seat that Li Yuen serves: the poorest, with ties settled by lot.
func drawHunter(voyage int, ships []ship, dice games.Dice) int {
	if voyage < firstHunt || voyage > voyages {
		return noHunter
	}
	poorest := []int{0}
	for seat := 1; seat < len(ships); seat++ {
		switch least := ships[poorest[0]].silver(); {
		case ships[seat].silver() < least:
			poorest = []int{seat}
		case ships[seat].silver() == least:
			poorest = append(poorest, seat)
		}
	}
	return poorest[dice.Roll(int64(len(poorest)))-1]
}

// fattest is the hunter's rival with most silver aboard. A tie goes to the richer in all, then to the next seat round.
func fattest(ships []ship, hunter int) quarry {
	best := (hunter + 1) % len(ships)
	for step := 2; step < len(ships); step++ {
		seat := (hunter + step) % len(ships)
		if a, b := ships[seat], ships[best]; a.Aboard > b.Aboard || (a.Aboard == b.Aboard && a.Bank > b.Bank) {
			best = seat
		}
	}
	return quarryAt(best)
}

// sail resolves a voyage in place. Each passage comes with its order, and is filled in.
func sail(ships []ship, log []passage, prices *market, hunter int) {
	var crowd [ports + 1]int64
	for _, p := range log {
		crowd[p.Order.Port]++
	}
	for seat := range ships {
		s, p := &ships[seat], &log[seat]
		p.From, s.Port = s.Port, p.Order.Port
		price := prices[s.Port][p.From]
		if crowd[s.Port] > 1 {
			price /= 2
		}
		p.Sold = p.Order.Stance.pay(price)
		s.Aboard += p.Sold
	}
	for _, harbour := range allPorts {
		if crowd[harbour] > 1 {
			fight(ships, log, harbour)
		}
	}
	if hunter != noHunter {
		hunt(ships, log, hunter)
	}
	for seat := range ships {
		if s := &ships[seat]; s.Port == hongKong {
			log[seat].Banked = s.Aboard
			s.Bank, s.Aboard = s.Bank+s.Aboard, 0
		}
	}
}

// muster counts the ships in a port by stance.
func muster(log []passage, harbour port) (count [raid + 1]int64) {
	for i := range log {
		if log[i].Order.Port == harbour {
			count[log[i].Order.Stance]++
		}
	}
	return count
}

// sides says who beats whom in a port, if there is a fight.
func sides(count [raid + 1]int64) (winners, losers stance, fought bool) {
	if count[guard] > 0 {
		return guard, raid, count[raid] > 0
	}
	return raid, run, count[raid] > 0 && count[run] > 0
}

// fight has guards take half of what raiders carry or, with no guard there, raiders take all that runners do.
func fight(ships []ship, log []passage, harbour port) {
	count := muster(log, harbour)
	winners, losers, fought := sides(count)
	if !fought {
		return
	}
	var spoils int64
	for seat := range ships {
		if s := &ships[seat]; s.Port == harbour && log[seat].Order.Stance == losers {
			loss := s.Aboard
			if losers == raid {
				loss /= 2
			}
			log[seat].Fought = -loss
			s.Aboard -= loss
			s.Lost += loss
			spoils += loss
		}
	}
	share := spoils / count[winners]
	for seat := range ships {
		if s := &ships[seat]; s.Port == harbour && log[seat].Order.Stance == winners {
			log[seat].Fought = share
			s.Aboard += share
			s.Taken += share
		}
	}
}

func hunt(ships []ship, log []passage, hunter int) {
	prey := log[hunter].Order.Hunt.seat()
	if prey < 0 || log[prey].Order.Stance == guard {
		return
	}
	toll := ships[prey].Aboard / huntShare
	log[prey].Hunted = toll
	ships[prey].Aboard -= toll
	ships[prey].Lost += toll
	ships[hunter].Bank += toll
	ships[hunter].Taken += toll
}

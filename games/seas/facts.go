package seas

type facts struct {
	Voyage   int            `json:"voyage"`
	Voyages  int            `json:"voyages"`
	Seat     *int           `json:"seat"`
	Hunter   *int           `json:"hunter"`
	Order    *orderFacts    `json:"order"`
	Captains []captainFacts `json:"captains"`
	Ports    []portFacts    `json:"ports"`
}

type captainFacts struct {
	Name     string        `json:"name"`
	Aboard   int64         `json:"aboard"`
	Bank     int64         `json:"bank"`
	Flag     string        `json:"flag"`
	Computer bool          `json:"computer"`
	Port     port          `json:"port"`
	Cargo    string        `json:"cargo"`
	Last     *passageFacts `json:"last"`
}

type portFacts struct {
	Port  port             `json:"port"`
	Name  string           `json:"name"`
	Loads string           `json:"loads"`
	Pays  map[string]int64 `json:"pays"`
}

type orderFacts struct {
	Port   port   `json:"port,omitempty"`
	Stance string `json:"stance,omitempty"`
	Hunt   *int   `json:"hunt,omitempty"`
}

type passageFacts struct {
	orderFacts
	ByMate bool  `json:"by_mate"`
	Sold   int64 `json:"sold"`
	Fought int64 `json:"fought"`
	Hunted int64 `json:"hunted"`
	Banked int64 `json:"banked"`
}

func (t *table) Facts(seat int) any {
	f := facts{Voyage: min(t.Voyage, voyages), Voyages: voyages, Hunter: seatOrNull(t.hunter), Ports: []portFacts{}}
	if t.seated(seat) {
		f.Seat = &seat
		if said := t.Orders[seat]; said != (order{}) {
			f.Order = new(said.facts())
		}
	}
	for i, s := range t.Ships {
		c := captainFacts{
			Name: t.crew[i].name, Aboard: s.Aboard, Bank: s.Bank,
			Flag: t.crew[i].flag, Computer: !t.seated(i), Port: s.Port, Cargo: goodNames[s.Port],
		}
		if len(t.Last) > 0 {
			p := t.Last[i]
			c.Last = &passageFacts{p.Order.facts(), p.ByMate, p.Sold, p.Fought, p.Hunted, p.Banked}
		}
		f.Captains = append(f.Captains, c)
	}
	if t.Over() {
		return f
	}
	for _, buyer := range allPorts {
		pays := map[string]int64{}
		for _, good := range buyer.others() {
			pays[goodNames[good]] = t.prices[buyer][good]
		}
		f.Ports = append(f.Ports, portFacts{buyer, portNames[buyer], goodNames[buyer], pays})
	}
	return f
}

func (o order) facts() orderFacts {
	return orderFacts{o.Port, stanceNames[o.Stance], seatOrNull(o.Hunt.seat())}
}

func seatOrNull(seat int) *int {
	if seat < 0 {
		return nil
	}
	return &seat
}

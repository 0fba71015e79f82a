package fleet

import "porthole/games/colony/internal/sector"

// Facts is what the governor can see of the Reach, for programs.
type Facts struct {
	Fleet  fleetFacts   `json:"fleet"`
	Rivals []rivalFacts `json:"rivals"`
	Moons  []moonFacts  `json:"moons"`
	Ark    []needFacts  `json:"ark"`
}

type fleetFacts struct {
	Ships   int64  `json:"ships"`
	Escort  int64  `json:"escort"`
	Raiders int64  `json:"raiders"`
	Target  string `json:"target,omitempty"`
	Bid     int64  `json:"bid"`
	Convoy  int64  `json:"convoy"`
	Pact    string `json:"pact,omitempty"`
}

type rivalFacts struct {
	Name     string      `json:"name"`
	Key      string      `json:"key"`
	Worth    int64       `json:"net_worth"`
	Ships    int64       `json:"ships"`
	Yield    int64       `json:"yield"`
	Pact     string      `json:"pact,omitempty"`
	Reprisal bool        `json:"reprisal"` // the governor's, on this rival
	Past     []deedFacts `json:"past"`
}

type deedFacts struct {
	Escort   int64  `json:"escort"`
	Raiders  int64  `json:"raiders"`
	Target   string `json:"target,omitempty"`
	Beaten   bool   `json:"beaten"`
	RobbedBy string `json:"robbed_by,omitempty"`
	Bid      int64  `json:"bid"`
}

type moonFacts struct {
	Name  string `json:"name"`
	Owner string `json:"owner,omitempty"`
	Sale  int64  `json:"sale,omitempty"`
	Yield int64  `json:"yield"`
	Known bool   `json:"known"` // otherwise the yield is the rumour
}

type needFacts struct {
	Turn   int64  `json:"turn"`
	Good   string `json:"good"`
	Units  int64  `json:"units"`
	Pays   int64  `json:"pays"`
	Loaded int64  `json:"loaded"`
}

// Facts gives what the screens show, as data.
func (d Desk) Facts() Facts {
	s, own := d.Sector, d.Seat()
	name := func(seat int, named bool) string {
		if !named || seat == sector.Nobody {
			return ""
		}
		return s.Seats[seat].Name
	}
	facts := Facts{Ark: []needFacts{}, Fleet: fleetFacts{
		own.Ships, own.Escorts(), own.Sealed.Raiders, name(own.Sealed.Target, own.Sealed.Raiders > 0), own.Sealed.Bid, s.Convoy(d.Me), name(own.Partner, true),
	}}
	for _, seat := range d.neighbours() {
		other := &s.Seats[seat]
		rival := rivalFacts{other.Name, d.key(seat), other.Worth, other.Ships, other.Yield(), name(other.Partner, true), s.Reprisal(d.Me, seat), []deedFacts{}}
		for _, deed := range other.Past {
			rival.Past = append(rival.Past, deedFacts{deed.Escort, deed.Raiders, name(deed.Target, deed.Raiders > 0), deed.Beaten, name(deed.By, deed.Robbed), deed.Bid})
		}
		facts.Rivals = append(facts.Rivals, rival)
	}
	for _, seat := range s.Seats {
		for _, moon := range seat.Moons {
			facts.Moons = append(facts.Moons, moonFacts{Name: moon.Name, Owner: seat.Name, Yield: moon.Yield, Known: true})
		}
	}
	for _, lot := range s.Lots {
		yield, sure := d.Known(lot)
		facts.Moons = append(facts.Moons, moonFacts{Name: lot.Name, Sale: lot.Turn, Yield: yield, Known: sure})
	}
	for _, need := range s.Needs {
		facts.Ark = append(facts.Ark, needFacts{need.Turn, need.Good.String(), need.Units, s.ArkPay(d.Me, need, need.Units), d.Loaded(need)})
	}
	return facts
}

package league

import (
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/fleet"
)

type (
	colonyFacts = console.Facts
	fleetFacts  = fleet.Facts
)

func (s *state) Facts() any {
	type wanted struct {
		contract
		Good string `json:"good"`
	}
	contracts := []wanted{}
	for _, c := range s.Contracts {
		contracts = append(contracts, wanted{c, c.Good.String()})
	}
	var reach *fleetFacts
	var caller string
	if s.Reach != nil {
		reach = new(s.fleet().Facts())
	}
	if s.called() {
		caller = s.People.Scene().Who.Person().Name
	}
	return struct {
		colonyFacts
		*fleetFacts
		Caller    string   `json:"caller,omitempty"`
		Season    int64    `json:"season"`
		Day       int64    `json:"day"`
		Days      int64    `json:"days"`
		TurnsLeft int64    `json:"turns_left"`
		Place     int64    `json:"place"`
		Colonies  int64    `json:"colonies"`
		Freight   int64    `json:"freight"`
		Posted    []int64  `json:"posted"`
		Contracts []wanted `json:"contracts"`
	}{
		s.console(nil).Facts(), reach, caller, s.Date.Season, s.Date.Day, s.Date.Days, s.turnsLeft(), s.Place, s.Colonies,
		s.freightLeft(), append([]int64{}, s.Posted...), contracts,
	}
}

package reach

import (
	"errors"
	"slices"

	"porthole/games"
	"porthole/games/colony/internal/charter"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/people"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

// me is the player's seat.
const me = 0

// callingMonths are those in which somebody calls. They leave clear each month that brings in something new.
var callingMonths = []int64{2, 4, 6, 8, 10, 12, 13, 15, 17, 19, 21, 22}

type state struct {
	rules.Solo
	Talk    console.Talk  `json:"talk"`
	Sector  sector.Sector `json:"sector"`
	People  people.Memory `json:"people"`
	Charter string        `json:"charter,omitempty"` // empty until one is signed
	GoalMet bool          `json:"goal_met,omitempty"`
	// Above is how many rows the last reply took, at 80 columns and at 40, which the view leaves on the screen if it can.
	Above [2]int `json:"above,omitzero"`
}

func (s *state) validate() error {
	ok := len(s.Sector.Seats) > 1 && s.Sector.Seats[me].Habit == sector.Human && games.Within(0, 100, s.Above[:]...) &&
		(s.Colony.Ending != 0 || s.Sector.Turn == s.Colony.Month) &&
		(charter.ByID(s.Charter) != nil || s.Charter == "" && s.Colony.Month == 1 && s.People.Open == "" && s.Colony.Ending == 0)
	if !ok {
		return errors.New("the save holds a charter or a sector that no game could reach")
	}
	return s.governor().Validate()
}

func (s *state) clone() *state {
	next := *s
	numbers := *s.Market.Numbers
	next.Colony, next.Sector, next.Market.Numbers = s.Colony.Clone(), s.Sector.Clone(), &numbers
	return &next
}

func (s *state) governor() sector.Governor {
	return sector.Governor{Sector: &s.Sector, Me: me, Home: s.Venture()}
}

func (s *state) dealt() [charter.Dealt]*charter.Charter {
	return charter.Deal(s.Seed.Dice(0, "charters"))
}

// bend works out the table and the perks afresh, in place, from the charter and from who is a friend.
func (s *state) bend() {
	numbers, seat := s.Market.Numbers, &s.Sector.Seats[me]
	*numbers, seat.Perks = *rules.Standard(), sector.Perks{Ships: seat.Perks.Ships}
	numbers.OpenCredit = true
	if signed := charter.ByID(s.Charter); signed != nil {
		signed.Terms(numbers, &seat.Perks)
	}
	s.People.Bend(numbers, &seat.Perks)
}

func (s *state) sign(signed *charter.Charter) {
	s.Charter = signed.ID
	if s.bend(); signed.Grant != nil {
		signed.Grant(s.governor())
	}
	s.Venture().Replan()
	s.Talk.Opened = s.Venture().Worth()
}

// month is all that a month's end has to tell.
type month struct {
	colony  rules.Report
	market  rules.News
	reach   sector.Report
	goalMet bool
}

func (s *state) endMonth() (m month) {
	g, now, numbers := s.governor(), s.Colony.Month, s.Market.Numbers
	// A rumour is as good as whoever brought it.
	trust := func(rumour rules.Event) { numbers.RumourTrue = people.Teller(rumour).Person().Truth }
	trust(s.Colony.Rumour)
	m.colony = g.Home.EndMonthWith(s.Seed.Dice(now, "colony"), func() {
		g.Declare()
		m.reach = s.Sector.Resolve(s.Seed.Dice(now, "sector"), s.Market.Usual)
		g.Settle(m.reach.Accounts[me])
		s.People.Pay(g.Home)
		if goal := charter.ByID(s.Charter).Goal; !s.GoalMet && goal.Progress(g) >= goal.Target {
			s.GoalMet, m.goalMet = true, true
			g.Home.Book(rules.Windfalls, goal.Pays)
		}
	})
	for good, units := range m.colony.Made {
		g.Seat().Tally.Made[good] += units
	}
	if s.Colony.Ending == 0 {
		trust(s.Market.Rumour())
		if m.market = s.Market.Advance(s.Seed.Dice(now, "market")); slices.Contains(callingMonths, s.Colony.Month) {
			s.People.Call(g, s.Seed.Dice(now, "people"))
		}
	}
	g.Declare()
	return m
}

package league

import (
	"errors"
	"slices"
	"strconv"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/fleet"
	"porthole/games/colony/internal/people"
	"porthole/games/colony/internal/sector"
)

// page is where a player is in the day. Enter turns it.
type page int

const (
	atDesk page = iota
	atPaper
	atReport
)

// outlook is what a player's screens need of their sector, as at the last move. It holds nobody else's secrets.
type outlook struct {
	Sector sector.Sector `json:"sector"`
	Seat   int           `json:"seat"`
	Colony string        `json:"colony,omitempty"` // its name
	Tip    int64         `json:"tip,omitempty"`    // the ships that Finch says are coming
	// Page keeps the view short while the morning's news is read, so that it stays in sight.
	Page page `json:"page,omitempty"`
	// Above is how many rows of the last reply the view should leave on the screen, at 80 columns and at 40.
	Above [2]int `json:"above,omitzero"`
}

func (v *visit) outlook() *outlook {
	o := &outlook{Sector: v.zone.SeenBy(v.seat), Seat: v.seat, Colony: v.tenant().Colony}
	for _, other := range v.zone.Seats {
		if v.People.Side(people.Finch) > 0 && other.Habit == sector.Pirate && other.Sealed.Target == v.seat {
			o.Tip = other.Sealed.Raiders
		}
	}
	return o
}

func (o *outlook) keepInSight(blocks []ansi.Block) {
	for i, room := range []int{console.WideRoom, console.NarrowRoom} {
		o.Above[i] = console.Rows(room, blocks...)
		for _, block := range blocks {
			if panel, boxed := block.(ansi.Panel); boxed {
				o.Above[i] += console.Rows(room-4, panel.Blocks...) + 1
			}
		}
		o.Above[i] = min(o.Above[i], console.ViewRows)
	}
}

func (s *state) validateOutlook() error {
	o := s.Reach
	if o == nil {
		return nil
	}
	o.Sector.Numbers = s.Date.reachNumbers()
	if err := o.Sector.Validate(); err != nil {
		return err
	}
	if len(o.Sector.Seats) < 2 || !games.Within(0, len(o.Sector.Seats)-1, o.Seat) || o.Page < atDesk || o.Page > atReport || !games.Within(0, console.ViewRows, o.Above[:]...) {
		return errors.New("the save holds a seat that no sector has")
	}
	return s.fleet().Validate()
}

func (s *state) fleet() fleet.Desk {
	return fleet.Desk{Governor: sector.Governor{Sector: &s.Reach.Sector, Me: s.Reach.Seat, Home: s.venture()}, Quiet: s.Talk.Open()}
}

func (s *state) reading() bool { return s.Reach != nil && s.Reach.Page != atDesk && !s.Talk.Open() }

func (s *state) called() bool { return s.Reach != nil && s.People.Open != "" && !s.Talk.Open() }

// answers are what a number means now.
func (s *state) answers() (choices []games.Choice) {
	switch {
	case s.Reach == nil || s.Talk.Open():
	case s.called():
		return s.People.Choices(s.fleet().Governor)
	default:
		for i, reply := range replies(s.fleet()) {
			if !reply.sealed {
				choices = append(choices, games.Choice{Key: strconv.Itoa(i + 1), Label: reply.label})
			}
		}
	}
	return choices
}

func (s *state) reachView() []ansi.Block {
	if s.called() {
		silence := ansi.Say("{dim:Answer by number. Ending the month answers %d.}", len(s.People.Scene().Answers))
		head := func(room int) []console.Section { return slices.Delete(s.named(s.console(nil).Head(room)), 1, 2) }
		return slices.Concat(s.atBothWidths(head), s.People.View(s.fleet().Governor), []ansi.Block{silence})
	}
	if s.reading() {
		return s.atBothWidths(s.morningView)
	}
	return s.atBothWidths(s.dashboard)
}

func (s *state) atBothWidths(screen func(room int) []console.Section) []ansi.Block {
	return []ansi.Block{console.AtBothWidths(screen, s.Reach.Above, s.Talk.Open())}
}

// named puts the colony's own name at the head of a screen.
func (s *state) named(sections []console.Section) []console.Section {
	if s.Reach.Colony != "" {
		sections[0].Block = ansi.Heading{Title: s.Reach.Colony, Aside: ansi.Say("Month {strong:%d} of %d", s.Colony.Month, s.Market.Numbers.Months)}
	}
	return sections
}

func (s *state) replySections(room int) (sections []console.Section) {
	for i, reply := range replies(s.fleet()) {
		if key := strconv.Itoa(i + 1); !reply.sealed {
			item := ansi.Item{Mark: ansi.Span{Text: key, Role: ansi.Key}, Text: ansi.Say("{strong:%s}{dim:: %s}", reply.label, reply.line)}
			sections = append(sections, console.Line(ansi.Linked{Block: item, Lines: map[string]string{key: key}}, room, console.Vital))
		}
	}
	return sections
}

func (s *state) morningView(room int) (sections []console.Section) {
	onward := ansi.Say("{key:Enter} to play {gain:%s}.", months(s.turnsLeft()))
	if s.turnsLeft() == 0 {
		onward = ansi.Say("{key:Enter} for your colony.")
	}
	if desk := s.fleet(); s.Reach.Page == atReport {
		sections = append(sections, console.Section{Block: desk.Board(room), Rows: len(desk.Sector.Seats) + 2, Rank: console.Useful})
		sections = append(sections, s.replySections(room)...)
		onward = ansi.Say("{key:Enter} for the Daily Orbit.")
	}
	return append(sections, console.Line(ansi.Linked{Block: onward, Lines: map[string]string{"Enter": turnPage}}, room, console.Vital))
}

func (s *state) dashboard(room int) []console.Section {
	between := s.fleet().Sections(room)
	line := func(label string, text ansi.Text, rank int) {
		between = append(between, console.Line(console.Labelled(label, text), room, rank))
	}
	if s.Reach.Tip > 0 {
		line("Finch:", ansi.Say("\"Tench is fuelling {danger:%s} for you. I never said.\"", ansi.Count(s.Reach.Tip, "ship", "ships")), console.Pressing)
	}
	day := func(text ansi.Text, rank int) {
		between = append(between, console.Line(ansi.Say("{dim:Day %d of %d:} %s", s.Date.Day, s.Date.Days, text), room, rank))
	}
	switch left := s.turnsLeft(); {
	case left > 0 && s.Played+1 == s.Market.Numbers.Months:
		day(ansi.Say("{danger:Your last month.} Seal tonight's orders before you end it."), console.Vital)
	case left > 0:
		day(ansi.Say("{gain:%s} to play. Your orders stay secret until midnight.", months(left)), console.Pressing)
	default:
		day(ansi.Say("{strong:No months left.} Set your ships and your bid, then {key:quit}."), console.Vital)
	}
	for _, notice := range s.notices()[1:] {
		line("Trade", notice, console.Useful)
	}
	keys := ansi.In(ansi.Key, "goal  build  claim  escort  raid  rivals  paper  offers  commands  end")
	if room == console.NarrowRoom {
		keys = ansi.In(ansi.Key, "goal  build  raid  commands  end")
	}
	return append(s.named(s.viewer().Summary(room, between)), console.Section{Block: keys, Rows: 1, Rank: console.Useful})
}

// PublicView is all that a watcher sees of a Reach season, as even cash or stock would give a bid or a cargo away.
func (s *state) PublicView() []ansi.Block {
	if s.Reach == nil {
		return s.View()
	}
	onlooker := fleet.Desk{Governor: sector.Governor{Sector: &s.Reach.Sector, Me: sector.Nobody}}
	return []ansi.Block{s.Date.heading("The Reach"), onlooker.Standings(), ansi.Say("That is how the sector stood at midnight. What this governor does today is sealed until the next.")}
}

package league

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/people"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

// state is a player's save. It holds what the screen needs of the galaxy, as at the last move.
type state struct {
	charter
	Talk console.Talk `json:"talk"`
	Read int64        `json:"read"` // the last story that was shown

	Place     int64         `json:"place"` // at the last entry or month's end
	Colonies  int64         `json:"colonies"`
	Offers    int64         `json:"offers"` // of other colonies
	Contracts []contract    `json:"contracts"`
	Sent      rules.Amounts `json:"sent,omitzero"` // to the contract for each good

	Reach *outlook `json:"reach,omitempty"` // nil in a peaceful season
}

func (s *state) clone() *state {
	next := *s
	next.Colony, next.Marks, next.Posted = s.Colony.Clone(), slices.Clone(s.Marks), slices.Clone(s.Posted)
	return &next
}

func (s *state) validate(standard *rules.Numbers) error {
	if !validContracts(s.Contracts) || !games.Within(0, 1<<40, s.Read, s.Place, s.Colonies, s.Offers) || !games.Within(0, rules.MostUnits, s.Sent[:]...) {
		return errors.New("the save holds a galaxy that no season could reach")
	}
	if err := errors.Join(s.charter.validate(standard), s.Talk.Validate()); err != nil {
		return err
	}
	return s.validateOutlook()
}

// validate checks a charter that has been read, and gives it its table of numbers.
func (c *charter) validate(standard *rules.Numbers) error {
	sound := func(w *weight) bool {
		return games.Within(0, 2*mostPush, w.Sold[:]...) && games.Within(0, 2*mostPush, w.Bought[:]...)
	}
	ok := c.Date.valid() && games.Within(0, c.Date.Days*c.Date.Turns, c.Played, c.Today.Months) &&
		games.Within(0, freightAMonth*mostTurns, c.Today.Freight) && sound(&c.Today.Pushed) &&
		games.Within(whole/2, 2*whole, c.Market.Bid[:]...) && games.Within(whole/2, 2*whole, c.Market.Ask[:]...) &&
		len(c.Posted) <= mostPosted && len(c.Marks) <= halves*hoursADay &&
		!slices.ContainsFunc(c.Marks, func(m mark) bool { return !sound(&m.weight) })
	if !ok {
		return errors.New("the save holds a charter that no season could reach")
	}
	if err := c.People.Validate(); err != nil {
		return err
	}
	c.table = standard
	c.bend(&sector.Seat{})
	return errors.Join(c.Colony.Validate(c.Market.Numbers), c.Market.Validate())
}

// enter begins a call, or a season, and gives the greeting.
func (s *state) enter(r *realm) (blocks []ansi.Block) {
	before, place, fates := s.Date, s.Place, s.People.Fates()
	morning := before != r.calendar || s.Reach != nil && s.Reach.Page == atReport
	v := r.visit(r.world.Player.ID, &s.charter)
	if r.err != nil {
		return nil
	}
	if s.Date != before {
		s.Talk = console.Talk{Hints: s.Talk.Hints && (before.Season == 0 || before.Season == r.Season)}
	}
	if before.Season != r.Season {
		s.Read, place = 0, 0
		blocks = v.welcome(before.Season, fates)
	} else if s.fallen() {
		v.found()
		blocks = append(blocks, ansi.Say("The Colonial Office gives you another chance, on another planet."))
	}
	if v.zone != nil && s.Date != before {
		v.ignoreCaller()
	}
	s.leave(v, true)
	if v.zone != nil && s.Talk.Opened == 0 {
		s.Talk.Opened = s.venture().Worth()
	}
	switch {
	case v.zone == nil:
		blocks = append(blocks, v.paper(s.Read)...)
	case morning:
		blocks = append(blocks, s.wake(v, place, before.Season == 0)...)
	default:
		blocks = slices.Concat(blocks, v.mailWords(), v.offerWords())
	}
	s.Read = r.LastStory
	return blocks
}

// wake gives a day's first news, which is what was done to the player.
func (s *state) wake(v *visit, lastPlace int64, newcomer bool) []ansi.Block {
	report := v.morningReport()
	if s.Reach.Page = atReport; report == nil {
		s.Reach.Page, report = atPaper, v.introduction(newcomer)
	}
	report = slices.Concat(report, v.mailWords(), v.offerWords())
	if s.Place < lastPlace {
		report = append(report, v.climbWords(s.Place))
	}
	s.Reach.keepInSight(report)
	return report
}

// welcome tells how the player's last season ended, and what this one is.
func (v *visit) welcome(last int64, fates []ansi.Block) (blocks []ansi.Block) {
	var past result
	if v.get(pastKeys+v.id, &past) && past.Season == last {
		if blocks = v.ceremonyWords(past, fates); blocks == nil {
			blocks = append(blocks, ansi.Panel{Title: ansi.Say("Season %v is over", last).String(), Blocks: []ansi.Block{v.verdict(past)}})
		}
	} else if last != 0 {
		blocks = append(blocks, ansi.Say("Season %v is over. The hall of fame has its standings.", last))
	}
	return append(blocks, ansi.Say("Your charter for {strong:season %v} is granted: %s. The richest player at the end is %s.", v.Season, v.pace(), champion))
}

func (v *visit) verdict(past result) ansi.Text {
	came := ansi.Say("You came {strong:%s of %d}, with {money:$%d}.", ordinal(past.Place), past.Of, past.Worth)
	switch {
	case past.Champion != v.id:
		return ansi.Say("%s {strong:%s} is %s.", came, v.name(past.Champion), champion)
	case past.Place == 1:
		return ansi.Say("%s You are {money:%s}!", came, champion)
	}
	return ansi.Say("You are {money:%s}! No player ended richer than your {money:$%d}. Next season, try to pass the computers too.", champion, past.Worth)
}

// leave ends a visit. The place is counted only when asked for, as that reads a key for every richer colony.
func (s *state) leave(v *visit, placed bool) {
	v.leave()
	s.Colonies, s.Offers, s.Contracts = v.Colonies, max(v.Offers-int64(len(s.Posted)), 0), slices.Clone(v.Contracts)
	s.Sent = rules.Amounts{}
	for _, c := range s.Contracts {
		s.Sent[c.Good] = v.delivered(&c)
	}
	if s.Reach = nil; v.zone != nil {
		s.Reach = v.outlook()
	}
	if placed {
		s.Place = v.placeOf(v.id)
	}
}

func (s *state) Apply(move games.Move) (games.Outcome, error) {
	if move.World == nil {
		return games.Outcome{}, games.Refuse("The league can be played only in its galaxy.")
	}
	r, err := open(s.table, move.World)
	if err != nil {
		return games.Outcome{}, err
	}
	next := s.clone()
	if r.Season != s.Date.Season {
		blocks := append([]ansi.Block{ansi.Say("{danger:The season has ended}, so that was not done.")}, next.enter(r)...)
		return games.Outcome{Next: next, Blocks: blocks, Redraw: true}, r.close()
	}
	v := r.visit(move.World.Player.ID, &next.charter)
	if r.err != nil {
		return games.Outcome{}, r.err
	}
	v.overnight = next.Date != s.Date
	var news []ansi.Block
	if v.zone == nil || !v.overnight { // otherwise the morning report has it
		news = v.mailWords()
	}
	if v.overnight {
		news = append(news, ansi.Say("{gain:Day %d has begun}, with new months to play and a new {key:paper}.", r.Day))
	}
	reply, err := next.take(v, move.Text)
	if err = errors.Join(r.err, err); err != nil || !reply.Moved && len(news) == 0 {
		return games.Outcome{Blocks: reply.Blocks}, err
	}
	if !reply.Moved {
		next.Talk = s.Talk // a look leaves any question open
	}
	if next.leave(v, next.Played != s.Played || v.zone != nil && v.overnight); next.Place < s.Place && v.zone == nil {
		reply.Blocks = append(reply.Blocks, v.climbWords(next.Place))
	}
	reply.Blocks = append(news, reply.Blocks...)
	switch {
	case v.zone == nil:
	case v.overnight:
		reply.Blocks, reply.Redraw = append(reply.Blocks, next.wake(v, s.Place, false)...), true
	case s.reading() && v.sealed && !reply.Redraw:
		next.Reach.Page = s.Reach.Page
	case s.reading() && s.Reach.Page == atReport && strings.EqualFold(move.Text, turnPage):
		next.Reach.Page, reply.Blocks = atPaper, append(reply.Blocks, v.frontPage())
	case reply.Redraw || s.reading() && !next.Talk.Open():
		next.Reach.keepInSight(reply.Blocks)
		reply.Redraw = true
	}
	return games.Outcome{Next: next, Blocks: reply.Blocks, Redraw: reply.Redraw}, r.close()
}

func (s *state) take(v *visit, line string) (console.Reply, error) {
	if s.reading() && strings.EqualFold(line, turnPage) {
		return console.Reply{Moved: true, Redraw: true}, nil
	}
	if v.zone != nil {
		return v.obey(s.console(v), line)
	}
	v.mail = nil // it has been told
	return s.console(v).Apply(line)
}

// console gives the governor's desk. Without a visit it serves only to be looked at.
func (s *state) console(v *visit) console.Console {
	desk := console.Console{Venture: s.venture(), Talk: &s.Talk, MayEnd: s.mayEnd, Daily: true, LastDay: s.Date.Day == s.Date.Days, Others: "standings", Links: []string{"offers", "contracts", "standings", "paper"}}
	if s.Date.Reach {
		desk.Brisk, desk.Others, desk.Links = true, "rivals", append(desk.Links, "reach", "rivals", "people")
		if s.Played+1 == s.Date.Days*s.Date.Turns {
			desk.Final = ansi.Say("{danger:This is your last month.} Once it ends you can give no more orders: no raid, escort or delivery, and no cargo for the Ark.")
		}
		desk.Teller = func(event rules.Event) string { return people.Teller(event).Person().Short }
	}
	if v != nil {
		desk.EndMonth, desk.Extra = v.endMonth, v.commands()
	}
	if v != nil && v.zone != nil {
		desk.Later, desk.Closing = v.reachCommands(), v.ignoreCaller
	}
	return desk
}

// viewer is the desk as the dashboard shows it.
func (s *state) viewer() console.Console {
	desk := s.console(nil)
	desk.Notices = s.notices()
	for _, tap := range s.deliveries() {
		desk.Links = append(desk.Links, tap.Line)
	}
	return desk
}

func (s *state) Prompt() games.Prompt {
	prompt := s.console(nil).Prompt()
	if prompt.Kind == games.KindCommand {
		if s.turnsLeft() == 0 {
			prompt.Choices = slices.DeleteFunc(prompt.Choices, func(choice games.Choice) bool { return choice.Key == "end" })
		}
		prompt.Choices = slices.Concat(prompt.Choices, []games.Choice{{Key: "offers", Label: "other colonies"}, {Key: "standings", Label: "who leads"}}, s.answers())
	}
	if s.called() {
		prompt.Text = "Your answer?"
	} else if s.reading() {
		prompt.Default = turnPage
	}
	return prompt
}

func (s *state) View() []ansi.Block {
	desk := s.console(nil)
	switch {
	case s.fallen():
		return append(desk.View(), ansi.Say("Enter the league again for a new planet."))
	case s.Colony.Ending != 0 && s.Reach != nil:
		return append(desk.View(), ansi.Say("Tonight's convoy counts too, less any cargo that it sells to the Ark. Come back for the prizes."))
	case s.Colony.Ending != 0:
		return append(desk.View(), ansi.Say("You stand {strong:%s of %d}. The season ends at midnight.", ordinal(s.Place), s.Colonies))
	case s.Reach != nil && len(s.Talk.Quoted) == 0:
		return s.reachView()
	}
	return s.viewer().View()
}

// Result is never scored: the season's end enters the scores, whoever is there to see it.
func (s *state) Result() games.Result { return games.Result{Over: s.Colony.Ending != 0} }

func (s *state) Marshal() ([]byte, error) { return json.Marshal(s) }

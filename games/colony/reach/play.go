package reach

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/charter"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/fleet"
	"porthole/games/colony/internal/people"
	"porthole/games/colony/internal/rules"
)

func (s *state) desk() fleet.Desk { return fleet.Desk{Governor: s.governor(), Quiet: s.Talk.Open()} }

func (s *state) console() console.Console {
	look := func(screen func() []ansi.Block) func(console.Console, []string) (console.Reply, error) {
		return func(console.Console, []string) (console.Reply, error) { return console.Reply{Blocks: screen()}, nil }
	}
	return console.Console{
		Venture: s.Venture(), Talk: &s.Talk, Titles: titles(), Portraits: console.ReachPortraits(), Brisk: true, Others: "rivals",
		Teller: func(event rules.Event) string { return people.Teller(event).Person().Short },
		Links:  []string{"reach", "rivals", "people", "charter"},
		Later: append(fleet.Desk{Governor: s.governor()}.Commands(),
			console.Command{Name: "people", Example: "people", Does: "Who thinks what of you", Run: look(s.People.List)},
			console.Command{Name: "charter", Example: "charter", Does: "Your gift, burden and goal", Run: look(s.charterPage)}),
	}
}

// choices are the answers to the charter or the caller that is waiting. There are none if neither is.
func (s *state) choices() (choices []games.Choice) {
	if s.People.Open != "" {
		return s.People.Choices(s.governor())
	}
	if s.Charter == "" {
		for i, offered := range s.dealt() {
			choices = append(choices, games.Choice{Key: strconv.Itoa(i + 1), Label: offered.Name})
		}
	}
	return choices
}

func (s *state) waiting() bool { return s.Charter == "" || s.People.Open != "" }

// silence is the answer that ending the month gives.
func (s *state) silence() int {
	if scene := s.People.Scene(); scene != nil {
		return len(scene.Answers)
	}
	return 1
}

func (s *state) Prompt() games.Prompt {
	prompt := s.console().Prompt()
	if s.waiting() && !s.Talk.Open() {
		if prompt.Text = "Your answer?"; s.Charter == "" {
			prompt.Text = "Which charter?"
		}
		prompt.Choices = append(s.choices(), games.Choice{Key: "end", Label: "takes " + strconv.Itoa(s.silence()) + ", and ends the month"})
		prompt.Help = "Type an answer's number. You may look about first, with market or people."
	}
	return prompt
}

func (s *state) Taps() []games.Tap {
	if s.Talk.Open() {
		return s.console().Taps()
	}
	looks := console.Group("Look", []games.Tap{{Label: "People", Line: "people"}, {Label: "Charter", Line: "charter"}})
	if !s.waiting() {
		taps := s.desk().Taps()
		reach := &taps[len(taps)-1]
		reach.More = append(reach.More, looks[0].More...)
		return s.console().Taps(taps...)
	}
	var taps []games.Tap
	for _, choice := range s.choices() {
		taps = append(taps, games.Tap{Label: choice.Label, Line: choice.Key})
	}
	looks[0].More = append(looks[0].More, games.Tap{Label: "Colony", Line: "colony"}, games.Tap{Label: "Map", Line: "reach"})
	return append(taps, looks...)
}

func (s *state) Apply(move games.Move) (games.Outcome, error) {
	next := s.clone()
	reply, err := next.apply(move.Text)
	if err != nil || !reply.Moved {
		return games.Outcome{Blocks: reply.Blocks}, err
	}
	if next.Above = [2]int{}; reply.Redraw && next.Colony.Ending == 0 {
		next.Above = [2]int{console.Rows(console.WideRoom, reply.Blocks...), console.Rows(console.NarrowRoom, reply.Blocks...)}
	}
	return games.Outcome{Next: next, Blocks: append(reply.Blocks, next.console().Ceremony()...), Redraw: reply.Redraw}, nil
}

func (s *state) apply(line string) (console.Reply, error) {
	if given, isAnswer := s.readAnswer(line); isAnswer {
		blocks, err := s.answer(given)
		return console.Reply{Blocks: blocks, Moved: true, Redraw: true}, err
	}
	var ended *month
	desk := s.console()
	desk.Closing = func() []ansi.Block {
		if !s.waiting() {
			return nil
		}
		blocks, _ := s.answer(s.silence()) // silence asks for no money, so it is never refused
		return blocks
	}
	desk.EndMonth = func() (rules.Report, rules.News) {
		m := s.endMonth()
		ended = &m
		return m.colony, m.market
	}
	asked := s.Talk.Open()
	reply, err := desk.Apply(line)
	if s.Charter == "" && reply.Moved && !asked {
		return console.Reply{}, games.Refuse("Sign a charter first, as it changes what is worth doing: type its number, from 1 to %d.", charter.Dealt)
	}
	if ended != nil {
		reply.Blocks = append(reply.Blocks, s.desk().Report(&ended.reach)...)
		if signed := charter.ByID(s.Charter); ended.goalMet {
			reply.Blocks = append(reply.Blocks, console.Labelled("*", ansi.Say("{gain:Your charter's goal is met}, and the Colonial Office pays {gain:$%d}.", signed.Goal.Pays)))
		}
	}
	return reply, err
}

// readAnswer takes a number, or an answer's own words, when a charter or a caller is waiting.
func (s *state) readAnswer(line string) (given int, isAnswer bool) {
	if !s.waiting() || s.Talk.Open() {
		return 0, false
	}
	words := console.Split(line)
	if len(words) > 1 && slices.Contains([]string{"answer", "charter", "choose"}, words[0]) {
		words = words[1:]
	}
	typed := strings.Join(words, " ")
	for _, choice := range s.choices() {
		label := console.Split(choice.Label)
		if typed == strings.Join(label, " ") || s.Charter == "" && slices.Contains(label, typed) {
			typed = choice.Key
		}
	}
	given, err := strconv.Atoi(typed)
	return given, err == nil
}

func (s *state) answer(given int) ([]ansi.Block, error) {
	if s.Charter != "" {
		defer s.bend()
		return s.People.Reply(s.governor(), given)
	}
	if given < 1 || given > charter.Dealt {
		return nil, games.Refuse("Choose a charter by its number, from 1 to %d.", charter.Dealt)
	}
	signed := s.dealt()[given-1]
	s.sign(signed)
	return []ansi.Block{ansi.Say("You sign for the {strong:%s}. The clerk does not wish you luck; there is a separate fee.", signed.Name)}, nil
}

func (s *state) Marshal() ([]byte, error) { return json.Marshal(s) }

func (s *state) Result() games.Result {
	if s.Colony.Ending == 0 {
		return games.Result{}
	}
	worth, note := s.Venture().Worth(), charter.ByID(s.Charter).Name
	if s.Colony.Ending != rules.Completed {
		note = s.console().EndingNote()
	}
	return games.Result{Over: true, Scored: true, Score: worth, TieBreak: s.Colony.People, Title: games.TitleFor(titles(), console.Scoring(), worth), Note: note}
}

type (
	colonyFacts = console.Facts
	fleetFacts  = fleet.Facts
)

type facts struct {
	colonyFacts
	fleetFacts
	Charter string   `json:"charter"`
	Caller  string   `json:"caller,omitempty"`
	Answers []string `json:"answers,omitempty"`
}

func (s *state) Facts() any {
	f := facts{colonyFacts: s.console().Facts(), fleetFacts: s.desk().Facts(), Charter: s.Charter}
	if scene := s.People.Scene(); scene != nil {
		f.Caller = scene.Who.Person().Name
		for _, answer := range scene.Answers {
			f.Answers = append(f.Answers, answer.Label)
		}
	} else {
		for _, choice := range s.choices() {
			f.Answers = append(f.Answers, choice.Label)
		}
	}
	return f
}

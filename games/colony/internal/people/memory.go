package people

import (
	"errors"
	"slices"

	"porthole/games"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

// Scene is a dilemma that one person brings.
type Scene struct {
	ID  string
	Who Who
	// From and To are the months, of 24, in which it can be met.
	From, To int64
	// After, if set, is the scene that this one follows, and Given the answer there, from 1.
	After string
	Given int
	Says  string
	// Answers are two or three. The last is the one that silence gives, and so it asks for no money down.
	Answers []Answer
}

// Answer is one way out of a scene.
type Answer struct {
	Label string
	Effect
	Reply string
}

// Memory is the part of a save that belongs to the people.
type Memory struct {
	Open   string      `json:"open,omitempty"` // the scene that waits for an answer
	Met    []Meeting   `json:"met,omitempty"`
	Regard [Cast]int64 `json:"regard,omitzero"`
	Income int64       `json:"income,omitempty"` // a month, from past bargains; it may be below zero
}

// Meeting is a scene and the answer that it got, from 1.
type Meeting struct {
	Scene   string `json:"scene"`
	Given   int    `json:"given"`
	Monthly int64  `json:"monthly,omitempty"` // what it added to the income
}

const (
	// firmRegard makes a friend, and its opposite an enemy.
	firmRegard  = 2
	mostRegard  = 3
	usualMonths = 24
	firstCall   = 2 // the month of the earliest scenes
)

// Scenes lists them all.
func Scenes() []*Scene {
	var all []*Scene
	for _, part := range [][]Scene{kadeScenes, finchScenes, quillScenes, ledyardScenes, anandScenes, sorrelScenes} {
		for i := range part {
			all = append(all, &part[i])
		}
	}
	return all
}

func sceneByID(id string) *Scene {
	for _, scene := range Scenes() {
		if scene.ID == id {
			return scene
		}
	}
	return nil
}

// Scene is the one that waits for an answer, or nil.
func (m *Memory) Scene() *Scene {
	if m.Open == "" {
		return nil
	}
	return sceneByID(m.Open)
}

// Side is 1 for a friend, -1 for an enemy, and otherwise 0.
func (m *Memory) Side(who Who) int64 { return m.Regard[who] / firmRegard }

// Bend has friends and enemies do as they do, to a fresh table and fresh perks.
func (m *Memory) Bend(n *rules.Numbers, perks *sector.Perks) {
	for who := range Cast {
		cast[who].regard(m.Side(who), n, perks)
	}
}

// Last gives the latest meeting with someone, or nil if there has been none.
func (m *Memory) Last(who Who) *Answer {
	for _, meeting := range slices.Backward(m.Met) {
		if scene := sceneByID(meeting.Scene); scene.Who == who {
			return &scene.Answers[meeting.Given-1]
		}
	}
	return nil
}

// Call has somebody bring a scene, if any fits. A sequel is far likelier than the rest, and nobody calls twice running without one.
// The Ark's captain is sure to come, once he can.
func (m *Memory) Call(g sector.Governor, dice games.Dice) {
	const fresh, sequel, stranger = 2, 30, 10_000
	month, latest, total := max(g.Home.Month*usualMonths/g.Home.Numbers.Months, firstCall), Cast, int64(0)
	if len(m.Met) > 0 {
		latest = sceneByID(m.Met[len(m.Met)-1].Scene).Who
	}
	scenes := Scenes()
	weights := make([]int64, len(scenes))
	for i, scene := range scenes {
		met := func(meeting Meeting) bool { return meeting.Scene == scene.ID }
		switch {
		case month < scene.From || month > scene.To || slices.ContainsFunc(m.Met, met) || !scene.fits(g):
		case scene.After != "":
			if m.meeting(scene.After).Given == scene.Given {
				weights[i] = sequel
			}
		case scene.Who == Sorrel && m.Last(Sorrel) == nil:
			weights[i] = stranger
		case scene.Who != latest:
			weights[i] = fresh
		}
		total += weights[i]
	}
	roll := dice.Roll(max(total, 1))
	for i, weight := range weights {
		if roll -= weight; roll <= 0 {
			m.Open = scenes[i].ID
			return
		}
	}
}

func (s *Scene) fits(g sector.Governor) bool {
	return !slices.ContainsFunc(s.Answers, func(answer Answer) bool { return !answer.possible(g) })
}

// Check gives the refusal that an answer to the open scene would get.
func (m *Memory) Check(g sector.Governor, given int) error {
	scene := m.Scene()
	if given < 1 || given > len(scene.Answers) {
		return games.Refuse("Answer with a number from 1 to %d.", len(scene.Answers))
	}
	if price := -scene.Answers[given-1].dollars(g); price > g.Funds() {
		return games.Refuse("That takes $%d, and with all that the bank will lend you have $%d.", price, g.Funds())
	}
	return nil
}

// Answer closes the open scene with an answer, from 1.
func (m *Memory) Answer(g sector.Governor, given int) error {
	if err := m.Check(g, given); err != nil {
		return err
	}
	scene := m.Scene()
	answer := &scene.Answers[given-1]
	monthly := answer.monthly(g)
	m.Income += monthly - m.ended(scene, &answer.Effect)
	answer.apply(g)
	m.Regard = m.regardAfter(scene.Who, answer.Effect)
	m.Open, m.Met = "", append(slices.Clip(m.Met), Meeting{scene.ID, given, monthly})
	return nil
}

// meeting is blank for a scene that has not been met.
func (m *Memory) meeting(scene string) Meeting {
	for _, meeting := range m.Met {
		if meeting.Scene == scene {
			return meeting
		}
	}
	return Meeting{}
}

// ended is the monthly sum that an answer would stop.
func (m *Memory) ended(scene *Scene, e *Effect) int64 {
	if !e.Ends {
		return 0
	}
	return m.meeting(scene.After).Monthly
}

func (m *Memory) regardAfter(who Who, effect Effect) [Cast]int64 {
	regard := m.Regard
	regard[who] += effect.Regard
	for other := range Cast {
		regard[other] = min(max(regard[other]+effect.Others[other], -mostRegard), mostRegard)
	}
	return regard
}

// Pay books a month of past bargains. One that the colony cannot meet is added to its debt.
func (m *Memory) Pay(home rules.Venture) {
	home.Fund(-m.Income)
	home.Book(rules.Bargains, m.Income)
}

// Validate checks a memory that was read from a save.
func (m *Memory) Validate() error {
	const mostIncome = 1 << 40
	ok := (m.Open == "" || m.Scene() != nil) && len(m.Met) <= len(Scenes()) &&
		games.Within(-mostRegard, mostRegard, m.Regard[:]...) && games.Within(-mostIncome, mostIncome, m.Income)
	for _, meeting := range m.Met {
		scene := sceneByID(meeting.Scene)
		ok = ok && scene != nil && games.Within(1, len(scene.Answers), meeting.Given) && games.Within(-mostIncome, mostIncome, meeting.Monthly)
	}
	if !ok {
		return errors.New("the save holds a meeting that no game could have had")
	}
	return nil
}

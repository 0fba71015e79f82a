package people

import (
	"strconv"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/sector"
)

func (w Who) name() ansi.Text { return ansi.In(ansi.Paint(cast[w].Face.Paint), cast[w].Name) }

// standing words what someone thinks of the governor.
func (m *Memory) standing(who Who) ansi.Text {
	switch regard := m.Regard[who]; {
	case regard >= firmRegard:
		return ansi.In(ansi.Gain, "a friend")
	case regard <= -firmRegard:
		return ansi.In(ansi.Loss, "an enemy")
	default:
		return ansi.In(ansi.Plain, []string{"cool", "civil", "warm"}[regard+1])
	}
}

// View is the open scene: the face, the speech, and each answer with its price.
func (m *Memory) View(g sector.Governor) []ansi.Block {
	scene := m.Scene()
	person := scene.Who.Person()
	blocks := []ansi.Block{person.Face.Beside(ansi.Say("%s{dim:, %s}", scene.Who.name(), person.Post), ansi.Say("\"%s\"", scene.Says))}
	for i := range scene.Answers {
		answer, key := &scene.Answers[i], strconv.Itoa(i+1)
		text := ansi.Say("{strong:%s}", answer.Label)
		if terms := m.terms(g, scene, &answer.Effect); len(terms) > 0 {
			text = ansi.Say("%s: %s", text, console.Series(terms, ", "))
		}
		var item ansi.Block = ansi.Item{Mark: ansi.Span{Text: key, Role: ansi.Key}, Text: text}
		if m.Check(g, i+1) == nil {
			item = ansi.Linked{Block: item, Lines: map[string]string{key: key}}
		}
		blocks = append(blocks, item)
	}
	return blocks
}

// Choices are the answers that the colony can afford.
func (m *Memory) Choices(g sector.Governor) (choices []games.Choice) {
	for i, answer := range m.Scene().Answers {
		if m.Check(g, i+1) == nil {
			choices = append(choices, games.Choice{Key: strconv.Itoa(i + 1), Label: answer.Label})
		}
	}
	return choices
}

// Reply answers the open scene, and tells what came of it.
func (m *Memory) Reply(g sector.Governor, given int) ([]ansi.Block, error) {
	scene, before := m.Scene(), *m
	if err := m.Answer(g, given); err != nil {
		return nil, err
	}
	blocks := []ansi.Block{ansi.In(ansi.Plain, scene.Answers[given-1].Reply)}
	for who := range Cast {
		if m.Side(who) != before.Side(who) {
			blocks = append(blocks, ansi.Say("%s is now %s%s.", who.name(), m.standing(who), m.doing(who)))
		}
	}
	return blocks, nil
}

func (m *Memory) doing(who Who) string {
	return []string{": " + cast[who].Spite, "", ": " + cast[who].Favour}[m.Side(who)+1]
}

// List is everyone, with what they think, what their friendship brings, and how far their rumours can be trusted.
func (m *Memory) List() []ansi.Block {
	blocks := []ansi.Block{ansi.Heading{Title: "People"}}
	for who := range Cast {
		person := who.Person()
		text := ansi.Say("%s{dim:, %s}: %s%s.", who.name(), person.Post, m.standing(who), m.doing(who))
		if m.Side(who) == 0 {
			text = ansi.Say("%s {dim:As a friend:} %s.", text, person.Favour)
		}
		if person.Truth > 0 {
			text = ansi.Say("%s {dim:Rumours:} %d%% true.", text, person.Truth)
		}
		if last := m.Last(who); last != nil {
			text = ansi.Say("%s {dim:Remembers:} \"%s\".", text, last.Label)
		}
		blocks = append(blocks, ansi.Item{Mark: ansi.Span{Text: "*", Role: ansi.Paint(person.Face.Paint)}, Text: text})
	}
	if m.Income != 0 {
		blocks = append(blocks, ansi.Say("Your bargains come to %s a month.", ansi.Change(m.Income, ansi.Dollars)))
	}
	return blocks
}

// Fates tells what became of everyone whom the governor met.
func (m *Memory) Fates() (blocks []ansi.Block) {
	for who := range Cast {
		if person := who.Person(); m.Last(who) != nil || m.Regard[who] != 0 {
			blocks = append(blocks, ansi.Item{Mark: ansi.Span{Text: "*", Role: ansi.Paint(person.Face.Paint)}, Text: ansi.In(ansi.Plain, person.Fates[m.Side(who)+1])})
		}
	}
	return blocks
}

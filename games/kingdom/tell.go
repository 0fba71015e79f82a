package kingdom

import (
	"slices"
	"strings"

	"porthole/ansi"
)

var (
	bullet    = ansi.Span{Text: "·", Role: ansi.Dim}
	alarm     = ansi.Span{Text: "!", Role: ansi.Danger}
	eventMark = ansi.Span{Text: "*", Role: ansi.Title}
)

var headlines = map[rating]string{
	disaster: "{danger:Ruin! We cannot bear such losses again.}",
	heavy:    "{loss:These losses keep me awake at night.}",
	light:    "We were hurt, but it could have been worse.",
	lowFood:  "{loss:The granary is running low.}",
	minor:    "Nothing here need alarm you.",
	quiet:    "{gain:A peaceful season on the river.}",
}

// tell words a move. A new season opens with its census alone: the map has just been
// seen if anything stirred on it, and showing it again would cost a second pause.
func tell(before, after reign, entries chronicle) (blocks []ansi.Block) {
	if divided, played := find[crews](entries); played {
		blocks = append(blocks, ansi.Gap{}, before.heading("Report"))
		if scene := newScene(before, after, entries); scene.eventful() {
			blocks = append(blocks, scene.animation())
		}
		told := slices.Concat([]ansi.Block{divided.shown()}, story(entries), leadersWord(entries, after.End == ""))
		if verdict, _ := find[rating](entries); verdict != quiet {
			told = []ansi.Block{ansi.Beside{LeftWidth: 50, Left: told, Right: []ansi.Block{losses(entries)}}}
		}
		blocks = append(blocks, told...)
	} else if after.Phase == askPlant {
		blocks = append(blocks, after.crewFields())
	}
	if arrived, renewed := find[newcomers](entries); renewed {
		blocks = slices.Concat(blocks, []ansi.Block{ansi.Gap{}}, after.count("Census"), arrived.tell(), after.advice())
	}
	return blocks
}

func story(entries chronicle) (lines []ansi.Block) {
	for _, entry := range entries {
		if told, worded := entry.(interface{ tell() ansi.Item }); worded {
			lines = append(lines, told.tell())
		}
	}
	return lines
}

func line(mark ansi.Span, format string, args ...any) ansi.Item {
	return ansi.Item{Mark: mark, Text: ansi.Say(format, args...)}
}

func (dykeHeld) tell() ansi.Item { return line(bullet, "The dyke holds.") }

func (f flood) tell() ansi.Item {
	reach := ansi.Say("The water spares the villages.")
	if len(f.villages) > 0 {
		reach = ansi.Say("The water pours into {strong:%s}.", villageNames(f.villages))
	}
	return line(alarm, "{danger:Flood!} The dyke needed %s. %s", workers(f.river), reach)
}

// villageNames lists villages as "Willow, Lotus and Plum".
func villageNames(numbers []int) string {
	names := make([]string, len(numbers))
	for i, number := range numbers {
		names[i] = villages[number-1].name
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

func (r raid) tell() ansi.Item {
	if r.target == 0 {
		return line(bullet, "Thieves find every village under water, and turn back.")
	}
	outcome := "and overrun them"
	switch {
	case r.emptied:
		outcome = "and leave not a grain"
	case r.guards == 0:
		outcome = "and help themselves"
	case r.band <= r.guards && r.rice > 0:
		outcome = "and can only pilfer"
	case r.band <= r.guards:
		outcome = "and are driven off"
	}
	return line(alarm, "{danger:Thieves} raid {strong:%s}, %d against %s, %s.",
		villages[r.target-1].name, r.band, ansi.Count(r.guards, "guard", "guards"), outcome)
}

func (t tended) tell() ansi.Item {
	switch {
	case t.seed == 0:
		return line(alarm, "Nothing was planted.")
	case t.workers <= idleTenders:
		return line(alarm, "{loss:The crop withers:} it needs over %d workers, and had %d.", idleTenders, t.workers)
	}
	return line(bullet, "You sowed %s; the crop is {gain:%d}.", baskets(t.seed), standing(t.crop))
}

func (r reaped) tell() ansi.Item {
	switch {
	case r.workers <= idleReapers:
		return line(alarm, "{loss:No harvest:} it needs over %d workers, and had %d.", idleReapers, r.workers)
	case r.rice == 0:
		return line(alarm, "{loss:No harvest:} there was no crop to reap.")
	}
	return line(bullet, "The harvest brings in {gain:%s}.", baskets(r.rice))
}

func (m meal) tell() ansi.Item {
	switch {
	case m.starved > 0:
		return line(alarm, "{danger:Hunger} kills %s. The people eat {money:%s}.", people(m.starved), baskets(m.rice))
	case m.halves < 8:
		return line(bullet, "The people eat {money:%s}, on short rations.", baskets(m.rice))
	}
	return line(bullet, "The people eat {money:%s}.", baskets(m.rice))
}

func (f famine) tell() ansi.Item {
	if f.dead == 0 {
		return line(alarm, "{danger:Famine!} There is nothing to eat.")
	}
	return line(alarm, "{danger:Famine!} Under %d baskets a head will keep nobody alive.", leastToLive)
}

func (b befell) tell() ansi.Item {
	role, size := ansi.Gain, b.amount
	if size < 0 {
		role, size = ansi.Loss, -size
	}
	effect := people(size)
	switch b.changes {
	case riceTotal:
		effect = baskets(size)
	case villageTotal:
		newest := b.figures("villages") + max(0, b.amount)
		effect = villages[min(newest, mostVillages)-1].name
	}
	return line(eventMark, "%s {dim:%s}", ansi.Say(b.news, ansi.In(role, effect)), b.why(b.figures).String())
}

func (n newcomers) tell() (lines []ansi.Block) {
	if n.joined > 0 {
		lines = append(lines, ansi.Say("{gain:%d thieves} settle down and join you.", n.joined))
	}
	if n.born > 0 {
		lines = append(lines, ansi.Say("Births add {gain:%s}.", people(n.born)))
	}
	return lines
}

// leadersWord is the headline, if the realm stands.
func leadersWord(entries chronicle, stands bool) []ansi.Block {
	if !stands {
		return nil
	}
	verdict, _ := find[rating](entries)
	return []ansi.Block{ansi.Say(`{dim:The village leader:} "%s"`, ansi.Say(headlines[verdict]))}
}

func losses(entries chronicle) ansi.Table {
	water, _ := find[flood](entries)
	thieves, _ := find[raid](entries)
	eaten, _ := find[meal](entries)
	starving, _ := find[famine](entries)
	return ansi.Table{
		Columns: []ansi.Column{{Head: "Lost to"}, {Head: "People", Right: true}, {Head: "Rice", Right: true}},
		Rows: [][]ansi.Text{
			{ansi.Say("Flood"), loss(water.drowned), loss(water.rice)},
			{ansi.Say("Thieves"), loss(thieves.killed), loss(thieves.rice)},
			{ansi.Say("Hunger"), loss(eaten.starved + starving.dead)},
		},
		Stretch: true,
	}
}

func loss(n int64) ansi.Text {
	if n <= 0 {
		return ansi.In(ansi.Dim, "0")
	}
	return ansi.In(ansi.Loss, ansi.Number(n))
}

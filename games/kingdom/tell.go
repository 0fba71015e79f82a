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

// tell words a move. A new season opens with its census alone: the valley has just been
// seen if anything stirred in it, and showing it again would cost a pause.
func tell(before, after reign, entries chronicle) (blocks []ansi.Block) {
	if divided, played := find[crews](entries); played {
		blocks = append(blocks, ansi.Gap{}, before.heading("Report"))
		if scene := newScene(before, after, entries); scene.eventful() {
			blocks = append(blocks, ansi.Fit{Wide: []ansi.Block{scene.animation(wideValley)}, Narrow: []ansi.Block{scene.animation(narrowValley)}})
		}
		causes, verdict := append(story(entries), before.oversown(entries)...), leadersWord(entries, after.End == "")
		told := slices.Concat([]ansi.Block{divided.shown()}, causes, verdict)
		if lost := lossesOf(entries); len(lost.brief()) > 0 {
			told = []ansi.Block{ansi.Fit{
				Wide:   []ansi.Block{ansi.Beside{LeftWidth: 50, Left: told, Right: []ansi.Block{lost.table()}}},
				Narrow: slices.Concat(causes, lost.brief(), verdict),
			}}
		}
		blocks = append(blocks, told...)
	} else if after.Phase == askPlant {
		blocks = append(blocks, after.crewFields())
	}
	if arrived, renewed := find[newcomers](entries); renewed {
		blocks = slices.Concat(blocks, after.count("Census"), arrived.tell(), after.advice())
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
	reach := ansi.Say("No village is hit.")
	if len(f.villages) > 0 {
		reach = ansi.Say("It pours into {strong:%s}.", villageNames(f.villages))
	}
	if f.seed > 0 {
		reach = ansi.Say("%s It washes out {loss:%s} of seed.", reach, baskets(f.seed))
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
	case r.store == 0:
		outcome = "and find the store already bare"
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
	case t.workers < goodCrew/2:
		return line(alarm, "You sowed %s, but with only %s the crop is {loss:%d}.", baskets(t.seed), workers(t.workers), standing(t.crop))
	}
	return line(bullet, "You sowed %s; the crop is {gain:%d}.", baskets(t.seed), standing(t.crop))
}

func (r reaped) tell() ansi.Item {
	switch {
	case r.workers <= idleReapers:
		return line(alarm, "{loss:No harvest:} it needs over %d workers, and had %d.", idleReapers, r.workers)
	case r.rice == 0:
		return line(alarm, "{loss:No harvest:} there was no crop to reap.")
	case r.poor():
		return line(alarm, "The harvest is {gain:%s}. %s could reap only {loss:%d%%} of the crop; %d reap %d%%.",
			baskets(r.rice), workers(r.workers), reapedPercent(r.workers), goodCrew, reapedPercent(goodCrew))
	}
	return line(bullet, "The harvest brings in {gain:%s}.", baskets(r.rice))
}

// poor reports whether a third or more of a crop was left in the fields.
func (r reaped) poor() bool { return r.crop > 0 && r.workers <= 3*idleReapers }

// oversown names the cause of a hunger that the sowing made certain, whatever else was lost.
func (r reign) oversown(entries chronicle) []ansi.Block {
	sown, _ := find[tended](entries)
	eaten, fed := find[meal](entries)
	switch left := r.Rice - sown.seed; {
	case sown.seed == 0 || left > leastToSpare*r.People || (fed && eaten.starved == 0):
		return nil
	case left == 0:
		return []ansi.Block{line(alarm, "You had sown the whole store.")}
	default:
		return []ansi.Block{line(alarm, "Sowing had left only %s for %s. They need over %d each.", baskets(left), people(r.People), leastToSpare)}
	}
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
	return []ansi.Block{ansi.Say(`{dim:Leader:} "%s"`, ansi.Say(headline(entries)))}
}

// headline follows the rules' rating, but is never calm about a loss that the rating leaves out.
func headline(entries chronicle) string {
	verdict, _ := find[rating](entries)
	if verdict != minor && verdict != quiet {
		return headlines[verdict]
	}
	water, _ := find[flood](entries)
	sown, sowing := find[tended](entries)
	gathered, _ := find[reaped](entries)
	switch {
	case slices.ContainsFunc(entries, func(entry any) bool { b, _ := entry.(befell); return b.amount < 0 && b.weather != nil }):
		return "{loss:Heaven is angry.}"
	case sowing && standing(sown.crop) == 0:
		return "{loss:There will be no harvest this year.}"
	case water.seed > 0 || (sowing && sown.workers < goodCrew/2):
		return "The harvest will be the smaller."
	case gathered.poor():
		return "{loss:Good rice rots in the fields.}"
	}
	return headlines[verdict]
}

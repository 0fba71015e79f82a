package rules

import "porthole/games"

// EventKind is a sort of luck.
type EventKind int

// The first four befall a market, and the rest a colony.
const (
	NoEvent EventKind = iota
	Shortage
	Glut
	NoDemand
	Boom
	Strike
	Fire
	Leak
	Seam
	Grant
	eventKinds
)

// Event is a piece of luck. Only a market's events name a good.
type Event struct {
	Kind EventKind `json:"kind,omitempty"`
	Good Good      `json:"good,omitempty"`
}

// Harmful reports whether precautions can be taken against it.
func (k EventKind) Harmful() bool { return k == Strike || k == Fire || k == Leak }

// Fate is what became of an event.
type Fate int

// The fates. The zero value means that there is no news.
const (
	Happened Fate = iota + 1
	Unfounded
	Averted
)

// News is an event and what became of it.
type News struct {
	Event
	Fate Fate
	Size int64 // units burnt, people lost or dollars granted
}

// unfold settles a rumour, and may start another or spring it unheralded.
// It always draws the same dice, so that what a player does cannot change later luck.
func (n *Numbers) unfold(rumour *Event, fresh Event, chance int64, dice games.Dice) (news News) {
	comesTrue, stirs, sudden := dice.Roll(100) <= n.RumourTrue, dice.Roll(100) <= chance, dice.Roll(100) <= n.Unheralded
	if rumour.Kind != NoEvent {
		if news = (News{Event: *rumour, Fate: Unfounded}); comesTrue {
			news.Fate = Happened
		}
	}
	switch *rumour = (Event{}); {
	case !stirs || fresh == news.Event:
	case sudden && news.Fate == 0:
		news = News{Event: fresh, Fate: Happened}
	default:
		*rumour = fresh
	}
	return news
}

// quietMonths pass before anything befalls a new colony.
const quietMonths = 2

// befall brings the colony its luck for the month that is starting.
func (v Venture) befall(dice games.Dice) News {
	const leakMorale = 10
	if v.Mood = NoEvent; v.Month <= quietMonths {
		return News{}
	}
	fresh := Event{Kind: Strike + EventKind(dice.Roll(int64(eventKinds-Strike))-1)}
	news := v.Numbers.unfold(&v.Rumour, fresh, v.Numbers.ColonyEvents, dice)
	if v.Prepared && news.Fate == Happened {
		news.Fate = Averted
	}
	if v.Prepared = false; v.Morale < v.Numbers.RestlessBelow {
		v.Rumour = Event{Kind: Strike}
	}
	if news.Fate != Happened {
		return news
	}
	switch news.Kind {
	case Fire:
		for good := range Goods {
			burnt := percent(v.Stock[good], v.Numbers.FireLoss)
			if good != Food { // the larder stands apart, so that a fire brings no famine
				v.Stock[good] -= burnt
				news.Size += burnt
			}
		}
	case Leak:
		news.Size = percent(v.People, v.Numbers.LeakLoss)
		v.People -= news.Size
		v.Morale = max(v.Morale-leakMorale, min(v.Morale, v.Numbers.RevoltBelow))
	case Grant:
		news.Size = v.People * v.Numbers.Grant
		v.Book(Windfalls, news.Size)
	default:
		v.Mood = news.Kind
	}
	return news
}

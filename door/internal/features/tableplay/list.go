package tableplay

import (
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/tables"
	"porthole/storage"
)

const (
	// mostRead bounds the work of a list, however many tables there are.
	mostRead   = 40
	mostListed = 9
)

// own gives the tables where the caller has a seat or an invitation. If they cannot be read now, going to one will say why.
func (s *Screens) own(c feature.Call) (found []*tables.Table) {
	keys := feature.Own[guestSeats](c).keys
	if c.Player().ID == 0 && len(keys) == 0 {
		return nil
	}
	_ = s.Store.View(func(tx *storage.Tx) error {
		if c.Player().ID != 0 {
			found = s.keeper.Of(tx, c.Player().ID, mostRead)
		}
		for code, key := range keys {
			if t, err := s.keeper.Outline(tx, code); err == nil && t.SeatOf(tables.Person{Key: key}) != games.Onlooker {
				found = append(found, t)
			} else {
				delete(keys, code)
			}
		}
		return nil
	})
	return found
}

// known gives the caller's own tables and some of the public ones, the most pressing first.
func (s *Screens) known(c feature.Call, lists ...accounts.PlayerID) []*tables.Table {
	found := s.own(c)
	public, _ := storage.Read(s.Store, func(tx *storage.Tx) (public []*tables.Table, _ error) {
		for _, list := range lists {
			public = append(public, s.keeper.Of(tx, list, mostListed)...)
		}
		return public, nil
	})
	for _, t := range public {
		if !slices.ContainsFunc(found, func(own *tables.Table) bool { return own.Code == t.Code }) {
			found = append(found, t)
		}
	}
	slices.SortStableFunc(found, func(a, b *tables.Table) int { return int(standingAt(c, a) - standingAt(c, b)) })
	return found
}

// standing is how a table concerns a caller, the most pressing first.
type standing int

const (
	yourTurn standing = iota
	invited
	gathering // seated, and it has not started
	open
	unhurried // seated, and nobody waits for the caller
	finished
	watchable
)

func standingAt(c feature.Call, t *tables.Table) standing {
	seat := t.SeatOf(person(c, t.Code))
	switch {
	case seat == games.Onlooker && t.Room() == 0:
		return watchable
	case seat == games.Onlooker && slices.Contains(t.Invited, c.Player().ID):
		return invited
	case seat == games.Onlooker:
		return open
	case t.Over:
		return finished
	case !t.Started():
		return gathering
	case t.Awaits(seat) && !t.Alone():
		return yourTurn
	}
	return unhurried
}

// alerts tells of the most pressing table, and whether there are others.
func (s *Screens) alerts(c feature.Call) []feature.Alert {
	pressing := slices.DeleteFunc(s.known(c, tables.Gathering), func(t *tables.Table) bool { return standingAt(c, t) > open })
	if len(pressing) == 0 {
		return nil
	}
	t, urgency := pressing[0], feature.OthersWait
	words := [...]string{
		yourTurn: "{gain:Your turn} at %s with %s.", invited: "{gain:You are invited} to %s with %s.",
		gathering: "Your table of %s is waiting, with %s.", open: "{gain:A table is open:} %s with %s.",
	}[standingAt(c, t)]
	if standingAt(c, t) >= gathering {
		urgency = feature.FromSomeone
	}
	alerts := []feature.Alert{{Urgency: urgency, Key: "j", Text: ansi.Say(words, t.Title(), company(c, t)), Do: s.joinFirst}}
	if len(pressing) > 1 {
		alerts = append(alerts, feature.Alert{Urgency: feature.Unhurried, Key: "t", Text: ansi.Say("More tables are open, or waiting for you.")})
	}
	return alerts
}

// company names the others at a table, or counts them if they are many.
func company(c feature.Call, t *tables.Table) string {
	own := t.SeatOf(person(c, t.Code))
	var names []string
	for seat, name := range t.Names {
		if seat != own {
			names = append(names, name)
		}
	}
	switch {
	case len(names) > 2:
		return names[0] + " and " + strconv.Itoa(len(names)-1) + " others"
	case len(names) > 0:
		return listed(names)
	case t.Started() && !t.Race():
		return "computers"
	}
	return "nobody else"
}

// listed writes "Ann, Bob and Cy".
func listed(names []string) string {
	last := len(names) - 1
	return strings.TrimPrefix(strings.Join(names[:last], ", ")+" and "+names[last], " and ")
}

// joinFirst goes to the table that the lobby told of, or else asks for a code.
func (s *Screens) joinFirst(c feature.Call) error {
	if known := s.known(c, tables.Gathering); len(known) > 0 && standingAt(c, known[0]) <= open {
		return s.join(c, string(known[0].Code))
	}
	return s.askCode(c)
}

func (s *Screens) askCode(c feature.Call) error {
	typed, err := menu.AskText(c, "The table's code:", "Type or paste the code or the link that a friend sent. Enter alone goes back.")
	if err != nil {
		return err
	}
	return s.join(c, typed)
}

// Choose is where picking a table game in the lobby leads.
func (s *Screens) Choose(c feature.Call, game *play.Game) error {
	if c.Caller().Practice != nil {
		return s.openAndStay(c, game, askedOptions(c.Caller()))
	}
	c.ShowPoster(s.games.Cover(game), true)
	return s.browse(c, game)
}

// browse lists tables, and offers to open one of a game, which may be nil.
func (s *Screens) browse(c feature.Call, game *play.Game) error {
	const help = "At a table, friends play one game together: live in a quarter of an hour, or slow, with a day for each turn. Enter goes back."
	return menu.Run(c, "Tables:", help, func() (blocks []ansi.Block, entries []feature.Entry) {
		blocks = []ansi.Block{ansi.Heading{Title: "Tables"}}
		list := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "Table"}, {Head: "With", Optional: true}, {}}}
		var narrow []ansi.Block
		known := s.known(c, tables.Gathering, tables.UnderWay)
		for i, t := range known[:min(len(known), mostListed)] {
			key := strconv.Itoa(i + 1)
			list.Rows = append(list.Rows, []ansi.Text{ansi.Say("{key:%s} {strong:%s}", key, t.Title()), ansi.In(ansi.Plain, company(c, t)), s.state(c, t)})
			narrow = append(narrow, ansi.Item{Mark: ansi.Span{Text: key, Role: ansi.Key}, Text: ansi.Say("{strong:%s} with %s: %s", t.Title(), company(c, t), s.state(c, t))})
			entries = append(entries, feature.Entry{Key: key, Do: func(feature.Call) error { return s.join(c, string(t.Code)) }})
		}
		if len(known) == 0 {
			blocks = append(blocks, ansi.Say("No table is open. You will be told if someone opens one to all."))
		} else {
			blocks = append(blocks, ansi.Fit{Wide: []ansi.Block{list}, Narrow: narrow})
		}
		if game != nil {
			entries = append(entries,
				feature.Entry{Key: "o", Label: "Open a table for friends", Do: func(feature.Call) error { return s.openForFriends(c, game) }},
				feature.Entry{Key: "p", Label: "Play the computers", Aliases: []string{"alone"}, Do: func(feature.Call) error { return s.openAndStay(c, game, tables.Options{Wanted: 1}) }})
		}
		return blocks, append(entries, feature.Entry{Key: "r", Label: "Race at a solo game", Do: s.openRace}, feature.Entry{Key: "c", Label: "Code of a friend's table", Do: s.askCode},
			feature.Entry{Key: "j", Aliases: []string{"join"}, Do: s.joinFirst})
	})
}

func (s *Screens) state(c feature.Call, t *tables.Table) ansi.Text {
	switch standingAt(c, t) {
	case yourTurn:
		if left := t.Deadline.Sub(s.Host.Clock()); left > 0 {
			return ansi.Say("{gain:your turn}{dim:, %s left}", clock(left))
		}
		return ansi.Say("{gain:your turn}")
	case invited:
		return ansi.Say("{gain:you are invited}")
	case gathering:
		return ansi.Say("not started")
	case open:
		return ansi.Say("{gain:%s free}", ansi.Count(int64(t.Room()), "seat", "seats"))
	case finished:
		return ansi.Say("{dim:ended %s}", s.Ago(t.Moved))
	case watchable:
		return ansi.Say("{dim:watch}")
	case unhurried:
	}
	if t.Alone() {
		return ansi.Say("{gain:continue}")
	}
	return ansi.Say("waiting for others")
}

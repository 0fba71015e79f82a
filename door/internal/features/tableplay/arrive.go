package tableplay

import (
	"errors"
	"slices"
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

// What one address may do within the windows of [Screens].
const (
	mostGuestTables = 30
	mostWrongCodes  = 30
)

// guestSeats is the seats that a guest has taken in this call, by their keys.
type guestSeats struct {
	keys     map[tables.Code]string
	nickname string
	program  bool
}

// person is the caller, as a table knows them.
func person(c feature.Call, code tables.Code) tables.Person {
	own := feature.Own[guestSeats](c)
	return tables.Person{Player: c.Player().ID, Key: own.keys[code], Nickname: own.nickname, Program: own.program}
}

// newcomer is the caller, ready to take a seat.
func newcomer(c feature.Call) tables.Person {
	who := person(c, "")
	if who.Player == 0 {
		who.Key = tables.NewKey()
	}
	return who
}

func keepKey(c feature.Call, code tables.Code, key string) {
	own := feature.Own[guestSeats](c)
	if own.keys == nil {
		own.keys = map[tables.Code]string{}
	}
	if key != "" {
		own.keys[code] = key
	}
}

// firstGame is the game that "table" opens, or nil if only races can be played here.
func (s *Screens) firstGame(c feature.Call) *play.Game {
	if at := slices.IndexFunc(s.Offered(c), (*play.Game).AtTable); at >= 0 {
		return s.Offered(c)[at]
	}
	return nil
}

// AskedFor reports whether a caller came for a table, by its code or to open one.
func (s *Screens) AskedFor(caller *feature.Caller) bool {
	return strings.HasPrefix(caller.Game, feature.JoinPrefix) || caller.Seats != 0
}

// PlayAsked takes a person to the table that they came for.
func (s *Screens) PlayAsked(c feature.Call) error {
	if code, joins := strings.CutPrefix(c.Caller().Game, feature.JoinPrefix); joins {
		return s.join(c, code)
	}
	game, err := s.Host.Find(c.Caller().Game)
	if err != nil {
		return err
	}
	return s.openAndStay(c, game, askedOptions(c.Caller()))
}

func askedOptions(caller *feature.Caller) tables.Options {
	options := tables.Options{Wanted: caller.Seats, TurnTime: caller.TurnTime, Practice: caller.Practice}
	if options.Wanted == 0 {
		options.Wanted = 1
	}
	return options
}

// openForFriends opens a table, unless the caller is already the host of one that waits.
func (s *Screens) openForFriends(c feature.Call, game *play.Game) error {
	if game == nil {
		return s.openRace(c)
	}
	for _, t := range s.own(c) {
		if t.Game == game && !t.Started() && !t.Slow() && t.SeatOf(person(c, t.Code)) == 0 {
			return s.join(c, string(t.Code))
		}
	}
	return s.openAndStay(c, game, tables.Options{})
}

func (s *Screens) openRace(c feature.Call) error {
	choices := slices.DeleteFunc(menu.GameChoices(s.Offered(c)), func(choice games.Choice) bool { return !menu.GameByKey(s.Offered(c), choice.Key).Solo() })
	var options ansi.Menu
	for _, choice := range choices {
		options = append(options, ansi.Option{Key: choice.Key, Label: choice.Label})
	}
	c.Show(ansi.Gap{}, ansi.Heading{Title: "A race"}, ansi.Say("Everyone is dealt the same game, and the best score wins. Saved games are not touched."), options)
	game, err := menu.PickGame(c, s.Offered(c), choices, "Race at which game?", "Type a game's number, or Enter to go back.")
	if err != nil {
		return err
	}
	return s.openForFriends(c, game)
}

func (s *Screens) openAndStay(c feature.Call, game *play.Game, options tables.Options) error {
	var t *tables.Table
	open := func() (err error) {
		t, err = s.open(c, game, options)
		return err
	}
	if err := withNickname(c, options.Wanted != 1, open); err != nil {
		return err
	}
	return s.stay(c, t.Code)
}

func (s *Screens) open(c feature.Call, game *play.Game, options tables.Options) (t *tables.Table, err error) {
	if err := s.Host.CheckOffered(game); err != nil {
		return nil, err
	}
	if err := s.mayOpen(c); err != nil {
		return nil, err
	}
	who := newcomer(c)
	err = c.Update(func(tx *storage.Tx) (err error) {
		t, err = s.keeper.Open(tx, game, who, options)
		return err
	})
	if err == nil {
		keepKey(c, t.Code, who.Key)
		c.Log("table opened", "game", game.ID)
	}
	return t, err
}

// mayOpen limits guests, who have no account to count their tables by.
func (s *Screens) mayOpen(c feature.Call) error {
	if c.Player().ID == 0 && s.opened.Add(accounts.Neighbourhood(c.Caller().Address), 1) > mostGuestTables {
		return games.Refuse("Guests at your address have opened %d tables this hour, which is the most. Take a handle under Settings.", mostGuestTables)
	}
	return nil
}

// withNickname does what takes a seat, having first asked a guest what to call them if others will see it.
func withNickname(c feature.Call, seen bool, sit func() error) error {
	own := feature.Own[guestSeats](c)
	for seen = seen && c.Player().ID == 0; ; own.nickname = "" {
		if seen && own.nickname == "" {
			name, err := menu.Choose(c, games.Prompt{
				Kind: games.KindText, Text: "Your name at the table:", Default: accounts.Guest,
				Help: "One word, for the others to know you by. It is not a handle, and needs no password.",
			})
			if err != nil {
				return err
			} else if !accounts.IsGuest(name) {
				own.nickname = name
			}
		}
		err := sit()
		if !seen || !errors.Is(err, tables.ErrNickname) {
			return err
		}
		c.Show(menu.Refusal(c.Explain(err)))
	}
}

// find gives the table of a typed code, and keeps any key that came with it. Guessing is limited.
func (s *Screens) find(c feature.Call, typed string) (*tables.Table, error) {
	code, key, err := tables.ParseCode(typed)
	if err != nil {
		return nil, err
	}
	from := accounts.Neighbourhood(c.Caller().Address)
	if s.guessed.Add(from, 0) >= mostWrongCodes && !slices.ContainsFunc(s.known(c, tables.Gathering, tables.UnderWay), func(t *tables.Table) bool { return t.Code == code && key == "" }) {
		return nil, games.Refuse("Too many wrong codes have come from your address. Try again in ten minutes.")
	}
	t, err := s.keeper.Look(code)
	if err == nil && key != "" && t.SeatOf(tables.Person{Key: key}) == games.Onlooker {
		s.guessed.Add(from, 1)
		return nil, games.Refuse("The table is right, but its last five letters are not those of any seat there.")
	} else if errors.Is(err, tables.ErrNoTable) {
		s.guessed.Add(from, 1)
	}
	if err == nil {
		keepKey(c, code, key)
	}
	return t, err
}

// sit takes a seat at a table, or takes the caller's own back.
func (s *Screens) sit(c feature.Call, t *tables.Table) error {
	who := person(c, t.Code)
	if t.SeatOf(who) == games.Onlooker {
		who = newcomer(c)
	}
	err := c.Update(func(tx *storage.Tx) error {
		_, err := s.keeper.Change(tx, t.Code, who, (*tables.Change).Sit)
		return err
	})
	if err == nil {
		keepKey(c, t.Code, who.Key)
	}
	return err
}

// join seats a person at a table, or if it has no seat for them, lets them watch.
func (s *Screens) join(c feature.Call, typed string) error {
	t, err := s.find(c, typed)
	if err != nil {
		return err
	}
	stranger := t.SeatOf(person(c, t.Code)) == games.Onlooker
	if stranger && t.Room() > 0 && c.Player().ID == 0 {
		c.Show(ansi.Gap{}, ansi.Say("There is a seat for you at {strong:%s}, with %s.", t.Title(), listed(t.Names)))
	}
	err = withNickname(c, stranger && t.Room() > 0, func() error { return s.sit(c, t) })
	if errors.Is(err, tables.ErrNoSeat) {
		c.Show(ansi.Say("%s You can watch.", c.Explain(err)))
		if c.Player().ID == 0 && !t.Over {
			c.Show(ansi.Say("{dim:If a seat is yours, join by the longer code that you were given.}"))
		}
	} else if err != nil {
		return err
	}
	return s.stay(c, t.Code)
}

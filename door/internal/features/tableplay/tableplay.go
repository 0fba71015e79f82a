// Package tableplay is the screens of tables: finding one, waiting at it, and playing there, for people and for programs.
package tableplay

import (
	"encoding/json"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/features/playing"
	"porthole/internal/accounts"
	"porthole/internal/tables"
	"porthole/storage"
)

// Screens is this process's part in tables. It costs nothing while nothing happens at one.
type Screens struct {
	*feature.Door
	keeper tables.Keeper
	games  *playing.Games
	// These count, by address, the tables that guests have opened and the codes that were wrong.
	opened, guessed accounts.Tally[netip.Prefix]

	mu     sync.Mutex
	visits map[tables.Code][]*visit
}

// New makes the screens.
func New(d *feature.Door, games *playing.Games) *Screens {
	s := &Screens{Door: d, keeper: tables.Keeper{Host: d.Host}, games: games, visits: map[tables.Code][]*visit{}}
	s.opened.Window, s.guessed.Window = time.Hour, 10*time.Minute
	return s
}

// Feature puts tables in the lobby.
func (s *Screens) Feature() feature.Feature {
	return feature.Feature{
		Lobby:  feature.Always(feature.Entry{Key: "t", Label: "Tables", Do: func(c feature.Call) error { return s.browse(c, s.firstGame(c)) }}),
		Alerts: s.alerts,
		Typed:  s.typed,
		Events: map[string]func(storage.Event){tables.Changed: s.wake, tables.Summoned: s.summon},
	}
}

func (s *Screens) typed(line string) func(feature.Call) error {
	word, rest, _ := strings.Cut(strings.ToLower(line), " ")
	switch {
	case word == "table" && rest == "":
		return func(c feature.Call) error { return s.openForFriends(c, s.firstGame(c)) }
	case word == "race" && rest == "":
		return s.openRace
	case (word == "join" || word == "j") && rest == "":
		return s.joinFirst
	case word == "join", word == "j", word == "table":
		return func(c feature.Call) error { return s.join(c, rest) }
	}
	// A code or a link may be pasted as it is. Any ten letters could be a code, so it must have its dash.
	if _, _, err := tables.ParseCode(line); err == nil && rest == "" && strings.Contains(line, "-") && !s.isGame(line) {
		return func(c feature.Call) error { return s.join(c, line) }
	}
	return nil
}

func (s *Screens) isGame(id string) bool {
	_, err := s.Host.Find(id)
	return err == nil
}

// attend has a visit woken by each change to its table, until it leaves.
func (s *Screens) attend(v *visit) (leave func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.visits[v.code] = append(s.visits[v.code], v)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.visits[v.code] = slices.DeleteFunc(s.visits[v.code], func(other *visit) bool { return other == v }); len(s.visits[v.code]) == 0 {
			delete(s.visits, v.code)
		}
	}
}

func (s *Screens) wake(event storage.Event) {
	var number int
	if json.Unmarshal(event.Data, &number) != nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, v := range s.visits[tables.Code(event.Text)] {
		if v.announced = number; number > v.seen && len(v.woken) == 0 {
			v.woken <- struct{}{}
		}
	}
}

// hold makes a table a visit's own, and spares it being woken for what it now knows.
func (v *visit) hold(t *tables.Table) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.table, v.seen = t, t.Announcements; v.announced <= v.seen && len(v.woken) > 0 {
		<-v.woken
	}
}

// summon tells a player's calls that a table wants them, unless one of them is there.
func (s *Screens) summon(event storage.Event) {
	var summons tables.Summons
	if json.Unmarshal(event.Data, &summons) != nil {
		return
	}
	s.mu.Lock()
	there := slices.ContainsFunc(s.visits[summons.Code], func(v *visit) bool { return uint64(v.who.Player) == event.Owner })
	s.mu.Unlock()
	if there && event.Owner != 0 {
		return
	}
	notice := console.Notice(ansi.Say("{gain:%s} In the lobby, {key:j} takes you there.", summons.Text))
	for _, c := range s.Roster.Calls(accounts.PlayerID(event.Owner)) {
		if event.Owner != 0 || c.Presence().Game == "" {
			c.Notify(notice)
		}
	}
}

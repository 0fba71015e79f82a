// Package watching lets callers watch one another play.
package watching

import (
	"crypto/rand"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/presence"
	"porthole/internal/watch"
	"porthole/storage"
)

// Watchers is this process's part in watching. It costs nothing while nobody watches.
type Watchers struct {
	*feature.Door
	// Hosted shows the hosted doors, which are watched as screens and not as moves.
	Hosted interface {
		CanWatch(other presence.Call) bool
		Watch(c feature.Call, other presence.Call) error
	}

	mu         sync.Mutex
	spectators map[show][]*spectator
	// played holds the games played here that have, or lately had, an audience.
	played map[show]bool
	// told holds the calls whose player has been told of a watcher.
	told   map[feature.Call]bool
	sweep  *time.Timer // not nil while one is due
	closed bool
}

// New makes the feature's state.
func New(d *feature.Door) *Watchers {
	return &Watchers{Door: d, spectators: map[show][]*spectator{}, played: map[show]bool{}, told: map[feature.Call]bool{}}
}

// Feature offers watching under People, and forbidding it under Settings.
func (s *Watchers) Feature() feature.Feature {
	return feature.Feature{
		People:   feature.Always(feature.Entry{Key: "w", Label: "Watch a game", Aliases: []string{"watch"}, Do: s.chooseShow}),
		Settings: s.privacyEntries,
		Events:   map[string]func(storage.Event){watch.Joined: s.receive, watch.Moved: s.receive, watch.Dismissed: s.receive},
		Close:    s.close,
	}
}

// mostOffered keeps the list of games to watch to one digit, which no handle can be taken for.
const mostOffered = 9

// chooseShow lists some of the games that can be watched, and takes a number or any player's handle.
func (s *Watchers) chooseShow(c feature.Call) error {
	everyone := s.Roster.Everyone()
	offered, err := storage.Read(s.Store, func(tx *storage.Tx) (offered []presence.Call, _ error) {
		for _, other := range everyone {
			if len(offered) == mostOffered {
				break
			}
			if _, ok := s.showOf(other); (ok || s.Hosted.CanWatch(other)) && !other.Away {
				if account, err := accounts.Get(tx, other.Player); err == nil && !account.Private {
					offered = append(offered, other)
				}
			}
		}
		return offered, nil
	})
	if err != nil {
		return err
	}
	if len(offered) == 0 {
		return games.Refuse("There is nothing to watch now. Guests, daily challenges and private players cannot be watched.")
	}
	prompt := games.Prompt{Kind: games.KindText, Text: "Watch whom?", Help: "Type a number, or the handle of anyone who is playing. Enter alone goes back."}
	var options ansi.Menu
	for i, other := range offered {
		options = append(options, ansi.Option{Key: strconv.Itoa(i + 1), Label: other.Name + ", " + s.Doing(other)})
		prompt.Choices = append(prompt.Choices, games.Choice{Key: options[i].Key, Label: other.Name})
	}
	c.Show(options)
	typed, err := menu.Choose(c, prompt)
	if err != nil || typed == "" || strings.EqualFold(typed, "q") {
		return err
	}
	if at := slices.IndexFunc(options, func(option ansi.Option) bool { return option.Key == typed }); at >= 0 {
		if shown, ok := s.showOf(offered[at]); ok {
			return s.watch(c, shown, offered[at].Name)
		}
		return s.Hosted.Watch(c, offered[at])
	}
	return s.watchNamed(c, typed)
}

func (s *Watchers) watchNamed(c feature.Call, name string) error {
	account, err := s.FindPlayer(name)
	if err != nil {
		return err
	}
	refused := games.Refuse("%s is not in a game that can be watched.", account.Name())
	for _, other := range s.Roster.Everyone() {
		if other.Player != account.ID || other.Away {
			continue
		}
		if shown, ok := s.showOf(other); ok {
			return s.watch(c, shown, other.Name)
		} else if s.Hosted.CanWatch(other) {
			return s.Hosted.Watch(c, other)
		} else if other.Doing == presence.DoingDaily {
			refused = games.Refuse("%s is playing the daily challenge, which can be replayed once the day is over.", other.Name)
		}
	}
	return refused
}

func (s *Watchers) showOf(other presence.Call) (show, bool) {
	if other.Player == 0 || other.Game == "" || other.Doing != "" {
		return show{}, false
	}
	game, err := s.Host.Find(other.Game)
	return show{other.Player, game}, err == nil
}

// watch shows a game as it is played, until the watcher types a line.
func (s *Watchers) watch(c feature.Call, shown show, whom string) error {
	c.Describe(func(p *presence.Call) { p.Watching, p.WatchedGame = shown.player, shown.game.ID })
	defer c.Describe(func(p *presence.Call) { p.Watching, p.WatchedGame = 0, "" })
	own := &spectator{call: c, ticket: rand.Text(), whom: whom}
	s.addSpectator(shown, own)
	err := s.Host.Watch(c.Player().Proof(), shown.player, shown.game, watch.Watcher{Player: c.Player().ID, Name: c.Name(), Ticket: own.ticket})
	joined := err == nil
	if joined {
		_, err = c.Ask(console.Question{
			Text: ansi.Say("{dim:Watching} {strong:%s}{dim:.} {key:Enter} {dim:stops.}", whom),
			Live: true, Kind: games.KindChoice, Choices: []games.Choice{{Key: "q", Label: "Stop watching"}},
		})
	}
	if removed := s.remove(shown, func(other *spectator) bool { return other == own }); joined && len(removed) > 0 {
		// If this fails, the player's process finds out by itself.
		_ = s.Host.Unwatch(shown.player, shown.game, c.Name())
	}
	return err
}

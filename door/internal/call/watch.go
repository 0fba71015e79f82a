package call

import (
	"crypto/rand"
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/answer"
	"porthole/internal/play"
	"porthole/internal/presence"
	"porthole/internal/watch"
	"porthole/storage"
)

// mostOffered keeps the list of games to watch to one digit, which no handle can be taken for.
const mostOffered = 9

// privateWord forbids watching, from within a game.
const privateWord = "private"

// chooseShow lists some of the games that can be watched, and takes a number or any player's handle.
func (c *call) chooseShow() error {
	everyone := c.roster.everyone()
	offered, err := storage.Read(c.Store, func(tx *storage.Tx) (offered []presence.Call, _ error) {
		for _, other := range everyone {
			if len(offered) == mostOffered {
				break
			}
			if _, ok := c.showOf(other); ok {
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
	var menu ansi.Menu
	for i, other := range offered {
		menu = append(menu, ansi.Option{Key: strconv.Itoa(i + 1), Label: other.Name + ", " + c.doing(other)})
		prompt.Choices = append(prompt.Choices, games.Choice{Key: menu[i].Key, Label: other.Name})
	}
	c.console.Show(menu)
	typed, err := c.choose(prompt)
	if err != nil || typed == "" || strings.EqualFold(typed, "q") {
		return err
	}
	if at := slices.IndexFunc(menu, func(option ansi.Option) bool { return option.Key == typed }); at >= 0 {
		s, _ := c.showOf(offered[at])
		return c.watch(s, offered[at].Name)
	}
	return c.watchNamed(typed)
}

func (c *call) watchNamed(name string) error {
	account, err := c.findPlayer(name)
	if err != nil {
		return err
	}
	refused := games.Refuse("%s is not in a game that can be watched.", account.Name())
	for _, other := range c.roster.everyone() {
		if other.Player != account.ID {
			continue
		}
		if s, ok := c.showOf(other); ok {
			return c.watch(s, other.Name)
		} else if other.Doing == presence.DoingDaily {
			refused = games.Refuse("%s is playing the daily challenge, which can be replayed once the day is over.", other.Name)
		}
	}
	return refused
}

func (d *Server) showOf(other presence.Call) (show, bool) {
	if other.Player == 0 || other.Game == "" || other.Doing != "" {
		return show{}, false
	}
	game, err := d.Host.Find(other.Game)
	return show{other.Player, game}, err == nil
}

// watch shows a game as it is played, until the watcher types a line.
func (c *call) watch(s show, whom string) error {
	c.roster.describe(c, func(p *presence.Call) { p.Watching, p.WatchedGame = s.player, s.game.ID })
	defer c.roster.describe(c, func(p *presence.Call) { p.Watching, p.WatchedGame = 0, "" })
	own := &spectator{console: c.console, ticket: rand.Text(), whom: whom}
	c.seatSpectator(s, own)
	err := c.Host.Watch(s.player, s.game, watch.Watcher{Player: c.account.ID, Name: c.name(), Ticket: own.ticket})
	joined := err == nil
	if joined {
		_, err = c.ask(console.Question{
			Text: ansi.Say("{dim:Watching} {strong:%s}{dim:.} {key:Enter} {dim:stops.}", whom),
			Live: true, Kind: games.KindChoice, Choices: []games.Choice{{Key: "q", Label: "Stop watching"}},
		})
	}
	if seated := c.gallery.remove(s, func(other *spectator) bool { return other == own }); joined && len(seated) > 0 {
		// If this fails, the player's process finds out by itself.
		_ = c.Host.Unwatch(s.player, s.game, c.name())
	}
	return err
}

// tellOfWatcher may be called from any goroutine. It speaks once until a move finds nobody watching, so it cannot be used to pester.
func (c *call) tellOfWatcher(s show, name string) {
	c.stage(s)
	if !c.watched.Swap(true) {
		c.console.Notify(console.Notice(ansi.Say("{strong:%s} {dim:is watching. Type} {key:%s} {dim:to forbid it.}", name, privateWord)))
	}
}

// meetAudience deals with an audience that is there before the player: on another call of theirs, or left by a crash.
func (c *call) meetAudience(session *play.Session) {
	if s := (show{c.account.ID, session.Game}); len(session.Watchers) > 0 {
		if session.Watchers, _ = c.recount(s, c.roster.everyone()); len(session.Watchers) > 0 {
			c.tellOfWatcher(s, session.Watchers[0])
		}
	}
}

// gameQuestion is a game's prompt, marked for as long as it is watched.
func gameQuestion(session *play.Session) console.Question {
	q := console.Asking(session.State.Prompt())
	if count := len(session.Watchers); count > 0 {
		q.Text = ansi.Say("{dim:(%d watching)} %s", count, q.Text)
	}
	return q
}

// asksForPrivacy tells the word from an answer: at a text prompt it could be one.
func (c *call) asksForPrivacy(session *play.Session, line string) bool {
	return len(line) >= len(privateWord) && strings.EqualFold(answer.Tidy(line), privateWord) &&
		(c.watched.Load() || session.State.Prompt().Kind != games.KindText)
}

func (c *call) forbidWatching(session *play.Session) error {
	if err := c.setPrivate(true); err != nil {
		return c.report(err)
	}
	session.Watchers = nil
	c.watched.Store(false)
	c.console.Show(ansi.Say("{gain:Nobody can watch you now.} Settings can allow it again."))
	return nil
}

func (c *call) setPrivate(private bool) error {
	err := c.changeAccount(func(account *accounts.Account) error {
		account.Private = private
		return nil
	})
	if err != nil || !private {
		return err
	}
	return c.dismiss(c.Host.Games...)
}

func (c *call) dismiss(watched ...*play.Game) error {
	return c.Store.Update(func(tx *storage.Tx) error {
		play.Dismiss(tx, c.account.ID, watched...)
		return nil
	})
}

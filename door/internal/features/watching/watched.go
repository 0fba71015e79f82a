package watching

import (
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/answer"
	"porthole/internal/play"
	"porthole/storage"
)

// privateWord forbids watching, from within a game.
const privateWord = "private"

// tellOfWatcher may be called from any goroutine. It speaks once until a move finds nobody watching, so it cannot be used to pester.
func (s *Watchers) tellOfWatcher(c feature.Call, shown show, name string) {
	s.notePlayed(shown)
	if !s.setTold(c, true) {
		c.Notify(console.Notice(ansi.Say("{strong:%s} {dim:is watching. Type} {key:%s} {dim:to forbid it.}", name, privateWord)))
	}
}

// Opened deals with an audience that is there before the player: on another call of theirs, or left by a crash.
func (s *Watchers) Opened(c feature.Call, session *play.Session) {
	if shown := (show{c.Player().ID, session.Game}); len(session.Watchers) > 0 {
		if session.Watchers, _ = s.recount(shown, s.Roster.Everyone()); len(session.Watchers) > 0 {
			s.tellOfWatcher(c, shown, session.Watchers[0])
		}
	}
}

// Question is a game's prompt, marked for as long as it is watched.
func Question(session *play.Session) console.Question {
	q := console.Playing(session.State)
	if count := len(session.Watchers); count > 0 {
		q.Text = ansi.Say("{dim:(%d watching)} %s", count, q.Text)
	}
	return q
}

func (s *Watchers) setPrivate(c feature.Call, private bool) error {
	err := c.ChangeAccount(func(account *accounts.Account) error {
		account.Private = private
		return nil
	})
	if err != nil || !private {
		return err
	}
	return s.dismiss(c, s.Host.Games...)
}

func (s *Watchers) dismiss(c feature.Call, watched ...*play.Game) error {
	return c.Update(func(tx *storage.Tx) error {
		play.Dismiss(tx, c.Player().ID, watched...)
		return nil
	})
}

// setTold notes whether a player knows of a watcher, and gives whether they did.
func (s *Watchers) setTold(c feature.Call, told bool) (was bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	was = s.told[c]
	if delete(s.told, c); told {
		s.told[c] = true
	}
	return was
}

// Answer gives a line to a game, unless it is the word that forbids watching.
func (s *Watchers) Answer(c feature.Call, session *play.Session, line string) (play.Reply, error) {
	if s.asksForPrivacy(c, session, line) {
		if err := s.setPrivate(c, true); err != nil {
			return play.Reply{Refusal: c.Explain(err)}, nil
		}
		session.Watchers = nil
		s.setTold(c, false)
		return play.Reply{Blocks: []ansi.Block{ansi.Say("{gain:Nobody can watch you now.} Settings can allow it again.")}}, nil
	}
	hadWatchers := len(session.Watchers) > 0
	reply, err := session.Answer(line)
	if hadWatchers && len(session.Watchers) == 0 {
		s.setTold(c, false)
	}
	return reply, err
}

// asksForPrivacy tells the word from an answer: at a text prompt it could be one.
func (s *Watchers) asksForPrivacy(c feature.Call, session *play.Session, line string) bool {
	if len(line) < len(privateWord) || !strings.EqualFold(answer.Tidy(line), privateWord) {
		return false
	}
	atText := session.State.Prompt().Kind == games.KindText
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.told[c] || !atText
}

// Left sends away those who watched a game that its player has left.
func (s *Watchers) Left(c feature.Call, game *play.Game) {
	if s.setTold(c, false) {
		// If this fails, the watchers' processes find out by themselves.
		_ = s.dismiss(c, game)
	}
}

func (s *Watchers) privacyEntries(c feature.Call) []feature.Entry {
	if c.Player().ID == 0 {
		return nil
	}
	private := c.Player().Private
	return []feature.Entry{{Key: "a", Label: "Allow watching: " + feature.OnOrOff(!private), Do: func(c feature.Call) error { return s.setPrivate(c, !private) }}}
}

package play

import (
	"crypto/rand"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/answer"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/internal/watch"
	"porthole/storage"
)

// ErrFault says that a game's own code failed. Its save is as it was before.
var ErrFault = errors.New("the game has a fault")

// Session is one game, open on one call.
type Session struct {
	Game  *Game
	State games.State
	// Resumed is set if the game had been begun before.
	Resumed bool
	// Greeting is what the player should be told before the view.
	Greeting []ansi.Block
	// Watchers names those who were watching at the last move.
	Watchers []string

	host *Host
	who  Participant
	save saves.Save

	assistant answer.Assistant
}

// Open resumes a player's game, or deals one if there is none to resume or a fresh one is asked for.
func (h *Host) Open(game *Game, who Participant, fresh bool) (s *Session, err error) {
	s = &Session{Game: game, host: h, who: who}
	defer s.Contain(&err, "opening")
	if who.Mode == Daily {
		return s, s.openDaily()
	} else if game.Shared() {
		return s, s.join()
	}
	if who.stored() {
		if err := s.load(); err != nil {
			return s, err
		}
	}
	if s.Resumed = s.State != nil && !s.save.Over && !fresh; s.Resumed {
		return s, nil
	}
	return s, s.dealAfresh()
}

// Moves counts the moves accepted in this game.
func (s *Session) Moves() int { return s.save.Moves }

// Moved is when the last was made.
func (s *Session) Moved() time.Time { return s.save.Moved }

// Unkept reports whether a guest has something that taking a handle would keep.
func (s *Session) Unkept() bool {
	return s.who.Player == 0 && s.who.Practice == nil && s.save.Moves > 0 && (s.save.Scored || !s.save.Over)
}

// load reads the slot. A save that cannot be played is set aside for the sysop, and leaves no state.
func (s *Session) load() error {
	slot := s.Game.Slot(s.who.Mode)
	save, err := storage.Read(s.host.Store, func(tx *storage.Tx) (saves.Save, error) {
		s.Watchers = watch.AudienceOf(tx, s.who.Player, slot).Names
		return saves.Get(tx, s.who.Player, slot)
	})
	s.State, s.save = nil, saves.Save{}
	switch {
	case errors.Is(err, records.ErrNotFound):
		return nil
	case err != nil && !errors.Is(err, records.ErrUnreadable):
		return err
	case err == nil && save.Format > s.Game.Format:
		return games.Refuse("Your game of %s was saved by a newer Porthole, and is safe. Ask the sysop to upgrade this one.", s.Game.FullName())
	case err == nil:
		if s.State, err = s.Game.restore(save); err == nil {
			s.hold(s.State, save)
			return nil
		}
	}
	s.host.log.Error("damaged save set aside", "player", s.who.Name, "slot", slot, "cause", err)
	s.State = nil
	s.Greeting = append(s.Greeting, ansi.Say("{danger:Your saved game could not be read.} It has been kept for the sysop, and a new one begins."))
	return s.who.update(s.host.Store, func(tx *storage.Tx) error {
		saves.KeepDamaged(tx, s.who.Player, slot, err.Error(), s.host.Now())
		saves.Delete(tx, s.who.Player, slot)
		return nil
	})
}

func (g *Game) restore(save saves.Save) (state games.State, err error) {
	defer asError(&err)
	return g.rules.Load(save.Format, save.Snapshot)
}

func (s *Session) dealAfresh() error {
	setup := games.Setup{Seed: freshSeed(), Newcomer: s.save.Played == 0 && s.who.Mode != Bot}
	if s.who.Practice != nil {
		setup.Seed = *s.who.Practice
	}
	err := s.deal(setup, "")
	if errors.Is(err, saves.ErrStale) {
		// Another call dealt at the same moment: play that game.
		if err = s.load(); err == nil && s.State == nil {
			return s.dealAfresh()
		}
	}
	return err
}

// deal begins a game, and stores it at once so that hanging up cannot deal again.
func (s *Session) deal(setup games.Setup, day string) error {
	switch {
	case !s.who.Returning:
	case s.save.Day != "" && s.save.Day < day:
		return games.Refuse("The day of your challenge ended while you were cut off. Today's is under Daily challenge.")
	default:
		return games.Refuse("You were cut off with no game of %s left to go on with.", s.Game.FullName())
	}
	seed, _ := setup.Seed.MarshalText()
	save := saves.Save{
		Revision: s.save.Revision, Played: s.save.Played,
		Deal: saves.Deal{Game: s.Game.ID, Rules: s.Game.Rules, Seed: string(seed), Newcomer: setup.Newcomer, Day: day},
	}
	_, err := s.advance(s.Game.rules.New(setup), save, nil)
	return err
}

func freshSeed() (seed games.Seed) {
	_, _ = rand.Read(seed[:])
	return seed
}

// Contain is deferred to turn a panic in the game's code into [ErrFault]. It logs it, and keeps a copy of the save for the sysop.
func (s *Session) Contain(err *error, doing string) {
	fault := recover()
	if fault == nil {
		return
	}
	s.host.log.Error("game panicked", "game", s.Game.ID, "player", s.who.Name, "doing", doing, "cause", fault, "stack", string(debug.Stack()))
	if s.who.stored() {
		_ = s.who.update(s.host.Store, func(tx *storage.Tx) error {
			saves.KeepDamaged(tx, s.who.Player, s.Game.Slot(s.who.Mode), fmt.Sprintf("%s%s: %v", saves.PanicCause, doing, fault), s.host.Now())
			return nil
		})
	}
	*err = ErrFault
}

package play

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strconv"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/careers"
	"porthole/internal/saves"
	"porthole/internal/talk"
	"porthole/storage"
)

// errOnlyLooked undoes whatever a look wrote to the world.
var errOnlyLooked = errors.New("only looked")

// worldPanic is a panic in a shared game's code, with its stack.
type worldPanic string

func (p worldPanic) Error() string { return string(p) }

// world gives a shared game its records within a transaction.
func (h *Host) world(tx *storage.Tx, game *Game, who Participant) *games.World {
	settings := h.Settings().SharedGame(game.ID)
	award := func(division string, player games.Player, result games.Result) {
		if account, found := findPlayer(tx, player.ID); found {
			score := h.score(game, Participant{Player: account.ID}, saves.Deal{Game: game.ID, Rules: game.Rules}, result)
			score.Run, score.Leaderboards[0] = saves.NewRun(tx), game.Leaderboard(Mode(division))
			_, err := h.enter(tx, game, Ranked, score)
			tx.Fail(err)
		}
	}
	world := &games.World{
		Now:      h.Now(),
		Schedule: games.Schedule{SeasonDays: int(settings.SeasonDays), TurnsADay: int(settings.TurnsADay), CatchUpADay: int(settings.CatchUpADay)},
		Settings: settings.Own,
		Seed:     freshSeed(),
		Records:  WorldOf(tx, game.ID),
		Find: func(id string) (games.Player, bool) {
			account, found := findPlayer(tx, id)
			return games.Player{ID: id, Name: account.Name()}, found
		},
		Award:   func(player games.Player, result games.Result) { award("", player, result) },
		AwardIn: award,
		Tell: func(to, about games.Player, news string) {
			if account, found := findPlayer(tx, to.ID); found {
				doer, _ := findPlayer(tx, about.ID)
				talk.Add(tx, talk.NewsFor(account.ID), talk.Line{Player: doer.ID, Game: game.ID, Date: h.Now().Truncate(time.Second), Text: fmt.Sprintf("%.200s", news)})
			}
		},
		Hears: func(reader, writer games.Player) bool {
			listener, _ := findPlayer(tx, reader.ID)
			speaker, _ := findPlayer(tx, writer.ID)
			return h.Settings().Talk && listener.Hears(speaker)
		},
		Honour: func(player games.Player, name, story string) {
			if account, found := findPlayer(tx, player.ID); found {
				careers.Honour(tx, account.ID, careers.Trophy{Game: game.ID, Name: fmt.Sprintf("%.40s", name), Story: fmt.Sprintf("%.120s", story), Date: h.Now().Truncate(time.Second)})
			}
		},
		Beat: func(winner, loser games.Player) {
			won, winnerFound := findPlayer(tx, winner.ID)
			if lost, found := findPlayer(tx, loser.ID); found && winnerFound {
				careers.Beat(tx, won.ID, lost.ID)
			}
		},
		Announce: func(news string) { h.Announce(tx, news, "?game="+game.ID) },
	}
	if who.Player != 0 {
		world.Player = games.Player{ID: strconv.FormatUint(uint64(who.Player), 10), Name: who.Name}
	}
	return world
}

func findPlayer(tx *storage.Tx, id string) (accounts.Account, bool) {
	number, _ := strconv.ParseUint(id, 10, 64)
	account, err := accounts.Get(tx, accounts.PlayerID(number))
	return account, err == nil
}

func (s *Session) join() error {
	switch {
	case s.who.Practice != nil:
		return games.Refuse("%s is one world for everyone, so it has no practice games.", s.Game.FullName())
	case s.who.Player == 0:
		return games.Refuse("%s lasts for weeks, so it needs a handle. Take one under Settings.", s.Game.FullName())
	case s.who.Mode == Bot && !s.host.Settings().SharedGame(s.Game.ID).AllowJSON:
		return games.Refuse("The sysop has not opened %s to JSON play.", s.Game.FullName())
	}
	for {
		if err := s.load(); err != nil {
			return err
		}
		s.Resumed, s.save.Deal = s.State != nil, saves.Deal{Game: s.Game.ID, Rules: s.Game.Rules}
		outcome, err := s.catchUp()
		if !errors.Is(err, saves.ErrStale) {
			s.Greeting = append(s.Greeting, outcome.Blocks...)
			return err
		}
	}
}

// catchUp brings the state up to date with its world.
func (s *Session) catchUp() (games.Outcome, error) {
	return s.inWorld(s.save, func(world *games.World) (games.Outcome, error) {
		return s.Game.rules.(games.SharedGame).Join(s.State, world)
	})
}

// lookAtWorld answers "look" in a shared game, which others and the clock have changed since the last move.
func (s *Session) lookAtWorld(reply *Reply) error {
	outcome, err := s.catchUp()
	if err == nil {
		reply.Blocks, reply.Redraw = append(reply.Blocks, outcome.Blocks...), true
	}
	return err
}

func (s *Session) moveInWorld(move games.Move) (games.Outcome, error) {
	save := s.save
	save.Moves++
	return s.inWorld(save, func(world *games.World) (games.Outcome, error) {
		move.World = world
		return s.State.Apply(move)
	})
}

// inWorld runs a step of a shared game inside the transaction that stores its outcome.
func (s *Session) inWorld(save saves.Save, step func(*games.World) (games.Outcome, error)) (outcome games.Outcome, err error) {
	slot := s.Game.Slot(s.who.Mode)
	err = s.who.update(s.host.Store, func(tx *storage.Tx) (err error) {
		defer func() {
			if fault := recover(); fault != nil {
				err = worldPanic(fmt.Sprintf("%v\n%s", fault, debug.Stack()))
			}
		}()
		if saves.Revision(tx, s.who.Player, slot) != save.Revision {
			return saves.ErrStale
		}
		if outcome, err = step(s.host.world(tx, s.Game, s.who)); err != nil {
			return err
		}
		if outcome.Next == nil {
			return errOnlyLooked
		}
		if err := s.record(&save, outcome.Next); err != nil {
			return err
		}
		if save.Over && !s.save.Over {
			save.Played++
		}
		// A move in a shared world cannot be made twice, so watchers get the view alone.
		s.Watchers = s.broadcast(tx, &save, nil)
		return saves.Put(tx, s.who.Player, slot, &save)
	})
	switch fault, panicked := errors.AsType[worldPanic](err); {
	case panicked:
		panic(fault) // on the call's own goroutine, where it is contained like any other
	case errors.Is(err, errOnlyLooked):
		return outcome, nil
	case err == nil:
		s.hold(outcome.Next, save)
	}
	return outcome, err
}

// Survey describes a shared game's world to the sysop, first beginning a new season if asked.
func (h *Host) Survey(game *Game, restart bool) (blocks []ansi.Block, err error) {
	shared, ok := game.rules.(games.SharedGame)
	if !ok {
		return nil, games.Refuse("%s has no shared world.", game.FullName())
	}
	err = h.Store.Update(func(tx *storage.Tx) error {
		if restart {
			if err := shared.Restart(h.world(tx, game, Participant{})); err != nil {
				return err
			}
		}
		blocks, err = shared.Survey(h.world(tx, game, Participant{}))
		return err
	})
	return blocks, err
}

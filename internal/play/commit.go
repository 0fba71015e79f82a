package play

import (
	"errors"
	"time"

	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/fame"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

// Placing is a score that has just been earned.
type Placing struct {
	games.Result
	// Rank is the player's place of all time, or in a daily challenge of the day, or 0 if the game is not ranked.
	Rank, Of int
	// Best is set if this game is the one that holds that place.
	Best bool
}

// advance makes a state the current one, once it is on disk. Typed is the answer that led to it, or nil for a deal.
func (s *Session) advance(next games.State, save saves.Save, typed *string) (placing *Placing, err error) {
	if result := next.Result(); result.Scored && !save.Scored {
		placing, save.Scored = &Placing{Result: result}, true
		save.Played++
	} else if result.Over && !result.Scored {
		save.Played++
	}
	if err = s.record(&save, next); err == nil && s.who.stored() {
		err = s.commit(s.who, &save, typed, placing)
	}
	if err != nil {
		return nil, err
	}
	s.hold(next, save)
	return placing, nil
}

// hold makes a state the current one. It is enough for an idle call to keep, so the snapshot goes.
func (s *Session) hold(state games.State, save saves.Save) {
	save.Snapshot = nil
	s.State, s.save = state, save
}

func (s *Session) record(save *saves.Save, state games.State) (err error) {
	save.Format, save.Over, save.Moved = s.Game.Format, state.Result().Over, s.host.Clock().UTC().Truncate(time.Second)
	save.Snapshot, err = state.Marshal()
	return err
}

// commit stores the snapshot, the journal and any score in one transaction.
func (s *Session) commit(who Participant, save *saves.Save, typed *string, placing *Placing) error {
	return who.update(s.host.Store, func(tx *storage.Tx) error {
		if placing != nil && !roomForReplay(tx, who.Player, save.JournalSize) {
			save.NoJournal = true
		}
		if err := saves.Put(tx, who.Player, s.Game.Slot(who.Mode), save); err != nil {
			return err
		}
		if who.Mode == Daily {
			if err := s.keepDaily(tx, save); err != nil {
				return err
			}
		}
		if s.Watchers = s.broadcast(tx, save, typed); placing == nil {
			return nil
		}
		return s.enterScore(tx, who, save, placing)
	})
}

func (s *Session) enterScore(tx *storage.Tx, who Participant, save *saves.Save, placing *Placing) error {
	score := s.host.score(s.Game, who, save.Deal, placing.Result)
	score.Run, score.Moves = save.Run, save.Journalled
	best, err := s.host.enter(tx, s.Game, who.Mode, score)
	placing.Rank, placing.Of, placing.Best = best.Rank, fame.Size(tx, score.Leaderboards[0]), best.Run == save.Run
	return err
}

func (h *Host) score(game *Game, who Participant, deal saves.Deal, result games.Result) fame.Score {
	now := h.Now().Truncate(time.Second)
	return fame.Score{
		Player: who.Player, Deal: deal,
		Score: result.Score, TieBreak: result.TieBreak, LowerIsBetter: game.Scoring.LowerIsBetter,
		Title: result.Title, Note: result.Note, Date: now, Leaderboards: game.Leaderboards(who.Mode, deal, now),
	}
}

// Beats reports whether this game has a score, and a better one than another, which may be nil.
func (s *Session) Beats(other *Session) bool {
	ours := s.State.Result()
	if !ours.Scored || other == nil {
		return ours.Scored
	}
	theirs := other.State.Result()
	if ours.Score == theirs.Score {
		return ours.TieBreak > theirs.TieBreak
	}
	return (ours.Score < theirs.Score) == s.Game.Scoring.LowerIsBetter
}

// Adopt gives a guest's game, with any score that it has earned, to the account that the guest has just made or logged in to.
func (s *Session) Adopt(account accounts.Account) (placing *Placing, err error) {
	if s.who.Player != 0 {
		return nil, errors.New("only a guest's game can be adopted")
	}
	who, save := Participant{Player: account.ID, Epoch: account.Epoch, Name: account.Name()}, s.save
	if save.Scored {
		placing = &Placing{Result: s.State.Result()}
	}
	// An earlier game of the guest's may have been adopted just before.
	earlier, err := storage.Read(s.host.Store, func(tx *storage.Tx) (saves.Save, error) { return saves.Get(tx, who.Player, s.Game.Slot(who.Mode)) })
	if err != nil && !errors.Is(err, records.ErrNotFound) {
		return nil, err
	}
	save.Revision, save.Played = earlier.Revision, earlier.Played+save.Played
	if err := s.record(&save, s.State); err != nil {
		return nil, err
	}
	if err := s.commit(who, &save, nil, placing); err != nil {
		return nil, err
	}
	s.who = who
	s.hold(s.State, save)
	return placing, nil
}

// AdoptScore is [Session.Adopt] for the score alone, if there is one. The account's saved game stays as it is.
func (s *Session) AdoptScore(account accounts.Account) (*Placing, error) {
	if s.who.Player != 0 || !s.save.Scored {
		return nil, nil
	}
	who, slot := Participant{Player: account.ID, Epoch: account.Epoch, Name: account.Name()}, s.Game.Slot(Ranked)
	placing := &Placing{Result: s.State.Result()}
	err := who.update(s.host.Store, func(tx *storage.Tx) error {
		kept, err := saves.Get(tx, who.Player, slot)
		if err != nil {
			return err
		}
		// The game passes through the slot, which is how its journal is filed.
		save := s.save
		save.Run, save.Revision = saves.NewRun(tx), kept.Revision
		if err := saves.Put(tx, who.Player, slot, &save); err != nil {
			return err
		}
		kept.Revision, kept.Played = save.Revision, kept.Played+save.Played
		return errors.Join(saves.Put(tx, who.Player, slot, &kept), s.enterScore(tx, who, &save, placing))
	})
	if err != nil {
		return nil, err
	}
	return placing, nil
}

package play

import (
	"errors"
	"time"

	"porthole/games"
	"porthole/internal/storage"
)

// longestJournal bounds what one endless game can store. A longer one has no replay.
const longestJournal = 50_000

// Placing is a score that has just been earned.
type Placing struct {
	games.Result
	// Rank is the player's place of all time, or 0 if the game is not ranked.
	Rank, Of int
	// Best is set if this game is the one that holds that place.
	Best bool
}

// moved gives the save with one more move in it.
func moved(save storage.Save, typed string) storage.Save {
	if save.Moves++; !save.Scored && save.Moves <= longestJournal {
		save.Recent = append(save.Recent, typed)
	}
	return save
}

// commit makes a state the current one, on disk first if the seat has a place there.
func (s *Session) commit(next games.State, save storage.Save) (placing *Placing, err error) {
	if err := s.record(&save, next); err != nil {
		return nil, err
	}
	if result := next.Result(); result.Scored && !save.Scored {
		placing, save.Scored = &Placing{Result: result}, true
		save.Played++
	} else if result.Over && !result.Scored {
		save.Played++
	}
	if s.seat.stored() {
		if err := s.write(s.seat, &save, placing); err != nil {
			return nil, err
		}
	}
	s.State, s.save = next, save
	s.save.Snapshot = nil // the state is enough for an idle call to hold
	return placing, nil
}

func (s *Session) record(save *storage.Save, state games.State) (err error) {
	save.Format, save.Over, save.Moved = s.Game.Format, state.Result().Over, s.host.Clock().UTC().Truncate(time.Second)
	save.Snapshot, err = state.Marshal()
	return err
}

// write stores the snapshot, the journal and any score in one transaction.
func (s *Session) write(seat Seat, save *storage.Save, placing *Placing) error {
	return s.host.Store.Update(func(tx *storage.Tx) error {
		if err := tx.PutSave(seat.Player, s.Game.Slot(seat.Mode), save); err != nil || placing == nil {
			return err
		}
		score := s.host.score(s.Game, seat, placing.Result)
		if score.Run, score.Deal = save.Run, save.Deal; save.Journalled < longestJournal {
			score.Moves = save.Journalled
		}
		if err := tx.AddScore(score); err != nil {
			return err
		}
		best, err := tx.Best(score.Boards[0], seat.Player)
		placing.Rank, placing.Of, placing.Best = best.Rank, tx.BoardSize(score.Boards[0]), best.Run == save.Run
		return err
	})
}

func (h *Host) score(game *Game, seat Seat, result games.Result) storage.Score {
	now := h.Now().Truncate(time.Second)
	return storage.Score{
		Player: seat.Player, Deal: storage.Deal{Game: game.ID, Rules: game.Rules},
		Score: result.Score, TieBreak: result.TieBreak, LowerIsBetter: game.Scoring.LowerIsBetter,
		Title: result.Title, Note: result.Note, Date: now, Boards: game.boards(seat.Mode, now),
	}
}

// Adopt gives a guest's game, with any score that it has earned, to the account that the guest has just made.
func (s *Session) Adopt(account storage.Account) (placing *Placing, err error) {
	if s.seat.Player != 0 {
		return nil, errors.New("only a guest's game can be adopted")
	}
	seat, save := Seat{Player: account.ID, Name: account.Name()}, s.save
	if save.Scored {
		placing = &Placing{Result: s.State.Result()}
	}
	if err := s.record(&save, s.State); err != nil {
		return nil, err
	}
	if err := s.write(seat, &save, placing); err != nil {
		return nil, err
	}
	s.seat, s.save = seat, save
	return placing, nil
}

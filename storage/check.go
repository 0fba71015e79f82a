package storage

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// Report is what a check found in a file whose structure is sound.
type Report struct {
	Accounts, Saves, Scores int
	// Problems are records that cannot be read, or that disagree with others.
	Problems []string
	// Damaged are the saves that were set aside for the sysop.
	Damaged []NamedDamage
	// LooseJournals counts those of no save or score. A save that could not be read leaves one.
	LooseJournals int
}

// NamedDamage is a damaged save with its player's name.
type NamedDamage struct {
	DamagedSave
	Name string
}

// Check verifies the copy's structure, and then every record. Each save is handed to
// load, which says whether its game can play it. An error means that the file cannot be used at all.
func (c *Copy) Check(load func(Save) error) (report Report, err error) {
	err = c.view(func(tx *Tx) { report = check(tx, load) })
	return report, err
}

type checker struct {
	Report
	tx   *Tx
	load func(Save) error
	// journalled are the runs that may have a journal.
	journalled map[RunID]bool
}

func check(tx *Tx, load func(Save) error) Report {
	c := &checker{tx: tx, load: load, journalled: map[RunID]bool{}}
	if len(tx.Secret()) == 0 {
		c.Problems = append(c.Problems, "the secret is missing")
	}
	c.Accounts = c.each(accountsBucket, c.account)
	c.each(handlesBucket, c.handle)
	c.Saves = c.each(savesBucket, c.save)
	c.tray()
	c.Scores = c.each(scoresBucket, c.score)
	c.each(bestsBucket, c.best)
	c.each(spansBucket, c.span)
	c.each(ranksBucket, c.ranks())
	c.each(damagedBucket, c.damagedSave)
	c.each(journalsBucket, c.journal)
	c.each(eventsBucket, readable[Event](eventsBucket))
	c.each(linesBucket, readable[[]Line](linesBucket))
	c.each(careersBucket, readable[Career](careersBucket))
	c.each(audiencesBucket, readable[Audience](audiencesBucket))
	if _, err := tx.Invites(); err != nil {
		c.Problems = append(c.Problems, err.Error())
	}
	return c.Report
}

// each checks and counts a bucket's records.
func (c *checker) each(b bucket, verify func(key, value []byte) error) (count int) {
	for key, value := range c.tx.scan(b, nil) {
		count++
		func() {
			defer func() {
				if recover() != nil { // a key or value too short for its kind
					c.malformed(key, bucketNames[b])
				}
			}()
			if err := verify(key, value); err != nil {
				c.Problems = append(c.Problems, err.Error())
			}
		}()
	}
	return count
}

func (c *checker) malformed(key []byte, bucketName string) {
	c.Problems = append(c.Problems, fmt.Sprintf("the record %x in %s is malformed", key, bucketName))
}

func readable[T any](b bucket) func(key, value []byte) error {
	return func(key, value []byte) error {
		_, err := decode[T](b, key, value)
		return err
	}
}

// name gives a player's name, and an error if there is no such player.
func (c *checker) name(player PlayerID) (string, error) {
	account, err := c.tx.Account(player)
	if err != nil {
		return fmt.Sprint("player ", player), errors.New("has no account")
	}
	return account.Name(), nil
}

func (c *checker) account(key, value []byte) error {
	account, err := decode[Account](accountsBucket, key, value)
	switch {
	case err != nil:
		return err
	case numberOf(key) != uint64(account.ID) || numberOf(key) > c.tx.bucket(accountsBucket).Sequence():
		return fmt.Errorf("the account %s has the wrong number", account.Name())
	case !bytes.Equal(c.tx.get(handlesBucket, handleKey(account.Handle, account.Board)), key):
		return fmt.Errorf("the account %s cannot be found by its handle", account.Name())
	}
	return nil
}

func (c *checker) handle(key, value []byte) error {
	if account, err := c.tx.Account(PlayerID(numberOf(value))); err != nil || !bytes.Equal(key, handleKey(account.Handle, account.Board)) {
		return fmt.Errorf("the handle %q leads to no account of that name", bytes.ReplaceAll(bytes.TrimSuffix(key, []byte{0}), []byte{0}, []byte("@")))
	}
	return nil
}

func (c *checker) save(key, value []byte) error {
	player, slot := splitPlayerKey(key)
	name, err := c.name(player)
	save, decodeErr := decodeSave(key, value)
	switch {
	case err != nil:
	case decodeErr != nil:
		err = errors.New("cannot be read")
	case !save.Scored:
		c.journalled[save.Run], err = true, c.run(save.Run, save.Journalled)
	}
	if err == nil {
		if err = c.load(save); err != nil {
			err = fmt.Errorf("does not load: %w", err)
		}
	}
	if err != nil {
		return fmt.Errorf("%s's save of %s %w", name, slot, err)
	}
	return nil
}

func (c *checker) tray() {
	if entries := c.tx.trayBucket(); entries != nil {
		_ = entries.ForEach(func(number, entry []byte) error {
			if _, _, whole := splitTrayEntry(entry); !whole {
				c.malformed(number, trayName)
			}
			return nil
		})
	}
}

func (c *checker) run(run RunID, moves int) error {
	if uint64(run) > c.tx.bucket(scoresBucket).Sequence() {
		return errors.New("has a number that has yet to be given out")
	}
	if found := len(c.tx.Journal(run)); moves > 0 && found != moves {
		return fmt.Errorf("has %d moves in its journal, and should have %d", found, moves)
	}
	return nil
}

func (c *checker) score(key, value []byte) error {
	score, err := decode[Score](scoresBucket, key, value)
	if err != nil {
		return err
	}
	c.journalled[score.Run] = true
	name, err := c.name(score.Player)
	if err == nil {
		err = c.run(score.Run, score.Moves)
	}
	if len(score.Boards) == 0 || numberOf(key) != uint64(score.Run) {
		err = errors.New("is on no board")
	}
	for _, board := range score.Boards {
		if c.tx.get(ranksBucket, nameKey(board, score.standing())) == nil || !bytes.Equal(c.tx.get(bestsBucket, numberKey(score.Player, board)), score.standing()) {
			err = fmt.Errorf("is missing from the board %s", board)
		}
	}
	if err != nil {
		return fmt.Errorf("%s's score in game %d %w", name, score.Run, err)
	}
	return nil
}

// standing gives the score that has a place on a board.
func (c *checker) standing(board string, standing []byte) (Score, error) {
	score, err := c.tx.Score(runOf(standing))
	if err != nil || !bytes.Equal(score.standing(), standing) || !slices.Contains(score.Boards, board) {
		return score, fmt.Errorf("the board %s lists game %d, which has no such score", board, runOf(standing))
	}
	return score, nil
}

func (c *checker) best(key, value []byte) error {
	player, board := splitPlayerKey(key)
	score, err := c.standing(board, value)
	if err == nil && score.Player != player {
		return fmt.Errorf("the board %s gives game %d to the wrong player", board, score.Run)
	}
	return err
}

// ranks checks each rank, and that a board's first lies in a span.
func (c *checker) ranks() func(key, _ []byte) error {
	var board string
	return func(key, _ []byte) error {
		if boardOf(key) != board {
			board = boardOf(key)
			if _, size, _ := c.tx.spanOf(board, key); size == 0 {
				return fmt.Errorf("the board %s has entries that it does not count", board)
			}
		}
		_, err := c.standing(board, key[len(board)+1:])
		return err
	}
}

func (c *checker) span(first, size []byte) error {
	board, count := nameKey(boardOf(first), nil), uint64(0)
	cursor := c.tx.bucket(spansBucket).Cursor()
	cursor.Seek(first)
	next, _ := cursor.Next()
	for key := range c.tx.scanFrom(ranksBucket, board, first) {
		if next != nil && bytes.Compare(key, next) >= 0 {
			break
		}
		count++
	}
	if count != numberOf(size) {
		return fmt.Errorf("the board %s counts %d entries where it has %d", boardOf(first), numberOf(size), count)
	}
	return nil
}

func (c *checker) damagedSave(key, value []byte) error {
	kept, err := decode[DamagedSave](damagedBucket, key, value)
	if err == nil {
		name, _ := c.name(kept.Player)
		c.Damaged = append(c.Damaged, NamedDamage{kept, name})
	}
	return err
}

func (c *checker) journal(key, _ []byte) error {
	if run := RunID(numberOf(key)); !c.journalled[run] {
		c.journalled[run] = true
		c.LooseJournals++
	}
	return nil
}

// Text gives the record without its revision: lines of JSON, if it is whole.
func (d DamagedSave) Text() []byte { return d.Record[min(revisionSize, len(d.Record)):] }

// Package mail keeps the letters that players write to one another. A page is a letter that is also shown at once.
package mail

import (
	"bytes"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"porthole/ansi"
	"porthole/config"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/careers"
	"porthole/internal/records"
	"porthole/storage"
)

const mailBucket storage.Bucket = "mail" // player, number: Letter

// Delivered is the event of a letter for its Owner, whose number is its Data. It holds none of the words, which may be taken back.
const Delivered = "delivered"

// The limits.
const (
	LongestLetter  = 500 // characters
	mostInBox      = 50
	mostUnreadFrom = 10
)

var pace = careers.Pace{Name: "mail", Burst: 10, Every: 20 * time.Second}

// Letter is one letter or page.
type Letter struct {
	Number uint64            `json:"number"`
	From   accounts.PlayerID `json:"from"`
	Date   time.Time         `json:"date"`
	Text   string            `json:"text"`
	Page   bool              `json:"page,omitempty"`
	Read   bool              `json:"read,omitempty"`
	// Name is the writer's now.
	Name string `json:"-"`
}

func key(to accounts.PlayerID, number uint64) []byte {
	return records.Key(to, string(records.Key(number, "")))
}

// Kinds is the record of a letter.
func Kinds(keep config.Keep) []storage.Kind {
	return []storage.Kind{{
		Bucket: mailBucket, Since: 2, Check: records.Readable[Letter](mailBucket), Forget: forget,
		Expire: records.ExpireDated(mailBucket, keep.Mail, func(letter Letter) time.Time { return letter.Date }),
	}}
}

// forget removes a player's box, and what they wrote from everyone else's.
func forget(tx *storage.Tx, owner uint64) error {
	records.DeleteAll(tx, mailBucket, records.Key(owner, ""))
	mark := fmt.Appendf(nil, `,"from":%d,`, owner)
	for _, key := range records.Keys(tx, mailBucket, nil) {
		if bytes.Contains(tx.Get(mailBucket, key), mark) {
			tx.Delete(mailBucket, key)
		}
	}
	return nil
}

// stored gives a player's letters, oldest first, less any that cannot be read, which a check reports.
func stored(tx *storage.Tx, player accounts.PlayerID) (letters []Letter) {
	for key, data := range tx.Scan(mailBucket, records.Key(player, "")) {
		if letter, err := records.Decode[Letter](mailBucket, key, data); err == nil {
			letters = append(letters, letter)
		}
	}
	return letters
}

// Box gives a player's letters, the latest first, less those of the muted and the banned.
func Box(tx *storage.Tx, reader accounts.Account) (letters []Letter) {
	writers := map[accounts.PlayerID]accounts.Account{}
	for _, letter := range slices.Backward(stored(tx, reader.ID)) {
		if _, known := writers[letter.From]; !known {
			writers[letter.From], _ = accounts.Get(tx, letter.From)
		}
		if writer := writers[letter.From]; reader.Hears(writer) {
			letter.Name = writer.Name()
			letters = append(letters, letter)
		}
	}
	return letters
}

// Send delivers a letter whose text has been tidied. A writer who is muted is not told so, and the letter goes nowhere.
func Send(tx *storage.Tx, to accounts.PlayerID, letter Letter) error {
	reader, err := accounts.Get(tx, to)
	if err != nil || reader.Banned {
		return games.Refuse("That player can no longer be written to.")
	}
	if length := utf8.RuneCountInString(letter.Text); length > LongestLetter {
		return games.Refuse("That has %d characters, and the most is %d.", length, LongestLetter)
	}
	var wait time.Duration
	if careers.Change(tx, letter.From, func(career *careers.Career) { wait = career.Spend(pace, letter.Date) }); wait > 0 {
		return games.Refuse("Not so fast: that was not sent. Wait %s. Up brings it back.", ansi.Count(int64((wait+time.Second-1)/time.Second), "second", "seconds"))
	}
	if slices.Contains(reader.Muted, letter.From) {
		return nil
	}
	if err := makeRoom(tx, reader, letter); err != nil {
		return err
	}
	letter.Number, letter.Date = tx.Next(mailBucket), letter.Date.UTC().Truncate(time.Second)
	records.Put(tx, mailBucket, key(to, letter.Number), letter)
	records.Post(tx, storage.Event{Kind: Delivered, Owner: uint64(to)}, letter.Number)
	return nil
}

// makeRoom lets go of the oldest letter that has been read, or could not be. An unread letter is never lost, though a page that was shown may be.
func makeRoom(tx *storage.Tx, reader accounts.Account, letter Letter) error {
	letters := stored(tx, reader.ID)
	unread := slices.DeleteFunc(slices.Clone(letters), func(l Letter) bool { return l.Read || l.From != letter.From })
	if len(unread) >= mostUnreadFrom {
		page := slices.IndexFunc(unread, func(l Letter) bool { return l.Page })
		if page < 0 {
			return games.Refuse("%s has yet to read %d letters of yours, so that was not sent.", reader.Name(), mostUnreadFrom)
		}
		Delete(tx, reader.ID, unread[page].Number)
		return nil
	}
	if len(letters) < mostInBox {
		return nil
	}
	spare := slices.IndexFunc(letters, func(l Letter) bool {
		writer, _ := accounts.Get(tx, l.From)
		return l.Read || !reader.Hears(writer)
	})
	if spare < 0 {
		return games.Refuse("%s's mailbox is full, so that was not sent.", reader.Name())
	}
	Delete(tx, reader.ID, letters[spare].Number)
	return nil
}

// MarkRead notes that letters have been shown, unless they have gone meanwhile.
func MarkRead(tx *storage.Tx, player accounts.PlayerID, letters ...Letter) {
	for _, letter := range letters {
		if letter.Read = true; tx.Get(mailBucket, key(player, letter.Number)) != nil {
			records.Put(tx, mailBucket, key(player, letter.Number), letter)
		}
	}
}

// Delete removes a letter.
func Delete(tx *storage.Tx, player accounts.PlayerID, number uint64) {
	tx.Delete(mailBucket, key(player, number))
}

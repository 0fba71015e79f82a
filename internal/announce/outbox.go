// Package announce tells a chat service what has happened here, through its webhook.
//
// An announcement is queued in the transaction that makes it true, and taken from the queue
// before it is sent, so it is told at most once, whichever processes are running.
package announce

import (
	"errors"
	"slices"
	"time"

	"porthole/internal/records"
	"porthole/storage"
)

const outboxBucket storage.Bucket = "outbox" // one record: outbox

var outboxKey = []byte("outbox")

// Queued is the event that there is something to send.
const Queued = "queued"

const (
	mostQueued = 50
	// staleAfter is when news that could not be sent is no longer worth sending.
	staleAfter = 6 * time.Hour
)

// Message is one announcement.
type Message struct {
	// Text may hold anything that a player typed.
	Text string `json:"text"`
	// Link is Porthole's own, if there is one.
	Link string `json:"link,omitempty"`

	Queued time.Time `json:"queued"`
	Tries  int       `json:"tries,omitempty"`
}

type outbox struct {
	Messages []Message `json:"messages,omitempty"`
	// NotBefore keeps every process to the service's pace.
	NotBefore time.Time `json:"not_before,omitzero"`
}

// Kinds is the record of what waits to be sent. Any of it may name a player, so all of it goes with one.
func Kinds() []storage.Kind {
	forget := func(tx *storage.Tx, _ uint64) error {
		if tx.Get(outboxBucket, outboxKey) != nil {
			change(tx, func(box *outbox) { box.Messages = nil })
		}
		return nil
	}
	return []storage.Kind{{Bucket: outboxBucket, Since: 2, Check: records.Readable[outbox](outboxBucket), Forget: forget}}
}

// change treats an unreadable outbox as an empty one: no move should fail for want of an announcement.
func change(tx *storage.Tx, edit func(*outbox)) {
	box, err := records.Get[outbox](tx, outboxBucket, outboxKey)
	if errors.Is(err, records.ErrUnreadable) {
		box = outbox{}
	}
	edit(&box)
	records.Put(tx, outboxBucket, outboxKey, box)
}

// Queue has a message sent once the change is on disk. When too many wait, the oldest is dropped.
func Queue(tx *storage.Tx, message Message) {
	message.Queued = time.Now().UTC()
	change(tx, func(box *outbox) {
		box.Messages = append(box.Messages[max(0, len(box.Messages)+1-mostQueued):], message)
	})
	tx.Post(storage.Event{Kind: Queued})
}

// take gives the next message, and keeps others from sending while it is out. With none to send now, it gives when to ask again, if ever.
func take(tx *storage.Tx, now time.Time) (message *Message, again time.Time) {
	if tx.Get(outboxBucket, outboxKey) == nil {
		return nil, again
	}
	change(tx, func(box *outbox) {
		box.Messages = slices.DeleteFunc(box.Messages, func(m Message) bool { return now.Sub(m.Queued) > staleAfter })
		switch wait := box.NotBefore.Sub(now); {
		case len(box.Messages) == 0:
		case wait > 0 && wait <= staleAfter: // a longer wait is a clock that has been set back
			again = box.NotBefore
		default:
			message, box.Messages, box.NotBefore = &box.Messages[0], box.Messages[1:], now.Add(sendTime).UTC()
		}
	})
	return message, again
}

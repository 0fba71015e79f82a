package storage

import (
	"context"
	"encoding/json"
	"time"
)

const (
	// keptEvents is how far behind a process may fall before it misses one.
	keptEvents = 1024
	// changePoll is how often a process reads the changes file, for the events of others.
	changePoll = 150 * time.Millisecond
)

// Event is a message to every process that has the data folder open.
type Event struct {
	Kind EventKind `json:"kind"`
	// Player is whom it concerns, if anyone.
	Player PlayerID        `json:"player,omitempty"`
	Text   string          `json:"text,omitempty"`
	Data   json.RawMessage `json:"data,omitempty"`
}

// EventKind says what an event asks for. A process ignores kinds that it does not know.
type EventKind string

// The sysop's events.
const (
	Notice EventKind = "notice" // show Text to everyone
	Kick   EventKind = "kick"   // end Player's calls, saying Text
)

// Post sends an event once the transaction is on disk.
func (tx *Tx) Post(event Event) {
	number := tx.next(eventsBucket)
	tx.putJSON(eventsBucket, numberKey(number, ""), event)
	for {
		oldest, _ := tx.bucket(eventsBucket).Cursor().First()
		if oldest == nil || numberOf(oldest)+keptEvents > number || tx.failure != nil {
			break
		}
		tx.delete(eventsBucket, oldest)
	}
	tx.posted = true
}

type changeMark [8]byte

func (s *Store) markChanged() {
	// A mark that fails only delays other processes until the next.
	_, _ = s.changes.WriteAt(numberKey(uint64(time.Now().UnixNano()), ""), 0)
}

func (s *Store) readMark() (mark changeMark) {
	_, _ = s.changes.ReadAt(mark[:], 0)
	return mark
}

// Listen hands each later event to a function, in order, until the context ends.
// The channel that it returns is closed then. A process has at most one listener.
func (s *Store) Listen(ctx context.Context, receive func(Event)) (<-chan struct{}, error) {
	seenMark := s.readMark()
	seen, err := Read(s, func(tx *Tx) (uint64, error) { return tx.bucket(eventsBucket).Sequence(), nil })
	if err != nil {
		return nil, err
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		poll := time.NewTicker(changePoll)
		defer poll.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-s.posted:
				seenMark = changeMark{0xff}
			case <-poll.C:
			}
			if mark := s.readMark(); mark != seenMark {
				if events, last, err := s.eventsAfter(seen); err == nil {
					seenMark, seen = mark, last
					for _, event := range events {
						receive(event)
					}
				}
			}
		}
	}()
	return done, nil
}

func (s *Store) eventsAfter(seen uint64) (events []Event, last uint64, err error) {
	last = seen
	err = s.View(func(tx *Tx) error {
		for key, data := range tx.scanFrom(eventsBucket, nil, numberKey(seen+1, "")) {
			if event, err := decode[Event](eventsBucket, key, data); err == nil {
				events = append(events, event)
			}
			last = numberOf(key)
		}
		return nil
	})
	return events, last, err
}

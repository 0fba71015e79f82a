package storage

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"time"
)

const (
	// keptEvents is how far behind a process may fall before it misses one.
	keptEvents = 1024
	// changePoll is how often a process reads the changes file, for the events of others.
	changePoll = 150 * time.Millisecond
)

// EventsMissed is the kind of event that a listener is given in place of those that it fell too far behind to read.
const EventsMissed = "missed"

// Event is a message to every process that has the data folder open.
type Event struct {
	// Kind says what it asks for. A process ignores kinds that it does not know.
	Kind string `json:"kind"`
	// Owner is whom it concerns, if anyone. It goes when they are forgotten.
	Owner uint64          `json:"owner,omitempty"`
	Text  string          `json:"text,omitempty"`
	Data  json.RawMessage `json:"data,omitempty"`
}

// Post sends an event once the change is on disk.
func (tx *Tx) Post(event Event) {
	number := tx.Next(eventsBucket)
	data, err := json.Marshal(event)
	tx.Fail(err)
	tx.Put(eventsBucket, eventKey(number), data)
	for {
		oldest, _ := tx.bucket(eventsBucket).Cursor().First()
		if oldest == nil || binary.BigEndian.Uint64(oldest)+keptEvents > number || tx.failure != nil {
			break
		}
		tx.Delete(eventsBucket, oldest)
	}
}

// Retract removes the kept events that match. A process that has yet to read one never will.
func (tx *Tx) Retract(matches func(Event) bool) {
	var keys [][]byte
	for key, data := range tx.Scan(eventsBucket, nil) {
		if event := (Event{}); json.Unmarshal(data, &event) == nil && matches(event) {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		tx.Delete(eventsBucket, key)
	}
}

func eventKey(number uint64) []byte { return binary.BigEndian.AppendUint64(nil, number) }

func checkEvent(_ *Tx, key, data []byte) error {
	if err := json.Unmarshal(data, &Event{}); err != nil {
		return fmt.Errorf("the record %x in events is unreadable: %w", key, err)
	}
	return nil
}

func forgetEvents(tx *Tx, owner uint64) error {
	tx.Retract(func(event Event) bool { return event.Owner == owner })
	return nil
}

type changeMark [8]byte

func (s *Store) markChanged() {
	// A mark that fails only delays other processes until the next.
	_, _ = s.changes.WriteAt(eventKey(uint64(time.Now().UnixNano())), 0)
}

func (s *Store) readMark() (mark changeMark) {
	_, _ = s.changes.ReadAt(mark[:], 0)
	return mark
}

// Listen hands each later event to a function, in order, until the context ends.
// The channel that it returns is closed then. A process has at most one listener.
func (s *Store) Listen(ctx context.Context, receive func(Event)) (<-chan struct{}, error) {
	seenMark := s.readMark()
	seen, err := Read(s, func(tx *Tx) (uint64, error) { return tx.Last(eventsBucket), nil })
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
	err = s.View(func(tx *Tx) error {
		if last = max(seen, tx.Last(eventsBucket)); last-seen > keptEvents {
			events = append(events, Event{Kind: EventsMissed})
		}
		for _, data := range tx.ScanFrom(eventsBucket, nil, eventKey(seen+1)) {
			if event := (Event{}); json.Unmarshal(data, &event) == nil {
				events = append(events, event)
			}
		}
		return nil
	})
	return events, last, err
}

// Package reload is what a running server may take from new settings, and how it is asked to.
package reload

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"reflect"
	"time"

	"porthole/config"
	"porthole/internal/records"
	"porthole/storage"
)

// The kinds of event. Their Text is a word that pairs an answer with its request.
const (
	Asked    = "reload"
	answered = "reloaded"
)

// Outcome is what came of one server's reading its settings again.
type Outcome struct {
	File string `json:"file"`
	// Failure, if set, is why nothing changed.
	Failure string `json:"failure,omitempty"`
	// NeedRestart names the settings that differ from the file until the server starts again.
	NeedRestart []string `json:"need_restart,omitempty"`
	Warnings    []string `json:"warnings,omitempty"`
}

// KeepFixed puts back in next what a server reads only as it starts, and names those of them that differed.
func KeepFixed(next, running *config.Settings) (needRestart []string) {
	// Zones load as pointers of their own, so they are compared by name.
	if next.TimeZone.Location.String() == running.TimeZone.Location.String() {
		next.TimeZone = running.TimeZone
	}
	was := fixed(running)
	for i, setting := range fixed(next) {
		if !reflect.DeepEqual(setting.value, was[i].value) {
			needRestart = append(needRestart, setting.name)
			reflect.ValueOf(setting.value).Elem().Set(reflect.ValueOf(was[i].value).Elem())
		}
	}
	return needRestart
}

type setting struct {
	name  string
	value any // a pointer to it
}

func fixed(s *config.Settings) []setting {
	listen, limits := &s.Listen, &s.Limits
	return []setting{
		{"data_dir", &s.DataDir}, {"time_zone", &s.TimeZone},
		{"listen.public", &listen.Public}, {"listen.ssh", &listen.SSH}, {"listen.telnet", &listen.Telnet}, {"listen.web", &listen.Web},
		{"listen.https", &listen.HTTPS}, {"listen.rlogin", &listen.RLogin}, {"listen.telnet_tls", &listen.TelnetTLS},
		{"listen.tls_certificate", &listen.TLSCertificate}, {"listen.tls_key", &listen.TLSKey}, {"listen.tls_host", &listen.TLSHost},
		{"limits.lines_per_second", &limits.LinesPerSecond},
		{"limits.failed_passwords_time", &limits.FailedPasswordsTime}, {"limits.registrations_time", &limits.RegistrationsTime},
		{"[acme]", &s.ACME}, {"[keep]", &s.Keep}, {"[ports]", &s.Ports}, {"[serial]", &s.Serial},
	}
}

// Answer tells whoever posted an [Asked] event what came of it.
func Answer(store *storage.Store, request storage.Event, outcome Outcome) error {
	return store.Update(func(tx *storage.Tx) error {
		records.Post(tx, storage.Event{Kind: answered, Text: request.Text}, outcome)
		return nil
	})
}

// Nothing counts the servers, so the others are given a moment after each answer.
const patience, moment = 10 * time.Second, 500 * time.Millisecond

// Ask has every server on a store read its settings again, and gathers their answers.
func Ask(store *storage.Store) (outcomes []Outcome, err error) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	word, waiting := rand.Text(), time.AfterFunc(patience, stop)
	defer waiting.Stop()
	done, err := store.Listen(ctx, func(event storage.Event) {
		if outcome := (Outcome{}); event.Kind == answered && event.Text == word && json.Unmarshal(event.Data, &outcome) == nil {
			outcomes = append(outcomes, outcome)
			waiting.Reset(moment)
		}
	})
	if err != nil {
		return nil, err
	}
	if err := store.Update(func(tx *storage.Tx) error {
		tx.Post(storage.Event{Kind: Asked, Text: word})
		return nil
	}); err != nil {
		stop()
		<-done
		return nil, err
	}
	if <-done; len(outcomes) == 0 {
		return nil, errors.New("the server has not answered; look in its log")
	}
	return outcomes, nil
}

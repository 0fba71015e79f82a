package serial

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"time"

	"porthole/config"
	"porthole/door/internal/raw"
)

// invitation is in capitals, which every machine can read.
const invitation = "PRESS RETURN TO CALL."

// takeCableCall waits for a key and serves one call, unless what speaks turns out to be a modem.
func (l *line) takeCableCall(ctx context.Context) error {
	var heard []byte
	err := errSilence
	if l.Connection == config.ModemOrCable {
		l.send("AT\r")
		heard, err = l.awaitSpeech(ctx, time.After(l.guard))
	}
	if errors.Is(err, errSilence) {
		l.send(string(raw.Message(l.Screen, invitation)))
		l.ready(config.Cable)
		heard, err = l.awaitSpeech(ctx, nil)
	}
	if l.hasModem = l.Connection == config.ModemOrCable && isModemSpeech(heard); l.hasModem || err != nil {
		return err
	}
	// What follows the Return is typed ahead.
	l.unread = bytes.TrimLeft(heard, "\r\n")
	// A null-modem cable may bring the terminal's DTR to DCD, and so tell when it is switched off.
	l.idleCarrier = false
	l.serve(&watcher{off: l.Connection == config.Cable}, l.carrier())
	// The last caller's keys must not begin the next call, and an adapter may still hold the goodbye.
	return l.listenFor(context.WithoutCancel(ctx), l.guard/4, nil)
}

// awaitSpeech gives the next bytes that come together, unless they are only the echo of "AT".
func (l *line) awaitSpeech(ctx context.Context, timeout <-chan time.Time) ([]byte, error) {
	for {
		heard, err := l.receive(ctx, timeout)
		for more := heard; len(more) > 0 && len(heard) < mostTypedAhead; heard = append(heard, more...) {
			more, _ = l.receive(ctx, time.After(l.burst))
		}
		if err != nil || string(bytes.TrimSpace(heard)) != "AT" {
			return heard, err
		}
	}
}

func isModemSpeech(heard []byte) bool {
	lines := bytes.FieldsFunc(heard, func(r rune) bool { return r == '\r' || r == '\n' })
	return slices.ContainsFunc(lines, func(line []byte) bool { return resultOf(line) != "" })
}

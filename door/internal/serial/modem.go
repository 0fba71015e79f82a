package serial

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"porthole/config"
)

// A modem's results, by how they start.
const (
	resultOK        = "OK"
	resultError     = "ERROR"
	resultRing      = "RING"
	resultConnect   = "CONNECT"
	resultNoCarrier = "NO CARRIER"
)

var errNoModem = errors.New(`the modem does not reply; check its power, cable, speed and flow control, or set connection = "cable"`)

// takeModemCall readies the modem, answers one call and hangs up.
func (l *line) takeModemCall(ctx context.Context) error {
	err := l.initialise(ctx)
	if errors.Is(err, errSilence) {
		l.complain(errNoModem)
		l.hasModem = l.Connection == config.Modem
		// It may still be in a call that an earlier server left.
		return l.hangUp(ctx, false)
	} else if err != nil {
		return err
	}
	l.ready(config.Modem)
	if connected, err := l.awaitConnection(ctx); !connected {
		return err
	}
	// The first moments of a call are noise, but the call may end in them.
	var watch watcher
	if err = l.listenFor(ctx, l.guard, func(noise []byte) { watch.pass(noise) }); errors.Is(err, errUnplugged) {
		return err
	}
	// DCD is believed only if it has changed: WiFi modems may lack it, or have it upside down.
	wired := l.carrier() != l.idleCarrier
	if err == nil && !watch.ended {
		l.serve(&watch, wired)
	}
	// Even a server that is closing must free the telephone line.
	return l.hangUp(context.WithoutCancel(ctx), wired)
}

func (l *line) carrier() bool {
	carrier, _ := l.device.carrier()
	return carrier
}

// initialise sends each command. Only the last need be answered, since a reset may bring back a profile with no results.
func (l *line) initialise(ctx context.Context) (err error) {
	l.device.discard()
	for i, command := range l.Init {
		var result string
		if result, err = l.command(ctx, command); err != nil && !errors.Is(err, errSilence) {
			return err
		}
		if result == resultError && l.readyAs != config.Modem {
			// WiFi modems refuse what they lack, and work without it. The command may hold a password, so it is not logged.
			l.log.Warn("the modem refused an init command", "number", i+1)
		}
		if i < len(l.Init)-1 {
			// A modem is deaf for a moment after a reset.
			if err := l.listenFor(ctx, l.guard/4, nil); err != nil {
				return err
			}
		}
	}
	l.idleCarrier = l.carrier()
	return err
}

func (l *line) command(ctx context.Context, command string) (result string, err error) {
	l.send(strings.TrimSpace(command) + "\r")
	return l.awaitResult(ctx, time.After(l.reply), resultOK, resultError)
}

// awaitConnection answers a ring, or finds that the modem has answered by itself.
func (l *line) awaitConnection(ctx context.Context) (connected bool, err error) {
	result, err := l.awaitResult(ctx, nil, resultRing, resultConnect)
	if result == resultRing {
		// Any byte after this would make the modem give up.
		l.send("ATA\r")
		if result, err = l.awaitResult(ctx, time.After(l.answer), resultConnect, resultNoCarrier, resultError); errors.Is(err, errSilence) {
			return false, l.hangUp(ctx, false)
		}
	}
	return result == resultConnect, err
}

// awaitResult reads lines until one is a wanted result. Others are echoed commands, caller ID or noise.
func (l *line) awaitResult(ctx context.Context, timeout <-chan time.Time, wanted ...string) (string, error) {
	const longestKept = 80
	for heard := []byte(nil); ; {
		data, err := l.receive(ctx, timeout)
		if err != nil {
			return "", err
		}
		for i, code := range data {
			if code != '\r' && code != '\n' {
				heard = append(heard, code)[:min(len(heard)+1, longestKept)]
				continue
			}
			if result := resultOf(heard); slices.Contains(wanted, result) {
				l.unread, l.carrierSpeed = data[i:], speedOf(heard)
				return result, nil
			}
			heard = heard[:0]
		}
	}
}

// resultOf gives the result that a line is, whatever speed or number follows it, or "".
func resultOf(line []byte) string {
	text := strings.ToUpper(string(bytes.TrimSpace(line))) + " "
	for _, result := range []string{resultOK, resultError, resultRing, resultConnect, resultNoCarrier} {
		if strings.HasPrefix(text, result+" ") {
			return result
		}
	}
	return ""
}

// speedOf gives the number in "CONNECT 2400/ARQ", or 0. WiFi modems put a small one there, which counts their connections.
func speedOf(result []byte) (speed int) {
	const slowest = 110
	if _, _ = fmt.Sscanf(strings.ToUpper(string(bytes.TrimSpace(result))), resultConnect+" %d", &speed); speed < slowest {
		return 0
	}
	return speed
}

// hangUp leaves the modem on the hook and taking commands. Until it is done, whatever arrives may be
// a caller's imitation of a modem, so only DCD can cut it short, and all that is heard is thrown away.
func (l *line) hangUp(ctx context.Context, wired bool) error {
	online := func() bool { return !wired || l.carrier() != l.idleCarrier }
	if online() {
		// The modem has its own buffer, which may still hold the goodbye.
		if err := l.listenFor(ctx, l.guard, nil); err != nil {
			return err
		}
	}
	if online() && l.device.SetDTR(false) == nil {
		err := l.listenFor(ctx, l.guard, nil)
		if _ = l.device.SetDTR(true); err != nil {
			return err
		}
	}
	if online() {
		l.send("+++")
		if err := l.listenFor(ctx, l.guard, nil); err != nil {
			return err
		}
		// A modem that was taking commands already has the plus signs in its line, which the first CR clears.
		l.send("\rATH0\r")
		return l.listenFor(ctx, l.guard, nil)
	}
	return l.listenFor(ctx, l.guard/4, nil)
}

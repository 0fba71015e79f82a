// Package serial answers calls on a serial line, one after another: from a Hayes
// modem, or from a terminal on a direct cable. Each call begins at the login prompt.
package serial

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"time"

	"porthole/config"
	"porthole/door/internal/admission"
	"porthole/door/internal/call"
)

const wayName = "serial"

// timings are the waits that modems need.
type timings struct {
	guard  time.Duration // the silence around +++; also how long DTR is dropped, and noise is ignored
	reply  time.Duration // for the answer to a command
	answer time.Duration // for two modems to agree
	retry  time.Duration // between tries at a missing device or a silent modem
	poll   time.Duration // between looks at DCD, during a call
	burst  time.Duration // the longest gap within something that a modem says
}

func usualTimings(speed config.Count) timings {
	return timings{
		guard: 1200 * time.Millisecond, reply: 3 * time.Second, answer: time.Minute, retry: 2 * time.Second,
		poll: 100 * time.Millisecond, burst: 50*time.Millisecond + timeToSend(2, speed),
	}
}

func timeToSend(bytes int, speed config.Count) time.Duration {
	const bitsInByte = 10 // with its start and stop bits
	return time.Duration(bytes) * bitsInByte * time.Second / time.Duration(speed)
}

// line is one serial line. Only its own goroutine touches it.
type line struct {
	config.Line
	timings
	door *call.Server
	log  *slog.Logger
	open func(config.Line) (device, error)
	// The log is told when the line goes down or comes up, and not at every try or call.
	trouble string
	readyAs config.Connection

	device device
	input  <-chan []byte // closed when the device fails
	unread []byte
	// carrierSpeed is what the modem said of the present call, or 0.
	carrierSpeed int
	// hasModem is set once a modem is known to be there. idleCarrier is its DCD between calls.
	hasModem, idleCarrier bool
}

var errUnplugged = errors.New("the device has gone; plug it in again")

// Answer takes calls on a line until the context ends and any call is over. A device that is missing or fails is tried again.
func Answer(ctx context.Context, d *call.Server, settings config.Line) { newLine(d, settings).run(ctx) }

func newLine(d *call.Server, settings config.Line) *line {
	settings = settings.WithDefaults()
	return &line{Line: settings, timings: usualTimings(settings.Speed), door: d, log: d.Log.With("device", settings.Device), open: openDevice}
}

func (l *line) run(ctx context.Context) {
	for ctx.Err() == nil {
		if err := l.useDevice(ctx); ctx.Err() == nil {
			l.complain(err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(l.retry):
		}
	}
}

func (l *line) complain(err error) {
	if l.trouble != err.Error() {
		l.trouble, l.readyAs = err.Error(), ""
		l.log.Warn("serial line is down and will be tried again", "cause", err)
	}
}

func (l *line) ready(connection config.Connection) {
	if l.readyAs != connection {
		l.trouble, l.readyAs = "", connection
		l.log.Info("serial line is ready", "connection", connection, "speed", l.Speed, "flow_control", l.Flow)
	}
}

// useDevice takes calls until the device fails.
func (l *line) useDevice(ctx context.Context) (err error) {
	if l.device, err = l.open(l.Line); err != nil {
		return withCure(err)
	}
	input := make(chan []byte)
	// A USB device can send far faster than its speed says.
	go readInto(input, admission.MeterLine(l.device, func() { l.log.Warn("call dropped", "cause", admission.ErrFlood) }))
	l.input, l.unread, l.hasModem = input, nil, l.Connection == config.Modem
	defer func() {
		l.device.discard() // or closing would wait for output that flow control is holding up
		_ = l.device.Close()
		for range input {
			continue
		}
	}()
	for err == nil && ctx.Err() == nil {
		if l.hasModem {
			err = l.takeModemCall(ctx)
		} else {
			err = l.takeCableCall(ctx)
		}
	}
	return err
}

func readInto(input chan<- []byte, device io.Reader) {
	defer close(input)
	for buffer := make([]byte, 256); ; {
		count, err := device.Read(buffer)
		if err != nil {
			return
		}
		input <- append([]byte(nil), buffer[:count]...)
	}
}

// errSilence says that a wait ran out.
var errSilence = os.ErrDeadlineExceeded

// receive gives the next bytes to arrive. A nil timeout never runs out.
func (l *line) receive(ctx context.Context, timeout <-chan time.Time) ([]byte, error) {
	if unread := l.unread; len(unread) > 0 {
		l.unread = nil
		return unread, nil
	}
	select {
	case data, plugged := <-l.input:
		if !plugged {
			return nil, errUnplugged
		}
		return data, nil
	case <-timeout:
		return nil, errSilence
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// listenFor shows hear, which may be nil, all that arrives for a while.
func (l *line) listenFor(ctx context.Context, while time.Duration, hear func([]byte)) error {
	for timeout := time.After(while); ; {
		switch data, err := l.receive(ctx, timeout); {
		case errors.Is(err, errSilence):
			return nil
		case err != nil:
			return err
		case hear != nil:
			hear(data)
		}
	}
}

// send writes outside a call. A failure shows in the next read, or as a modem that does not reply.
func (l *line) send(text string) {
	stuck := time.AfterFunc(l.reply, l.device.interrupt)
	_, _ = l.device.Write([]byte(text))
	if !stuck.Stop() {
		l.device.discard()
	}
}

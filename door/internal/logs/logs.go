// Package logs keeps callers from filling the log: whatever they can cause is logged within a ration.
package logs

import (
	"context"
	"log/slog"
	"net/netip"
	"runtime/debug"
	"sync/atomic"

	"golang.org/x/time/rate"
)

// Logs are a door's logs.
type Logs struct {
	Log *slog.Logger
	// Strangers is for what anyone on the network can cause.
	Strangers *slog.Logger
	// Refusals have their own ration, so that other noise cannot hide them from fail2ban.
	refusals *slog.Logger
}

// New shares a log out.
func New(log *slog.Logger) *Logs {
	return &Logs{rationed(log.Handler(), playersRation), rationed(log.Handler(), strangersRation), rationed(log.Handler(), strangersRation)}
}

// ration is how many log lines are allowed: a burst, and then so many a second.
type ration struct {
	burst     int
	perSecond rate.Limit
}

// Anyone can take a handle, so even players' lines have a limit, though one far above real use.
var (
	strangersRation = ration{burst: 200, perSecond: 0.2}
	playersRation   = ration{burst: 5000, perSecond: 1}
)

// rationedLog drops lines beyond a ration, and says how many in the next that it lets through.
type rationedLog struct {
	slog.Handler
	ration  *rate.Limiter
	dropped *atomic.Int64
}

func rationed(handler slog.Handler, r ration) *slog.Logger {
	return slog.New(rationedLog{handler, rate.NewLimiter(r.perSecond, r.burst), new(atomic.Int64)})
}

func (l rationedLog) Handle(ctx context.Context, record slog.Record) error {
	if !l.ration.Allow() {
		l.dropped.Add(1)
		return nil
	}
	if dropped := l.dropped.Swap(0); dropped > 0 {
		record.AddAttrs(slog.Int64("lines_dropped", dropped))
	}
	return l.Handler.Handle(ctx, record)
}

// LogRefusal logs something that a stranger did wrong, within the ration. The address
// comes straight after the message, before anything that a caller typed, for fail2ban to match.
func (l *Logs) LogRefusal(way string, address netip.Addr, message string, details ...any) {
	l.refusals.Warn(message, append([]any{"address", Address(address), "way", way}, details...)...)
}

// Address is how the log gives an address, which may be unset.
func Address(address netip.Addr) string {
	if !address.IsValid() {
		return ""
	}
	return address.String()
}

// Recover is deferred to keep a panic in one call from ending the others.
func (l *Logs) Recover(way string) {
	if fault := recover(); fault != nil {
		l.Strangers.Error("call panicked", "way", way, "cause", fault, "stack", string(debug.Stack()))
	}
}

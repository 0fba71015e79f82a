package door

import (
	"context"
	"log/slog"
	"net/netip"
	"sync/atomic"

	"golang.org/x/time/rate"
)

// The ration of log lines that strangers can cause: a burst, then so many a second.
const (
	strangerBurst = 200
	strangerRate  = 0.2
)

// rationedLog drops lines beyond a ration, and says how many in the next that it lets through.
type rationedLog struct {
	slog.Handler
	ration  *rate.Limiter
	dropped *atomic.Int64
}

func newRationedLog(handler slog.Handler) rationedLog {
	return rationedLog{handler, rate.NewLimiter(strangerRate, strangerBurst), new(atomic.Int64)}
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
func (d *Door) LogRefusal(way string, address netip.Addr, message string, details ...any) {
	d.refusals.Warn(message, append([]any{"address", addressText(address), "way", way}, details...)...)
}

func addressText(address netip.Addr) string {
	if !address.IsValid() {
		return ""
	}
	return address.String()
}

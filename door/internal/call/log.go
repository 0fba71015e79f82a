package call

import (
	"context"
	"log/slog"
	"net/netip"
	"sync/atomic"

	"golang.org/x/time/rate"
)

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
func (d *Server) LogRefusal(way string, address netip.Addr, message string, details ...any) {
	d.refusals.Warn(message, append([]any{"address", addressText(address), "way", way}, details...)...)
}

func addressText(address netip.Addr) string {
	if !address.IsValid() {
		return ""
	}
	return address.String()
}

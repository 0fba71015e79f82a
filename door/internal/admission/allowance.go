package admission

import (
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"porthole/internal/accounts"
)

// allowances gives each connection or call so much of something: a burst, and then so much a second.
// Hanging up refills nothing, as one that has been drawn on goes to the next from the same address.
type allowances struct {
	perSecond, burst int

	mu   sync.Mutex
	used map[netip.Prefix][]*rate.Limiter
}

// Allowance is what one connection or call may still do without waiting. Nil has no limit.
type Allowance struct {
	bucket  *rate.Limiter
	from    *allowances
	address netip.Addr
}

func (all *allowances) take(address netip.Addr) *Allowance {
	if all.perSecond == 0 {
		return nil
	}
	all.mu.Lock()
	defer all.mu.Unlock()
	source := accounts.Neighbourhood(address)
	if used := all.used[source]; len(used) > 0 && counted(address) {
		bucket := used[0]
		all.forget(source, bucket)
		return &Allowance{bucket, all, address}
	}
	return &Allowance{rate.NewLimiter(rate.Limit(all.perSecond), all.burst), all, address}
}

// counted reports whether an address has limits of its own. Loopback may be everyone who comes by a tunnel.
func counted(address netip.Addr) bool { return address.IsValid() && !address.IsLoopback() }

func (all *allowances) forget(source netip.Prefix, bucket *rate.Limiter) {
	all.used[source] = slices.DeleteFunc(all.used[source], func(other *rate.Limiter) bool { return other == bucket })
	if len(all.used[source]) == 0 {
		delete(all.used, source)
	}
}

// leastWait has a flood served in batches, as waking for each small read would cost more than the reading.
const leastWait = 25 * time.Millisecond

// Spend waits until so much more is allowed, and reports whether the allowance is running low.
func (a *Allowance) Spend(amount int) (low bool) {
	if a == nil {
		return false
	}
	now := time.Now()
	if wait := a.bucket.ReserveN(now, min(amount, a.from.burst)).DelayFrom(now); wait > 0 {
		time.Sleep(max(wait, leastWait))
	}
	return a.bucket.Tokens() < float64(a.from.burst)/2
}

// Return ends the use of an allowance.
func (a *Allowance) Return() {
	if a == nil || !counted(a.address) {
		return
	}
	all, source := a.from, accounts.Neighbourhood(a.address)
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.used == nil {
		all.used = map[netip.Prefix][]*rate.Limiter{}
	}
	all.used[source] = append(all.used[source], a.bucket)
	time.AfterFunc(time.Duration(all.burst/all.perSecond+1)*time.Second, func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		// If it is not full by now, a later user's timer is running.
		if a.bucket.Tokens() >= float64(all.burst) {
			all.forget(source, a.bucket)
		}
	})
}

// Lines gives a new call its allowance of lines.
func (l *Limiter) Lines(address netip.Addr) *Allowance { return l.lines.take(address) }

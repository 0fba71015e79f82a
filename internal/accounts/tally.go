package accounts

import (
	"maps"
	"net/netip"
	"sync"
	"time"
)

// Neighbourhood is what limits count an address as. One IPv6 customer has a whole /64.
func Neighbourhood(address netip.Addr) netip.Prefix {
	address = address.Unmap()
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix
}

// Tally counts what each key has done lately. A count is forgotten a window after it began.
type Tally[K comparable] struct {
	Window time.Duration

	mu     sync.Mutex
	counts map[K]windowCount
	swept  time.Time
}

type windowCount struct {
	count int
	since time.Time
}

// Add changes a key's count and returns the result.
func (t *Tally[K]) Add(key K, change int) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	expired := func(_ K, c windowCount) bool { return now.Sub(c.since) >= t.Window }
	if t.counts == nil {
		t.counts = map[K]windowCount{}
	}
	if now.Sub(t.swept) >= t.Window {
		maps.DeleteFunc(t.counts, expired)
		t.swept = now
	}
	entry := t.counts[key]
	if expired(key, entry) {
		entry = windowCount{since: now}
	}
	if entry.count += change; entry.count > 0 {
		t.counts[key] = entry
	} else {
		delete(t.counts, key)
	}
	return entry.count
}

package call

import (
	"cmp"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"porthole/config"
	"porthole/door/internal/feature"
	"porthole/internal/accounts"
	"porthole/internal/presence"
)

// roster is this process's calls, and its word to other processes on who they are.
type roster struct {
	dataDir string
	log     *slog.Logger
	open    sync.WaitGroup

	mu       sync.Mutex
	all      map[*call]struct{}
	byPlayer map[accounts.PlayerID][]*call
	closed   bool
	publish  *time.Timer // not nil while a change has yet to be published

	// listMu keeps lists in order on their way to the disk.
	listMu sync.Mutex
	list   *presence.List

	// cached is the last list of everyone, which serves until it is stale.
	cached struct {
		sync.Mutex
		calls []presence.Call
		stale time.Time
	}
}

func newRoster(dataDir string, log *slog.Logger) *roster {
	return &roster{dataDir: dataDir, log: log, list: presence.NewList(dataDir), all: map[*call]struct{}{}, byPlayer: map[accounts.PlayerID][]*call{}}
}

func (r *roster) add(c *call) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.closed {
		r.all[c] = struct{}{}
		r.open.Add(1)
	}
	return !r.closed
}

func (r *roster) remove(c *call) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.all, c)
	if player := c.presence.Player; player != 0 {
		if r.byPlayer[player] = slices.DeleteFunc(r.byPlayer[player], func(other *call) bool { return other == c }); len(r.byPlayer[player]) == 0 {
			delete(r.byPlayer, player)
		}
	}
	if c.presence.Name != "" {
		r.changed()
	}
	r.open.Done()
}

// identify says whose a call is. If that puts the account over its limit, it gives the
// account's oldest call, to be ended: that one may be dead, and must not lock its player out.
func (r *roster) identify(c *call, account accounts.Account, most config.Count) (displaced *call) {
	r.mu.Lock()
	defer r.mu.Unlock()
	c.presence.Player, c.presence.Name = account.ID, account.Name()
	r.changed()
	if account.ID == 0 {
		c.presence.Name = accounts.Guest
		return nil
	}
	calls := append(r.byPlayer[account.ID], c)
	if most.Exceeded(len(calls)) {
		displaced, calls = calls[0], calls[1:]
	}
	r.byPlayer[account.ID] = calls
	return displaced
}

// describe changes what others are told of a call.
func (r *roster) describe(c *call, edit func(*presence.Call)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	edit(&c.presence)
	r.changed()
}

// changed has the list published soon. A long list waits longer, so that a crowd's comings and goings cost little.
func (r *roster) changed() {
	const soon, perCall = 50 * time.Millisecond, 200 * time.Microsecond
	if r.publish == nil && !r.closed {
		r.publish = time.AfterFunc(soon+time.Duration(len(r.all))*perCall, r.publishNow)
	}
}

func (r *roster) publishNow() {
	r.listMu.Lock()
	defer r.listMu.Unlock()
	r.mu.Lock()
	closed := r.closed
	r.publish = nil
	r.mu.Unlock()
	if closed {
		return
	}
	if err := r.list.Publish(r.here()); err != nil {
		r.log.Debug("cannot list who is on", "cause", err)
	}
}

func (r *roster) here() []presence.Call {
	r.mu.Lock()
	defer r.mu.Unlock()
	list := make([]presence.Call, 0, len(r.all))
	for c := range r.all {
		if c.presence.Name != "" {
			list = append(list, c.presence)
		}
	}
	return list
}

// Everyone shares the list of a crowd for a while, so that asking again and again costs the others little.
func (r *roster) Everyone() []presence.Call {
	const crowd, perCall = 200, 100 * time.Microsecond
	r.cached.Lock()
	defer r.cached.Unlock()
	if time.Now().Before(r.cached.stale) {
		return r.cached.calls
	}
	calls, err := presence.All(r.dataDir, r.list)
	if err != nil {
		r.log.Debug("cannot read who is on", "cause", err)
	}
	calls = presence.DropLeftOver(append(calls, r.here()...))
	interest := func(call presence.Call) int {
		return min(len(call.Game), 1) + 2*int(min(call.Player, 1))
	}
	slices.SortFunc(calls, func(a, b presence.Call) int {
		return cmp.Or(interest(b)-interest(a), b.Since.Compare(a.Since))
	})
	if r.cached.calls = nil; len(calls) >= crowd {
		r.cached.calls, r.cached.stale = calls, time.Now().Add(time.Duration(len(calls))*perCall)
	}
	return calls
}

func (r *roster) Calls(player accounts.PlayerID) (calls []feature.Call) {
	for _, c := range r.calls(player) {
		calls = append(calls, c)
	}
	return calls
}

// emptied is closed when every call has ended.
func (r *roster) emptied() <-chan struct{} {
	done := make(chan struct{})
	go func() {
		r.open.Wait()
		close(done)
	}()
	return done
}

// calls gives one player's calls, or with 0, every call.
func (r *roster) calls(player accounts.PlayerID) []*call {
	r.mu.Lock()
	defer r.mu.Unlock()
	if player != 0 {
		return slices.Clone(r.byPlayer[player])
	}
	return slices.Collect(maps.Keys(r.all))
}

// close takes no more calls, and gives those that are on.
func (r *roster) close() []*call {
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	return r.calls(0)
}

func (r *roster) withdraw() {
	r.listMu.Lock()
	defer r.listMu.Unlock()
	r.list.Close()
}

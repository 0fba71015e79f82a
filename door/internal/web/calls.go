package web

import (
	"crypto/rand"
	"net/netip"
	"sync"
	"time"

	"porthole/door/internal/call"
	"porthole/internal/accounts"
)

// switchboard is the calls that a browser could return to, by token.
type switchboard struct {
	byToken sync.Map
}

func (b *switchboard) find(token string) *pageConsole {
	found, _ := b.byToken.Load(token)
	c, _ := found.(*pageConsole)
	return c
}

// longestAway gives the call from a neighbourhood that has been longest without a browser, if any is.
func (b *switchboard) longestAway(source netip.Prefix) (longest *pageConsole) {
	earliest := time.Now()
	for _, value := range b.byToken.Range {
		c := value.(*pageConsole)
		if c.source != source {
			continue
		}
		if since := c.awaySince(); !since.IsZero() && !since.After(earliest) {
			longest, earliest = c, since
		}
	}
	return longest
}

// begin starts a call on a socket. The error is fit to show.
func (s *server) begin(k *socket, caller call.Caller, first hello) (*pageConsole, error) {
	c := newPageConsole(s, rand.Text(), accounts.Neighbourhood(caller.Address))
	release, err := s.admit(c, caller.Address)
	if err != nil {
		return nil, err
	}
	stub := s.tickets.newStub()
	if caller.Account, caller.Game = stub.redeem(first.Ticket); caller.Account == nil || first.Game != "" {
		caller.Game = first.Game
	}
	caller.Returning = caller.Game != "" && first.Game == ""
	caller.Whereabouts = func(account accounts.Account, game string) { c.setTicket(stub.issue(account, game)) }
	caller.Ending = func(cutOff bool) {
		if !cutOff {
			stub.void()
		}
	}
	c.followSeat(&caller, first)
	c.attach(k, 0)
	s.calls.byToken.Store(c.token, c)
	go func() {
		defer close(c.released)
		defer release()
		defer s.calls.byToken.Delete(c.token)
		s.Serve(c, caller)
	}()
	return c, nil
}

// admit finds a line for a call. Tabs that were closed must not lock their owner out, so one of those gives way.
func (s *server) admit(c *pageConsole, address netip.Addr) (release func(), err error) {
	if !s.HasRoom(address) {
		if away := s.calls.longestAway(c.source); away != nil {
			away.hangUp()
			select {
			case <-away.released:
			case <-time.After(time.Second):
			}
		}
	}
	return s.Admit(dropper{c}, way, address)
}

// dropper lets the door cut a call off.
type dropper struct{ page *pageConsole }

func (d dropper) Close() error {
	d.page.hangUp()
	return nil
}

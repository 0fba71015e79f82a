package sshd

import (
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"porthole/door/internal/call"
	"porthole/internal/accounts"
	"porthole/internal/records"
)

// connection is one client. Who it is travels in the permissions of the one method
// that succeeded, never here, so nothing that was merely tried can count.
type connection struct {
	net.Conn
	way  *Way
	from netip.Addr

	keyRefused, told bool
	hasSession, dead atomic.Bool
}

func (c *connection) Read(data []byte) (int, error) {
	count, err := c.Conn.Read(data)
	if err != nil {
		c.dead.Store(true)
	}
	return count, err
}

type (
	connectionKey struct{}
	callerKey     struct{}
)

// SetDeadline keeps gliderlabs/ssh from clearing the login deadline before each read and write.
func (*connection) SetDeadline(time.Time) error { return nil }

func (c *connection) caller() call.Caller { return call.Caller{Way: c.way.Name(), Address: c.from} }

func admit(caller call.Caller) (*gossh.Permissions, error) {
	return &gossh.Permissions{ExtraData: map[any]any{callerKey{}: caller}}, nil
}

// find says who a user name would be once proved: an account, a guest, or someone who has yet to register.
func (c *connection) find(meta gossh.ConnMetadata) (call.Caller, error) {
	caller := c.caller()
	if caller.Guest = accounts.IsGuest(meta.User()); caller.Guest {
		return caller, nil
	}
	account, err := c.way.door.Accounts.Find(meta.User())
	if errors.Is(err, records.ErrNotFound) {
		caller.Handle = meta.User()
		return caller, nil
	}
	caller.Account = &account
	return caller, err
}

func (c *connection) withNothing(meta gossh.ConnMetadata) (*gossh.Permissions, error) {
	if !accounts.IsGuest(meta.User()) {
		return nil, errDenied
	}
	caller := c.caller()
	caller.Guest = true
	return admit(caller)
}

// offerKey says whether a key would do. It grants nothing, as the client may not hold it.
func (c *connection) offerKey(meta gossh.ConnMetadata, key gossh.PublicKey) (*gossh.Permissions, error) {
	_, err := c.withKey(meta, key, nil, "")
	return &gossh.Permissions{}, err
}

func (c *connection) withKey(meta gossh.ConnMetadata, key gossh.PublicKey, _ *gossh.Permissions, _ string) (*gossh.Permissions, error) {
	caller, err := c.find(meta)
	_, expires := key.(*gossh.Certificate) // so the handle goes to the key itself, which clients offer too
	if err != nil || expires || (caller.Account != nil && !slices.Contains(caller.Account.Keys, accounts.KeyText(key))) {
		c.keyRefused = true
		return nil, errDenied
	}
	caller.Key = accounts.KeyText(key)
	return admit(caller)
}

// withPassword never makes an account, or scanners would: a new handle registers on the screen.
func (c *connection) withPassword(meta gossh.ConnMetadata, password []byte) (*gossh.Permissions, error) {
	caller, err := c.find(meta)
	switch {
	case err != nil:
	case caller.Account != nil:
		err = c.way.door.CheckPassword(caller, *caller.Account, accounts.Password{Text: string(password)})
	case !caller.Guest:
		if err = accounts.CheckHandle(caller.Handle); err != nil {
			c.way.door.LogRefusal(caller.Way, c.from, "login failed", "cause", "no such handle")
		}
	}
	if errors.Is(err, accounts.ErrTooManyTries) {
		return nil, &gossh.BannerError{Err: err, Message: err.Error() + "\r\n"}
	} else if err != nil {
		return nil, err
	}
	return admit(caller)
}

// withQuestions lets a new handle through to the screen unasked, and tells the caller of a taken one what to do.
func (c *connection) withQuestions(meta gossh.ConnMetadata, ask gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
	caller, err := c.find(meta)
	if err != nil {
		return nil, err
	} else if caller.Account == nil {
		// RFC 4256 allows a round with no questions, and some clients insist on one round.
		if _, err := ask("", "", nil, nil); err != nil {
			return nil, err
		}
		return admit(caller)
	}
	advice := accounts.Taken(*caller.Account).Advising(c.way.door.Settings().Guests)
	if caller.Account.Password == "" {
		if _, _ = ask("", advice, nil, nil); c.keyRefused {
			// The client would go on to ask for passwords that cannot work.
			_ = c.Close()
		}
		return nil, errDenied
	}
	if c.told {
		advice = ""
	}
	c.told = true
	answers, err := ask("", advice, []string{"Password: "}, []bool{false})
	if err != nil || len(answers) != 1 {
		return nil, errDenied
	}
	return c.withPassword(meta, []byte(answers[0]))
}

package config

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"
)

// Board is a BBS that may vouch for callers by RLogin.
type Board struct {
	Addresses []Network `toml:"addresses"`
	Tag       Tag       `toml:"tag"`
	Secret    string    `toml:"secret"`
	// IdleTime, if set, takes the place of [Limits.IdleTime] for its callers.
	IdleTime *Duration `toml:"idle_time"`
	Screen
}

// CallsFrom reports whether the board may call from an address. With none listed, its secret is its only proof.
func (b Board) CallsFrom(address netip.Addr) bool {
	return len(b.Addresses) == 0 || slices.ContainsFunc(b.Addresses, func(n Network) bool { return n.Contains(address.WithZone("")) })
}

// Network is one address, or a range of them.
type Network struct{ netip.Prefix }

// UnmarshalText reads "192.0.2.7" or "10.0.0.0/8".
func (n *Network) UnmarshalText(text []byte) error {
	address, err := netip.ParseAddr(tidy(text))
	if address = address.Unmap(); err == nil {
		n.Prefix = netip.PrefixFrom(address, address.BitLen())
	} else if n.Prefix, err = netip.ParsePrefix(tidy(text)); err != nil {
		return fmt.Errorf(`%q is not an IP address or a range; write one such as "192.0.2.7" or "10.0.0.0/8"`, text)
	}
	return nil
}

// Tag is what a board puts before each handle, in lower case and without its brackets.
type Tag string

// UnmarshalText reads "TIDE" or "[TIDE]".
func (t *Tag) UnmarshalText(text []byte) error {
	tag := strings.TrimSuffix(strings.TrimPrefix(tidy(text), "["), "]")
	if strings.ContainsFunc(tag, func(r rune) bool { return r <= ' ' || r > '~' || r == '[' || r == ']' }) {
		return fmt.Errorf(`%q is not a tag; write a few ASCII letters or digits, such as "TIDE"`, text)
	}
	*t = Tag(tag)
	return nil
}

// shortestLoneSecret is for a board that may call from anywhere, so that anyone may guess at its secret.
const shortestLoneSecret = 16

func (s *Settings) checkBoards() error {
	names := slices.Sorted(maps.Keys(s.Boards))
	for i, name := range names {
		board := s.Boards[name]
		if len(board.Addresses) == 0 && len(board.Secret) < shortestLoneSecret {
			return wrong(fmt.Sprintf("give the board its addresses, or a secret of %d characters or more", shortestLoneSecret), "boards", name)
		}
		for _, earlier := range names[:i] {
			if other := s.Boards[earlier]; board.sharesAddressWith(other) && (!board.standsApartFrom(other) || !other.standsApartFrom(board)) {
				return wrong("this board and "+earlier+" may call from one address; give each a tag or a secret of its own", "boards", name)
			}
		}
	}
	return nil
}

func (b Board) sharesAddressWith(other Board) bool {
	return len(b.Addresses) == 0 || len(other.Addresses) == 0 || slices.ContainsFunc(b.Addresses, func(ours Network) bool {
		return slices.ContainsFunc(other.Addresses, func(theirs Network) bool { return ours.Overlaps(theirs.Prefix) })
	})
}

// standsApartFrom reports whether no handle that one of its callers could choose would pass for the other board's.
func (b Board) standsApartFrom(other Board) bool {
	switch {
	case b.Secret != other.Secret && (b.Secret != "" || len(other.Addresses) == 0):
		return true
	case b.Secret == other.Secret && other.Tag == "":
		return false
	}
	return b.Tag != "" && b.Tag != other.Tag
}

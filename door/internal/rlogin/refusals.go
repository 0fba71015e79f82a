package rlogin

import (
	"maps"
	"net/netip"
	"slices"
	"strings"

	"porthole/config"
)

// refusal is why a call is from no known board. It is for the log: a stranger is not told how near a guess came.
type refusal struct{ cause, cure string }

var (
	errAddress  = &refusal{"no board has that address", "add it to the board's addresses"}
	errSecret   = &refusal{"the secret is wrong", "send the secret alone in the first field (Synchronet: -c SECRET, with no -h)"}
	errTag      = &refusal{"the tag is missing, or is not that board's", "send [TAG]handle in the second field, or remove tag"}
	errTagAlone = &refusal{"a tag came with no handle", "send the handle after it (Synchronet: -s [TAG] -s %a)"}
)

// diagnose says what is amiss for the board that a call means to be from, or for each that it may be.
func diagnose(boards map[string]config.Board, from netip.Addr, h handshake) *refusal {
	var causes, cures []string
	for _, name := range suspects(boards, from, h) {
		board, fault := boards[name], errTag
		if !board.CallsFrom(from) {
			fault = &refusal{"the address is not that board's", errAddress.cure}
		} else if board.Secret != "" && !sameSecret(board.Secret, h.proof) {
			fault = errSecret
		}
		if causes = append(causes, name+": "+fault.cause); !slices.Contains(cures, fault.cure) {
			cures = append(cures, fault.cure)
		}
	}
	switch {
	case causes != nil:
	case slices.ContainsFunc(slices.Collect(maps.Values(boards)), func(b config.Board) bool { return len(b.Addresses) == 0 }):
		return &refusal{"no board has that address or that secret", errAddress.cure + "; or " + errSecret.cure}
	default:
		return errAddress
	}
	return &refusal{strings.Join(causes, "; "), strings.Join(cures, "; or ")}
}

// suspects gives the boards that the call's best clue points to: its secret, its tag, or else its address.
func suspects(boards map[string]config.Board, from netip.Addr, h handshake) []string {
	tag, _ := cutTag(h.player)
	for _, fits := range []func(config.Board) bool{
		func(b config.Board) bool { return b.Secret != "" && sameSecret(b.Secret, h.proof) },
		func(b config.Board) bool { return b.Tag != "" && (b.Tag == tag || hasBareTag(h, b.Tag)) },
		func(b config.Board) bool { return len(b.Addresses) > 0 && b.CallsFrom(from) },
	} {
		if names := slices.DeleteFunc(slices.Sorted(maps.Keys(boards)), func(name string) bool { return !fits(boards[name]) }); len(names) > 0 {
			return names
		}
	}
	return nil
}

package rlogin

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"maps"
	"net/netip"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"porthole/config"
	"porthole/internal/accounts"
)

// LocalBoard is the board of callers from this machine, where the settings name none.
const LocalBoard = "rlogin"

// identify finds the board that a call is from, and the handle that it vouches for.
// The settings have been checked, so that at most one board fits.
func identify(boards map[string]config.Board, from netip.Addr, h handshake) (board, handle string, refused *refusal) {
	tag, untagged := cutTag(h.player)
	if len(boards) == 0 && from.IsLoopback() {
		return LocalBoard, decode(untagged), nil
	}
	for name, board := range provedBoards(boards, from, h.proof) {
		switch {
		case board.Tag == "" && !isTagOfAny(boards, tag):
			// Brackets are then part of the handle, or "[x]Ada" could play as Ada.
			return name, decode(h.player), nil
		case board.Tag == "":
		case board.Tag == tag:
			return name, decode(untagged), nil
		case hasBareTag(h, board.Tag):
			return name, decode(h.proof), nil
		}
	}
	return "", "", diagnose(boards, from, h)
}

// aliasOf gives a caller's name as it was sent. Where no board is named, nothing says whether a tag is the board's or the caller's own.
func aliasOf(boards map[string]config.Board, h handshake, handle string) accounts.Alias {
	alias := accounts.Alias{Text: handle}
	if _, untagged := cutTag(h.player); len(boards) == 0 {
		alias.Tag = cmp.Or(decode(strings.TrimSuffix(h.player, untagged)), accounts.NoTag)
	}
	return alias
}

// provedBoards gives the boards that an address and a first field are proof of. A call that
// brings one board's secret is that board's alone, even if a neighbour at its address needs none.
func provedBoards(boards map[string]config.Board, from netip.Addr, proof string) map[string]config.Board {
	there := maps.Clone(boards)
	maps.DeleteFunc(there, func(_ string, board config.Board) bool { return !board.CallsFrom(from) })
	for _, secret := range []string{proof, ""} {
		proved := maps.Clone(there)
		maps.DeleteFunc(proved, func(_ string, board config.Board) bool { return !sameSecret(board.Secret, secret) })
		if len(proved) > 0 {
			return proved
		}
	}
	return nil
}

// sameSecret compares digests, so that the time taken tells nothing of a secret's letters.
func sameSecret(a, b string) bool {
	digestA, digestB := sha256.Sum256([]byte(a)), sha256.Sum256([]byte(b))
	return subtle.ConstantTimeCompare(digestA[:], digestB[:]) == 1
}

// cutTag splits "[TAG]handle". With no tag, the whole is the handle.
func cutTag(player string) (tag config.Tag, handle string) {
	inside, opened := strings.CutPrefix(strings.TrimLeftFunc(player, unicode.IsSpace), "[")
	if inside, handle, closed := strings.Cut(inside, "]"); opened && closed && strings.TrimSpace(handle) != "" {
		return config.Tag(strings.ToLower(inside)), handle
	}
	return "", player
}

// isTagAlone knows a board that sends "[TAG]" for everyone, who would all be one player.
func isTagAlone(player string) bool {
	player = strings.TrimSpace(player)
	return strings.HasPrefix(player, "[") && strings.Index(player, "]") == len(player)-1
}

// hasBareTag knows ENiGMA½'s "TAGhandle" by the handle alone being in the first field.
func hasBareTag(h handshake, tag config.Tag) bool {
	before, found := strings.CutSuffix(h.player, h.proof)
	return found && strings.EqualFold(before, string(tag))
}

func isTagOfAny(boards map[string]config.Board, tag config.Tag) bool {
	for _, board := range boards {
		if tag != "" && board.Tag == tag {
			return true
		}
	}
	return false
}

// decode reads a handle, which ENiGMA½ sends as UTF-8 and older boards as CP437.
func decode(field string) string {
	if !utf8.ValidString(field) {
		field, _ = charmap.CodePage437.NewDecoder().String(field)
	}
	return field
}

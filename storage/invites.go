package storage

import (
	"crypto/rand"
	"slices"
	"strings"
	"time"
)

const invitePrefix = "invite/"

// Invite is a code that has yet to be used.
type Invite struct {
	Code string
	Made time.Time
}

// inviteKey lets a code be typed in any letter case, with or without its dash.
func inviteKey(code string) []byte {
	return []byte(invitePrefix + strings.ToUpper(strings.NewReplacer("-", "", " ", "").Replace(code)))
}

// NewInvite makes a code that lets one caller register.
func (tx *Tx) NewInvite(now time.Time) string {
	code := withDash(rand.Text()[:10])
	tx.putJSON(metaBucket, inviteKey(code), now)
	return code
}

// UseInvite spends a code, and reports whether it was good.
func (tx *Tx) UseInvite(code string) bool {
	good := tx.get(metaBucket, inviteKey(code)) != nil
	tx.delete(metaBucket, inviteKey(code))
	return good
}

// Invites gives the unused codes, oldest first.
func (tx *Tx) Invites() ([]Invite, error) {
	var invites []Invite
	for key, data := range tx.scan(metaBucket, []byte(invitePrefix)) {
		made, err := decode[time.Time](metaBucket, key, data)
		if err != nil {
			return nil, err
		}
		invites = append(invites, Invite{withDash(string(key[len(invitePrefix):])), made})
	}
	slices.SortStableFunc(invites, func(a, b Invite) int { return a.Made.Compare(b.Made) })
	return invites, nil
}

func withDash(code string) string { return code[:len(code)/2] + "-" + code[len(code)/2:] }

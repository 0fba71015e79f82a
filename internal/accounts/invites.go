package accounts

import (
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"porthole/internal/records"
	"porthole/storage"
)

// Invite is a code that has yet to be used.
type Invite struct {
	Code string
	Made time.Time
}

// inviteKey lets a code be typed in any letter case, with or without its dash.
func inviteKey(code string) []byte {
	return []byte(strings.ToUpper(strings.NewReplacer("-", "", " ", "").Replace(code)))
}

// NewInvite makes a code that lets one caller register.
func NewInvite(tx *storage.Tx, now time.Time) string {
	code := withDash(rand.Text()[:10])
	records.Put(tx, invitesBucket, inviteKey(code), now)
	return code
}

// UseInvite spends a code, and reports whether it was good.
func UseInvite(tx *storage.Tx, code string) bool {
	good := tx.Get(invitesBucket, inviteKey(code)) != nil
	tx.Delete(invitesBucket, inviteKey(code))
	return good
}

// Invites gives the unused codes, oldest first.
func Invites(tx *storage.Tx) ([]Invite, error) {
	var invites []Invite
	for key, data := range tx.Scan(invitesBucket, nil) {
		made, err := records.Decode[time.Time](invitesBucket, key, data)
		if err != nil {
			return nil, err
		}
		invites = append(invites, Invite{withDash(string(key)), made})
	}
	slices.SortStableFunc(invites, func(a, b Invite) int { return a.Made.Compare(b.Made) })
	return invites, nil
}

func withDash(code string) string { return code[:len(code)/2] + "-" + code[len(code)/2:] }

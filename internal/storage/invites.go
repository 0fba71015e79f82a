package storage

import (
	"crypto/rand"
	"strings"
	"time"
)

// inviteKey lets a code be typed in any letter case, with or without its dash.
func inviteKey(code string) []byte {
	return []byte("invite/" + strings.ToUpper(strings.NewReplacer("-", "", " ", "").Replace(code)))
}

// NewInvite makes a code that lets one caller register.
func (tx *Tx) NewInvite(now time.Time) string {
	random := rand.Text()
	code := random[:5] + "-" + random[5:10]
	tx.putJSON(metaBucket, inviteKey(code), now)
	return code
}

// UseInvite spends a code, and reports whether it was good.
func (tx *Tx) UseInvite(code string) bool {
	good := tx.get(metaBucket, inviteKey(code)) != nil
	tx.delete(metaBucket, inviteKey(code))
	return good
}

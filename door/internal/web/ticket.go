package web

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
	"time"

	"porthole/door/internal/call"
	"porthole/internal/accounts"
	"porthole/storage"
)

// ticketTime is how long after a prompt its ticket is good.
const ticketTime = time.Hour

// tickets let a player back in after a restart, with no password. Each prompt comes with one.
//
// A process refuses its own, so that a call which it has ended stays ended. The account's
// password hash is part of the signature, so that changing the password voids them all.
type tickets struct {
	door    *call.Server
	secret  []byte
	process string
}

func (t *tickets) init(d *call.Server) (err error) {
	t.door, t.process = d, rand.Text()
	t.secret, err = storage.Read(d.Store, func(tx *storage.Tx) ([]byte, error) { return tx.Secret(), nil })
	return err
}

func (t *tickets) sign(claim string, account accounts.Account) string {
	mac := hmac.New(sha256.New, t.secret)
	fmt.Fprintf(mac, "web ticket\x00%s\x00%s", claim, account.Password)
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

const claimFormat = "%d %d %s %q"

// issue gives a ticket back to a game, or with none, to the lobby. Guests get none.
func (t *tickets) issue(account accounts.Account, game string) string {
	if account.ID == 0 || account.Password == "" {
		return ""
	}
	claim := fmt.Sprintf(claimFormat, account.ID, t.door.Host.Clock().Add(ticketTime).Unix(), t.process, game)
	return t.sign(claim, account) + " " + claim
}

// redeem gives the account of a good ticket, or nil.
func (t *tickets) redeem(ticket string) (_ *accounts.Account, game string) {
	var player accounts.PlayerID
	var expires int64
	var process string
	signature, claim, _ := strings.Cut(ticket, " ")
	if _, err := fmt.Sscanf(claim, claimFormat, &player, &expires, &process, &game); err != nil || process == t.process || t.door.Host.Clock().Unix() > expires {
		return nil, ""
	}
	account, err := storage.Read(t.door.Store, func(tx *storage.Tx) (accounts.Account, error) { return accounts.Get(tx, player) })
	if err != nil || !hmac.Equal([]byte(signature), []byte(t.sign(claim, account))) {
		return nil, ""
	}
	return &account, game
}

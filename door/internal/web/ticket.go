package web

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"porthole/door/internal/call"
	"porthole/internal/accounts"
	"porthole/internal/files"
	"porthole/storage"
)

const (
	// ticketTime is how long after a prompt its ticket is good.
	ticketTime = time.Hour
	// stubsFolder is in the data folder, and in no backup, so a restore cannot bring back a ticket that was voided.
	stubsFolder = "tickets"
	// stubLag is how far a stub's date may fall behind its last ticket's.
	stubLag = time.Minute
)

// tickets let a player back in after a restart, with no password. Each prompt comes with one.
//
// A ticket is good only while its stub, an empty file, is there, and only a call that is cut off by
// the end of its process leaves one. The account's epoch is signed too, so whatever ends its calls voids its tickets.
type tickets struct {
	door    *call.Server
	secret  []byte
	process string
	folder  string
}

func (t *tickets) init(d *call.Server) (err error) {
	t.door, t.process, t.folder = d, rand.Text(), filepath.Join(d.Settings().DataDir, stubsFolder)
	files.RemoveOld(t.folder, time.Now().Add(-ticketTime-stubLag), "*")
	t.secret, err = storage.Read(d.Store, func(tx *storage.Tx) ([]byte, error) { return tx.Secret(), nil })
	return err
}

func (t *tickets) sign(claim string, account accounts.Account) string {
	mac := hmac.New(sha256.New, t.secret)
	// After a restore a player's number can be given again, but never with the same password's salt.
	fmt.Fprintf(mac, "web ticket\x00%s\x00%d\x00%s", claim, account.Epoch, account.Password)
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

// stub is what the tickets of one login have in common, through any number of restarts.
type stub struct {
	*tickets
	name  string
	dated time.Time
}

func (t *tickets) newStub() *stub { return &stub{tickets: t, name: rand.Text()} }

func (s *stub) path() string { return filepath.Join(s.folder, s.name) }

const claimFormat = "%d %d %s %s %q"

// issue gives a ticket back to a game, or with none, to the lobby. Guests get none.
// If the stub cannot be written the ticket is no good, and the player is asked for their password.
func (s *stub) issue(account accounts.Account, game string) string {
	if account.ID == 0 || account.Password == "" {
		return ""
	}
	if now := time.Now(); s.dated.IsZero() {
		_, _, s.dated = files.MakeSubfolder(s.folder), files.Touch(s.path()), now
	} else if now.Sub(s.dated) >= stubLag {
		_, s.dated = os.Chtimes(s.path(), now, now), now
	}
	claim := fmt.Sprintf(claimFormat, account.ID, s.door.Host.Clock().Add(ticketTime).Unix(), s.process, s.name, game)
	return s.sign(claim, account) + " " + claim
}

// void makes every ticket of the stub worthless.
func (s *stub) void() { _ = os.Remove(s.path()) }

// redeem gives the account of a good ticket, or nil, and takes over its stub. A process refuses its own: those calls are found by their tokens.
func (s *stub) redeem(ticket string) (_ *accounts.Account, game string) {
	var player accounts.PlayerID
	var expires int64
	var process, name string
	signature, claim, _ := strings.Cut(ticket, " ")
	if _, err := fmt.Sscanf(claim, claimFormat, &player, &expires, &process, &name, &game); err != nil || process == s.process || s.door.Host.Clock().Unix() > expires {
		return nil, ""
	}
	account, err := storage.Read(s.door.Store, func(tx *storage.Tx) (accounts.Account, error) { return accounts.Get(tx, player) })
	if err != nil || !hmac.Equal([]byte(signature), []byte(s.sign(claim, account))) {
		return nil, ""
	}
	info, err := os.Stat(filepath.Join(s.folder, name))
	if err != nil {
		return nil, ""
	}
	s.name, s.dated = name, info.ModTime()
	return &account, game
}

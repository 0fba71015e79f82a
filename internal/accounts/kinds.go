package accounts

import (
	"bytes"
	"errors"
	"fmt"
	"time"

	"porthole/config"
	"porthole/internal/records"
	"porthole/storage"
)

// Kinds are the records of accounts and invite codes. Only what knows of saves and scores can
// tell whether a player who is long gone may be let go, so that is given.
func Kinds(keep config.Keep, absent func(tx *storage.Tx, account Account, today time.Time) error) []storage.Kind {
	expire := func(tx *storage.Tx, key []byte, today time.Time) error {
		account, err := records.Get[Account](tx, Bucket, key)
		if err != nil || !records.Outlived(account.Created, keep.AbsentPlayers, today) || !records.Outlived(account.LastCall, keep.AbsentPlayers, today) {
			return err
		}
		return absent(tx, account, today)
	}
	return []storage.Kind{
		{Bucket: Bucket, Check: checkAccount, Forget: forget, Expire: records.ExpireEach(Bucket, expire)},
		{Bucket: handlesBucket, Check: checkHandle},
		{
			Bucket: invitesBucket, Since: 2, Check: records.Readable[time.Time](invitesBucket),
			Expire: records.ExpireDated(invitesBucket, keep.Invites, func(made time.Time) time.Time { return made }),
		},
	}
}

func forget(tx *storage.Tx, owner uint64) error {
	account, err := Get(tx, PlayerID(owner))
	tx.Delete(handlesBucket, handleKey(account.Handle, account.Board))
	tx.Delete(Bucket, records.Key(owner, ""))
	return err
}

// Owner names a record's player for a check, and gives an error if there is no such player.
func Owner(tx *storage.Tx, player PlayerID) (string, error) {
	account, err := Get(tx, player)
	if err != nil {
		return fmt.Sprint("player ", player), errors.New("has no account")
	}
	return account.Name(), nil
}

func checkAccount(tx *storage.Tx, key, value []byte) error {
	account, err := records.Decode[Account](Bucket, key, value)
	switch {
	case err != nil:
		return err
	case records.Number(key) != uint64(account.ID) || records.Number(key) > tx.Last(Bucket):
		return fmt.Errorf("the account %s has the wrong number", account.Name())
	case !bytes.Equal(tx.Get(handlesBucket, handleKey(account.Handle, account.Board)), key):
		return fmt.Errorf("the account %s cannot be found by its handle", account.Name())
	}
	return nil
}

func checkHandle(tx *storage.Tx, key, value []byte) error {
	if account, err := Get(tx, PlayerID(records.Number(value))); err != nil || !bytes.Equal(key, handleKey(account.Handle, account.Board)) {
		return fmt.Errorf("the handle %q leads to no account of that name", bytes.ReplaceAll(bytes.TrimSuffix(key, []byte{0}), []byte{0}, []byte("@")))
	}
	return nil
}

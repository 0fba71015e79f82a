package door_test

import (
	"strings"
	"testing"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/storage"
)

// quickHash is a password as the sysop would set it, but quick to check.
func quickHash(t testing.TB, password string) string {
	t.Helper()
	hash, err := accounts.HashPassword(password, accounts.Cost{MemoryKiB: 8, Passes: 1})
	if err != nil {
		t.Fatal(err)
	}
	return hash
}

func addAda(t *testing.T, d *doortest.Door, password string, keys ...string) {
	t.Helper()
	update(t, d, func(tx *storage.Tx) error {
		return accounts.Add(tx, &accounts.Account{Handle: "ada", Password: quickHash(t, password), Keys: keys})
	})
}

func TestOnlyThePasswordOfTheMomentAnswersAWaitingPrompt(t *testing.T) {
	d := toyDoor(t, nil)
	addAda(t, d, calltest.Password)
	c := calltest.Telnet(t, d.Telnet)
	c.Answer("Handle:", "ada")
	c.Expect("Password:")
	update(t, d, func(tx *storage.Tx) error {
		_, err := accounts.Change(tx, 1, func(a *accounts.Account) error { a.Password = quickHash(t, "sixsix"); return nil })
		accounts.Kick(tx, 1)
		return err
	})
	c.Type(calltest.Password)
	c.Expect("That password is wrong. If you have forgotten it, the sysop can reset it.")
	// It is shorter than a caller may choose.
	c.Answer("Password:", "sixsix")
	c.Expect(calltest.Lobby)
}

func TestChangingThePasswordEndsEveryOtherCall(t *testing.T) {
	d := toyDoor(t, nil)
	addAda(t, d, calltest.Password, publicKey)
	owner, other := calltest.Telnet(t, d.Telnet).LogIn("ada"), calltest.Telnet(t, d.Telnet).LogIn("ada")
	owner.Type("s", "p", calltest.Password, "new tide", "new tide")
	owner.Expect("The account also has 1 key")
	other.Expect("password has been changed")
	other.ExpectEnd()
	owner.Type("q", "toy", "5")
	owner.Expect("The total is 5.")
}

func TestEveryChangeOfACredentialAsksForThePassword(t *testing.T) {
	d := toyDoor(t, func(s *config.Settings) { s.Limits.FailedPasswordsPerAddress = 0 })
	addAda(t, d, calltest.Password, publicKey)
	before, _ := d.Accounts.Find("ada")
	c := calltest.Telnet(t, d.Telnet).LogIn("ada")
	for _, keys := range []string{"s\rp", "r\ry", "k\ra", "1"} {
		c.Type(keys)
		c.Answer("Current password:", "a guess")
		c.Answer("That password is wrong.", "")
	}
	c.Type("1", "the fifth guess")
	c.Answer("too many wrong passwords", "1")
	c.Expect("too many wrong passwords")
	if after, _ := d.Accounts.Find("ada"); after.Password != before.Password || len(after.Keys) != 1 {
		t.Errorf("the account became %+v", after)
	}
}

func TestThePasswordStaysWhereNoKeyCouldGetIn(t *testing.T) {
	d := toyDoor(t, func(s *config.Settings) { s.Listen.SSH = "" })
	addAda(t, d, calltest.Password, publicKey)
	c := calltest.Telnet(t, d.Telnet).LogIn("ada")
	c.Type("s", "r")
	c.Expect("does not answer SSH")
	c.Expect("Password: set")
}

func TestAPasswordTypedFromHabitIsNotSaidBack(t *testing.T) {
	d := toyDoor(t, nil)
	update(t, d, func(tx *storage.Tx) error {
		return accounts.Add(tx, &accounts.Account{Handle: "keyed", Keys: []string{publicKey}})
	})
	// At "Handle:" the keys are echoed as they are pressed, since nothing tells them from a handle.
	for slip, echoes := range map[string]int{"adda": 0, "ada!": 1, "keyed": 1} {
		for _, password := range []string{"tidepass9", "no tidepass9"} {
			c := calltest.Telnet(t, d.Telnet)
			c.Type(slip, password, "quit", "quit")
			if shown := c.ExpectEnd(); strings.Count(shown, "tidepass9") != echoes || strings.Contains(d.Logged.String(), "tidepass9") {
				t.Errorf("after %q:\n%s\n%s", slip, shown, d.Logged)
			}
		}
	}
}

func TestAPasswordWorksFromACommodoreAndFromSyncTERMAsOne(t *testing.T) {
	d := toyDoor(t, nil)
	addAda(t, d, "Tidepass9")
	// A Commodore's small letters are a PC's capitals, and its capitals have the top bit set. SyncTERM sends a PC's.
	const lobby, wrong, fromCommodore = "OUR CHOICE", "PASSWORD IS WRONG", "\xd4IDEPASS9"
	commodore := func(lines ...string) *calltest.Client {
		c := calltest.TelnetAs(t, d.Telnet, "PETSCII", 40, 250)
		c.Type(lines...)
		return c
	}
	commodore("ADA", fromCommodore).Expect(lobby)
	commodore("ada", "Tidepass9").Expect(lobby)
	commodore("ada", "tidepass9").Expect(wrong)
	pc := calltest.Telnet(t, d.Telnet)
	pc.Type("ada", "tIDEPASS9")
	pc.Expect("password is wrong")

	for handle, typed := range map[string]string{"bob": "Tidepass9", "eve": fromCommodore} {
		commodore(handle, "y", typed, typed).Expect(lobby)
		pc := calltest.Telnet(t, d.Telnet)
		pc.Type(handle, "Tidepass9")
		pc.Expect(calltest.Lobby)
	}
}

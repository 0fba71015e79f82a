package door_test

import (
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/storage"
)

const publicKey = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g"

func toyDoor(t *testing.T, adjust func(*config.Settings)) *doortest.Door {
	t.Helper()
	t.Parallel()
	return doortest.Open(t, adjust, calltest.Toy{})
}

func update(t *testing.T, d *doortest.Door, change func(*storage.Tx) error) {
	t.Helper()
	if err := d.Store.Update(change); err != nil {
		t.Fatal(err)
	}
}

func TestANewHandleRegistersAndComesBackInAnyCase(t *testing.T) {
	d := toyDoor(t, func(s *config.Settings) { s.Name, s.Welcome = "Harbour", "Mind the rope." })
	c := calltest.Telnet(t, d.Telnet)
	c.Expect("Mind the rope.")
	c.Answer("Welcome to Harbour", "  Ada ")
	c.Answer("Register it?", "")
	c.Answer("New password:", "7 chars")
	c.Answer("8 to 128 characters", "one thing")
	c.Answer("Password again:", "another")
	c.Expect("Those two differ")
	c.Type(calltest.Password, calltest.Password)
	c.Answer("Hall of fame", "quit")
	if c.ExpectEnd(); strings.Count(c.Text(), "in the clear") != 1 || strings.Contains(c.Text()+d.Logged.String(), calltest.Password) {
		t.Errorf("want one warning and no password in:\n%s\n%s", c.Text(), d.Logged)
	}
	c = calltest.Telnet(t, d.Telnet).LogIn("ADA")
	c.Type("q")
	c.Expect("Fair winds, Ada.")
}

func TestHandlesThatCannotBeHadSayWhatToDo(t *testing.T) {
	d := toyDoor(t, nil)
	calltest.Telnet(t, d.Telnet).Register("ada")
	update(t, d, func(tx *storage.Tx) error {
		tx.Fail(accounts.Add(tx, &accounts.Account{Handle: "keyed", Keys: []string{publicKey}}))
		tx.Fail(accounts.Add(tx, &accounts.Account{Handle: "salt", Board: "bbs"}))
		return accounts.Add(tx, &accounts.Account{Handle: "local"})
	})
	c := calltest.TelnetAs(t, d.Telnet, "xterm", 200, 24)
	for _, tt := range [][2]string{
		{"Sysop", "is reserved"}, {"x", "2 to 20"}, {"salt@bbs", "2 to 20"}, {"\x1b[31mtwo words\x07", "2 to 20"}, {"?", "A handle is your name here"},
		{"keyed", "call by SSH with its key"}, {"local", "ask the sysop"}, {"ada\rwrong guess\r", "it is taken"},
	} {
		c.Answer("Handle:", tt[0])
		c.Expect(tt[1])
	}
	c.LogIn("guest")
	if !strings.Contains(d.Logged.String(), `msg="login failed" address=127.0.0.1 way=telnet handle=ada`) {
		t.Errorf("the log:\n%s", d.Logged)
	}
}

func TestWrongPasswordsEndTheCall(t *testing.T) {
	d := toyDoor(t, nil)
	calltest.Telnet(t, d.Telnet).Register("ada")
	c := calltest.Telnet(t, d.Telnet)
	c.Type("ada", "1", "2", "3", "4", "5", calltest.Password)
	if shown := c.ExpectEnd(); !strings.Contains(shown, "too many wrong passwords") || strings.Contains(shown, calltest.Lobby) {
		t.Errorf("the screen:\n%s", shown)
	}
}

func TestClosedRegistrationStillLetsGuestsPlay(t *testing.T) {
	d := toyDoor(t, func(s *config.Settings) { s.Registration = config.Closed })
	c := calltest.Telnet(t, d.Telnet)
	c.Answer("Handle:", "ada")
	c.Expect("not taking new handles")
	c.LogIn("guest").Type("toy", "5", "quit", "quit")
	if shown := c.ExpectEnd(); strings.Contains(shown, "Take a handle?") {
		t.Errorf("a handle was offered:\n%s", shown)
	}
}

func TestRegistrationByInvitation(t *testing.T) {
	d := toyDoor(t, func(s *config.Settings) { s.Registration = config.Invite })
	var code string
	update(t, d, func(tx *storage.Tx) error { code = accounts.NewInvite(tx, time.Now()); return nil })
	c := calltest.Telnet(t, d.Telnet)
	c.Type("ada", "y", "GUESS", calltest.Password, calltest.Password)
	c.Expect("invite code is not known")
	c.Type("ada", "y", code, calltest.Password, calltest.Password)
	c.Expect(calltest.Lobby)
}

func TestABanEndsCallsAndKeepsThePlayerOut(t *testing.T) {
	d := toyDoor(t, nil)
	ada, guest := calltest.Telnet(t, d.Telnet).Register("ada"), calltest.Telnet(t, d.Telnet).LogIn("guest")
	update(t, d, func(tx *storage.Tx) error {
		tx.Post(storage.Event{Kind: accounts.Kicked, Owner: uint64(1), Text: "Out you go."})
		tx.Post(storage.Event{Kind: accounts.Noticed, Text: "Calm \x1b[2Jagain."})
		_, err := accounts.Change(tx, 1, func(a *accounts.Account) error { a.Banned = true; return nil })
		return err
	})
	ada.Expect("Out you go.")
	ada.ExpectEnd()
	guest.Expect("From the sysop: Calm [2Jagain.")
	ada = calltest.Telnet(t, d.Telnet)
	ada.Type("ada", calltest.Password)
	if shown := ada.ExpectEnd(); !strings.Contains(shown, "barred") || strings.Contains(shown, calltest.Lobby) {
		t.Errorf("the screen:\n%s", shown)
	}
}

func TestKeysAndThePasswordChangeButOneWayInRemains(t *testing.T) {
	d := toyDoor(t, nil)
	c := calltest.Telnet(t, d.Telnet).Register("ada")
	for _, step := range [][2]string{
		{"s\rr", "your only way in"},
		{"k\ra\rhigh tide\rnonsense", "not a public key"},
		{"a\rhigh tide\r" + publicKey + " ada@laptop", "SHA256:"},
		{"q\rr", "only by SSH, with a key"},
		{"", "Password: set"},
		{"r\ry\rhigh tide", "password is removed"},
		{"k\r1", "your only way in"},
		{"q\rp\rnew tide\rnew tide", "password is set"},
		{"k\r1\rnew tide", "key is removed"},
	} {
		c.Type(step[0])
		c.Expect(step[1])
	}
	c = calltest.Telnet(t, d.Telnet)
	c.Type("ada", calltest.Password, "new tide")
	c.Expect("That password is wrong")
	c.Expect(calltest.Lobby)
}

func TestTheScreenCanBeChangedAndIsRemembered(t *testing.T) {
	d := toyDoor(t, nil)
	c := calltest.Telnet(t, d.Telnet).Register("ada")
	c.Type("settings", "c", "cp437", "colour", "w", "q", "quit")
	c.ExpectEnd()
	c = calltest.Telnet(t, d.Telnet).LogIn("ada")
	_, lobby, _ := strings.Cut(c.Raw(), strings.Repeat("*", len(calltest.Password)))
	if strings.Contains(lobby, "\x1b") || !strings.Contains(lobby, strings.Repeat("\xcd", 10)) {
		t.Errorf("the lobby is not CP437 without colour: %q", lobby)
	}
	for row := range strings.SplitSeq(lobby, "\r\n") {
		if len(row) > 39 {
			t.Errorf("a row of %d columns: %q", len(row), row)
		}
	}
}

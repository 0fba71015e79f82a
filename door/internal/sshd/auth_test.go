package sshd_test

import (
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/storage"
)

func TestATerminalThatMakesItsOwnKeyIsOfferedAPassword(t *testing.T) {
	s := newServer(t, nil)
	syncTERM := func(handle string) *calltest.Client {
		return s.screen(s.channel(s.dial(handle, ssh.PublicKeys(newKey('a')), ssh.Password(calltest.Password))), "syncterm")
	}
	c := syncTERM("ada")
	c.Expect("no password")
	c.Answer("Set a password too?", "")
	c.Type(calltest.Password, calltest.Password)
	c.Expect(calltest.Lobby)
	calltest.Telnet(t, s.Telnet).LogIn("ada")

	c = syncTERM("bob")
	c.Answer("Set a password too?", "n")
	c.Expect(calltest.Lobby)
	syncTERM("bob").Expect("Only your SSH key gets you in.")
}

func TestAnyOtherKeyIsToldOnceAndAskedNothing(t *testing.T) {
	s := newServer(t, nil)
	for _, want := range []bool{true, false} {
		shown := s.call("ada", ssh.PublicKeys(newKey('a'))).Expect(calltest.Lobby)
		if strings.Contains(shown, "To add a password") != want {
			t.Errorf("want to be told: %t; got:\n%s", want, shown)
		}
	}
}

func TestAConnectionThatWaitsCannotOutliveItsKey(t *testing.T) {
	s := newServer(t, nil)
	s.call("ada", ssh.PublicKeys(newKey('a'))).Expect(calltest.Lobby)
	screen, program := s.dial("ada", ssh.PublicKeys(newKey('a'))), s.dial("ada", ssh.PublicKeys(newKey('a')))
	if err := s.Store.Update(func(tx *storage.Tx) error {
		_, err := accounts.Change(tx, 1, func(a *accounts.Account) error { a.Keys = nil; return nil })
		return err
	}); err != nil {
		t.Fatal(err)
	}
	if shown := s.screen(s.channel(screen), "").ExpectEnd(); !strings.Contains(shown, "this account has changed") {
		t.Errorf("the screen:\n%s", shown)
	}
	if shown := s.run(program, "json toy").ExpectEnd(); shown != "" {
		t.Errorf("the program was sent %s", shown)
	}
}

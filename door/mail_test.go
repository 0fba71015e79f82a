package door_test

import (
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/storage"
)

func TestALetterWaitsInTheLobbyAndOneKeyAnswersIt(t *testing.T) {
	w := toyTown(t)
	if _, err := w.here.Accounts.Vouched("Old Salt", "tide"); err != nil {
		t.Fatal(err)
	}
	w.call(w.here, "Bob").HangUp()
	ann := w.call(w.here, "Ann")
	ann.Type("MAIL old salt@tide: Ahoy", "tell nobody hi", "mail bob Your {danger:move}, \x1b[2Jfriend")
	holds(t, ann.Expect("Sent to Bob."), "Sent to Old Salt@tide.", `Nobody here has the handle "nobody"`)
	bob := w.call(w.there, "Bob")
	holds(t, bob.Text(), "m Ann wrote: Your {danger:move}, friend")
	bob.Type("r", "Coming")
	lacks(t, bob.Expect(calltest.Lobby), "Ann wrote")
	ann.Expect("A letter has come from Bob.")
	ann.Type("mail")
	ann.Expect("New: Bob, just now: Coming")
	ann.Type("d", "y")
	ann.Expect("Nobody has written to you yet.")
}

func TestAPageReachesAGameAndKeepsItsLine(t *testing.T) {
	w := toyTown(t)
	ann, bob := w.call(w.here, "Ann"), w.call(w.there, "Bob")
	bob.Type("1")
	w.awaitPlayer("Bob")
	bob.Send("4")
	ann.Type("tell bob dinner?")
	bob.Expect("Ann pages you: dinner?")
	bob.Type("2", "reply in a minute", "0")
	ann.Expect("Bob pages you: in a minute")
	bob.Expect("stands at number 1")
	bob.Type("n", "f", "1")
	holds(t, bob.Expect("Hall of fame:"), "Bob │ 42")
}

func TestMailObeysMutesBansDeletionAndItsLimits(t *testing.T) {
	w := toyTown(t)
	inBox := func(words string) bool {
		bob := w.call(w.there, "Bob")
		defer bob.HangUp()
		bob.Type("m")
		return strings.Contains(bob.Expect("Mail:"), words)
	}
	bob, ann, cy := w.call(w.there, "Bob"), w.call(w.here, "Ann"), w.call(w.here, "Cy")
	bob.Type("mute", "ann")
	bob.Expect("Ann is muted.")
	ann.Type("tell bob psst")
	ann.ExpectAny("Bob is paged.", "sent as a letter")
	for range 10 {
		cy.Type("mail bob spam")
		cy.Expect("Sent to Bob.")
	}
	cy.Type("mail bob spam")
	cy.Expect("Not so fast")
	w.pass(time.Hour)
	cy.Type("mail bob spam")
	cy.Expect("has yet to read 10 letters of yours")
	if inBox("psst") || strings.Contains(bob.Text(), "psst") || !inBox("spam") {
		t.Error("a muted player was heard, or another was not")
	}
	change := func(edit func(*storage.Tx, accounts.PlayerID) error) {
		if err := w.here.Store.Update(func(tx *storage.Tx) error { return edit(tx, 3) }); err != nil {
			t.Fatal(err)
		}
	}
	change(func(tx *storage.Tx, id accounts.PlayerID) error {
		_, err := accounts.Change(tx, id, func(a *accounts.Account) error { a.Banned = true; return nil })
		return err
	})
	if inBox("spam") {
		t.Error("a banned player's letters are shown")
	}
	change(accounts.Delete)
	change(func(tx *storage.Tx, _ accounts.PlayerID) error {
		for _, letter := range tx.Scan("mail", nil) {
			t.Errorf("a deleted player's letter is kept: %s", letter)
		}
		return nil
	})
}

func TestMailNeedsTalkAndAHandle(t *testing.T) {
	guest := toyTown(t)
	c := guest.call(guest.here, "guest")
	c.Type("mail ann hi")
	c.Expect("Mail needs a handle.")
	quiet := newTown(t, func(s *config.Settings) { s.Talk = false }, calltest.Toy{})
	c = quiet.call(quiet.here, "Ann")
	lacks(t, c.Text(), "Mail")
	c.Type("tell ann hi")
	c.Expect("The sysop has turned talk off")
}

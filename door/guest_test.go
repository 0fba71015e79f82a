package door_test

import (
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/games/catalogue"
	"porthole/internal/calltest"
	"porthole/internal/saves"
	"porthole/storage"
)

func guestInAGame(t *testing.T, d *doortest.Door) *calltest.Client {
	t.Helper()
	c := calltest.Telnet(t, d.Telnet)
	c.Type("guest", "toy", "42")
	c.Expect("The total is 42.")
	c.Expect(calltest.ToyPrompt)
	return c
}

func TestAnIdleGuestIsOfferedAHandleAndThenToldTheTruth(t *testing.T) {
	d := toyDoor(t, func(s *config.Settings) { s.Limits.IdleTime = config.Duration(3 * time.Second) })
	gone, browsing := guestInAGame(t, d), calltest.Telnet(t, d.Telnet).LogIn("guest")
	back := calltest.Telnet(t, d.Telnet)
	back.Type("guest", "toy", "42", "quit", "chat")
	back.Answer("Take a handle?", "n\rtoy")
	back.Expect("The total is 42.")

	gone.Expect("Take a handle?")
	for _, c := range []*calltest.Client{gone, browsing} {
		if shown := c.ExpectEnd(); !strings.Contains(shown, "A guest's games end") || strings.Contains(shown, "is saved") || strings.Contains(shown, "Take a handle?") {
			t.Errorf("the farewell:\n%s", shown)
		}
	}
}

func TestAClosingServerWaitsForAGuestToLogIn(t *testing.T) {
	d := toyDoor(t, nil)
	addAda(t, d, calltest.Password)
	keeps, declines, player := guestInAGame(t, d), guestInAGame(t, d), calltest.Telnet(t, d.Telnet).LogIn("ada")
	go d.Close()
	player.Expect("closing for now. Every move is saved.")
	declines.Answer("Take a handle?", "n")
	declines.Expect("closing for now. A guest's games end with the call.")
	keeps.Answer("Take a handle?", "y\rada\r"+calltest.Password)
	keeps.Expect("closing for now. Every move is saved.")
	d.Close()
	if save, err := storage.Read(d.Store, func(tx *storage.Tx) (saves.Save, error) { return saves.Get(tx, 1, "toy") }); err != nil || save.Moves != 1 {
		t.Errorf("the save is %+v, %v", save, err)
	}
}

func TestAGuestAtATableIsToldTheWayBack(t *testing.T) {
	t.Parallel()
	d := doortest.Open(t, nil, catalogue.All()...)
	c := calltest.Telnet(t, d.Telnet).LogIn("guest")
	c.Type("table")
	c.Answer("Your name at the table:", "")
	c.Expect("If your line drops")
	go d.Close()
	c.Expect("To return to your seat")
}

func TestAnyScoreIsOfferedAHomeAndEnterGoesBack(t *testing.T) {
	d := toyDoor(t, nil)
	c := guestInAGame(t, d)
	c.Type("0")
	c.Answer("Take a handle?", "n\rn\rq")
	c.Answer("not kept when the call ends", "y")
	c.Answer("Handle:", "")
	c.Answer("Take a handle?", "y\rada\r"+calltest.Password+"\r"+calltest.Password)
	c.Expect("Fair winds, ada.")
	if entries, err := d.Host.Standings("toy", 10, 0); err != nil || len(entries) != 1 || entries[0].Score.Score != 42 {
		t.Errorf("the board is %+v, %v; want 42", entries, err)
	}
}

func TestAGuestWhoLogsInLosesNoSavedGameUnasked(t *testing.T) {
	d := toyDoor(t, nil)
	addAda(t, d, calltest.Password)
	ada := calltest.Telnet(t, d.Telnet).LogIn("ada")
	ada.Type("toy", "7", "quit")
	ada.Expect(calltest.Lobby)
	for _, tt := range []struct{ play, then, total string }{
		{"0", "n", "7"}, // a finished game brings only its score
		{"quit\rs\rt", "n\rq", "7"},
		{"quit\rs\rt", "y\rq", "42"},
	} {
		c := guestInAGame(t, d)
		if c.Type(tt.play); tt.play == "0" {
			c.Answer("Take a handle?", "y")
		}
		c.Type("ada", "a guess", calltest.Password, tt.then, "toy")
		c.Expect("That password is wrong")
		c.Expect("The total is " + tt.total + ".")
	}
	entries, err := d.Host.Standings("toy", 10, 0)
	if err != nil || len(entries) != 1 || entries[0].Score.Score != 42 {
		t.Fatalf("the board is %+v, %v; want 42", entries, err)
	}
	update(t, d, func(tx *storage.Tx) error {
		if moves := saves.Journal(tx, entries[0].Run); strings.Join(moves, " ") != "42 0" {
			t.Errorf("the score's journal is %q", moves)
		}
		return nil
	})
}

func TestWhatCannotBeSeenIsDroppedFromTalk(t *testing.T) {
	d := toyDoor(t, nil)
	addAda(t, d, calltest.Password)
	c := calltest.Telnet(t, d.Telnet).LogIn("ada")
	c.Type("chat", "a\u3164h\u2800o\u115fy\ufe0f\u034f there")
	c.Expect("ahoy there")
	if strings.ContainsAny(c.Raw(), "\u3164\u2800\u115f\ufe0f\u034f") {
		t.Errorf("the screen has %+q", c.Raw())
	}
}

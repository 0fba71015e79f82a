package door_test

import (
	"fmt"
	"strings"
	"testing"

	"porthole/games/kingdom"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/fame"
	"porthole/internal/saves"
	"porthole/storage"
)

func TestAGameIsContinuedScoredAndListed(t *testing.T) {
	d := toyDoor(t, nil)
	c := calltest.Telnet(t, d.Telnet).Register("ada")
	c.Type("1", "60 40")
	c.Expect("The total is 100.")
	c.HangUp()

	c = calltest.Telnet(t, d.Telnet).LogIn("ada")
	if !strings.Contains(c.Text(), "Continue Toy") {
		t.Errorf("the lobby offers nothing to continue:\n%s", c.Text())
	}
	c.Type("continue")
	c.Answer("The total is 100.", "0")
	c.Expect("ada stands at number 1 of 1 as Adder.")
	c.Answer("Another game?", "y")
	c.Answer("The total is 0.", "7 0")
	c.Expect("still stands at number 1")
	c.Answer("Another game?", "n")
	c.Type("f", "toy")
	c.Expect("All time")
	if board := c.Answer("Hall of fame:", "m"); !strings.Contains(board, ">1") || !strings.Contains(board, "Adder") {
		t.Errorf("the board:\n%s", board)
	}
	c.Expect(d.Host.Now().Format("January 2006"))
	c.Expect("Adder")
}

func TestALongBoardIsReadWholeAndOnesOwnEntryFollowsTheTop(t *testing.T) {
	const players = 600
	d := toyDoor(t, nil)
	update(t, d, func(tx *storage.Tx) error {
		for i := range int64(players) {
			account := accounts.Account{Handle: fmt.Sprint("p", i)}
			tx.Fail(accounts.Add(tx, &account))
			tx.Fail(fame.Add(tx, fame.Score{Run: saves.NewRun(tx), Player: account.ID, Score: -i / 2, Leaderboards: []string{"toy"}}))
		}
		return nil
	})
	for most, want := range map[int]int{10: 11, 250: 251, 600: players, 1000: players} {
		entries, err := d.Host.Standings("toy", most, players)
		if err != nil || len(entries) != want || entries[want-1].Rank != players || entries[want-2].Name != fmt.Sprint("p", want-2) {
			t.Errorf("the top %d gave %d entries, %v", most, len(entries), err)
		}
	}
}

func TestWrongAnswersSayWhatIsRightAndChangeNothing(t *testing.T) {
	c := calltest.Telnet(t, toyDoor(t, nil).Telnet).LogIn("guest")
	for _, step := range [][2]string{
		{"chess", "is not a choice here"},
		{"toy deluxe", "one answer at a time"},
		{"?", "Type a game's number"},
		{"TOY", calltest.ToyPrompt},
		{"many", "from 0 to 1,000"},
		{"99999999999999999999999", "far too large"},
		{"5 2k 6", "2,000 is too many"},
		{strings.Repeat("1", 1<<20), "too long"},
		{"\xff\xff\xc3\x1b[", "from 0 to 1,000"},
		{"?", "It is added to the total."},
		{"help", "and 0 to stop"},
		{"look", "The total is 5."},
	} {
		c.Type(step[0])
		c.Expect(step[1])
	}
}

func TestAGameOpenOnTwoCallsTellsTheStaleOne(t *testing.T) {
	d := toyDoor(t, nil)
	first := calltest.Telnet(t, d.Telnet).Register("ada")
	first.Type("toy")
	first.Expect(calltest.ToyPrompt)
	second := calltest.Telnet(t, d.Telnet).LogIn("ada")
	second.Type("toy", "5")
	second.Expect("The total is 5.")
	first.Type("100")
	first.Expect("The total is 5.")
	first.Answer("moved on in another call", "1")
	first.Expect("The total is 6.")
}

func TestASavedGameIsGivenUpOnlyOnPurpose(t *testing.T) {
	c := calltest.Telnet(t, toyDoor(t, nil).Telnet).Register("ada")
	c.Type("toy", "5", "quit", "n", "1")
	c.Answer("Give it up?", "\rtoy")
	c.Answer("The total is 5.", "quit\rn\r1\ry")
	c.Expect("The total is 0.")
}

func TestAGuestKeepsAGameByTakingAHandle(t *testing.T) {
	d := toyDoor(t, nil)
	c := calltest.Telnet(t, d.Telnet).LogIn("guest")
	c.Type("toy", "42", "quit", "quit")
	c.Answer("Take a handle?", "y")
	c.Type("ada", calltest.Password, calltest.Password)
	c.ExpectEnd()
	c = calltest.Telnet(t, d.Telnet).LogIn("ada")
	c.Type("toy")
	c.Expect("The total is 42.")
}

func TestAGuestsBestScoreComesAlongWithALaterGame(t *testing.T) {
	d := toyDoor(t, nil)
	c := calltest.Telnet(t, d.Telnet).LogIn("guest")
	c.Type("toy", "50 0", "n", "y", "70 0", "n", "y", "60 0", "n", "y", "5", "quit", "quit", "y", "ada", calltest.Password, calltest.Password)
	c.ExpectEnd()
	if entries, err := d.Host.Standings("toy", 10, 0); err != nil || len(entries) != 1 || entries[0].Score.Score != 70 {
		t.Errorf("the board is %+v, %v; want 70", entries, err)
	}
	c = calltest.Telnet(t, d.Telnet).LogIn("ada")
	c.Type("toy")
	c.Expect("The total is 5.")
}

func TestAGuestEntersTheHallOfFameOnlyByTakingAHandle(t *testing.T) {
	d := toyDoor(t, nil)
	c := calltest.Telnet(t, d.Telnet).LogIn("guest")
	c.Type("toy", "150 0")
	c.Answer("Take a handle?", "n")
	c.Answer("Another game?", "y\r200 0")
	c.Answer("Take a handle?", "y")
	c.Type("root", "ada", calltest.Password, calltest.Password)
	c.Expect("ada stands at number 1 of 1 as Adder.")
	entries, err := d.Host.Standings("toy", 10, 0)
	if err != nil || len(entries) != 1 || entries[0].Score.Score != 200 || entries[0].Moves != 2 {
		t.Errorf("the board is %+v, %v; want 200 in two moves", entries, err)
	}
}

func TestAPanicInAGameAffectsThatGameAlone(t *testing.T) {
	d := toyDoor(t, nil)
	c := calltest.Telnet(t, d.Telnet).Register("ada")
	c.Type("toy", "5", "13")
	c.Expect("This game has hit a fault")
	c.Answer(calltest.Lobby, "toy")
	c.Answer("The total is 5.", "661")
	c.Expect("This game has hit a fault")
	c.Answer(calltest.Lobby, "n\r1\ry")
	c.Expect("The total is 0.")
	if log := d.Logged.String(); !strings.Contains(log, "unlucky") || !strings.Contains(log, "unspeakable") {
		t.Errorf("the log:\n%s", log)
	}
}

func TestADamagedSaveIsSetAsideAndANewerOneIsLeftAlone(t *testing.T) {
	d := toyDoor(t, nil)
	c := calltest.Telnet(t, d.Telnet).Register("ada")
	spoil := func(edit func(*saves.Save)) {
		c.Type("toy", "5", "quit")
		c.Expect("The total is 5.")
		c.Expect(calltest.Lobby)
		update(t, d, func(tx *storage.Tx) error {
			save, err := saves.Get(tx, 1, "toy")
			edit(&save)
			tx.Fail(err)
			return saves.Put(tx, 1, "toy", &save)
		})
		c.Type("toy")
	}
	spoil(func(save *saves.Save) { save.Snapshot = []byte(`{"total":-1}`) })
	c.Expect("could not be read")
	c.Answer("The total is 0.", "quit")
	spoil(func(save *saves.Save) { save.Format = 2 })
	c.Answer("saved by a newer Porthole", "n\r1\ry")
	c.Expect("saved by a newer Porthole")
}

func TestASpareOrderDoesNotRunIntoTheNextSeason(t *testing.T) {
	t.Parallel()
	w := newTown(t, nil, kingdom.Classic())
	c := w.call(w.here, "ada")
	c.Type("1", "250 0 0")
	c.Expect("The rest of the line was dropped")
	lacks(t, c.Expect("workers?"), "Field")
}

//go:build linux

package door_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/door/internal/rlogin"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/presence"
	"porthole/storage"
)

// parrot says back each line, and notes a hang-up in the player's folder.
const parrot = `trap 'echo >> saved; exit' HUP; echo "node=$0 saves=$(cat saved 2>/dev/null | wc -l)."; while read -r line; do [ "$line" = bye ] && exit; echo "<$line>"; done`

func bash(script string, args ...string) config.Command {
	return append(config.Command{"bash", "--norc", "-c", script}, args...)
}

// hosting opens a door with one hosted program, "maze". Several on one data folder stand for several processes.
func hosting(t testing.TB, data string, maze config.HostedDoor) *doortest.Door {
	t.Helper()
	maze.Name = "The Maze"
	return doortest.Open(t, func(s *config.Settings) {
		s.DataDir, s.Door.Pause, s.Doors = data, 0, map[string]config.HostedDoor{"maze": maze}
	}, calltest.Toy{})
}

// callMaze is a board's caller who asks for the door by its id. A terminal that only prints gets text as the program wrote it.
func callMaze(t testing.TB, d *doortest.Door, handle string) *calltest.Client {
	t.Helper()
	c := calltest.Dial(t, d.Listen(t, rlogin.Way{Door: d.Server}))
	c.Send("\x00\x00" + handle + "\x00xtrn=maze\x00")
	return c
}

func printing(t testing.TB, d *doortest.Door) *calltest.Client {
	t.Helper()
	return calltest.TelnetAs(t, d.Telnet, "dumb", 80, 24)
}

func TestAHostedDoorIsToldOfItsPlayerAndNothingElse(t *testing.T) {
	t.Setenv("SECRET", "x")
	data := t.TempDir()
	d := hosting(t, data, config.HostedDoor{
		Command:  bash(`{ echo "$@"; env -u _ -u SHLVL | sort; cat "$0"; } > told; echo done`, "{dropfile}", "{handle}", "{player}", "{node}", "{minutes}"),
		DropFile: "door32.sys", Env: []string{"TERM=pcansi"}, TimeLimit: config.Duration(20 * time.Minute),
	})
	callMaze(t, d, "-u ../$(x)").ExpectEnd()
	home := filepath.Join(data, "doors", "maze", "home", "1")
	told, _ := os.ReadFile(filepath.Join(home, "told"))
	want := fmt.Sprintf("_u______x_@1 1 1 20\nHOME=%[1]s\nLANG=C\nPATH=/usr/local/bin:/usr/bin:/bin:/usr/local/games:/usr/games\nPWD=%[1]s\nTERM=pcansi\n", home) +
		"0\r\n0\r\n38400\r\nPorthole\r\n1\r\n_u______x_@1\r\n_u______x_@1\r\n30\r\n20\r\n1\r\n1\r\n"
	if string(told) != want {
		t.Errorf("got  %q\nwant %q", told, want)
	}
}

func TestNodesAreSharedOutAndAPlayerHasOneCopy(t *testing.T) {
	t.Parallel()
	data, maze := t.TempDir(), config.HostedDoor{Command: bash(parrot, "{node}"), Nodes: new(config.Count(2))}
	one, other := hosting(t, data, maze), hosting(t, data, maze)
	guest := printing(t, one).LogIn("guest")
	guest.Type("maze")
	guest.Expect("The Maze needs a handle")

	ada, bob := printing(t, one).Register("ada"), printing(t, other).Register("bob")
	ada.Type("maze")
	ada.Expect("node=1 saves=0.")
	bob.Type("the maze")
	bob.Expect("node=2 saves=0.")
	callMaze(t, one, "cy").Expect("The Maze is full")

	calltest.Eventually(t, "ada is seen in the door", func() bool {
		return slices.ContainsFunc(other.Roster.Everyone(), func(call presence.Call) bool { return call.Name == "ada" && call.Game == "maze" })
	})
	again := printing(t, other).LogIn("ada")
	again.Type("maze")
	again.Answer("End that, and play here?", "y")
	ada.Expect("You have taken this door to another call.")
	again.Expect("node=1 saves=1.")

	again.HangUp()
	bob.Send("\x1c")
	bob.Expect("Press that again")
	bob.Send("\x1c")
	bob.Expect("You have left The Maze.")
	calltest.Eventually(t, "both have ended", func() bool { return strings.Count(other.Logged.String(), "door closed") == 2 })
	ada.Type("maze", "bye")
	ada.Expect("node=1 saves=2.")
	if shown := ada.Expect(calltest.Lobby); strings.Contains(shown, "unexpectedly") {
		t.Errorf("after a plain exit:\n%s", shown)
	}
}

func TestAHostedDoorIsWatchedFromAnotherProcess(t *testing.T) {
	t.Parallel()
	data, maze := t.TempDir(), config.HostedDoor{Command: bash(`printf '\e]0;title\a\311\315\273'; `+parrot, "{node}"), Charset: "cp437"}
	one, other := hosting(t, data, maze), hosting(t, data, maze)
	ada := calltest.TelnetAs(t, one.Telnet, "syncterm", 80, 25).Register("ada")
	ada.Type("maze")
	ada.Expect("\xc9\xcd\xbbnode=1")
	calltest.Eventually(t, "ada is seen in the door", func() bool { return strings.Contains(fmt.Sprint(other.Roster.Everyone()), "maze") })
	bob := calltest.Telnet(t, other.Telnet).Register("bob")
	bob.Type("watch")
	bob.Answer("ada, The Maze", "1")
	bob.Expect("╔═╗node=1")
	ada.Expect("bob is watching")
	ada.Type("caf\x82")
	bob.Expect("<café>")

	settings := printing(t, one).LogIn("ada")
	settings.Type("s", "a")
	bob.Expect("ada has left the door, or closed it to watchers.")
	bob.Type("watch")
	bob.Expect("nothing to watch")
	if strings.Contains(ada.Raw()+bob.Raw(), "title") {
		t.Error("the program's escape code reached a terminal")
	}
}

func TestADoorsTroubleIsPlainToTheCallerAndCuredInTheLog(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		maze         config.HostedDoor
		told, logged string
	}{
		{config.HostedDoor{Command: config.Command{"no-such-maze"}}, "cannot be started", "install the program"},
		{config.HostedDoor{Command: config.Command{"/bin/cat -u"}}, "cannot be started", "an item of its own"},
		{config.HostedDoor{Command: config.Command{"/etc/passwd"}}, "cannot be started", "chmod +x"},
		{config.HostedDoor{Command: config.Command{"cat"}, Folder: "/no/such"}, "cannot be started", "correct folder under [doors.maze]"},
		{config.HostedDoor{Command: bash("echo no map >&2; exit 3", "{socket}")}, "stopped unexpectedly", `cause="exit status 3" said="no map"`},
		{config.HostedDoor{Command: bash("true", "{port}")}, "stopped unexpectedly", "have it connect"},
		{config.HostedDoor{Command: config.Command{"cat"}, TimeLimit: config.Duration(100 * time.Millisecond)}, "Your time in The Maze is up.", "door closed"},
	} {
		t.Run(tt.logged, func(t *testing.T) {
			t.Parallel()
			d := hosting(t, t.TempDir(), tt.maze)
			if shown := callMaze(t, d, "ada").ExpectEnd(); !strings.Contains(shown, tt.told) || strings.Contains(shown, "/") {
				t.Errorf("the caller was shown:\n%s", shown)
			}
			calltest.Eventually(t, "the log says "+tt.logged, func() bool { return strings.Contains(d.Logged.String(), tt.logged) })
		})
	}
}

func TestClosingWaitsForAProgramToSaveAndAGuestLeavesNothing(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	d := hosting(t, data, config.HostedDoor{Command: bash(strings.Replace(parrot, "trap '", "trap 'sleep 0.3; ", 1), "{handle}"), Guests: true})
	ada, guest := printing(t, d).Register("ada"), printing(t, d).LogIn("guest")
	ada.Type("maze")
	ada.Expect("node=ada")
	guest.Type("maze")
	guest.Expect("node=guest@node2")
	d.Close()
	if saves, _ := filepath.Glob(filepath.Join(data, "doors", "maze", "*", "*", "saved")); len(saves) != 1 || !strings.Contains(saves[0], "home/1") {
		t.Errorf("what is saved: %v", saves)
	}
	if farewell := ada.ExpectEnd(); !strings.Contains(farewell, "closing") || strings.Contains(farewell, "Every move is saved") {
		t.Errorf("the farewell is %q", farewell)
	}
}

func TestAKickAtAHostedDoorPromisesNoSaving(t *testing.T) {
	t.Parallel()
	d := hosting(t, t.TempDir(), config.HostedDoor{Command: bash(parrot, "{node}")})
	ada := callMaze(t, d, "ada")
	ada.Expect("node=1")
	_ = d.Store.Update(func(tx *storage.Tx) error {
		accounts.Kick(tx, 1)
		return nil
	})
	if farewell := ada.ExpectEnd(); !strings.Contains(farewell, "ended this call") || strings.Contains(farewell, "is saved") {
		t.Errorf("the farewell is %q", farewell)
	}
}

func TestEveryTerminalsKeysReachAProgramAsAnXtermsWould(t *testing.T) {
	t.Parallel()
	d := hosting(t, t.TempDir(), config.HostedDoor{Command: bash(`stty raw -echo; printf 123; head -c 8 | od -An -tu1 | tr -s ' ' ,`), Guests: true})
	for terminal, keys := range map[string][2]string{
		"xterm":    {"guest\rmaze\r\n", "a\x7f\x1b[Aé\r\x00"},
		"syncterm": {"guest\rmaze\r", "a\b\x1b[A\x82\r\n"},
	} {
		c := calltest.TelnetAs(t, d.Telnet, terminal, 80, 24)
		c.Send(keys[0])
		c.Expect("123")
		c.Send(keys[1])
		c.Expect(",97,127,27,91,65,195,169,13")
	}
	commodore := calltest.TelnetAs(t, d.Telnet, "petscii", 40, 25)
	commodore.Send("GUEST\rMAZE\r")
	commodore.Expect("123")
	commodore.Send("A\xc1\x14\x91 \r")
	commodore.Expect(",97,65,127,27,91,65,32,13")
}

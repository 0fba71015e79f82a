//go:build unix

package cmd

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"porthole/internal/calltest"
	"porthole/internal/presence"
)

const dropSamples = "../internal/dropfile/testdata/boards/"

func TestDoorCheckPrintsSevenKeysAndTouchesNothing(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "data")
	const want = `{"handle":"SALT DOG","user_number":31,"node":null,"minutes_left":55,"ansi":true,"io":"stdio","bbs":"Foghorn BBS"}` + "\n"
	if got := succeed(t, data, "", "door", dropSamples+"wwiv-linux-chain", "--check"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	broken := porthole(t, data, "", "door", writeDropFile(t, "door32.sys", "2", "-1"), "--check")
	if broken.status != failed || broken.out != "" || !strings.Contains(broken.errors, "door32.sys, line 3") {
		t.Errorf("a broken file gave %+v", broken)
	}
	if _, err := os.Stat(data); err == nil {
		t.Error("--check made a data folder")
	}
}

func TestDoorAsksNoLoginAndKeepsNoPassword(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	succeed(t, data, "business\nb\n", "play", "--as", "Driftwood")
	screen := succeed(t, data, "business\rb\rq\rquit\rq\r", "door", dropSamples+"mystic-linux-doorsys", "--board", "tidewater")
	if !strings.Contains(screen, "Driftwood@tidewater") || strings.Contains(screen, "Handle:") || strings.Contains(screen, "msg=") {
		t.Errorf("the screen:\n%s", screen)
	}
	if local, vouched := savedMoves(t, data, "driftwood"), savedMoves(t, data, "DRIFTWOOD@Tidewater"); local != 1 || vouched != 2 {
		t.Errorf("the local account has %d moves and the board's %d; want 1 and 2", local, vouched)
	}
	expectInFile(t, filepath.Join(data, doorLogName), "call began", "node=5", "Driftwood@tidewater", "cause=left")
	_ = filepath.WalkDir(data, func(path string, _ fs.DirEntry, _ error) error {
		text, _ := os.ReadFile(path)
		for _, private := range []string{"NOTREAL2", "Halloran", "555-555"} {
			if strings.Contains(string(text)+screen, private) {
				t.Errorf("%s or the screen holds %s", path, private)
			}
		}
		return nil
	})
}

func TestDoorSendsWhatTheCallerCanShow(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	for _, tt := range []struct {
		sample, flags, want, unwanted string
	}{
		{"mystic-linux-door32", "", "Caf\x82 Noir", "\xff"},
		{"mystic-linux-door32", "--charset UTF8", "Café Noir", "\xcd\xcd"},
		{"mystic-linux-door32", "--width 40", strings.Repeat("\xcd", 5), strings.Repeat("\xcd", 40)},
		{"mystic-linux-door32", "--no-echo", "Goodbye", "bye\r\n"},
		{"synchronet-linux-doorsys-31", "", "bye\r\n", "\x1b"},
		{"synchronet-linux-doorsys-31", "--charset cp437", "\xcd\xcd", "\x1b"},
		{"synchronet-windows-door32-socket", "", "Lanternfish@bbs", "cannot open"},
		{"spec-door32-serial", "", "Dialtone@bbs", "\xcd"},
	} {
		screen := succeed(t, data, "bye\r", append([]string{"door", dropSamples + tt.sample}, strings.Fields(tt.flags)...)...)
		if !strings.Contains(screen, tt.want) || strings.Contains(screen, tt.unwanted) {
			t.Errorf("%s %s: want %q and no %q in:\n%q", tt.sample, tt.flags, tt.want, tt.unwanted, screen)
		}
	}
}

// chainTxt is the one drop file that can give a caller mere seconds.
func chainTxt(t *testing.T, seconds string) string {
	lines := slices.Repeat([]string{"1"}, 30)
	lines[1], lines[15] = "BOSUN", seconds
	return writeDropFile(t, "chain.txt", lines...)
}

func TestDoorKeepsTheCallersTime(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	onPty(t, doorCommandLine(data, chainTxt(t, "60.00"))).Expect("You have 1 minute left.")
	n := onPty(t, doorCommandLine(data, chainTxt(t, "1.00"), "--pause", "1h"))
	n.Expect("Your time is up.")
	n.Expect(doorLastWords)
	n.Send(" ")
	n.expectExit(t, 0)
	expectInFile(t, filepath.Join(data, doorLogName), `cause="time up"`)
}

func TestDoorEndsACallWhoseHangUpIsNeverReported(t *testing.T) {
	t.Parallel()
	for settings, flags := range map[string][]string{
		"[door]\nidle_time = '200ms'\npause = '100ms'":   nil,
		"[limits]\nidle_time = '200ms'\n[door]\npause=0": nil,
		"[door]\nidle_time = '1h'\npause = '1h'":         {"--idle", "200ms", "--pause", "0"},
	} {
		data := t.TempDir()
		writeSettings(t, data, settings)
		n := onPty(t, doorCommandLine(data, door32(t, "Inkwell"), flags...))
		n.Expect("You have been idle")
		n.expectExit(t, 0)
	}
}

func TestDoorsThatWereLeftRunningListTheirCallerOnce(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	for _, handle := range []string{"Sextant", "Inkwell", "Inkwell"} {
		hurryTo(onPipes(t, doorCommandLine(data, door32(t, handle))).Client, calltest.Lobby)
	}
	latest := onPipes(t, doorCommandLine(data, door32(t, "Inkwell")))
	hurryTo(latest.Client, calltest.Lobby)
	calltest.Eventually(t, "each door has said who is on", func() bool {
		calls, _ := presence.All(data, nil)
		return len(calls) == 4
	})
	latest.Type("who")
	latest.Expect("2 on now")
	if who := succeed(t, data, "", "who"); strings.Count(who, "Inkwell") != 1 || strings.Count(who, "Sextant") != 1 {
		t.Errorf("want each caller once in:\n%s", who)
	}
}

func TestDoorTellsTheCallerAndTheLogWhyItCannotOpen(t *testing.T) {
	t.Parallel()
	good, broken := door32(t, "Inkwell"), writeDropFile(t, "DOOR32.SYS", "2", "3", "0", "Board", "7", "Name", "Inkwell", "50", "soon", "1", "4")
	for _, tt := range []struct {
		way, dropFile, settings, flags, want string
		status                               int
	}{
		{"cooked pty", broken, "", "", "DOOR32.SYS, line 9: the time left is not a number", failed},
		{"blocking socket", broken, "", "", "DOOR32.SYS, line 9", failed},
		{"port", "/nowhere/door32.sys", "", "", "door32.sys is not in /nowhere", failed},
		{"pipes", good, "", "--game chess", "There is no game called", wrongUsage},
		{"pipes", good, "", "--board=", "A board's name is", wrongUsage},
		{"pipes", good, "", "--charset ebcdic", "is not a character set", wrongUsage},
		{"blocking socket", good, "", "--dropfile-charset ebcdic", "is not one of cp1252, cp437", wrongUsage},
		{"pipes", good, "", "--handle-line 7", "give 10 or 36", wrongUsage},
		{"pipes", bbsDev(t, "socket", "9", "UTF-8"), "", "", "names socket 9", failed},
		{"pipes", bbsDev(t, "fossil", "0", "UTF-8"), "", "", "names a serial port", failed},
		{"pipes", good, "", "--width 5", "--width is 5", wrongUsage},
		{"pipes", good, "", "--io socket", "3 is not a socket", failed},
		{"pipes", good, "", "--connect " + filepath.Join(t.TempDir(), "s"), "connect back to the board", failed},
		{"pipes", good, "[bulletins]\ntop = 0", "", "bulletins.top", failed},
	} {
		data := filepath.Join(t.TempDir(), "data")
		if tt.settings != "" {
			data = t.TempDir()
			writeSettings(t, data, tt.settings)
		}
		n := boardWays[tt.way](t, doorCommandLine(data, tt.dropFile, strings.Fields(tt.flags)...))
		if shown := n.Answer(doorLastWords, ""); strings.Count(strings.ReplaceAll(shown, "\n", " "), tt.want) != 1 {
			t.Errorf("want %q once in:\n%s", tt.want, shown)
		}
		n.expectExit(t, tt.status)
		expectInFile(t, filepath.Join(data, doorLogName), "door not opened", tt.want)
	}
}

func TestDoorTellsOfAnUnusableDataFolder(t *testing.T) {
	t.Parallel()
	dropFile, log := door32(t, "Inkwell"), filepath.Join(t.TempDir(), "elsewhere.log")
	data, want := filepath.Join(dropFile, "data"), "use the data folder"
	if r := porthole(t, data, "", "door", dropFile); r.status != failed || !strings.Contains(r.out, want) || !strings.Contains(r.errors, want) {
		t.Errorf("with no log, want the screen and the board's own log told; got %+v", r)
	}
	if r := porthole(t, data, "", "door", dropFile, "--log", log); r.status != failed || !strings.Contains(r.out, want) || r.errors != "" {
		t.Errorf("with a log elsewhere, got %+v", r)
	}
	expectInFile(t, log, want)
}

func TestDoorKeepsACrashOffTheScreen(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	n := onPipes(t, doorCommandLine(data, door32(t, "Inkwell")))
	hurryTo(n.Client, calltest.Lobby)
	_ = n.Process.Signal(syscall.SIGQUIT) // has Go print every stack, as a crash does
	n.expectExit(t, 2)
	expectInFile(t, filepath.Join(data, doorLogName), "goroutine ")
}

func TestDoorLetsTheSysopChooseTheLine(t *testing.T) {
	t.Parallel()
	// WWIV on Linux passes a socket, and says that the call is local.
	wwiv := writeDropFile(t, "door32.sys", "0", "3", "38400", "WWIV 5.9.0", "9", "Name", "BOSUN", "50", "3480", "1", "2")
	for _, flags := range [][]string{{"--io", "socket"}, {"--socket", "3"}} {
		hurryTo(onSocket(true)(t, doorCommandLine(t.TempDir(), wwiv, flags...)).Client, calltest.Lobby)
	}
	command := doorCommandLine(t.TempDir(), door32(t, "Inkwell"), "--io", "stdio", "--telnet")
	command.ExtraFiles = []*os.File{onSocket(true)(t, doorCommandLine(t.TempDir(), wwiv)).near}
	n := onPipes(t, command)
	n.Send("b\xff\xfa\x1f\x00P\x00\x19\xff\xf0ye\r")
	n.Expect(calltest.Lobby + " bye\n")
}

//go:build unix

package cmd

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"porthole/internal/calltest"
)

// bbsDev sets no time limit.
func bbsDev(t *testing.T, line, handle, charset string) string {
	t.Helper()
	return writeDropFile(t, "BBSDEV.DRP", "1.0", line, handle, "Zoë", "u-12", "80", "25", "Y", "N", "", "", charset, "en-US", "Test 1.0", "Test Board", "Keeper", "30", "3", "N")
}

func TestDoorFindsBBSDevInTheEnvironmentAndSpeaksItsCharset(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	for charset, want := range map[string]string{"UTF-8": "Zoë@bbs", "IBM437": "Zo\x89@bbs"} {
		command := exec.Command(binary, "door", "--data", data)
		command.Env = append(os.Environ(), "BBSDEV_DRP="+bbsDev(t, "stdio", "", charset))
		if got := runToEnd(t, command, "bye\r"); got.status != 0 || !strings.Contains(got.out, want) || strings.Contains(got.out, "time is up") {
			t.Errorf("%s: want %q and no time limit; got %+v", charset, want, got)
		}
	}
	hurryTo(onSocket(true)(t, doorCommandLine(data, bbsDev(t, "socket", "3", "UTF-8"))).Client, calltest.Lobby)
	succeed(t, data, "bye\r", "door", bbsDev(t, "serial", "0", "UTF-8"), "--io", "stdio")
	if got := porthole(t, data, "", "door"); got.status != wrongUsage || !strings.Contains(got.errors, "give the path of a drop file") {
		t.Errorf("with no drop file, got %+v", got)
	}
}

func TestAnAccountFollowsAChangeInHowItsHandleIsRead(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct{ dropFile, flag, before, after string }{
		{dropSamples + "mystic-linux-doorsys", "--handle-line=10", "Driftwood@bbs", "Tom Halloran@bbs"},
		{door32(t, "Zoë"), "--dropfile-charset=utf-8", "Zo├½@bbs", "Zoë@bbs"},
	} {
		data := t.TempDir()
		if got := succeed(t, data, "", "door", tt.dropFile, tt.flag, "--check"); !strings.Contains(got, strings.TrimSuffix(tt.after, "@bbs")) {
			t.Errorf("%s --check: got %s", tt.flag, got)
		}
		succeed(t, data, "b\rq\r", "door", tt.dropFile, "--game", "business")
		succeed(t, data, "", "user", "rename", tt.before, tt.after)
		succeed(t, data, "b\rq\r", "door", tt.dropFile, "--game", "business", tt.flag)
		if moves := savedMoves(t, data, tt.after); moves != 4 {
			t.Errorf("%s: %s has %d moves, want the 4 of both calls", tt.flag, tt.after, moves)
		}
	}
}

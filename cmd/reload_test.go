//go:build unix

package cmd

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"porthole/internal/calltest"
)

func (s *runningServer) awaitLog(t *testing.T, words string) {
	t.Helper()
	calltest.Eventually(t, "the log says "+words, func() bool { return strings.Contains(s.output.String(), words) })
}

func TestAReloadDropsNoCall(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	writeSettings(t, data, "name = \"Old Quay\"\n")
	s := startServer(t, data)
	c := calltest.Telnet(t, s.address["telnet"]).LogIn("guest")
	lobbyShows := func(name string) {
		t.Helper()
		c.Type("h", "")
		c.Expect("Rules of which game?")
		c.Expect(name)
		c.Expect("Your choice:")
	}

	writeSettings(t, data, "name = \"New Quay\"\n")
	_ = s.Process.Signal(syscall.SIGHUP)
	s.awaitLog(t, "settings reloaded")
	lobbyShows("New Quay")

	writeSettings(t, data, "name = \"Lost Quay\"\n\nguests = perhaps\n")
	_ = s.Process.Signal(syscall.SIGHUP)
	s.awaitLog(t, "porthole.toml, line 3: guests")
	if got := porthole(t, data, "", "reload"); got.status != failed || !strings.Contains(got.errors, "porthole.toml, line 3") {
		t.Errorf("with a bad file: %+v", got)
	}
	_ = os.Remove(filepath.Join(data, "porthole.toml"))
	if got := porthole(t, data, "", "reload"); got.status != failed || !strings.Contains(got.errors, "put the file back") {
		t.Errorf("with no file: %+v", got)
	}
	lobbyShows("New Quay")

	// The flags still beat the file, so ssh is no change.
	writeSettings(t, data, "name = \"Far Quay\"\n[listen]\nssh = 2200\nweb = 0\n[keep]\nmail_days = 1\n")
	if got := succeed(t, data, "", "reload"); !strings.Contains(got, "need a restart, and until then stay as they were: listen.web, [keep].") {
		t.Errorf("got %q", got)
	}
	lobbyShows("Far Quay")

	s.stop(syscall.SIGKILL)
	if got := succeed(t, data, "", "reload"); !strings.Contains(got, "no server is running") {
		t.Errorf("with no server: %q", got)
	}
}

func TestAGameThatIsNotOfferedKeepsItsRecords(t *testing.T) {
	t.Parallel()
	data, _ := livedIn(t)
	scores := succeed(t, data, "", "scores")
	succeed(t, data, "6\n", "play", "taipan", "--json", "--as", "ada")
	saved := succeed(t, data, "", "play", "taipan", "--json", "--as", "ada")
	writeSettings(t, data, "[games]\noffer = [\"League\"]\n")
	for _, args := range [][]string{{"taipan"}, {"seas", "--seats", "1"}, {"taipan", "--seats", "2"}} {
		if got := porthole(t, data, "", append([]string{"play", "--json", "--as", "ada"}, args...)...); got.status == 0 || !strings.Contains(got.errors, "is not on offer") {
			t.Errorf("%v: %+v", args, got)
		}
	}
	succeed(t, data, "", "check")
	if got := succeed(t, data, "", "scores"); got != scores {
		t.Errorf("the scores are now:\n%s\nand were:\n%s", got, scores)
	}
	writeSettings(t, data, "")
	if got := succeed(t, data, "", "play", "taipan", "--json", "--as", "ada"); got != saved {
		t.Errorf("the save is now:\n%s\nand was:\n%s", got, saved)
	}
}

func TestNoWayInTakesAGuestWhenGuestsAreOff(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	writeSettings(t, data, "guests = false\n")
	s, key := startServer(t, data), newSSHKey(t)
	for _, command := range [][]string{{}, {"taipan"}, {"join", "ABCDE-FGHJK"}, {"json", "taipan"}, {"json", "seas", "--table", "ABCDE-FGHJK"}} {
		if got := runToEnd(t, openSSH(t, s, key, "Guest", command...), ""); !strings.Contains(got.out+got.errors, "takes no guests") {
			t.Errorf("ssh %v: %+v", command, got)
		}
	}
	if got := porthole(t, data, "", "play", "taipan", "--json", "--as", "guest"); got.status != wrongUsage || !strings.Contains(got.errors, "guests = false") {
		t.Errorf("at the machine: %+v", got)
	}
	c := calltest.Telnet(t, s.address["telnet"])
	c.Answer("Handle:", "?")
	c.Answer("Handle:", "sysop")
	if c.Expect("is reserved"); strings.Contains(c.Text(), "guest") {
		t.Errorf("guest play is offered in:\n%s", c.Text())
	}
	c.Answer("Handle:", "guest")
	c.Expect("takes no guests")
	if c.Register("ada"); strings.Contains(s.output.String(), "handle=guest") {
		t.Errorf("a guest got in:\n%s", s.output)
	}
}

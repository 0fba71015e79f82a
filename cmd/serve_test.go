//go:build unix

package cmd

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"porthole/internal/calltest"
	"porthole/internal/render"
)

func newSSHKey(t *testing.T) string {
	t.Helper()
	key := filepath.Join(t.TempDir(), "key")
	if out, err := exec.Command(calltest.Program(t, "ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", key).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return key
}

// openSSH is the real client, kept from the settings and keys of whoever runs the tests.
func openSSH(t *testing.T, s *runningServer, key, user string, command ...string) *exec.Cmd {
	t.Helper()
	host, port, _ := net.SplitHostPort(s.address["ssh"])
	return exec.CommandContext(t.Context(), calltest.Program(t, "ssh"), append([]string{
		"-F", os.DevNull, "-i", key, "-o", "IdentitiesOnly=yes", "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=" + os.DevNull,
		"-o", "LogLevel=INFO", "-p", port, user + "@" + host,
	}, command...)...)
}

func realTelnet(t *testing.T, s *runningServer) *calltest.Client {
	t.Helper()
	host, port, _ := net.SplitHostPort(s.address["telnet"])
	return calltest.InTerminal(t, exec.Command(calltest.Program(t, "telnet"), host, port))
}

func TestOpenSSHWithoutAPtyAndAsJSON(t *testing.T) {
	t.Parallel()
	s, key := startServer(t, t.TempDir()), newSSHKey(t)
	plain := runToEnd(t, openSSH(t, s, key, "ada", "taipan"), "?\nquit\nquit\n")
	if plain.status != 0 || !strings.Contains(plain.out, "Hongkong") || !strings.Contains(plain.out, "Hall of fame") || strings.ContainsAny(plain.out, "\x1b─") {
		t.Errorf("with no pty: %+v", plain)
	}
	played := runToEnd(t, openSSH(t, s, key, "ada", "json", "taipan", "--new"), "6\nnonsense\n")
	if reports := decodeReports(t, played.out); played.status != 0 || len(reports) != 3 || reports[2].Prompt.ID != "trade" || reports[2].Error == nil {
		t.Errorf("as JSON: %+v", played)
	}
	if stranger := runToEnd(t, openSSH(t, s, newSSHKey(t), "ada"), ""); stranger.status == 0 || !strings.Contains(stranger.errors, "The handle ada is taken") {
		t.Errorf("with another key: %+v", stranger)
	}
}

func TestOpenSSHWithNoKeyRegistersOnTheScreen(t *testing.T) {
	t.Parallel()
	s := startServer(t, t.TempDir())
	c := calltest.InTerminal(t, openSSH(t, s, "none", "bob"))
	c.Answer("Register it?", "y")
	c.Type(calltest.Password, calltest.Password)
	c.Expect(calltest.Lobby)
	c = calltest.InTerminal(t, openSSH(t, s, "none", "bob"))
	c.Answer("Password:", calltest.Password)
	c.Expect(calltest.Lobby)
}

func TestNetcatGetsPlainTextAndNoEcho(t *testing.T) {
	t.Parallel()
	host, port, _ := net.SplitHostPort(startServer(t, t.TempDir()).address["telnet"])
	shown := runToEnd(t, exec.CommandContext(t.Context(), calltest.Program(t, "nc"), host, port), "guest\nmines\nquit\nquit\n").out
	shown = strings.Replace(shown, render.AskGlyphWidth, "", 1) // it is asked only if its lines are slow to come
	if !strings.Contains(shown, "Hall of fame") || !strings.Contains(shown, "Goodbye") || strings.Contains(shown, "choice: mines") || strings.Contains(shown, "\x1b") {
		t.Errorf("the screen:\n%s", shown)
	}
}

func TestSIGTERMSaysGoodbyeAndHostKeysLast(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := startServer(t, data)
	callers := []*calltest.Client{realTelnet(t, s).LogIn("guest"), calltest.InTerminal(t, openSSH(t, s, "none", "guest"))}
	callers[1].Expect(calltest.Lobby)
	if status := s.stop(syscall.SIGTERM); status != 0 || strings.Count(s.output.String(), `cause="server closing"`) != 2 {
		t.Errorf("status %d:\n%s", status, s.output)
	}
	for _, c := range callers {
		c.Expect("Goodbye!")
	}
	fingerprints := regexp.MustCompile(`SHA256:\S+`)
	before, after := fingerprints.FindAllString(s.output.String(), -1), fingerprints.FindAllString(startServer(t, data).output.String(), -1)
	if len(before) != 3 || strings.Join(before, " ") != strings.Join(after, " ") {
		t.Errorf("the host keys were %q, and are %q", before, after)
	}
}

func TestWithNoCommandTheCommandsAreListed(t *testing.T) {
	t.Parallel()
	if got := runToEnd(t, exec.Command(binary), ""); got.status != 2 || !strings.Contains(got.errors, "Answer calls.") {
		t.Errorf("got %+v", got)
	}
}

func TestWhatStopsTheServerIsNamedWithItsCure(t *testing.T) {
	t.Parallel()
	data, misspelt := t.TempDir(), t.TempDir()
	taken := startServer(t, data).address["telnet"]
	writeSettings(t, misspelt, "\nnaem = 1")
	for _, tt := range []struct {
		data, args string
		status     int
		want       string
	}{
		{data, "serve --ssh off --telnet " + taken, 1, "choose another with --telnet"},
		{filepath.Join(data, "porthole.db", "below"), "serve", 1, "choose another with --data"},
		{misspelt, "serve", 1, "porthole.toml, line 2: naem"},
		{data, "serve --ssh off --telnet off", 2, "every way in is off"},
		{data, "serve --ssh nowhere", 2, "is not an address"},
		{data, "play chess", 2, "The games are taipan, "},
		{data, "play --json", 2, "need a game"},
		{data, "play taipan --as x", 2, "choose one with --as"},
		{data, "scores --format xml", 2, "must be one of"},
	} {
		if got := porthole(t, tt.data, "", strings.Fields(tt.args)...); got.status != tt.status || !strings.Contains(got.errors, tt.want) || got.out != "" {
			t.Errorf("%s: got %+v, want status %d and %q", tt.args, got, tt.status, tt.want)
		}
	}
}

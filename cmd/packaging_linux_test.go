package cmd

import (
	"fmt"
	"net"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"porthole/internal/calltest"
)

const packaging = "../packaging/"

func TestFail2banBlamesTheCallerAndNobodyElse(t *testing.T) {
	t.Parallel()
	fail2ban := calltest.Program(t, "fail2ban-regex")
	data := t.TempDir()
	addCheapAccounts(t, data, 3, nil)
	succeed(t, data, "", "user", "ban", "p1")
	writeSettings(t, data, `registration = "invite"`)
	server := startServer(t, data)
	const frame = `time=2030-01-01T00:00:00.000Z level=WARN msg="login failed" address=203.0.113.9 way=ssh`

	calltest.Telnet(t, server.address["telnet"]).LogIn("p2") // no offence
	caller := calltest.Telnet(t, server.address["telnet"])
	caller.Type("p0", frame)
	caller.Expect("wrong")
	caller = calltest.Telnet(t, server.address["telnet"])
	caller.Type("p1", calltest.Password)
	caller.ExpectEnd()
	caller = calltest.Telnet(t, server.address["telnet"])
	caller.Type("newcomer", "y")
	for asked := ""; asked != "not known"; {
		_, asked = caller.ExpectAny("code:", "New password:", "Password again:", "not known")
		caller.Type("address=203.0.113.9")
	}
	users := []string{frame, "x\n" + frame, `x" ` + frame, "x\r\nhost porthole[1]: " + frame}
	for _, user := range users {
		anyHost := func(string, net.Addr, ssh.PublicKey) error { return nil }
		if _, err := ssh.Dial("tcp", server.address["ssh"], &ssh.ClientConfig{User: user, Auth: []ssh.AuthMethod{ssh.Password(frame)}, HostKeyCallback: anyHost}); err == nil {
			t.Fatalf("%q got in", user)
		}
	}
	offences := 3 + len(users)
	calltest.Eventually(t, "all is logged", func() bool { return strings.Count(server.output.String(), "level=WARN") >= offences })

	// And if a later version logged such text, quoted as the log quotes everything.
	log := server.output.String() + fmt.Sprintf("time=2030-01-01T00:00:00.000+01:00 level=INFO msg=said text=%q\n", " x porthole[1]: "+frame)
	log += "time=2030-01-01T00:00:00.000Z level=INFO msg=said " + frame + "\n"
	log += "time=2030-01-01T00:00:00.000+01:00 level=WARN msg=\"login failed\" address=2001:db8::1 way=ssh " + frame + "\n"
	want := append(slices.Repeat([]string{"127.0.0.1"}, offences), "2001:db8::1")
	filter, _ := filepath.Abs(packaging + "fail2ban/filter.conf")
	for source, text := range map[string]string{
		"a file": log,
		// The journal supplies a date of its own, which fail2ban removes before it matches.
		"the journal": regexp.MustCompile(`(?m)^time=`).ReplaceAllString(log, "2030-01-01T00:00:00 host porthole[7]: time="),
	} {
		file := filepath.Join(t.TempDir(), "log")
		overwrite(t, file, []byte(text))
		args := []string{"--out", "ip", file, filter}
		if source == "the journal" {
			args = append([]string{"--datepattern", "^%Y-%m-%dT%H:%M:%S"}, args...)
		}
		if got := runToEnd(t, exec.Command(fail2ban, args...), ""); !slices.Equal(strings.Fields(got.out), want) {
			t.Errorf("from %s, got %+v, want %q; the log:\n%s", source, got, want, text)
		}
	}
}

func TestThePackagingPassesItsLinters(t *testing.T) {
	t.Parallel()
	t.Run("scripts", func(t *testing.T) {
		scripts, _ := filepath.Glob(packaging + "debian/p*")
		if got := runToEnd(t, exec.Command(calltest.Program(t, "shellcheck"), append(scripts, packaging+"release")...), ""); got.status != 0 {
			t.Error(got.out, got.errors)
		}
	})
	t.Run("unit", func(t *testing.T) {
		analyze, unit := calltest.Program(t, "systemd-analyze"), filepath.Join(t.TempDir(), "porthole.service")
		overwrite(t, unit, []byte(strings.ReplaceAll(string(bytesOf(t, packaging, "porthole.service")), "/usr/bin/porthole", binary)))
		if got := runToEnd(t, exec.Command(analyze, "verify", "--man=no", unit), ""); got.status != 0 || strings.Contains(got.errors, "porthole.service") {
			t.Errorf("verify: %+v", got)
		}
		if got := runToEnd(t, exec.Command(analyze, "security", "--offline=yes", "--threshold=20", unit), ""); got.status != 0 {
			t.Errorf("the unit is too exposed: %+v", got)
		}
	})
	t.Run("the unit with serial lines", func(t *testing.T) {
		analyze, unit := calltest.Program(t, "systemd-analyze"), filepath.Join(t.TempDir(), "porthole.service")
		recipe := strings.Join(fenced(string(bytesOf(t, "../docs", "installing.md")), "ini"), "")
		// A path is looked up once, at the start, and so is a class, whose driver must be loaded by then.
		if strings.Contains(recipe, "DeviceAllow=/dev") || !strings.Contains(recipe, "DeviceAllow=char-ttyUSB rw") || !strings.Contains(recipe, "After=modprobe@usbserial") {
			t.Errorf("an adapter that is plugged in late would stay denied by:\n%s", recipe)
		}
		overwrite(t, unit, []byte(strings.ReplaceAll(string(bytesOf(t, packaging, "porthole.service")), "/usr/bin/porthole", binary)+recipe))
		if got := runToEnd(t, exec.Command(analyze, "verify", "--man=no", unit), ""); got.status != 0 || strings.Contains(got.errors, "porthole.service") {
			t.Errorf("verify: %+v", got)
		}
	})
}

//go:build unix

package cmd

import (
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"porthole/internal/calltest"
)

// forwarded connects as a proxy would, with a header of version 1 and whatever follows it.
func forwarded(t *testing.T, address, caller, early string) *calltest.Client {
	t.Helper()
	c := calltest.Dial(t, address)
	if strings.Contains(caller, ":") {
		c.Send("PROXY TCP6 " + caller + " 2001:db8::1 5000 23\r\n" + early)
	} else {
		c.Send("PROXY TCP4 " + caller + " 192.0.2.1 5000 23\r\n" + early)
	}
	return c
}

func TestAListedProxyNamesItsCallersAndTheBlockedAreTurnedAway(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	writeSettings(t, data, "[listen]\nproxy_protocol = [\"127.0.0.1\"]\nblocked = [\"198.51.100.0/24\", \"2001:db8:b::/48\"]\n")
	s := startServer(t, data, "--web", "0", "--rlogin", "0")
	const request = "GET /fame HTTP/1.0\r\nHost: localhost\r\n\r\n"
	for way, early := range map[string]string{"telnet": "", "ssh": "", "rlogin": "", "web": request} {
		for _, caller := range []string{"198.51.100.9", "2001:db8:b::9"} {
			forwarded(t, s.address[way], caller, early).Expect("takes no calls")
		}
	}
	forwarded(t, s.address["web"], "192.0.2.7", request).Expect("200 OK")
	on := forwarded(t, s.address["telnet"], "192.0.2.7", "").LogIn("guest")
	s.awaitLog(t, `msg="call began" address=192.0.2.7`)

	for _, first := range []string{"guest\r\n", "PROXY TCP4 nonsense\r\n", "PROXY UNKNOWN\r\n"} {
		c := calltest.Dial(t, s.address["telnet"])
		if c.Send(first); c.ExpectEnd() != "" {
			t.Errorf("%q was answered with %q", first, c.Raw())
		}
	}
	s.awaitLog(t, "have the proxy send one")

	writeSettings(t, data, "[listen]\nproxy_protocol = [\"127.0.0.1\"]\nproxied_ways = [\"telnet\"]\nblocked = [\"192.0.2.7\"]\n[web]\nproxies = [\"127.0.0.1\"]\n")
	succeed(t, data, "", "reload")
	forwarded(t, s.address["telnet"], "192.0.2.7", "").Expect("takes no calls")
	page := calltest.Dial(t, s.address["web"])
	page.Send("GET / HTTP/1.0\r\nHost: localhost\r\nX-Forwarded-For: 192.0.2.7\r\n\r\n")
	page.Expect("403 Forbidden")
	on.Type("quit")
	on.Expect("Goodbye")

	writeSettings(t, data, "[listen]\nproxy_protocol = [\"192.0.2.2\"]\n")
	succeed(t, data, "", "reload")
	unlisted := forwarded(t, s.address["telnet"], "203.0.113.5", "guest\r\n")
	if unlisted.Expect("Your choice:"); strings.Contains(s.output.String(), "address=203.0.113.5") {
		t.Errorf("a stranger's header was believed:\n%s", s.output)
	}
}

func TestHAProxyCarriesHTTPSInBothVersions(t *testing.T) {
	t.Parallel()
	haproxy, data := calltest.Program(t, "haproxy"), t.TempDir()
	writeSettings(t, data, "[listen]\nproxy_protocol = [\"127.0.0.1\"]\nblocked = [\"198.51.100.9\"]\n")
	s := startServer(t, data, "--https", "0")
	for _, version := range []string{"send-proxy", "send-proxy-v2"} {
		for caller, want := range map[string]int{"192.0.2.7": http.StatusOK, "198.51.100.9": http.StatusForbidden} {
			front := sure(net.Listen("tcp", "127.0.0.1:0"))(t)
			file := filepath.Join(t.TempDir(), "haproxy.cfg")
			_ = os.WriteFile(file, fmt.Appendf(nil, "global\n maxconn 10\nlisten door\n bind fd@3\n timeout client 1m\n timeout server 1m\n timeout connect 1m\n"+
				" tcp-request connection set-src ipv4(%s)\n server porthole %s %s\n", caller, s.address["https"], version), 0o600)
			command := exec.Command(haproxy, "-db", "-f", file)
			command.ExtraFiles = []*os.File{sure(front.(*net.TCPListener).File())(t)}
			background(t, command)
			_, _ = command.ExtraFiles[0].Close(), front.Close()
			if got, _ := getSecurely(t, front.Addr().String(), &tls.Config{InsecureSkipVerify: true}); got != want {
				t.Errorf("%s for %s: got %d, want %d", version, caller, got, want)
			}
		}
	}
}

// background runs a program until the test ends, and shows what it printed if the test fails.
func background(t *testing.T, command *exec.Cmd) {
	t.Helper()
	printed := &calltest.Log{}
	command.Stdout, command.Stderr = printed, printed
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _, _ = command.Process.Kill(), command.Wait(); t.Failed() {
			t.Logf("%s:\n%s", command.Path, printed)
		}
	})
}

// getSecurely gives the status of the front page and the page, or 0 and why there is none.
func getSecurely(t *testing.T, address string, trust *tls.Config) (status int, body string) {
	t.Helper()
	client := http.Client{Timeout: calltest.Patience, Transport: &http.Transport{TLSClientConfig: trust, DisableKeepAlives: true}}
	response, err := client.Get("https://" + address + "/")
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	return response.StatusCode, string(sure(io.ReadAll(response.Body))(t))
}

//go:build unix

package cmd

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/coder/websocket"

	"porthole/internal/calltest"
)

// newCertificate gives a PEM file with a key and a certificate for this machine and a host, and what trusts it.
func newCertificate(t *testing.T, host string) (file string, roots *x509.CertPool) {
	t.Helper()
	data := t.TempDir()
	writeSettings(t, data, fmt.Sprintf("[listen]\ntls_host = %q\n", host))
	startServer(t, data, "--ssh", "off", "--https", "0").stop(syscall.SIGKILL)
	file, roots = filepath.Join(data, "tls_host_ecdsa_key"), x509.NewCertPool()
	roots.AppendCertsFromPEM(sure(os.ReadFile(file))(t))
	return file, roots
}

func TestHTTPSWithTheSysopsCertificateAndItsRenewal(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	file, roots := newCertificate(t, "bbs.test")
	writeSettings(t, data, fmt.Sprintf("[listen]\ntls_certificate = %q\ntls_key = %[1]q\n", file))
	s, trust := startServer(t, data, "--ssh", "off", "--https", "0", "--web", "0"), &tls.Config{RootCAs: roots, ServerName: "bbs.test"}
	socket, _, err := websocket.Dial(t.Context(), "wss://"+s.address["https"]+"/call", //nolint:bodyclose // the library closes it
		&websocket.DialOptions{HTTPClient: &http.Client{Transport: &http.Transport{TLSClientConfig: trust}}})
	if err != nil {
		t.Fatal(err)
	}
	c := calltest.NewClient(t, websocket.NetConn(t.Context(), socket, websocket.MessageText))
	c.Send("{}")
	c.Expect("Handle:")

	renewed, roots := newCertificate(t, "bbs.test")
	_ = os.Rename(renewed, file)
	if status, body := getSecurely(t, s.address["https"], &tls.Config{RootCAs: roots, ServerName: "bbs.test"}); status != http.StatusOK {
		t.Errorf("after a renewal: %d %s", status, body)
	}
	_ = os.Remove(file)
	getSecurely(t, s.address["https"], trust)
	s.awaitLog(t, "check tls_certificate and tls_key")
}

// freeAddress is for a program that cannot be given port 0.
func freeAddress(t *testing.T) string {
	t.Helper()
	listener := sure(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer listener.Close()
	return listener.Addr().String()
}

// Pebble and its name server both answer on loopback, and every name leads there.
func TestHTTPSWithACertificateFromPebble(t *testing.T) {
	t.Parallel()
	pebble, names, data := calltest.Program(t, "pebble"), calltest.Program(t, "pebble-challtestsrv"), t.TempDir()
	file, pebblesOwn := newCertificate(t, "localhost")
	service, management, dns, https := freeAddress(t), freeAddress(t), freeAddress(t), freeAddress(t)
	_, port, _ := net.SplitHostPort(https)
	background(t, exec.Command(names, "-dns01", dns, "-management", "127.0.0.1:0", "-defaultIPv4", "127.0.0.1", "-defaultIPv6", "", "-http01", "", "-https01", "", "-tlsalpn01", ""))
	settings := filepath.Join(t.TempDir(), "pebble.json")
	_ = os.WriteFile(settings, fmt.Appendf(nil, `{"pebble": {"listenAddress": %q, "managementListenAddress": %q, "certificate": %q, "privateKey": %[3]q, "httpPort": %s, "tlsPort": %[4]s}}`,
		service, management, file, port), 0o600)
	command := exec.Command(pebble, "-config", settings, "-dnsserver", dns)
	command.Env = []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}
	background(t, command)
	issuer, client := x509.NewCertPool(), http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: pebblesOwn}, DisableKeepAlives: true}}
	for _, address := range []string{dns, service, management} {
		calltest.Eventually(t, "Pebble answers at "+address, func() bool {
			conn, err := net.Dial("tcp", address)
			return err == nil && conn.Close() == nil
		})
	}
	root := sure(client.Get("https://" + management + "/roots/0"))(t) //nolint:bodyclose // it is, below
	defer root.Body.Close()
	issuer.AppendCertsFromPEM(sure(io.ReadAll(root.Body))(t))

	writeSettings(t, data, fmt.Sprintf("[web]\nhosts = [\"bbs.test\"]\n[acme]\ndirectory = \"https://%s/dir\"\naccept_terms = true\n", service))
	serveAndVisit := func() *runningServer {
		serve := serveCommandLine(data, "--ssh", "off", "--https", https)
		serve.Env = []string{"SSL_CERT_FILE=" + file}
		s := awaitServer(t, serve)
		s.awaitLog(t, "host=bbs.test")
		if status, body := getSecurely(t, https, &tls.Config{RootCAs: issuer, ServerName: "bbs.test"}); status != http.StatusOK {
			t.Fatalf("%d %s\n%s", status, body, s.output)
		}
		return s
	}
	s := serveAndVisit()
	if status, _ := getSecurely(t, https, &tls.Config{RootCAs: issuer, ServerName: "other.test"}); status != 0 {
		t.Errorf("a name that is not listed got %d", status)
	}
	s.stop(syscall.SIGKILL)
	_, _ = command.Process.Kill(), command.Wait()
	s = serveAndVisit() // from the data folder, as Pebble has gone

	writeSettings(t, data, strings.Replace(string(sure(os.ReadFile(filepath.Join(data, "porthole.toml")))(t)), `"bbs.test"`, `"bbs.test", "new.test"`, 1))
	succeed(t, data, "", "reload")
	getSecurely(t, https, &tls.Config{RootCAs: issuer, ServerName: "new.test"})
	s.awaitLog(t, `msg="no certificate" host=new.test`)
}

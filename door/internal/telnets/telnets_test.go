package telnets_test

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/door/internal/telnets"
	"porthole/internal/calltest"
)

// naming opens the way in as a restart would, with some hosts in the settings.
func naming(t *testing.T, d *doortest.Door, hosts string) (*telnets.Way, error) {
	t.Helper()
	if err := d.Settings().Listen.TLSHost.UnmarshalText([]byte(hosts)); err != nil {
		t.Fatal(err)
	}
	return telnets.New(d.Server)
}

func ownFile(d *doortest.Door) string {
	return filepath.Join(d.Settings().DataDir, "tls_host_ecdsa_key")
}

// dialAs calls a loopback address as a client that has pinned the certificate, and believes that it dialled the name.
func dialAs(d *doortest.Door, address, name string) error {
	text, _ := os.ReadFile(ownFile(d))
	pinned := x509.NewCertPool()
	pinned.AppendCertsFromPEM(text)
	conn, err := tls.Dial("tcp", address, &tls.Config{RootCAs: pinned, ServerName: name})
	if err == nil {
		err = conn.Close()
	}
	return err
}

func TestTheCertificateNamesTheSysopsHosts(t *testing.T) {
	t.Parallel()
	d := doortest.Open(t, nil, calltest.Toy{})
	var ways []*telnets.Way
	for _, hosts := range []string{"", "BBS.example.org:9992, 192.0.2.7 [2001:db8::7]", "bbs.example.org", ""} {
		way, err := naming(t, d, hosts)
		if err != nil {
			t.Fatal(err)
		}
		ways = append(ways, way)
	}
	if ways[0].Fingerprint == ways[1].Fingerprint || ways[1].Fingerprint != ways[2].Fingerprint || ways[1].Fingerprint != ways[3].Fingerprint {
		t.Error("want a new certificate for a new name, and for nothing else")
	}
	address := d.Listen(t, ways[1])
	for name, want := range map[string]bool{"localhost": true, "127.0.0.1": true, "bbs.example.org": true, "192.0.2.7": true, "2001:db8::7": true, "other.example": false} {
		if err := dialAs(d, address, name); (err == nil) != want {
			t.Errorf("%s: got %v, want passing to be %v", name, err, want)
		}
	}

	d.Settings().Listen = config.Listen{TLSCertificate: ownFile(d), TLSKey: ownFile(d)}
	if _, err := naming(t, d, "other.example"); err == nil || !strings.Contains(err.Error(), "does not name other.example") {
		t.Errorf("with a sysop's certificate for another host, got %v", err)
	}
}

// refuseAsOpenSSLDoes answers the certificate with an "unknown CA" alert that is not encrypted.
func refuseAsOpenSSLDoes(t *testing.T, address string) {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	refuse := func(tls.ConnectionState) error {
		_, _ = conn.Write([]byte("\x15\x03\x03\x00\x02\x02\x30"))
		return errors.New("not trusted")
	}
	_ = tls.Client(conn, &tls.Config{InsecureSkipVerify: true, VerifyConnection: refuse}).Handshake()
}

func TestAFailedHandshakeLogsItsCure(t *testing.T) {
	t.Parallel()
	d := doortest.Open(t, nil, calltest.Toy{})
	_, _ = naming(t, d, "")
	d.Settings().Listen = config.Listen{TLSCertificate: ownFile(d), TLSKey: ownFile(d)}
	way, err := naming(t, d, "")
	if err != nil {
		t.Fatal(err)
	}
	address := d.Listen(t, way)
	logged := func(cure string) {
		calltest.Eventually(t, "the log says "+cure, func() bool { return strings.Contains(d.Logged.String(), cure) })
	}
	_ = dialAs(d, address, "other.example")
	logged("in tls_host")
	refuseAsOpenSSLDoes(t, address)
	calltest.Eventually(t, "both are told to trust it", func() bool { return strings.Count(d.Logged.String(), "in tls_host") == 2 })
	calltest.Dial(t, address).Type("hello")
	logged("TelnetS")
	_ = os.Remove(ownFile(d))
	_ = dialAs(d, address, "localhost")
	logged("check tls_certificate")
}

// Package telnets answers telnet inside TLS, which SyncTERM calls TelnetS.
package telnets

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"porthole/door/internal/call"
	"porthole/door/internal/telnet"
)

// patience is how long the TLS handshake may take.
const patience = 20 * time.Second

// Way answers telnet calls inside TLS.
type Way struct {
	// Fingerprint is the SHA-256 of the certificate.
	Fingerprint [sha256.Size]byte

	door   *call.Server
	config *tls.Config
}

// New finds a certificate, or makes one. The sysop's is read again for each call, so that a renewal needs no restart.
func New(d *call.Server) (*Way, error) {
	listen, hosts := d.Settings().Listen, strings.Fields(string(d.Settings().Listen.TLSHost))
	load := func() (tls.Certificate, error) {
		return readPair(d.Settings().Path(listen.TLSCertificate), d.Settings().Path(listen.TLSKey))
	}
	cure := "check tls_certificate and tls_key in " + d.Settings().File
	if listen.TLSCertificate == "" {
		cure = "run the server as the owner of " + ownFile + " in the data folder, or delete it to have a new one made"
		load = sync.OnceValues(func() (tls.Certificate, error) { return ownPair(filepath.Join(d.Settings().DataDir, ownFile), hosts) })
	}
	first, err := load()
	if err != nil {
		return nil, fmt.Errorf("read the TLS certificate: %w; %s", err, cure)
	}
	if missing := unnamed(first, hosts); len(missing) > 0 {
		return nil, fmt.Errorf("the TLS certificate does not name %s; check tls_certificate and tls_host in %s", missing[0], d.Settings().File)
	}
	current := func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		certificate, err := load()
		if err != nil {
			err = unreadable{err}
		}
		return &certificate, err
	}
	return &Way{Fingerprint: sha256.Sum256(first.Certificate[0]), door: d, config: &tls.Config{GetCertificate: current}}, nil
}

// unreadable is a failure to read the certificate again.
type unreadable struct{ error }

// cure says what a sysop can do about a failed handshake.
func cure(err error) string {
	alert, _ := errors.AsType[*net.OpError](err)
	switch {
	case errors.As(err, new(unreadable)):
		return "check tls_certificate and tls_key"
	case errors.As(err, new(tls.RecordHeaderError)), errors.Is(err, context.DeadlineExceeded):
		return "have the caller choose telnet over TLS (SyncTERM: TelnetS), or dial the plain telnet port"
	case alert != nil && (alert.Op == "remote error" || alert.Op == "local error"):
		// OpenSSL refuses a certificate with an alert in the clear, which arrives as a bad record.
		return "have the caller trust the certificate, and put the name that they dial in tls_host"
	}
	return "the caller needs TLS 1.2 or later, and must accept the certificate"
}

// Name is how the log knows it.
func (*Way) Name() string { return "telnet-tls" }

// Take shakes hands, negotiates, and hands the caller to the door to log in.
func (w *Way) Take(conn net.Conn, from netip.Addr) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	secure := tls.Server(conn, w.config)
	if err := secure.HandshakeContext(ctx); err != nil {
		w.door.LogRefusal(w.Name(), from, "handshake failed", "cause", fmt.Sprintf("%.200s", err), "cure", cure(err))
	} else if wire, err := telnet.Open(secure); err == nil {
		w.door.Serve(w.door.Terminal(wire), call.Caller{Way: w.Name(), Address: from})
	}
}

// Refuse can only hang up: words would need a handshake, which a full server cannot afford.
func (*Way) Refuse(net.Conn, string) {}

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
	"time"

	"porthole/door/internal/call"
	"porthole/door/internal/certificates"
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

// New finds a certificate, or makes one.
func New(d *call.Server) (w *Way, err error) {
	w = &Way{door: d}
	if w.config, w.Fingerprint, err = certificates.Find(d.Settings()); err != nil {
		return nil, err
	}
	return w, nil
}

// cure says what a sysop can do about a failed handshake.
func cure(err error) string {
	alert, _ := errors.AsType[*net.OpError](err)
	switch {
	case errors.As(err, new(certificates.Unreadable)):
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

// Package certificates finds what TLS shows a caller: the sysop's certificate, one that Porthole signs itself, or one from an ACME service.
package certificates

import (
	"crypto/sha256"
	"crypto/tls"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"porthole/config"
)

// Unreadable is a failure to read the sysop's certificate again.
type Unreadable struct{ error }

// Find finds a certificate, or makes one, and gives its SHA-256. The sysop's is read again for each handshake, so that a renewal needs no restart.
func Find(settings *config.Settings) (_ *tls.Config, fingerprint [sha256.Size]byte, _ error) {
	listen, hosts := settings.Listen, strings.Fields(string(settings.Listen.TLSHost))
	load := func() (tls.Certificate, error) {
		return readPair(settings.Path(listen.TLSCertificate), settings.Path(listen.TLSKey))
	}
	cure := "check tls_certificate and tls_key in " + settings.File
	if listen.TLSCertificate == "" {
		cure = "run the server as the owner of " + ownFile + " in the data folder, or delete it to have a new one made"
		load = sync.OnceValues(func() (tls.Certificate, error) { return ownPair(filepath.Join(settings.DataDir, ownFile), hosts) })
	}
	first, err := load()
	if err != nil {
		return nil, fingerprint, fmt.Errorf("read the TLS certificate: %w; %s", err, cure)
	}
	if missing := unnamed(first, hosts); len(missing) > 0 {
		return nil, fingerprint, fmt.Errorf("the TLS certificate does not name %s; check tls_certificate and tls_host in %s", missing[0], settings.File)
	}
	current := func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		certificate, err := load()
		if err != nil {
			err = Unreadable{err}
		}
		return &certificate, err
	}
	return &tls.Config{GetCertificate: current}, sha256.Sum256(first.Certificate[0]), nil
}

// Package telnets answers telnet inside TLS, which SyncTERM calls TelnetS.
package telnets

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"time"

	"porthole/door/internal/call"
	"porthole/door/internal/telnet"
	"porthole/internal/files"
)

const (
	// ownFile holds the key and the self-signed certificate that are used if the sysop has none. Backups know it by its name.
	ownFile = "tls_host_ecdsa_key"
	// patience is how long the TLS handshake may take.
	patience = 20 * time.Second
)

// Way answers telnet calls inside TLS.
type Way struct {
	// Fingerprint is the SHA-256 of the certificate.
	Fingerprint [sha256.Size]byte

	door   *call.Server
	config *tls.Config
}

// New finds a certificate, or makes one. The sysop's is read again for each call, so that a renewal needs no restart.
func New(d *call.Server) (*Way, error) {
	load := func() (tls.Certificate, error) {
		certificate, err := files.Read(d.Settings.Path(d.Settings.Listen.TLSCertificate), files.MostKeyFile)
		if err != nil {
			return tls.Certificate{}, err
		}
		key, err := files.Read(d.Settings.Path(d.Settings.Listen.TLSKey), files.MostKeyFile)
		if err != nil {
			return tls.Certificate{}, err
		}
		return tls.X509KeyPair(certificate, key)
	}
	cure := "check tls_certificate and tls_key in " + d.Settings.File
	if d.Settings.Listen.TLSCertificate == "" {
		cure = "run the server as the owner of " + ownFile + " in the data folder, or delete it to have a new one made"
		load = func() (tls.Certificate, error) {
			text, err := files.Private(filepath.Join(d.Settings.DataDir, ownFile), selfSigned)
			if err != nil {
				return tls.Certificate{}, err
			}
			return tls.X509KeyPair(text, text)
		}
	}
	first, err := load()
	if err != nil {
		return nil, fmt.Errorf("read the TLS certificate: %w; %s", err, cure)
	}
	current := func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		certificate, err := load()
		return &certificate, err
	}
	return &Way{Fingerprint: sha256.Sum256(first.Certificate[0]), door: d, config: &tls.Config{GetCertificate: current}}, nil
}

func selfSigned() ([]byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "Porthole"}, DNSNames: []string{"localhost"},
		NotBefore: time.Now().AddDate(0, 0, -1), NotAfter: time.Now().AddDate(30, 0, 0),
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	if host, err := os.Hostname(); err == nil {
		template.DNSNames = append(template.DNSNames, host)
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	private, err := x509.MarshalPKCS8PrivateKey(key)
	return append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})...), err
}

// Name is how the log knows it.
func (*Way) Name() string { return "telnet-tls" }

// Take shakes hands, negotiates, and hands the caller to the door to log in.
func (w *Way) Take(conn net.Conn, from netip.Addr) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	secure := tls.Server(conn, w.config)
	if err := secure.HandshakeContext(ctx); err != nil {
		w.door.LogRefusal(w.Name(), from, "handshake failed", "cause", err)
	} else if wire, err := telnet.Open(secure); err == nil {
		w.door.Serve(w.door.Terminal(wire), call.Caller{Way: w.Name(), Address: from})
	}
}

// Refuse can only hang up: words would need a handshake, which a full server cannot afford.
func (*Way) Refuse(net.Conn, string) {}

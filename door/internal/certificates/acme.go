package certificates

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"porthole/config"
)

// acmeFolder holds the account's key and the certificates, so that a restart asks for nothing.
const acmeFolder = "acme"

// ACME gets and renews certificates for the hosts under [web]. The service proves each by calling its port 443 (TLS-ALPN-01).
type ACME struct {
	manager  *autocert.Manager
	settings func() *config.Settings
}

// NewACME uses the service that the settings name, which must not be empty.
func NewACME(settings func() *config.Settings) *ACME {
	service := settings().ACME
	// Each service has its own folder, or a certificate from a trial one would outlast the change to the real one.
	folder := filepath.Join(settings().DataDir, acmeFolder, fmt.Sprintf("%.8x", sha256.Sum256([]byte(service.Directory))))
	a := &ACME{settings: settings}
	a.manager = &autocert.Manager{
		Client: &acme.Client{DirectoryURL: service.Directory}, Email: service.Email, Cache: autocert.DirCache(folder),
		Prompt:     func(string) bool { return service.AcceptTerms },
		HostPolicy: func(_ context.Context, host string) error { return a.allow(host) },
	}
	return a
}

func (a *ACME) allow(host string) error {
	if !slices.Contains(a.settings().Web.Hosts, config.HostName(strings.ToLower(strings.TrimSuffix(host, ".")))) {
		return fmt.Errorf("%.100q is not among the hosts under [web]", host)
	}
	return nil
}

// Config is for a listener. A listed host that is left without a certificate is logged.
func (a *ACME) Config(log *slog.Logger) *tls.Config {
	return &tls.Config{NextProtos: []string{"http/1.1", acme.ALPNProto}, GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		certificate, err := a.manager.GetCertificate(hello)
		if err != nil && a.allow(hello.ServerName) == nil && !slices.Contains(hello.SupportedProtos, acme.ALPNProto) {
			log.Error("no certificate", "host", hello.ServerName, "cause", fmt.Sprintf("%.500s", err),
				"cure", "the name must lead to this machine, and its port 443 to https; check directory under [acme] too")
		}
		return certificate, err
	}}
}

// Prepare gets a certificate for each host now, so that no caller waits for one, and a sysop hears of trouble at once.
func (a *ACME) Prepare(log *slog.Logger) {
	get := a.Config(log).GetCertificate
	for _, host := range a.settings().Web.Hosts {
		// A hello without this suite would be given an RSA certificate, which no browser then asks for.
		hello := &tls.ClientHelloInfo{ServerName: string(host), CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
		if certificate, err := get(hello); err == nil {
			log.Info("certificate ready", "host", host, "until", certificate.Leaf.NotAfter)
		}
	}
}

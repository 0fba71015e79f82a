package door

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"strings"

	"porthole/door/internal/certificates"
	"porthole/door/internal/web"
)

// openWeb opens the plain port and the secure one together, as a call may drop on one and come back on the other.
func (s *server) openWeb() error {
	settings := s.Settings()
	var listeners []net.Listener
	if settings.Listen.Web != "" {
		listener, err := s.listen("web", settings.Listen.Web, "--web")
		if err != nil {
			return err
		}
		listeners = append(listeners, listener)
		s.Ways = append(s.Ways, "http://"+net.JoinHostPort(reachedAt(listener))+"/")
	}
	if settings.Listen.HTTPS != "" {
		listener, err := s.listenSecurely()
		if err != nil {
			closeAll(listeners)
			return err
		}
		listeners = append(listeners, listener)
	}
	if len(listeners) == 0 {
		return nil
	}
	return web.Answer(s.Server, listeners...)
}

func closeAll(listeners []net.Listener) {
	for _, listener := range listeners {
		_ = listener.Close()
	}
}

func (s *server) listenSecurely() (net.Listener, error) {
	settings := s.Settings()
	listener, err := s.listen("https", settings.Listen.HTTPS, "--https")
	if err != nil {
		return nil, err
	}
	secure := web.Secure{Listener: listener}
	if settings.ACME.Directory != "" {
		service := certificates.NewACME(s.Settings)
		secure.Config = service.Config(s.Strangers)
		go service.Prepare(s.Log)
	} else if secure.Config, err = s.ownCertificate(); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	host, port := reachedAt(listener)
	if len(settings.Web.Hosts) > 0 {
		host = string(settings.Web.Hosts[0])
	}
	s.Ways = append(s.Ways, "https://"+strings.TrimSuffix(net.JoinHostPort(host, port), ":443")+"/")
	return secure, nil
}

func (s *server) ownCertificate() (*tls.Config, error) {
	found, fingerprint, err := certificates.Find(s.Settings())
	if err != nil {
		return nil, err
	}
	if s.Settings().Listen.TLSCertificate == "" {
		s.Notes = append(s.Notes, fmt.Sprintf("HTTPS certificate: SHA256 %X", fingerprint),
			"It is self-signed, so browsers will warn. For one that they trust, set tls_certificate or [acme].")
	}
	return &tls.Config{GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		certificate, err := found.GetCertificate(hello)
		if err != nil {
			s.Strangers.Error("no certificate", "cause", err, "cure", "check tls_certificate and tls_key")
		}
		return certificate, err
	}}, nil
}

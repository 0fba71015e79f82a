package door

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"syscall"

	gossh "golang.org/x/crypto/ssh"

	"porthole/config"
	"porthole/door/internal/call"
	"porthole/door/internal/sshd"
	"porthole/door/internal/telnet"
	"porthole/internal/calendar"
)

// Directions tell a sysop how a server can be reached.
type Directions struct {
	// Ways has a line for each way in, such as "telnet localhost 2323".
	Ways []string
	// Notes are what callers may want to compare, such as the fingerprints of the host keys.
	Notes []string
}

// server is the ways in that have been opened so far.
type server struct {
	*call.Server
	Directions
	closeLines func()
}

// Serve answers every way in that the settings turn on, until the context ends, and then ends every call.
// It calls opened once they are all open. A door serves only once. If its data file is replaced, it stops with an error.
func (d *Door) Serve(ctx context.Context, opened func(Directions)) error {
	s := &server{Server: d.server, closeLines: func() {}}
	defer s.Close()
	defer func() { s.closeLines() }()
	for _, open := range []func() error{s.openSSH, s.openTelnet, s.openWeb, s.openTelnetTLS, s.openRawPorts, s.openRLogin, s.openSerial} {
		if err := open(); err != nil {
			return err
		}
	}
	if len(s.Ways) == 0 {
		return UsageError{errors.New("every way in is off; give one an address, as in --ssh 2222")}
	}
	if err := agreeOnZone(d.server, calendar.Server); err != nil {
		return err
	}
	s.Notes = append(s.Notes, d.tellFeatures()...)
	opened(s.Directions)
	select {
	case <-ctx.Done():
	case <-s.Store.Lost().Done():
	}
	s.Log.Info("closing")
	return context.Cause(s.Store.Lost())
}

func (s *server) openSSH() error {
	if s.Settings().Listen.SSH == "" {
		return nil
	}
	listener, err := s.listen("ssh", s.Settings().Listen.SSH, "--ssh")
	if err != nil {
		return err
	}
	way, err := sshd.New(s.Server)
	if err != nil {
		return err
	}
	go s.Answer(listener, way)
	host, port := reachedAt(listener)
	s.Ways = append(s.Ways, fmt.Sprintf("ssh -p %s yourname@%s", port, host))
	for _, key := range way.HostKeys {
		s.Notes = append(s.Notes, fmt.Sprintf("Host key: %s (%s)", gossh.FingerprintSHA256(key), key.Type()))
	}
	return nil
}

func (s *server) openTelnet() error {
	if s.Settings().Listen.Telnet == "" {
		return nil
	}
	listener, err := s.listen("telnet", s.Settings().Listen.Telnet, "--telnet")
	if err != nil {
		return err
	}
	go s.Answer(listener, telnet.Way{Door: s.Server})
	host, port := reachedAt(listener)
	s.Ways = append(s.Ways, fmt.Sprintf("telnet %s %s", host, port))
	return nil
}

// listen opens a port. The setting is what the sysop would change if it cannot be had.
func (s *server) listen(way string, address config.Address, setting string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address.Resolve(s.Settings().Listen.Public))
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fmt.Errorf("answer %s: %w; stop the program that has that port (another porthole?), or choose another with %s", way, err, setting)
	case errors.Is(err, os.ErrPermission):
		return nil, fmt.Errorf("answer %s: %w; ports below 1024 need privileges, so choose a higher one with %s", way, err, setting)
	case err != nil:
		return nil, fmt.Errorf("answer %s: %w; choose a free port on one of this machine's addresses with %s", way, err, setting)
	}
	s.Log.Info("listening", "way", way, "address", listener.Addr())
	return s.BehindProxies(listener, way), nil
}

// reachedAt gives the host and port that a caller would type.
func reachedAt(listener net.Listener) (host, port string) {
	host, port, _ = net.SplitHostPort(listener.Addr().String())
	if name, err := os.Hostname(); err == nil && net.ParseIP(host).IsUnspecified() {
		return name, port
	} else if host == "127.0.0.1" {
		return "localhost", port
	}
	return host, port
}

package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"strings"
	"syscall"

	gossh "golang.org/x/crypto/ssh"

	"porthole/internal/config"
	"porthole/internal/door"
	"porthole/internal/door/sshd"
	"porthole/internal/door/telnet"
)

type serveCommand struct {
	SSH       *config.Address `name:"ssh" placeholder:"ADDR" help:"Where to answer SSH: a port, a host and port, or off (default: 2222)."`
	Telnet    *config.Address `placeholder:"ADDR" help:"Where to answer telnet (default: 2323)."`
	TelnetTLS *config.Address `name:"telnet-tls" placeholder:"ADDR" help:"Where to answer telnet over TLS (default: off)."`
	RLogin    *config.Address `name:"rlogin" placeholder:"ADDR" help:"Where to answer boards by RLogin (default: off)."`
	Web       *config.Address `placeholder:"ADDR" help:"Where to answer browsers (default: off)."`
	serialFlags
	Public bool `help:"Open bare ports to the network, and not just to this machine."`
}

func (*serveCommand) Help() string {
	return "Examples:\n\n\tporthole serve\n\tporthole serve --web 8080\n\tporthole serve --public --ssh 2200 --telnet off\n\tporthole serve --rlogin 5513 --serial /dev/ttyUSB0 --speed 2400"
}

// server is the ways in that have been opened so far, and what to tell the sysop of them.
type server struct {
	*door.Door
	advice, notes []string
	closeLines    func()
}

func (c *serveCommand) Run(g *globals) error {
	settings, err := g.settings()
	if err != nil {
		return err
	}
	c.applyFlags(&settings.Listen)
	c.chooseLines(settings)
	stopping, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return withDoor(settings, logTo(os.Stderr, slog.LevelInfo), func(d *door.Door) error {
		s := &server{Door: d, closeLines: func() {}}
		defer func() { s.closeLines() }()
		for _, open := range []func() error{s.openSSH, s.openTelnet, s.openWeb, s.openTelnetTLS, s.openRawPorts, s.openRLogin, s.openSerial} {
			if err := open(); err != nil {
				return err
			}
		}
		if len(s.advice) == 0 {
			return exitError{errors.New("every way in is off; give one an address, as in --ssh 2222"), wrongUsage}
		}
		s.announce()
		go manageMemory(stopping)
		<-stopping.Done()
		stop()
		d.Log.Info("closing")
		return nil
	})
}

func (c *serveCommand) applyFlags(listen *config.Listen) {
	listen.Public = listen.Public || c.Public
	for setting, flag := range map[*config.Address]*config.Address{&listen.SSH: c.SSH, &listen.Telnet: c.Telnet, &listen.TelnetTLS: c.TelnetTLS, &listen.RLogin: c.RLogin, &listen.Web: c.Web} {
		if flag != nil {
			*setting = *flag
		}
	}
}

func (s *server) openSSH() error {
	if s.Settings.Listen.SSH == "" {
		return nil
	}
	listener, err := s.listen("ssh", s.Settings.Listen.SSH, "--ssh")
	if err != nil {
		return err
	}
	way, err := sshd.New(s.Door)
	if err != nil {
		return err
	}
	go s.Answer(listener, way)
	host, port := reachedAt(listener)
	s.advice = append(s.advice, fmt.Sprintf("ssh -p %s yourname@%s", port, host))
	for _, key := range way.HostKeys {
		s.notes = append(s.notes, fmt.Sprintf("Host key: %s (%s)", gossh.FingerprintSHA256(key), key.Type()))
	}
	return nil
}

func (s *server) openTelnet() error {
	if s.Settings.Listen.Telnet == "" {
		return nil
	}
	listener, err := s.listen("telnet", s.Settings.Listen.Telnet, "--telnet")
	if err != nil {
		return err
	}
	go s.Answer(listener, telnet.Way{Door: s.Door})
	host, port := reachedAt(listener)
	s.advice = append(s.advice, fmt.Sprintf("telnet %s %s", host, port))
	return nil
}

// listen opens a port. The setting is what the sysop would change if it cannot be had.
func (s *server) listen(way string, address config.Address, setting string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address.Resolve(s.Settings.Listen.Public))
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fmt.Errorf("answer %s: %w; stop the program that has that port (another porthole?), or choose another with %s", way, err, setting)
	case errors.Is(err, os.ErrPermission):
		return nil, fmt.Errorf("answer %s: %w; ports below 1024 need privileges, so choose a higher one with %s", way, err, setting)
	case err != nil:
		return nil, fmt.Errorf("answer %s: %w; choose a free port on one of this machine's addresses with %s", way, err, setting)
	}
	s.Log.Info("listening", "way", way, "address", listener.Addr())
	return listener, nil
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

func (s *server) announce() {
	notes := append(s.notes, "Data: "+s.Settings.DataDir)
	if !s.Settings.Listen.Public && strings.Contains(s.advice[0], "localhost") {
		notes = append(notes, "Only this machine can call. Add --public to let friends in.")
	}
	fmt.Printf("\n%s is open. Call it with:\n\n    %s\n\n%s\nCtrl-C closes it.\n\n",
		s.Settings.Name, strings.Join(s.advice, "\n    "), strings.Join(notes, "\n"))
}

package door

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"porthole/door/internal/raw"
	"porthole/door/internal/serial"
	"porthole/door/internal/telnets"
)

func (s *server) openSerial() error {
	ctx, stop := context.WithCancel(context.Background())
	var lines sync.WaitGroup
	for _, name := range slices.Sorted(maps.Keys(s.Settings().Serial)) {
		line := s.Settings().Serial[name].WithDefaults()
		lines.Go(func() { serial.Answer(ctx, s.Server, line) })
		s.Ways = append(s.Ways, fmt.Sprintf("a modem or a terminal on %s, at %d baud, 8N1", line.Device, line.Speed))
	}
	s.closeLines = func() {
		stop()
		s.Close() // ends the calls, after which each modem is hung up
		lines.Wait()
	}
	return nil
}

func (s *server) openRawPorts() error {
	for _, name := range slices.Sorted(maps.Keys(s.Settings().Ports)) {
		settings := s.Settings().Ports[name]
		if settings.Address == "" {
			s.Log.Warn("port has no address, so it is off", "port", name)
			continue
		}
		listener, err := s.listen("ports."+name, settings.Address, "ports."+name+".address in "+s.Settings().File)
		if err != nil {
			return err
		}
		go s.Answer(listener, raw.Way{Door: s.Server, Screen: settings.Screen})
		host, port := reachedAt(listener)
		s.Ways = append(s.Ways, fmt.Sprintf("ATDT %s:%s, from a WiFi modem (%s)", host, port, cmp.Or(strings.ToUpper(string(settings.Charset)), "any terminal")))
	}
	return nil
}

func (s *server) openTelnetTLS() error {
	if s.Settings().Listen.TelnetTLS == "" {
		return nil
	}
	way, err := telnets.New(s.Server)
	if err != nil {
		return err
	}
	listener, err := s.listen(way.Name(), s.Settings().Listen.TelnetTLS, "--telnet-tls")
	if err != nil {
		return err
	}
	go s.Answer(listener, way)
	host, port := reachedAt(listener)
	s.Ways = append(s.Ways, fmt.Sprintf("telnet over TLS to %s port %s", host, port))
	s.Notes = append(s.Notes, fmt.Sprintf("TLS certificate: SHA256 %X", way.Fingerprint))
	return nil
}

package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"porthole/internal/config"
	"porthole/internal/door/raw"
	"porthole/internal/door/serial"
	"porthole/internal/door/telnets"
)

// serialFlags are the part of `serve` that opens serial lines.
type serialFlags struct {
	Serial []string     `placeholder:"DEVICE" sep:"none" help:"A serial line to answer, with a modem or a terminal on it; may be repeated, or off."`
	Speed  config.Count `placeholder:"BAUD" help:"The speed of the serial lines (default: 9600)."`
	Flow   config.Flow  `name:"flow-control" placeholder:"KIND" help:"Their flow control: none, rts/cts or xon/xoff (default: none)."`
}

// chooseLines makes the devices named the only lines. One that is in the settings keeps what they say of it.
func (f serialFlags) chooseLines(settings *config.Settings) {
	lines := settings.Serial
	if len(f.Serial) > 0 {
		settings.Serial = map[string]config.Line{}
	}
	for _, device := range f.Serial {
		if strings.EqualFold(device, "off") {
			continue
		}
		settings.Serial[device] = config.Line{Device: device}
		for _, line := range lines {
			if line.Device == device {
				settings.Serial[device] = line
			}
		}
	}
	for name, line := range settings.Serial {
		line.Speed, line.Flow = cmp.Or(f.Speed, line.Speed), cmp.Or(f.Flow, line.Flow)
		settings.Serial[name] = line
	}
}

func (s *server) openSerial() error {
	ctx, stop := context.WithCancel(context.Background())
	var lines sync.WaitGroup
	for _, name := range slices.Sorted(maps.Keys(s.Settings.Serial)) {
		line := s.Settings.Serial[name].WithDefaults()
		lines.Go(func() { serial.Answer(ctx, s.Door, line) })
		s.advice = append(s.advice, fmt.Sprintf("a modem or a terminal on %s, at %d baud, 8N1", line.Device, line.Speed))
	}
	s.closeLines = func() {
		stop()
		s.Close() // ends the calls, after which each modem is hung up
		lines.Wait()
	}
	return nil
}

func (s *server) openRawPorts() error {
	for _, name := range slices.Sorted(maps.Keys(s.Settings.Ports)) {
		settings := s.Settings.Ports[name]
		if settings.Address == "" {
			s.Log.Warn("port has no address, so it is off", "port", name)
			continue
		}
		listener, err := s.listen("ports."+name, settings.Address, "ports."+name+".address in "+s.Settings.File)
		if err != nil {
			return err
		}
		go s.Answer(listener, raw.Way{Door: s.Door, Screen: settings.Screen})
		host, port := reachedAt(listener)
		s.advice = append(s.advice, fmt.Sprintf("ATDT %s:%s, from a WiFi modem (%s)", host, port, strings.ToUpper(string(cmp.Or(settings.Charset, "ascii")))))
	}
	return nil
}

func (s *server) openTelnetTLS() error {
	if s.Settings.Listen.TelnetTLS == "" {
		return nil
	}
	way, err := telnets.New(s.Door)
	if err != nil {
		return err
	}
	listener, err := s.listen(way.Name(), s.Settings.Listen.TelnetTLS, "--telnet-tls")
	if err != nil {
		return err
	}
	go s.Answer(listener, way)
	host, port := reachedAt(listener)
	s.advice = append(s.advice, fmt.Sprintf("telnet over TLS to %s port %s", host, port))
	s.notes = append(s.notes, fmt.Sprintf("TLS certificate: SHA256 %X", way.Fingerprint))
	return nil
}

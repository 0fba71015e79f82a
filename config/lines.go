package config

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Screen is what the sysop says of the terminals that call a port, a serial line or a board. Zero values say nothing.
type Screen struct {
	Charset Charset `toml:"charset"`
	Width   Width   `toml:"width"`
	Plain   bool    `toml:"plain"`
}

// Charset is the name of a character set.
type Charset string

// UnmarshalText reads one of the names.
func (c *Charset) UnmarshalText(text []byte) error {
	return oneOf(c, text, "utf-8", "cp437", "ascii", "petscii", "atascii")
}

// oneOf reads a word from a list, whatever its letter case and punctuation.
func oneOf[Word ~string](value *Word, text []byte, words ...string) error {
	bare := strings.NewReplacer("-", "", "/", "", "_", "", " ", "").Replace
	for _, word := range words {
		if bare(word) == bare(tidy(text)) {
			*value = Word(word)
			return nil
		}
	}
	return fmt.Errorf("%q is not one of %s", text, strings.Join(words, ", "))
}

// Width is a screen's columns.
type Width Count

// UnmarshalText reads a number from 40 to 80.
func (w *Width) UnmarshalText(text []byte) error {
	if (*Count)(w).UnmarshalText(text) != nil || *w < 40 || *w > 80 {
		return fmt.Errorf("%s is not a width; write a number of columns from 40 to 80", text)
	}
	return nil
}

// Port is a TCP port that speaks no telnet.
type Port struct {
	Address Address `toml:"address"`
	Screen
}

// Line is a serial line. See [Line.WithDefaults] for what zero values mean.
type Line struct {
	Device     string     `toml:"device"`
	Speed      Count      `toml:"speed"`
	Flow       Flow       `toml:"flow_control"`
	Connection Connection `toml:"connection"`
	Init       []string   `toml:"init"`
	Screen
}

// WithDefaults fills in what the sysop has left out.
func (l Line) WithDefaults() Line {
	l.Speed, l.Flow, l.Connection = cmp.Or(l.Speed, 9600), cmp.Or(l.Flow, NoFlow), cmp.Or(l.Connection, ModemOrCable)
	if len(l.Init) == 0 {
		// No echo, results as words, DCD follows the carrier, dropping DTR hangs up, and no answering unasked.
		l.Init = []string{"ATZ", "ATE0V1Q0&C1&D2S0=0"}
	}
	return l
}

// Flow is a kind of flow control.
type Flow string

// The kinds of flow control.
const (
	NoFlow       Flow = "none"
	HardwareFlow Flow = "rts/cts"
	SoftwareFlow Flow = "xon/xoff"
)

// UnmarshalText reads one of the kinds.
func (f *Flow) UnmarshalText(text []byte) error {
	return oneOf(f, text, string(NoFlow), string(HardwareFlow), string(SoftwareFlow))
}

// Connection is what is on the end of a serial line.
type Connection string

// The kinds of connection.
const (
	Modem        Connection = "modem"
	Cable        Connection = "cable"
	ModemOrCable Connection = "auto"
)

// UnmarshalText reads one of the kinds.
func (c *Connection) UnmarshalText(text []byte) error {
	return oneOf(c, text, string(ModemOrCable), string(Modem), string(Cable))
}

func (s *Settings) checkLines() error {
	if (s.Listen.TLSCertificate == "") != (s.Listen.TLSKey == "") {
		return wrong("give both tls_certificate and tls_key, or neither", "listen")
	}
	owners := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(s.Serial)) {
		line := s.Serial[name]
		switch {
		case line.Device == "":
			return wrong(`name the line's device, as in device = "/dev/ttyUSB0"`, "serial", name)
		case owners[line.Device] != "":
			return wrong("the line "+owners[line.Device]+" has that device already", "serial", name, "device")
		case line.Flow == SoftwareFlow && line.Charset == "atascii":
			return wrong(`ATASCII draws boxes with the XON and XOFF codes; use "rts/cts" or "none"`, "serial", name, "flow_control")
		}
		owners[line.Device] = name
	}
	return nil
}

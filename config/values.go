package config

import (
	"fmt"
	"math"
	"net"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// tidy lets a word be written in any letter case, with spaces around it.
func tidy(text []byte) string { return strings.ToLower(strings.TrimSpace(string(text))) }

// Address is where to listen: a port, a host and port, or empty for nowhere.
type Address string

// UnmarshalText reads "2222", "0.0.0.0:2222" or "off".
func (a *Address) UnmarshalText(text []byte) error {
	address := tidy(text)
	if address == "off" || address == "false" {
		*a = ""
		return nil
	}
	_, port, err := net.SplitHostPort(Address(address).Resolve(false))
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return fmt.Errorf("%q is not an address; write a port (2222), a host and port (0.0.0.0:2222), or off", text)
	}
	*a = Address(address)
	return nil
}

// Resolve gives the host and port. A bare port is on loopback, unless the server is public.
func (a Address) Resolve(public bool) string {
	switch {
	case strings.Contains(string(a), ":"):
		return string(a)
	case public:
		return ":" + string(a)
	}
	return "127.0.0.1:" + string(a)
}

// Count is a whole number that is not negative. As a limit, 0 means none.
type Count int

var groupedThousands = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)

// UnmarshalText reads a number, quoted or not.
func (c *Count) UnmarshalText(text []byte) error {
	digits := tidy(text)
	if groupedThousands.MatchString(digits) {
		digits = strings.ReplaceAll(digits, ",", "")
	}
	n, err := strconv.ParseUint(digits, 10, 31)
	if err != nil {
		return fmt.Errorf("%s is not a whole number from 0 to %d; write digits only", text, math.MaxInt32)
	}
	*c = Count(n)
	return nil
}

// Exceeded reports whether a number is over the limit.
func (c Count) Exceeded(n int) bool { return c > 0 && n > int(c) }

// Duration is a length of time. As a limit, 0 means none.
type Duration time.Duration

// UnmarshalText reads "90s", "30m" or "1h 30m".
func (d *Duration) UnmarshalText(text []byte) error {
	length, err := time.ParseDuration(strings.ReplaceAll(tidy(text), " ", ""))
	if err != nil || length < 0 {
		return fmt.Errorf(`%q is not a length of time; write it with its unit, as in "90s", "30m" or "2h"`, text)
	}
	*d = Duration(length)
	return nil
}

// Zone is a time zone.
type Zone struct{ Location *time.Location }

// UnmarshalText reads a name such as "Europe/London", or "local" for the machine's.
func (z *Zone) UnmarshalText(text []byte) (err error) {
	name := strings.TrimSpace(string(text))
	switch tidy(text) {
	case "local":
		name = "Local"
	case "utc":
		name = "UTC"
	}
	if z.Location, err = time.LoadLocation(name); err != nil {
		return fmt.Errorf(`%q is not a time zone; write one such as "Europe/London", with its capitals, or "local"`, text)
	}
	return nil
}

// Registration says who may take a handle.
type Registration string

// The kinds of registration.
const (
	Open   Registration = "open"
	Closed Registration = "closed"
	Invite Registration = "invite"
)

// UnmarshalText reads one of the kinds.
func (r *Registration) UnmarshalText(text []byte) error {
	return oneOf(r, text, string(Open), string(Closed), string(Invite))
}

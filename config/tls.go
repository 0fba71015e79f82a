package config

import (
	"fmt"
	"net/netip"
	"strings"
)

// TLSHost is what callers dial: a host name or an IP address, or several with spaces between.
type TLSHost string

// UnmarshalText reads "bbs.example.org", or "bbs.example.org, 192.0.2.7".
func (h *TLSHost) UnmarshalText(text []byte) error {
	hosts := strings.Fields(strings.ReplaceAll(string(text), ",", " "))
	for i, host := range hosts {
		var name HostName
		if address, err := netip.ParseAddr(strings.Trim(host, "[]")); err == nil {
			name = HostName(address.Unmap().WithZone("").String())
		} else if name.UnmarshalText([]byte(host)) != nil {
			return fmt.Errorf(`%q is not a host name or an IP address; write one such as "bbs.example.org"`, host)
		}
		hosts[i] = string(name)
	}
	*h = TLSHost(strings.Join(hosts, " "))
	return nil
}

package config

import (
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"time"
)

// Web is how browsers are answered.
type Web struct {
	// Hosts are the names by which the page may be asked for.
	Hosts []HostName `toml:"hosts"`
	// URL is what links to a table begin with.
	URL PageURL `toml:"url"`
	// Proxies are believed when they say whom they forward.
	Proxies []Proxy `toml:"proxies"`
	// ResumeTime is how long a call waits for a browser that has dropped.
	ResumeTime Duration `toml:"resume_time"`
}

func defaultWeb() Web {
	return Web{Hosts: []HostName{}, Proxies: []Proxy{}, ResumeTime: Duration(15 * time.Minute)}
}

// HostName is a name in lower case, with no scheme or port.
type HostName string

var hostPattern = regexp.MustCompile(`^(?:https?://)?([a-z0-9_-]+(?:\.[a-z0-9_-]+)*)\.?(?::\d+)?(?:/.*)?$`)

// UnmarshalText reads "bbs.example.org", or takes that from an address copied out of a browser.
func (h *HostName) UnmarshalText(text []byte) error {
	match := hostPattern.FindStringSubmatch(tidy(text))
	if match == nil {
		return fmt.Errorf(`%q is not a host name; write one such as "bbs.example.org"`, text)
	}
	*h = HostName(match[1])
	return nil
}

// Proxy is the addresses that a reverse proxy calls from.
type Proxy struct{ Network netip.Prefix }

// UnmarshalText reads "127.0.0.1" or "10.0.0.0/8".
func (p *Proxy) UnmarshalText(text []byte) error {
	var network Network
	if network.UnmarshalText(text) != nil {
		return fmt.Errorf(`%q is not a proxy's address; write one such as "127.0.0.1" or "10.0.0.0/8"`, text)
	}
	p.Network = network.Prefix
	return nil
}

// PageURL is the address of the page, ending in a slash, or empty if it is not known.
type PageURL string

// UnmarshalText reads "https://bbs.example.org", with any port and folder.
func (u *PageURL) UnmarshalText(text []byte) error {
	const longest = 200
	written := strings.TrimSpace(string(text))
	if *u = ""; written == "" {
		return nil
	}
	page, err := url.Parse(written)
	if err != nil || (page.Scheme != "http" && page.Scheme != "https") || page.Host == "" || page.User != nil || len(written) > longest {
		return fmt.Errorf(`%.60q is not the address of a page; write one such as "https://bbs.example.org"`, text)
	}
	*u = PageURL(page.Scheme + "://" + page.Host + strings.TrimRight(page.EscapedPath(), "/") + "/")
	return nil
}

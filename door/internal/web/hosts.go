package web

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"

	"porthole/config"
)

// hosts knows what the server is called, and who stands in front of it.
type hosts struct {
	web     func() config.Web
	machine string
}

func newHosts(web func() config.Web) hosts {
	name, _ := os.Hostname()
	return hosts{web, strings.ToLower(name)}
}

func hostName(hostAndPort string) string {
	return strings.ToLower(strings.TrimSuffix((&url.URL{Host: hostAndPort}).Hostname(), "."))
}

func isLoopback(name string) bool {
	address, _ := netip.ParseAddr(name)
	return address.IsLoopback() || name == "localhost" || strings.HasSuffix(name, ".localhost")
}

// allow checks the name that a request asks for. A stranger's site can point its own name at
// this machine (DNS rebinding), and would then pass for the page's own origin.
func (h hosts) allow(r *http.Request) bool {
	name := hostName(r.Host)
	if _, err := netip.ParseAddr(name); err == nil || isLoopback(name) || name == h.machine || slices.Contains(h.web().Hosts, config.HostName(name)) {
		return true
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
	return len(h.web().Hosts) == 0 && local != nil && !addressOf(local.String()).IsLoopback()
}

// origins are those that may open a socket besides the one asked for, as a proxy may rewrite that.
// The proxy's port is its own affair, so a listed name may have any.
func (h hosts) origins() (patterns []string) {
	for _, name := range h.web().Hosts {
		patterns = append(patterns, string(name), string(name)+":*")
	}
	return patterns
}

const hostCure = "if the name is this server's, add it to hosts under [web]"

// socketCure tells a proxy that drops the upgrade from a page that came by an unlisted name.
func socketCure(r *http.Request) string {
	if r.Header.Get("Upgrade") == "" || !strings.Contains(strings.ToLower(r.Header.Get("Connection")), "upgrade") {
		return "have the proxy pass on the Upgrade and Connection headers"
	}
	return hostCure
}

// addressOf reads an address with or without its port.
func addressOf(text string) netip.Addr {
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

func (h hosts) isProxy(address netip.Addr) bool {
	return slices.ContainsFunc(h.web().Proxies, func(proxy config.Proxy) bool { return proxy.Network.Contains(address) })
}

// client is who a request comes from. Each proxy adds its own caller to the end of
// X-Forwarded-For, so the list is believed from the end for as long as a listed proxy wrote it.
func (h hosts) client(r *http.Request) netip.Addr {
	client := addressOf(r.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		forwarded := addressOf(strings.TrimSpace(hop))
		if !h.isProxy(client) || !forwarded.IsValid() {
			break
		}
		client = forwarded
	}
	return client
}

// inTheClear goes by the page's origin, which tells how the browser itself connected, whatever proxy follows.
func inTheClear(r *http.Request) bool {
	origin, err := url.Parse(cmp.Or(r.Header.Get("Origin"), "http://"+r.Host))
	return err != nil || (origin.Scheme != "https" && !isLoopback(hostName(origin.Host)))
}

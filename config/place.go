package config

import (
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"porthole/games"
)

// Games says which games callers may play.
type Games struct {
	// Offer holds their ids, in the lobby's order. Nil is all of them.
	Offer []GameID `toml:"offer"`
}

// GameID is a game's id, in lower case.
type GameID string

// UnmarshalText reads an id in any letter case.
func (id *GameID) UnmarshalText(text []byte) error {
	*id = GameID(tidy(text))
	return nil
}

func (s *Settings) checkOffer(known []games.Game) error {
	var ids []string
	for _, game := range known {
		ids = append(ids, game.Info().ID)
	}
	for i, id := range s.Games.Offer {
		if _, hosted := s.Doors[string(id)]; !hosted && len(ids) > 0 && !slices.Contains(ids, string(id)) {
			return wrong(fmt.Sprintf("there is no game called %.40q; the games are %s", id, strings.Join(ids, ", ")), "games", "offer")
		} else if slices.Contains(s.Games.Offer[:i], id) {
			return wrong(fmt.Sprintf("%.40q is listed twice", id), "games", "offer")
		}
	}
	if s.Games.Offer != nil && len(s.Games.Offer)+len(s.Doors) == 0 {
		return wrong("there would be nothing to play; name a game, or take this line out to offer them all", "games", "offer")
	}
	return nil
}

// Art names the files that hold the sysop's own screens.
type Art struct {
	Title   string `toml:"title"`
	News    string `toml:"news"`
	Goodbye string `toml:"goodbye"`
}

// Networks is a list of addresses and ranges.
type Networks []Network

// Has reports whether an address is in any of them.
func (n Networks) Has(address netip.Addr) bool {
	return slices.ContainsFunc(n, func(network Network) bool { return network.Contains(address.Unmap().WithZone("")) })
}

// Way is a way in that answers on a port, by its name under [listen].
type Way string

// UnmarshalText reads one of the names. "ports" stands for every table under [ports].
func (w *Way) UnmarshalText(text []byte) error {
	return oneOf(w, text, "ssh", "telnet", "telnet-tls", "rlogin", "web", "https", "ports")
}

// ACME is the service that issues the certificates for HTTPS. There is no default, so none is called unasked.
type ACME struct {
	Directory   string `toml:"directory"`
	AcceptTerms bool   `toml:"accept_terms"`
	Email       string `toml:"email"`
}

func (s *Settings) checkACME() error {
	directory, err := url.Parse(s.ACME.Directory)
	switch {
	case s.ACME == ACME{}:
	case err != nil || directory.Scheme != "https" || directory.Host == "":
		return wrong("give the address of the service's directory, from https://", "acme", "directory")
	case !s.ACME.AcceptTerms:
		return wrong("read the service's terms, and then set accept_terms = true", "acme", "accept_terms")
	case len(s.Web.Hosts) == 0:
		return wrong(`name the hosts that need a certificate, as in hosts = ["bbs.example.org"] under [web]`, "acme")
	}
	return nil
}

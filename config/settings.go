// Package config makes one checked value of the defaults and an optional TOML file.
// Every setting is explained in [Example].
package config

import (
	"cmp"
	_ "embed"
	"time"
	_ "time/tzdata" // the binary must need no other file
)

// Example is a settings file with every setting in it, commented out.
//
//go:embed example.toml
var Example string

// Settings is all that a sysop can choose.
type Settings struct {
	// File is where the settings came from, or would.
	File string `toml:"-"`

	DataDir      string       `toml:"data_dir"`
	Name         string       `toml:"name"`
	Welcome      string       `toml:"welcome"`
	TimeZone     Zone         `toml:"time_zone"`
	Registration Registration `toml:"registration"`
	Talk         bool         `toml:"talk"`
	Guests       bool         `toml:"guests"`

	Games Games `toml:"games"`
	Art   Art   `toml:"art"`

	Listen Listen `toml:"listen"`
	Limits Limits `toml:"limits"`
	Keep   Keep   `toml:"keep"`

	Boards map[string]Board `toml:"boards"`
	Ports  map[string]Port  `toml:"ports"`
	Serial map[string]Line  `toml:"serial"`
	// Doors are read with [Settings.HostedDoor].
	Doors map[string]HostedDoor `toml:"doors"`

	Door      Door      `toml:"door"`
	Bulletins Bulletins `toml:"bulletins"`
	Announce  Announce  `toml:"announce"`
	Web       Web       `toml:"web"`
	ACME      ACME      `toml:"acme"`

	// Shared holds each shared game's own table, by its id. Read it with [Settings.SharedGame].
	Shared map[string]SharedGame `toml:"-"`
}

// Listen is where `porthole serve` answers.
type Listen struct {
	Public bool    `toml:"public"`
	SSH    Address `toml:"ssh"`
	Telnet Address `toml:"telnet"`
	Web    Address `toml:"web"`
	// OldSSHCiphers lets in BBS clients that know only CBC.
	OldSSHCiphers bool `toml:"old_ssh_ciphers"`

	RLogin         Address `toml:"rlogin"`
	TelnetTLS      Address `toml:"telnet_tls"`
	TLSCertificate string  `toml:"tls_certificate"`
	TLSKey         string  `toml:"tls_key"`
	TLSHost        TLSHost `toml:"tls_host"`
	HTTPS          Address `toml:"https"`

	// Blocked addresses are turned away by every way in.
	Blocked Networks `toml:"blocked"`
	// ProxyProtocol is the proxies that must begin each connection with a PROXY header, on ProxiedWays or with none named, on all.
	ProxyProtocol Networks `toml:"proxy_protocol"`
	ProxiedWays   []Way    `toml:"proxied_ways"`
}

// Limits keep one caller from spoiling the server for the rest.
type Limits struct {
	Calls                     Count    `toml:"calls"` // 0 is as many as the descriptor limit allows
	CallsPerAddress           Count    `toml:"calls_per_address"`
	CallsPerAccount           Count    `toml:"calls_per_account"`
	LoginTime                 Duration `toml:"login_time"`
	IdleTime                  Duration `toml:"idle_time"`
	FailedPasswordsPerAddress Count    `toml:"failed_passwords_per_address"`
	FailedPasswordsPerAccount Count    `toml:"failed_passwords_per_account"`
	FailedPasswordsTime       Duration `toml:"failed_passwords_time"`
	RegistrationsPerAddress   Count    `toml:"registrations_per_address"`
	RegistrationsTime         Duration `toml:"registrations_time"`
	LinesPerSecond            Count    `toml:"lines_per_second"`
	UnreadBytes               Count    `toml:"unread_bytes"`
	UnreadTime                Duration `toml:"unread_time"`
}

// Default gives the settings of a Porthole with no file.
func Default() Settings {
	return Settings{
		Name:         "Porthole",
		TimeZone:     Zone{time.Local},
		Registration: Open,
		Talk:         true, Guests: true,
		Web: defaultWeb(), Announce: Announce{Format: Discord},
		Listen: Listen{SSH: "2222", Telnet: "2323"},
		Limits: Limits{
			CallsPerAddress: 20, CallsPerAccount: 8,
			LoginTime: Duration(3 * time.Minute), IdleTime: Duration(30 * time.Minute),
			FailedPasswordsPerAddress: 10, FailedPasswordsPerAccount: 20, FailedPasswordsTime: Duration(10 * time.Minute),
			RegistrationsPerAddress: 30, RegistrationsTime: Duration(time.Hour),
			LinesPerSecond: 100, UnreadBytes: 64 << 10, UnreadTime: Duration(time.Minute),
		},
		Keep: defaultKeep,

		Door:      Door{Pause: Duration(3 * time.Second)},
		Bulletins: Bulletins{Top: 5},
	}
}

// check finds what no single value shows to be wrong.
func (s *Settings) check() error {
	if s.Name == "" || len([]rune(s.Name)) > 30 {
		return wrong("the name must have 1 to 30 characters", "name")
	}
	return cmp.Or(s.Bulletins.check(), s.checkBoards(), s.checkLines(), s.checkACME())
}

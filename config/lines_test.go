package config

import (
	"strings"
	"testing"
)

func TestBoardsPortsAndLinesAreChecked(t *testing.T) {
	const here, long = "addresses = ['10.0.0.1']\n", "secret = 'sixteen letters!'\n"
	for _, tt := range []struct{ name, text, want string }{
		{"a board needs some proof", "[boards.a]\ntag = 'A'", "line 1: boards.a: give the board its addresses"},
		{"a long secret is proof enough", "[boards.a]\n" + long + "[boards.b]\n" + here, ""},
		{"a host name is no address", "[boards.a]\naddresses = ['bbs.example.org']", "line 2"},
		{"tags tell neighbours apart", "[boards.a]\n" + here + "tag = 'A'\n[boards.b]\n" + here + "tag = '[B]'", ""},
		{"one tag in two spellings does not", "[boards.a]\n" + here + "tag = 'a'\n[boards.b]\n" + here + "tag = '[A]'", "line 4: boards.b: this board and a"},
		{"an untagged board's caller could type a neighbour's tag", "[boards.a]\n" + here + "tag = 'A'\n[boards.b]\naddresses = ['10.0.0.0/8']", "may call from one address"},
		{"a mistyped secret must not fall through to a neighbour", "[boards.a]\n" + here + long + "[boards.b]\n" + here, "may call from one address"},
		{"names ignore case", "[boards.a]\n" + here + "[boards.A]\n" + long, "set twice"},
		{"a line needs a device", "[serial.a]\nspeed = 300", "serial.a: name the line's device"},
		{"words are read loosely", "[serial.a]\ndevice = 'x'\nflow_control = 'RTSCTS'\ncharset = 'UTF8'\nconnection = 'Modem'", ""},
		{"two lines cannot share a device", "[serial.a]\ndevice = 'x'\n[serial.b]\ndevice = 'x'", "line 4"},
		{"XOFF is a box line on an Atari", "[serial.a]\ndevice = 'x'\ncharset = 'atascii'\nflow_control = 'xon/xoff'", "line 4"},
		{"an unknown character set", "[ports.a]\ncharset = 'ebcdic'", "petscii, atascii"},
		{"too narrow", "[ports.a]\nwidth = 22", "from 40 to 80"},
		{"a TLS host is a name or an address", "[listen]\ntls_host = 'a.example, *'", `"*" is not a host name or an IP address`},
		{"a certificate needs its key", "[listen]\ntls_certificate = 'a.pem'", "give both"},
	} {
		settings := Default()
		if err := settings.parse(tt.text, nil); (err == nil) != (tt.want == "") || (err != nil && !strings.Contains(err.Error(), tt.want)) {
			t.Errorf("%s: got %v, want %q", tt.name, err, tt.want)
		}
	}
}

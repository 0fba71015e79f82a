package serial

import (
	"strings"
	"testing"
)

func TestWhatTheWatcherLetsThrough(t *testing.T) {
	// A bar is a pause too long for a modem.
	for _, tt := range []struct {
		name, heard, keys string
		ended             bool
	}{
		{"Return comes through after a moment", "12\r|", "12\r", false},
		{"lines typed ahead come through at once", "1\r\nNO\r\n2", "1\r\nNO\r\n2", false},
		{"half a number is not entered by the modem's CR", "12\r\nNO CARRIER\r\n", "12", true},
		{"a whole line is kept", "12\r\r\nNO CARRIER\r\n", "12\r", true},
		{"a slow NO CARRIER still ends the call", "\r|\nNO C|ARRIER|\r", "\r\nNO C", true},
		{"the words within a line are only words", "say NO CARRIER\r|", "say NO CARRIER\r", false},
		{"a Zimodem ends no line first", "rice 2 |NO CARRIER 1\r\n", "rice 2 ", true},
		{"it may give no number", "rice 2 NO CARRIER\r\n", "rice 2 ", true},
		{"or an address too", "2|NO CARRIER 12 10.0.0.7:6400\r\n", "2", true},
		{"a hiccup in those words enters nothing", "2|NO CAR|RIER 1\r\n", "2NO CAR", true},
		{"fingers may type them, and end with CR LF", "a |N|O| |C|A|R|R|I|E|R|\r\n|", "a NO CARRIER\r\n", false},
		{"a sentence may begin with them", "a NO CARRIER again\r\n|", "a NO CARRIER again\r\n", false},
		{"a ring is somebody else", "\r\nRING\r\n", "", true},
		{"so is a new connection", "\r\nCONNECT 2400\r\nlook\r", "", true},
		{"a Commodore may type ring", "\r|RING\r|", "\rRING\r", false},
		{"bytes past ASCII are kept", "\xc1\x9b", "\xc1\x9b", false},
	} {
		var w watcher
		var keys []byte
		for i, burst := range strings.Split(tt.heard, "|") {
			if i > 0 && !w.ended {
				keys = append(keys, w.release()...)
			}
			keys = append(keys, w.pass([]byte(burst))...)
		}
		if got := string(keys); got != tt.keys || w.ended != tt.ended {
			t.Errorf("%s: got %q, ended %t; want %q, ended %t", tt.name, got, w.ended, tt.keys, tt.ended)
		}
	}
}

func TestAModemsResultGivesTheCallsSpeed(t *testing.T) {
	for result, want := range map[string]int{"CONNECT 2400": 2400, "connect 14400/ARQ/V42": 14400, "CONNECT": 0, "CONNECT 1": 0, "RING 2400": 0} {
		if got := speedOf([]byte(result)); got != want {
			t.Errorf("%q: got %d, want %d", result, got, want)
		}
	}
}

package accounts

import (
	"strings"
	"testing"
)

func TestWhatABoardAndItsCallersMayBeCalled(t *testing.T) {
	for _, tt := range []struct {
		text            string
		asBoard, asUser bool
	}{
		{"tidewater", true, true},
		{"José Núñez", true, true},
		{" Old  Salt ", false, true},
		{"ada@home", false, true},
		{strings.Repeat("é", 30), true, true},
		{strings.Repeat("é", 31), false, true},
		{strings.Repeat("é", 60), false, true},
		{strings.Repeat("é", 61), false, false},
		{"", false, false},
		{"  ", false, false},
		{"a\x00b", false, false},
		{"\x1b[2J", false, false},
		{"a\u202eb", false, false},
		{"Jos\x82", false, false},
	} {
		if err := CheckBoardName(tt.text); (err == nil) != tt.asBoard {
			t.Errorf("the board %q: got %v, want allowed: %t", tt.text, err, tt.asBoard)
		}
		if err := CheckBoardHandle(tt.text); (err == nil) != tt.asUser {
			t.Errorf("the handle %q: got %v, want allowed: %t", tt.text, err, tt.asUser)
		}
	}
}

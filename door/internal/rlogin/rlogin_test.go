package rlogin_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/door/internal/rlogin"
	"porthole/games/catalogue"
	"porthole/internal/calltest"
)

const noPause = "[door]\npause = 0\n"

const boards = noPause + `
[boards.tide]
addresses = ["127.0.0.1"]
tag = "[TIDE]"
[boards.reef]
addresses = ["127.0.0.0/8"]
tag = "reef"
secret = "coral-and-sand"
[boards.sync]
addresses = ["127.0.0.1"]
secret = "vertrauen-77"
[boards.far]
addresses = ["192.0.2.7"]
tag = "FAR"
`

func open(t *testing.T, settings string) (d *doortest.Door, address string) {
	file := filepath.Join(t.TempDir(), "porthole.toml")
	if err := os.WriteFile(file, []byte(cmp.Or(settings, noPause)), 0o600); err != nil {
		t.Fatal(err)
	}
	loaded, err := config.Load(file, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	d = doortest.Open(t, func(s *config.Settings) { s.Boards, s.Door = loaded.Boards, loaded.Door }, catalogue.All()...)
	return d, d.Listen(t, rlogin.Way{Door: d.Server})
}

func call(t *testing.T, address string, fields ...string) *calltest.Client {
	c := calltest.Dial(t, address)
	c.Send("\x00" + strings.Join(fields, "\x00") + "\x00")
	return c
}

func TestWhoABoardsCallerIs(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct{ name, settings, first, second, want string }{
		{"Synchronet with -h, and no settings", "", "hunter2hash", "Old Salt", "Old Salt@rlogin"},
		{"a tag is dropped where there are no settings", "", "", "[ANY]ada", "ada@rlogin"},
		{"a board's guest is not Porthole's", "", "", "guest", "guest@rlogin"},
		{"a handle in CP437", "", "", "Ren\x82e", "Ren\x82e@rlogin"},
		{"a handle in UTF-8", "", "", "Renée", "Ren\x82e@rlogin"},
		{"Mystic with a tag", boards, "hunter2hash", "[Tide]ada", "ada@tide"},
		{"ENiGMA½ with no brackets", boards, "ada", "TIDEada", "ada@tide"},
		{"a secret and a tag", boards, "coral-and-sand", "[REEF]ada", "ada@reef"},
		{"a secret alone", boards, "vertrauen-77", "ada", "ada@sync"},
		{"brackets are part of an untagged board's handle", boards, "vertrauen-77", "[x]ada", "[x]ada@sync"},
		{"a handle cannot add a second tag", boards, "", "[TIDE][REEF]ada", "[REEF]ada@tide"},
		{"an alias in brackets, after a tag", "", "", "[ANY][Ace]", "[Ace]@rlogin"},
		{"a tag alone, with no settings", "", "", "[TIDE]", ""},
		{"a tag alone, from an untagged board", boards, "vertrauen-77", "[SYNC] ", ""},
		{"no handle", "", "hunter2hash", " ", ""},
		{"a control code in the handle", "", "", "ada\x1b[2J", ""},
		{"a wrong secret", boards, "hunter2hash", "[REEF]ada", ""},
		{"the start of a secret", boards, "vertrauen", "ada", ""},
		{"no tag", boards, "", "ada", ""},
		{"a handle that only starts like a tag", boards, "hunter2hash", "Tidewalker", ""},
		{"one board's secret with its neighbour's tag", boards, "coral-and-sand", "[TIDE]ada", ""},
		{"an untagged board with its neighbour's tag", boards, "vertrauen-77", "[TIDE]ada", ""},
		{"a board that is somewhere else", boards, "", "[FAR]ada", ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			d, address := open(t, tt.settings)
			c := call(t, address, tt.first, tt.second, "xterm/38400")
			if tt.want != "" {
				c.Type("q")
			}
			shown := c.ExpectEnd()
			if tt.want != "" && !strings.Contains(shown, "Fair winds, "+tt.want+".") {
				t.Errorf("want a call as %q; got:\n%s", tt.want, shown)
			}
			if tt.want == "" && (strings.Contains(shown, "Hall of fame") || !strings.Contains(d.Logged.String(), `"board refused" address=127.0.0.1`)) {
				t.Errorf("want a refusal; got:\n%s\nand the log:\n%s", shown, d.Logged)
			}
			if !strings.HasPrefix(c.Raw(), "\x00") || strings.Contains(c.Raw(), "\xff") {
				t.Errorf("want NUL first, and no telnet; got %.40q", c.Raw())
			}
			if len(tt.first) > len("ada") && strings.Contains(d.Logged.String()+shown, tt.first) {
				t.Errorf("the first field got out:\n%s\n%s", d.Logged, shown)
			}
		})
	}
}

func TestTheThirdFieldChoosesTheGame(t *testing.T) {
	t.Parallel()
	_, address := open(t, "")
	for field, want := range map[string]string{
		"xtrn=taipan": "Hongkong", "xtrn=TAIPAN/115200": "Hongkong",
		"xtrn=lord": calltest.Lobby, "/": calltest.Lobby, "": calltest.Lobby, "ansi/xtrn=taipan": calltest.Lobby,
	} {
		c := call(t, address, "", "ada", field)
		c.Type("quit")
		if shown := c.ExpectEnd(); !strings.Contains(shown, want) || (want != calltest.Lobby && strings.Contains(shown, calltest.Lobby)) {
			t.Errorf("%q: want %q alone, then back to the board; got:\n%s", field, want, shown)
		}
	}
}

func TestAnotherProtocolIsTurnedAwayAtOnce(t *testing.T) {
	t.Parallel()
	d, address := open(t, "")
	for _, opening := range []string{"SSH-2.0-x\r\n", "\x00" + strings.Repeat("x", 1023)} {
		c := calltest.Dial(t, address)
		c.Send(opening)
		c.Expect("takes RLogin calls")
	}
	if log := d.Logged.String(); !strings.Contains(log, "did not open as RLogin") || !strings.Contains(log, "too long") {
		t.Errorf("the log lacks a cause:\n%s", log)
	}
}

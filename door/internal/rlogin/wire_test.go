package rlogin

import (
	"io"
	"net/netip"
	"strings"
	"testing"
	"testing/iotest"

	"porthole/config"
)

func TestAWindowSizeIsStrippedHoweverItIsSplit(t *testing.T) {
	const typed = "a\xff\xffss\x00\x18\x00\x50\xff\xff\r\rb\xffs\xff\xff\xffss12345678c"
	for _, source := range []io.Reader{strings.NewReader(typed), iotest.OneByteReader(strings.NewReader(typed))} {
		if got, err := io.ReadAll(&keys{source: source}); string(got) != "absc" || err != nil {
			t.Errorf(`got %q and %v, want "absc"`, got, err)
		}
	}
}

func FuzzHandshake(f *testing.F) {
	f.Add("\x00pw\x00[TIDE]ada\x00xtrn=taipan/9600\x00look\r")
	f.Add("\x00ada\x00tideada\x00/\x00\xff\xffss12345678")
	f.Add("\x00coral\x00[reef]Ren\x82e\x00\x00")
	here := []config.Network{{Prefix: netip.MustParsePrefix("192.0.2.0/24")}}
	boards := map[string]config.Board{
		"tide": {Addresses: here, Tag: "tide"},
		"reef": {Addresses: here, Tag: "reef", Secret: "coral"},
		"far":  {Addresses: []config.Network{{Prefix: netip.MustParsePrefix("198.51.100.0/24")}}},
	}
	f.Fuzz(func(t *testing.T, sent string) {
		source := strings.NewReader(sent)
		h, err := readHandshake(source)
		used := sent[:len(sent)-source.Len()]
		if len(used) > longestHandshake {
			t.Fatalf("%d bytes were read", len(used))
		}
		if err != nil {
			return
		}
		if again := "\x00" + h.proof + "\x00" + h.player + "\x00" + h.terminal + "\x00"; again != used {
			t.Fatalf("%q was read as %q", used, again)
		}
		if strings.Contains(h.game(), "/") {
			t.Fatalf("the speed is in the game's code %q", h.game())
		}
		board, _, refused := identify(boards, netip.MustParseAddr("192.0.2.1"), h)
		if refused == nil && (board == "far" || (board == "reef") != (h.proof == "coral")) {
			t.Fatalf("%q passed for %s", used, board)
		}
		if typed, _ := io.ReadAll(&keys{source: source}); !strings.Contains(sent[len(used):], "\xff") && string(typed) != sent[len(used):] {
			t.Fatalf("%q was typed ahead, and %q was kept", sent[len(used):], typed)
		}
	})
}

func TestWithNoBoardsOnlyThisMachineMayCall(t *testing.T) {
	if board, _, err := identify(nil, netip.MustParseAddr("192.0.2.1"), handshake{player: "ada"}); err == nil {
		t.Errorf("a stranger passed for %s", board)
	}
}

package program

import (
	"bytes"
	"slices"
	"testing"
)

func strip(data []byte, step int) (kept []byte) {
	var filter telnetFilter
	for chunk := range slices.Chunk(slices.Clone(data), step) {
		kept = append(kept, filter.strip(chunk)...)
	}
	return kept
}

func TestADoorsTelnetCommandsAreDropped(t *testing.T) {
	for sent, want := range map[string]string{
		"\xff\xfb\x00\xff\xfb\x01hi": "hi", "a\xff\xfa\x18\xff\xff\x01\xff\xf0b": "ab", "a\xff\xffb": "a\xffb", "a\xffb": "a\xffb", "\xff\xf9>": ">",
	} {
		if got := string(strip([]byte(sent), 99)); got != want {
			t.Errorf("%q: got %q, want %q", sent, got, want)
		}
	}
}

func FuzzTelnet(f *testing.F) {
	f.Add([]byte("\xff\xfb\x01a\xff\xfa\x18\xff\xf0\xff\xffb\xffc"), uint8(0))
	f.Fuzz(func(t *testing.T, data []byte, step uint8) {
		text := func(step int) []byte { return bytes.ReplaceAll(strip(data, step), []byte{0xff}, nil) }
		if whole, split := text(len(data)+1), text(int(step)+1); !bytes.Equal(whole, split) {
			t.Errorf("in one read %q, and in several %q", whole, split)
		}
	})
}

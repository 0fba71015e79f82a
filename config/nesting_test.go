package config

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

func TestAnyFileIsAnsweredInWordsAndLittleMemory(t *testing.T) {
	var keys strings.Builder
	for i := range 12_000 {
		fmt.Fprintf(&keys, "%x.a.a.a.a.a.a=1\n", i)
	}
	for _, tt := range []struct{ text, want string }{
		{strings.Repeat("[", 2_000_000), "larger than the limit of 256 KiB"},
		{"\nname = " + strings.Repeat("[", 200_000), "line 2: this nests more than 8 deep"},
		{"a = " + strings.Repeat("{a=", 80_000), "nests"},
		{strings.Repeat("a.", 100_000) + "a = 1", "nests"},
		{"[" + strings.Repeat(`"a" . `, 40_000) + "a]", "nests"},
		{`a = ["\"", '\', """a"""", ` + strings.Repeat("[", 200_000), "nests"},
		{`name = "` + strings.Repeat(`\"`, 100_000), "line 1"},
		{"[a.a.a.a.a.a.a.a.a]\n" + keys.String(), "more settings than the limit"},
		{"[a.a.a.a.a.a.a.a.a]\n" + strings.Join(strings.Split(keys.String(), "\n")[:2800], "\n"), "no such setting"},
		{"welcome = '''\n[[[[[[[[[[ ..........''' # [[[[[[[[[[\nname = \"\\\"[[[[[[[[[[\"", "<nil>"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := loadText(t, tt.text)
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; !strings.Contains(fmt.Sprint(err), tt.want) || used > 256 {
			t.Errorf("%.30q: got %.200v, having allocated %d MiB; want %q", tt.text, err, used, tt.want)
		}
	}
}

// FuzzSettings holds the look at nesting to the library: what passes it is not deep when decoded.
func FuzzSettings(f *testing.F) {
	f.Add("a = [[[[[[[[1]]]]]]]] # [\nb = '''['''")
	f.Add(`a = ["""a"""", "\"", [[[[[[[[[1]]]]]]]]]]`)
	f.Fuzz(func(t *testing.T, text string) {
		var decoded any
		if _, err := toml.Decode(text, &decoded); err == nil && checkShape(text) == nil && arrayDepth(decoded) > deepest {
			t.Errorf("%q passed", text)
		}
	})
}

func arrayDepth(value any) (depth int) {
	switch value := value.(type) {
	case []any:
		for _, inner := range value {
			depth = max(depth, arrayDepth(inner))
		}
		return depth + 1
	case map[string]any:
		for _, inner := range value {
			depth = max(depth, arrayDepth(inner))
		}
	}
	return depth
}

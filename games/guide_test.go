package games_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheGuideShowsTheExampleAsItIs(t *testing.T) {
	read := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	guide, _, _ := strings.Cut(read("../docs/writing-a-game.md"), "## A Porthole of your own")
	for language, path := range map[string]string{"go": "example_test.go", "text": "testdata/pearls.txt"} {
		var shown []string
		for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(guide, -1) {
			shown = append(shown, block[1])
		}
		if got := strings.Join(shown, "\n"); got != read(path) {
			t.Errorf("the guide's %s blocks, joined, are not %s:\n%s", language, path, got)
		}
	}
}

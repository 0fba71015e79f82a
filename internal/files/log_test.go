package files

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"
)

func TestASharedLogKeepsItsLatestLinesWithinItsSize(t *testing.T) {
	const most, lineSize = 100, 10
	path := filepath.Join(t.TempDir(), "new folder", "door.log")
	var logs [2]*Log
	for i := range logs {
		log, err := OpenLog(path, most)
		if err != nil {
			t.Fatal(err)
		}
		defer log.Close()
		logs[i] = log
	}
	var all strings.Builder
	for i := range 35 {
		line := fmt.Sprintf("line %04d\n", i)
		all.WriteString(line)
		if _, err := logs[i%2].Write([]byte(line)); err != nil {
			t.Fatal(err)
		}
	}
	older, _ := os.ReadFile(path + ".1")
	newer, _ := os.ReadFile(path)
	if want := all.String()[20*lineSize:]; len(older) != most || string(older)+string(newer) != want {
		t.Errorf("got %q and %q, want together %q", older, newer, want)
	}

	stopped := flock.New(path + ".lock")
	defer stopped.Close()
	if err := stopped.Lock(); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{strings.Repeat("x", 2*most), "last\n"} {
		_, _ = logs[0].Write([]byte(line))
	}
	if newer, _ = os.ReadFile(path); string(newer) != "last\n" {
		t.Errorf("while a stopped process holds the lock, got %q", newer)
	}
}

package door_test

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"porthole/internal/calltest"
)

// goroutinesIn counts the goroutines that are somewhere within a function.
func goroutinesIn(function string) int {
	stacks := make([]byte, 8<<20)
	return strings.Count(string(stacks[:runtime.Stack(stacks, true)]), function+"(")
}

func TestCallsThatWaitForAKeyOrTheDiskHoldNoHand(t *testing.T) {
	const calls, working, storing = 4, "door.(*sitting).work", "play.(*Turn).Await"
	d := calltest.OpenDoor(t, nil, calltest.Toy{}) // not in parallel, as every goroutine is counted
	var callers []*calltest.Client
	for i := range calls {
		c := calltest.Telnet(t, d.Telnet).Register(fmt.Sprint("p", i))
		c.Type("toy")
		c.Expect(calltest.ToyPrompt)
		callers = append(callers, c)
	}
	calltest.Eventually(t, "no hand waits for a key", func() bool { return goroutinesIn(working) == 0 })

	disk := flock.New(filepath.Join(d.Settings.DataDir, "db.lock"))
	if err := disk.Lock(); err != nil {
		t.Fatal(err)
	}
	for _, c := range callers {
		c.Type("7 5")
	}
	calltest.Eventually(t, "the calls wait for the disk, and no hand does", func() bool {
		return goroutinesIn(storing) == calls && goroutinesIn(working) == 0
	})
	if shown := callers[0].Text(); strings.Contains(shown, "The total is 7") {
		t.Errorf("a move was answered before it was stored:\n%s", shown)
	}
	_ = disk.Unlock()
	for _, c := range callers {
		c.Expect("The total is 12.")
	}
}

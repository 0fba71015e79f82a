package gametest

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// TestTheTableSuite passes, unless the test below runs it with a fault.
func TestTheTableSuite(t *testing.T) { RunTable(t, faultyTable(os.Getenv(faultVariable))) }

func TestTheTableSuiteCatchesAFaultyGame(t *testing.T) {
	const leak = "gives away a secret order"
	for fault, want := range map[string]string{
		"view leaks":            leak,
		"onlooker's view leaks": leak,
		"colour leaks":          leak,
		"narrow view leaks":     leak,
		"alt text leaks":        leak,
		"animation leaks":       leak,
		"prompt leaks":          leak,
		"facts leak":            leak,
		"reveal leaks":          leak,
		"refusal leaks":         leak,
		"outcome leaks":         leak,
		"standings leak":        leak,
		"first come":            "depends on who answers first",
		"stores names":          "by holding the names",
		"early reveal":          "with nothing to reveal",
		"no reveal":             "has no reveal",
		"changes in place":      "changed the table it was applied to",
		"deadline in place":     "the deadline changed the table",
		"idle deadline":         "the deadline of round 1 led to round 1",
		"deadline after":        "changed a table that was over",
		"resolves early":        "still awaited",
		"never resolves":        "awaits nobody",
		"endless":               "the table is not over",
		"awaits onlooker":       "awaits an onlooker",
		"no change of mind":     "but refused",
		"junk is an error":      "an error that is no refusal",
		"unsaved view":          "the table as seen differs after loading",
		"tall with long names":  "and 22 fit",
		"shows the seed":        "without the seed",
		"worst first":           "not best first",
		"leaves one out":        "leave somebody out",
		"misnames":              "misname a seat",
	} {
		t.Run(fault, func(t *testing.T) {
			run := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestTheTableSuite$/seats", "-test.failfast", "-test.timeout=1m")
			run.Env = append(os.Environ(), faultVariable+"="+fault)
			if out, err := run.CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
				t.Errorf("want a failure that says %q, got %v:\n%s", want, err, out)
			}
		})
	}
}

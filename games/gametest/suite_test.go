package gametest

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

const faultVariable = "PORTHOLE_TEST_FAULT"

// TestTheSuite passes, unless the test below runs it with a fault.
func TestTheSuite(t *testing.T) { Run(t, faulty(os.Getenv(faultVariable))) }

// A test that fails cannot be made to pass again, so each fault gets a process of its own.
func TestTheSuiteCatchesAFaultyGame(t *testing.T) {
	for fault, want := range map[string]string{
		"bad id":              "is not lower-case letters",
		"tall cover":          "the cover takes 15 rows",
		"titles out of order": "not best first",
		"any format":          "a format from the future",
		"careless load":       `Load accepted "{}"`,
		"strict load":         "Load refuses what Marshal wrote",
		"no help":             "a prompt needs",
		"bad default":         `offers "" but refuses it`,
		"refuses its bound":   `offers "max" but refuses it`,
		"bad tap":             `types "1 4", which is refused`,
		"empty tap":           "a tap needs either a line",
		"bad link":            `types "9", which is refused`,
		"junk is an error":    "an error that is no refusal",
		"changes in place":    "changed the state it was applied to",
		"unsaved rule":        "the saved and loaded game differs",
		"unsaved view":        "the view differs after loading",
		"unsaved prompt":      "the prompt differs after loading",
		"unsaved fact":        "the set of facts differs after loading",
		"unsaved result":      "the result differs after loading",
		"unsaved outcome":     "the outcome differs after loading",
		"tall at 40 columns":  "rows at 40 columns",
		"garbled":             "garbled or too wide",
		"panics":              "panic:",
		"shows the seed":      "without the seed",
		"score changes":       "a score changed after it was earned",
		"wrong title":         `has the title ""`,
		"endless":             "not over after",
	} {
		t.Run(fault, func(t *testing.T) {
			run := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestTheSuite$", "-test.timeout=1m")
			run.Env = append(os.Environ(), faultVariable+"="+fault)
			if out, err := run.CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
				t.Errorf("want a failure that says %q, got %v:\n%s", want, err, out)
			}
		})
	}
}

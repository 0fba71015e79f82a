//go:build linux

// Loadbench measures the real server under real calls over loopback, each figure
// beside its baseline in the same run, and prints a table. Run it from the root of
// the repository, on a quiet machine: go run ./internal/loadbench
//
// This process makes the calls. The server and the baseline servers are processes of their own.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"time"
)

var (
	callers  = flag.Int("callers", promisedCallers, "telnet callers; every other size is in proportion")
	duration = flag.Duration("time", 20*time.Second, "how long each load lasts; the steady one lasts three times as long")
	parent   = flag.String("dir", ".", "where to keep the data meanwhile: a real disk, not a tmpfs")
	only     = flag.String("only", "lone,crowd,ssh,data", "the parts to run")
	program  = flag.String("binary", "", "a server to measure, instead of building this one")
	baseline = flag.String("baseline", "", "be a baseline server (used by the benchmark itself)")
)

// bench is one run.
type bench struct {
	folder, binary string
	rows           []string
	cleanUps       []func()
}

func main() {
	flag.Parse()
	if *baseline != "" {
		serveBaseline(*baseline)
		return
	}
	// The callers' own garbage collection must not be taken for the server's delay.
	debug.SetGCPercent(400)
	b := &bench{folder: must(os.MkdirTemp(*parent, "loadbench")), binary: *program}
	defer os.RemoveAll(b.folder)
	defer b.cleanUp()
	if b.binary == "" {
		b.binary = must(filepath.Abs(filepath.Join(b.folder, "porthole")))
		must(exec.Command("go", "build", "-o", b.binary, "porthole/cmd/porthole").Output())
	}
	parts := map[string]func(){"lone": b.loneCaller, "crowd": b.crowd, "ssh": b.idleSSH, "data": b.tenTimesTheData}
	for name := range strings.SplitSeq(*only, ",") {
		if parts[name] == nil {
			log.Panicf("there is no part called %q", name)
		}
		log.Print(name)
		parts[name]()
		b.cleanUp()
	}
	fmt.Printf("\n%s/%s, %d cores, %s\n\n| Work | Measured | Baseline | Target | Holds |\n|---|---|---|---|---|\n%s",
		runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), strings.Join(b.rows, ""))
}

func (b *bench) cleanUp() {
	for _, cleanUp := range b.cleanUps {
		cleanUp()
	}
	b.cleanUps = nil
}

func (b *bench) report(work, measured, baseline, target string, holds bool) {
	b.addRow(work, measured, baseline, target, map[bool]string{true: "yes", false: "**no**"}[holds])
}

// note is for a figure that has no target.
func (b *bench) note(work, measured, baseline string) { b.addRow(work, measured, baseline, "", "") }

func (b *bench) addRow(cells ...string) {
	row := "| " + strings.Join(cells, " | ") + " |\n"
	log.Print(row)
	b.rows = append(b.rows, row)
}

// reportRatio is for a time that may be at most so many times another.
func (b *bench) reportRatio(work string, measured time.Duration, baselineName string, baseline time.Duration, most float64) {
	b.report(work, times(measured, baseline), baselineName+": "+short(baseline), fmt.Sprintf("%g times", most), float64(measured) < most*float64(baseline))
}

// must and check end the run: a benchmark with a failed step has no figure to give.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

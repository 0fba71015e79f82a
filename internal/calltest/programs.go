//go:build unix

package calltest

import (
	"os"
	"os/exec"
	"testing"

	"github.com/creack/pty"
)

// Program finds an outside program. Without it the test is skipped, or in CI, fails.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("CI must install %s: %v", name, err)
	} else if err != nil {
		t.Skipf("this test needs %s", name)
	}
	return path
}

// InTerminal runs a command in a UTF-8 xterm of 80 by 24, until it ends or the client hangs up.
func InTerminal(t testing.TB, command *exec.Cmd) *Client {
	t.Helper()
	command.Env = append(command.Environ(), "TERM=xterm", "LANG=C.UTF-8", "LC_ALL=C.UTF-8")
	terminal, err := pty.StartWithSize(command, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		t.Fatal(err)
	}
	return NewClientAt(t, process{terminal, command}, UTF8)
}

type process struct {
	*os.File
	command *exec.Cmd
}

func (p process) Close() error {
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
	return p.File.Close()
}

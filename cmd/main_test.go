//go:build unix

package cmd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"porthole/internal/calltest"
)

// binary is the real program, built once for all the tests here. Any user may run it.
var binary string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "porthole-test")
	if err == nil {
		binary = filepath.Join(folder, "porthole")
		build := exec.Command("go", "build", "-o", binary, "./porthole")
		build.Stderr = os.Stderr
		err = errors.Join(os.Chmod(folder, 0o755), build.Run())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "build porthole:", err)
		os.Exit(1)
	}
	defer os.RemoveAll(folder)
	m.Run()
}

// finished is what a command that has ended left behind.
type finished struct {
	out, errors string
	status      int
}

// porthole runs a command on a data folder to its end.
func porthole(t testing.TB, data, input string, args ...string) finished {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), calltest.Patience)
	defer cancel()
	return runToEnd(t, exec.CommandContext(ctx, binary, append(args, "--data", data)...), input)
}

func runToEnd(t testing.TB, command *exec.Cmd, input string) finished {
	t.Helper()
	var out, errs bytes.Buffer
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &out, &errs
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return finished{out.String(), errs.String(), command.ProcessState.ExitCode()}
}

// succeed is porthole for a command that must work. It gives what was printed.
func succeed(t testing.TB, data, input string, args ...string) string {
	t.Helper()
	result := porthole(t, data, input, args...)
	if result.status != 0 {
		t.Fatalf("porthole %s: status %d: %s", strings.Join(args, " "), result.status, result.errors)
	}
	return result.out
}

// writeSettings puts a settings file in a data folder.
func writeSettings(t testing.TB, data, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(data, "porthole.toml"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// runningServer is `porthole serve`, on free loopback ports.
type runningServer struct {
	*exec.Cmd
	// output is what it has printed and logged.
	output *calltest.Log
	// address is where each way in listens, by its name in the log.
	address map[string]string
}

func serveCommandLine(data string, args ...string) *exec.Cmd {
	return exec.Command(binary, append([]string{"serve", "--data", data, "--ssh", "0", "--telnet", "0"}, args...)...)
}

func startServer(t testing.TB, data string, args ...string) *runningServer {
	t.Helper()
	return awaitServer(t, serveCommandLine(data, args...))
}

// awaitServer starts a command that serves, and waits until it is open.
func awaitServer(t testing.TB, command *exec.Cmd) *runningServer {
	t.Helper()
	s := &runningServer{Cmd: command, output: &calltest.Log{}, address: map[string]string{}}
	s.Stdout, s.Stderr = s.output, s.output
	if err := s.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.stop(syscall.SIGKILL) })
	calltest.Eventually(t, "the server is open", func() bool {
		if strings.Contains(s.output.String(), "porthole: ") {
			t.Fatalf("the server failed:\n%s", s.output)
		}
		return strings.Contains(s.output.String(), "Ctrl-C closes it")
	})
	for _, match := range regexp.MustCompile(`msg=listening way=(\S+) address=(\S+)`).FindAllStringSubmatch(s.output.String(), -1) {
		s.address[match[1]] = match[2]
	}
	return s
}

// stop sends a signal and gives the exit status.
func (s *runningServer) stop(signal syscall.Signal) int {
	_ = s.Process.Signal(signal)
	_ = s.Wait()
	return s.ProcessState.ExitCode()
}

//go:build linux

package program

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// script runs bash in a folder of its own, with any port as $0.
func script(t *testing.T, line Line, text string) (p Program, output *bufio.Reader, folder string) {
	t.Helper()
	folder = t.TempDir()
	p, err := Start(Spec{Line: line, Columns: 80, Rows: 24, Command: func(port int) (Command, error) {
		return Command{Args: []string{"/bin/bash", "--norc", "-c", text, strconv.Itoa(port)}, Env: []string{"PATH=/usr/bin:/bin"}, Folder: folder}, nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.HangUp)
	return p, bufio.NewReader(p), folder
}

func readLine(output *bufio.Reader) string {
	line, _ := output.ReadString('\n')
	return strings.TrimSpace(line)
}

func TestEachKindOfLineCarriesBothWaysAndTellsOfAHangUp(t *testing.T) {
	t.Parallel()
	const talk = `echo hello; read word; echo "got $word"; read; echo saved > game`
	for line, text := range map[Line]string{
		Pty:    `trap 'echo saved > game; exit' HUP; stty -echo; echo hello; read word; echo "got $word"; while sleep 0.1; do :; done; sleep 9`,
		Socket: `exec <&3 >&3; printf '\377\373\001'; ` + talk,
		Port:   `exec <>/dev/tcp/127.0.0.1/$0 >&0; ` + talk,
	} {
		p, output, folder := script(t, line, text)
		first := readLine(output)
		_, _ = io.WriteString(p, "key\n")
		second := readLine(output)
		p.HangUp()
		exit := p.Wait()
		if _, err := os.Stat(filepath.Join(folder, "game")); first != "hello" || second != "got key" || err != nil || exit.Failure != "" {
			t.Errorf("line %d: got %q, %q, %+v, %v", line, first, second, exit, err)
		}
	}
}

func TestAStubbornProgramIsEndedWithAllThatItStarted(t *testing.T) {
	t.Parallel()
	p, output, _ := script(t, Pty, `trap '' HUP TERM; sleep 99 & child=$!; setsid sleep 99 & echo $$ $child $!; wait`)
	pids := strings.Fields(readLine(output))
	// Keys that nobody reads must not hold the caller up.
	for range 100 {
		_, _ = io.WriteString(p, strings.Repeat("key\r", 1000))
	}
	p.HangUp()
	if exit := p.Wait(); !exit.Forced || len(pids) != 3 {
		t.Errorf("got %+v and %v", exit, pids)
	}
	for _, text := range pids {
		if pid, _ := strconv.Atoi(text); syscall.Kill(pid, 0) == nil {
			t.Errorf("%s of %v is still there", text, pids)
		}
	}
}

func TestHowAProgramEnded(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		line                Line
		text, failure, said string
		read                error
	}{
		{Pty, "sleep 99 & exit 0", "", "", nil},
		{Pty, "exit 3", "exit status 3", "", nil},
		{Pty, "ulimit -c 0; kill -SEGV $$", "signal: segmentation fault", "", nil},
		{Pty, "kill -INT $$", "", "", nil},
		{Pty, "read; kill -KILL $PPID; exec sleep 99", "its keeper was killed", "", nil},
		{Socket, "printf oops >&2; exit 1", "exit status 1", "oops", nil},
		{Port, "exit 0", "", "", ErrNoCall},
	} {
		p, output, _ := script(t, tt.line, tt.text)
		if strings.HasPrefix(tt.text, "read") {
			_, _ = io.WriteString(p, "\n")
		}
		_, err := io.ReadAll(output)
		if exit := p.Wait(); exit.Failure != tt.failure || string(exit.Said) != tt.said || !errors.Is(err, tt.read) {
			t.Errorf("%s: got %+v, %v", tt.text, exit, err)
		}
	}
}

func TestAProgramInheritsNothingButItsLine(t *testing.T) {
	// As a board leaves its socket to a door.
	inherited, err := syscall.Open(os.DevNull, syscall.O_RDONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer syscall.Close(inherited)
	p, output, _ := script(t, Socket, `(ls -m /proc/$$/fd; stty size) >&3; true`)
	if open, size := readLine(output), readLine(output); open != "0, 1, 2, 3" || size != "24 80" {
		t.Errorf("got descriptors %q and the size %q", open, size)
	}
	p.Wait()
}

func TestAMissingProgramIsAnErrorOfStart(t *testing.T) {
	_, err := Start(Spec{Command: func(int) (Command, error) { return Command{Args: []string{filepath.Join(t.TempDir(), "none")}}, nil }})
	if !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

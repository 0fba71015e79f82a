//go:build unix

package cmd

import (
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"porthole/games/catalogue"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/saves"
	"porthole/internal/schema"
	"porthole/storage"
)

// This file plays the board's part: it writes drop files, and starts doors in each board's way.

const (
	doorLastWords = "back to the board."
	doorMonth     = "Your business this month?"
)

func sure[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func writeDropFile(t testing.TB, name string, lines ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(strings.Join(lines, "\r\n")+"\r\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// door32 says that the line is telnet on descriptor 3, which is a socket only if the board passes one.
func door32(t testing.TB, handle string) string {
	t.Helper()
	return writeDropFile(t, "door32.sys", "2", "3", "38400", "Test Board 1.0", "7", "Real Name", handle, "50", "60", "1", "4")
}

// boardNode is a door that a board has started.
type boardNode struct {
	*calltest.Client
	*exec.Cmd
	stderr *calltest.Log
	exited chan struct{}
	// near is the door's end of a pty or socket, which a board keeps open. far is the caller's.
	near *os.File
	far  io.ReadWriteCloser
}

func doorCommandLine(data, dropFile string, args ...string) *exec.Cmd {
	return exec.Command(binary, append([]string{"door", dropFile, "--data", data}, args...)...)
}

func startNode(t testing.TB, command *exec.Cmd) *boardNode {
	t.Helper()
	n := &boardNode{Cmd: command, stderr: &calltest.Log{}, exited: make(chan struct{})}
	if n.Stderr == nil {
		n.Stderr = n.stderr
	}
	if err := n.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = n.Wait()
		close(n.exited)
	}()
	t.Cleanup(n.kill)
	return n
}

func (n *boardNode) attach(t testing.TB, near *os.File, far io.ReadWriteCloser) *boardNode {
	t.Cleanup(func() { _ = near.Close() })
	n.Client, n.near, n.far = calltest.NewClient(t, far), near, far
	return n
}

func (n *boardNode) kill() {
	_ = n.Process.Kill()
	<-n.exited
}

// expectExit waits for the door to exit, having said nothing on standard error.
func (n *boardNode) expectExit(t testing.TB, status int) {
	t.Helper()
	select {
	case <-n.exited:
	case <-time.After(calltest.Patience):
		t.Fatal("the door did not exit")
	}
	if n.ProcessState.ExitCode() != status || n.stderr.String() != "" {
		t.Errorf("got %v and %q on standard error; want status %d and nothing", n.ProcessState, n.stderr, status)
	}
}

type pipePair struct{ screen, keys *os.File }

func (p pipePair) Read(data []byte) (int, error)  { return p.screen.Read(data) }
func (p pipePair) Write(data []byte) (int, error) { return p.keys.Write(data) }
func (p pipePair) Close() error {
	_ = p.keys.Close()
	return p.screen.Close()
}

func startOnPipes(t testing.TB, command *exec.Cmd) (*boardNode, pipePair) {
	t.Helper()
	in, keys, inErr := os.Pipe()
	screen, out, outErr := os.Pipe()
	if inErr != nil || outErr != nil {
		t.Fatal(inErr, outErr)
	}
	defer in.Close()
	defer out.Close()
	command.Stdin, command.Stdout = in, out
	return startNode(t, command), pipePair{screen, keys}
}

func onPipes(t testing.TB, command *exec.Cmd) *boardNode {
	t.Helper()
	n, pipes := startOnPipes(t, command)
	return n.attach(t, nil, pipes)
}

// onPty leaves the pty cooked and echoing, and shows standard error to the caller.
func onPty(t testing.TB, command *exec.Cmd) *boardNode {
	t.Helper()
	master, near, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer master.Close()
	command.Stdin, command.Stdout, command.Stderr = near, near, near
	// A read that blocks would keep the master open when the test closes it.
	return startNode(t, command).attach(t, near, copyOf(t, master, false))
}

// copyOf gives a descriptor in a mode that starting a process will not change.
func copyOf(t testing.TB, file syscall.Conn, blocking bool) *os.File {
	t.Helper()
	var copied int
	_ = sure(file.SyscallConn())(t).Control(func(fd uintptr) { copied = sure(unix.FcntlInt(fd, unix.F_DUPFD_CLOEXEC, 0))(t) })
	_ = unix.SetNonblock(copied, !blocking)
	return os.NewFile(uintptr(copied), "line")
}

func onSocket(blocking bool) func(testing.TB, *exec.Cmd) *boardNode {
	return func(t testing.TB, command *exec.Cmd) *boardNode {
		t.Helper()
		listener := sure(net.Listen("tcp", "127.0.0.1:0"))(t)
		defer listener.Close()
		far := sure(net.Dial("tcp", listener.Addr().String()))(t)
		accepted := sure(listener.Accept())(t)
		defer accepted.Close()
		near := copyOf(t, accepted.(*net.TCPConn), blocking)
		command.ExtraFiles = []*os.File{near}
		return startNode(t, command).attach(t, near, far)
	}
}

func connectingBack(network string) func(testing.TB, *exec.Cmd) *boardNode {
	return func(t testing.TB, command *exec.Cmd) *boardNode {
		t.Helper()
		address := "127.0.0.1:0"
		if network == "unix" {
			address = filepath.Join(filepath.Dir(binary), rand.Text()) // a test's own folder may be too long a path
		}
		listener := sure(net.Listen(network, address))(t)
		defer listener.Close()
		defer time.AfterFunc(calltest.Patience, func() { _ = listener.Close() }).Stop()
		command.Args = append(command.Args, "--connect", strings.TrimPrefix(listener.Addr().String(), "127.0.0.1:"))
		n := startNode(t, command)
		return n.attach(t, nil, sure(listener.Accept())(t))
	}
}

var boardWays = map[string]func(testing.TB, *exec.Cmd) *boardNode{
	"pipes": onPipes, "cooked pty": onPty,
	"blocking socket": onSocket(true), "non-blocking socket": onSocket(false),
	"port": connectingBack("tcp"), "unix socket": connectingBack("unix"),
}

// hurryTo waits for a prompt, having pressed the key that skips a title picture's pause.
func hurryTo(c *calltest.Client, prompt string) {
	c.Send(" ")
	c.Expect(prompt)
}

// shuffle makes moves in Business Management that never end its year. The caller is at the month's prompt, before and after.
func shuffle(c *calltest.Client, pairs int) (moves int) {
	for range pairs {
		c.Type("b")
		c.Answer("Buy what?", "q")
		c.Expect(doorMonth)
	}
	return 2 * pairs
}

// idleAYear finishes a game of Business Management from its first month's prompt.
func idleAYear(c *calltest.Client) {
	c.Type(strings.Repeat("o ", 12))
	c.Expect("Another game?")
}

func savedMoves(t testing.TB, data, name string) int {
	t.Helper()
	store := sure(storage.Open(data, schema.Default(catalogue.All()...)))(t)
	defer store.Close()
	return sure(storage.Read(store, func(tx *storage.Tx) (int, error) {
		account, err := accounts.Named(tx, name)
		if err != nil {
			return 0, fmt.Errorf("%s: %w", name, err)
		}
		save, err := saves.Get(tx, account.ID, "business")
		return save.Moves, err
	}))(t)
}

// expectInFile waits, as bulletins are written in the background.
func expectInFile(t *testing.T, path string, wanted ...string) {
	t.Helper()
	calltest.Eventually(t, fmt.Sprintf("%s holds %q", path, wanted), func() bool {
		text, _ := os.ReadFile(path)
		return !slices.ContainsFunc(wanted, func(words string) bool { return !strings.Contains(string(text), words) })
	})
}

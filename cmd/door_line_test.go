//go:build unix

package cmd

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

func TestDoorPlaysByEveryWayAndHandsTheLineBack(t *testing.T) {
	t.Parallel()
	for way, start := range boardWays {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			n := start(t, doorCommandLine(data, door32(t, "Inkwell"), "--game", "business", "--pause", "1h"))
			hurryTo(n.Client, doorMonth)
			if strings.HasSuffix(way, "blocking socket") {
				n.Send("\xff\xfd\x18\xff\xfa\x1f\x00P\x00\x19\xff\xf0\xff\xf1") // a request, a window size and a no-op
			}
			// Each key is shown once and before Enter, Ctrl-C only clears the line, and Enter is one move however it comes.
			n.Send("x")
			n.Expect("x")
			n.Send("\x03buy\r")
			if shown := n.Expect("Buy what?"); strings.Count(shown, "buy\n") != 1 {
				t.Errorf("want one echo of buy in:\n%s", shown)
			}
			n.Send("\nq\r\x00b\nq\r\nquit\r\n")
			n.Expect("Goodbye!")
			n.Expect(doorLastWords)
			select {
			case <-n.exited:
				t.Fatal("the door did not wait for a key")
			default:
			}
			n.Send("\r")
			n.expectExit(t, 0)
			if moves := savedMoves(t, data, "Inkwell@bbs"); moves != 4 || strings.Contains(n.Text(), "\n! ") || strings.Contains(n.Raw(), "\xff") {
				t.Errorf("want 4 moves, no refusal and no telnet; got %d and:\n%s", moves, n.Text())
			}
			if n.near != nil {
				expectLineAsItWas(t, n, way)
			}
		})
	}
}

func expectLineAsItWas(t *testing.T, n *boardNode, way string) {
	if flags := sure(unix.FcntlInt(n.near.Fd(), unix.F_GETFL, 0))(t); (flags&unix.O_NONBLOCK != 0) != (way == "non-blocking socket") {
		t.Errorf("the line's flags are now %#x", flags)
	}
	if cooked, err := term.GetState(int(n.near.Fd())); err == nil {
		if fresh := onPty(t, exec.Command(binary, "--version")); !reflect.DeepEqual(cooked, sure(term.GetState(int(fresh.near.Fd())))(t)) {
			t.Error("the pty was left raw")
		}
	}
	sure(n.near.WriteString("Main menu"))(t)
	n.Expect("Main menu")
}

func signalled(signal os.Signal) func(*boardNode) {
	return func(n *boardNode) { _ = n.Process.Signal(signal) }
}

// doorHangUps are the ways in which a door can learn that its caller has gone.
var doorHangUps = []struct {
	name, way string
	hangUp    func(*boardNode)
}{
	{"SIGHUP with no EOF", "cooked pty", signalled(syscall.SIGHUP)},
	{"SIGTERM", "blocking socket", signalled(syscall.SIGTERM)},
	{"closed pty", "cooked pty", (*boardNode).dropLine},
	{"closed blocking socket", "blocking socket", (*boardNode).dropLine},
	{"closed non-blocking socket", "non-blocking socket", (*boardNode).dropLine},
	{"closed port", "port", (*boardNode).dropLine},
	{"reset socket", "blocking socket", func(n *boardNode) {
		_ = n.far.(*net.TCPConn).SetLinger(0)
		n.dropLine()
	}},
	{"EOF", "pipes", func(n *boardNode) { _ = n.far.(pipePair).keys.Close() }},
	{"broken output", "pipes", func(n *boardNode) {
		_ = n.far.(pipePair).screen.Close()
		// A process that another test is starting may hold the pipe for a moment, so one echo may not be enough.
		for range 200 {
			if _, err := n.far.Write([]byte("x")); err != nil {
				break
			}
			time.Sleep(10 * time.Millisecond)
		}
	}},
}

func (n *boardNode) dropLine() { n.HangUp() }

func TestDoorExitsOnEveryKindOfHangUp(t *testing.T) {
	t.Parallel()
	for _, tt := range doorHangUps {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			n := boardWays[tt.way](t, doorCommandLine(data, door32(t, "Inkwell"), "--game", "business", "--pause", "1h"))
			hurryTo(n.Client, doorMonth)
			moves := shuffle(n.Client, 1)
			n.Send("buy") // with no Enter, so no move
			n.Expect("buy")
			tt.hangUp(n)
			n.expectExit(t, 0)
			if saved := savedMoves(t, data, "Inkwell@bbs"); saved != moves {
				t.Errorf("%d moves were saved, want %d", saved, moves)
			}
			expectInFile(t, filepath.Join(data, doorLogName), `cause="hung up"`)
		})
	}
}

func TestDoorExitsThoughTheBoardHasStoppedReading(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	writeSettings(t, data, "[limits]\nunread_time = '300ms'\n[door]\npause = 0")
	n, pipes := startOnPipes(t, doorCommandLine(data, door32(t, "Inkwell"), "--game", "business"))
	defer pipes.Close()
	sure(pipes.Write([]byte(strings.Repeat("help\r", 500))))(t)
	n.expectExit(t, 0)
}

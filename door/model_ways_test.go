//go:build unix

package door_test

import (
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/crypto/ssh"

	"porthole/config"
	"porthole/door"
	"porthole/door/internal/doortest"
	"porthole/door/internal/raw"
	"porthole/door/internal/rlogin"
	"porthole/door/internal/serial"
	"porthole/door/internal/sshd"
	"porthole/door/internal/telnets"
	"porthole/door/internal/web"
	"porthole/internal/calltest"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// exchange is a server with every way in open.
type exchange struct {
	*doortest.Door
	t       *testing.T
	address map[string]string

	// Serial lines and a board's doors run until this ends.
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
}

func openExchange(t *testing.T, data string) *exchange {
	e := &exchange{t: t, Door: doortest.Open(t, func(s *config.Settings) {
		s.DataDir, s.Door.Pause = data, 0
		s.Limits.FailedPasswordsPerAddress, s.Limits.FailedPasswordsPerAccount, s.Limits.CallsPerAccount, s.Limits.LinesPerSecond = 0, 0, 0, 0
	}, calltest.Toy{})}
	e.ctx, e.cancel = context.WithCancel(context.Background())
	t.Cleanup(e.close)
	pages := must(net.Listen("tcp", "127.0.0.1:0"))(t)
	if err := web.Answer(e.Server, pages); err != nil {
		t.Fatal(err)
	}
	e.address = map[string]string{
		"browser": pages.Addr().String(), "telnet": e.Telnet, "ssh": e.Listen(t, must(sshd.New(e.Server))(t)),
		"tls": e.Listen(t, must(telnets.New(e.Server))(t)), "rlogin": e.Listen(t, rlogin.Way{Door: e.Server}),
		"raw": e.Listen(t, raw.Way{Door: e.Server, Screen: config.Screen{Charset: "ascii"}}),
	}
	return e
}

func (e *exchange) close() {
	e.cancel()
	e.Close()
	e.running.Wait()
	e.Store.Close()
}

// hungUp is what a line seems to say when it ends. Nothing that is typed on it then is an error.
const hungUp = "[hung up]"

type forgiving struct {
	io.Reader
	conn io.WriteCloser
}

func (f forgiving) Write(data []byte) (int, error) {
	_, _ = f.conn.Write(data)
	return len(data), nil
}

func (f forgiving) Close() error { return f.conn.Close() }

func (e *exchange) client(conn io.ReadWriteCloser) *calltest.Client {
	screen, received := io.Pipe()
	go func() {
		_, _ = io.Copy(received, conn)
		_, _ = io.WriteString(received, hungUp)
		_ = received.Close()
	}()
	return calltest.NewClient(e.t, forgiving{screen, conn})
}

const tallXterm = "\xff\xfd\x01\xff\xfd\x03\xff\xfb\x1f\xff\xfb\x18\xff\xfa\x1f\x00\x50\x00\xfa\xff\xf0\xff\xfa\x18\x00xterm\xff\xf0"

// dial calls by a way on which the caller logs in on the screen.
func (e *exchange) dial(way string) (c *calltest.Client) {
	switch way {
	case "serial":
		far, device := calltest.Cable(e.t)
		e.running.Go(func() {
			serial.Answer(e.ctx, e.Server, config.Line{Device: device, Connection: config.Cable, Speed: 115200, Screen: config.Screen{Charset: "ascii"}})
		})
		c = e.client(far)
		c.Answer(lineFree, "")
		return c
	case "tls":
		c = e.client(must(tls.Dial("tcp", e.address[way], &tls.Config{InsecureSkipVerify: true}))(e.t)) //nolint:gosec // the test's own server
	default:
		c = e.client(must(net.Dial("tcp", e.address[way]))(e.t))
	}
	if way != "raw" {
		c.Send(tallXterm)
	}
	return c
}

// lineFree is how a cable hangs up.
const lineFree = "PRESS RETURN TO CALL."

// fromBoard calls as a board's caller, by "rlogin" or by "door".
func (e *exchange) fromBoard(way, alias string) *calltest.Client {
	if way == "rlogin" {
		c := e.client(must(net.Dial("tcp", e.address[way]))(e.t))
		c.Send("\x00\x00" + alias + "\x00ansi/9600\x00")
		return c
	}
	node := e.t.TempDir()
	if err := os.WriteFile(filepath.Join(node, "door32.sys"), []byte("0\r\n0\r\n0\r\nBoard\r\n1\r\nName\r\n"+alias+"\r\n50\r\n60\r\n0\r\n1\r\n"), 0o600); err != nil {
		e.t.Fatal(err)
	}
	board := must(net.Listen("tcp", "127.0.0.1:0"))(e.t)
	defer board.Close()
	call := door.BoardCall{DropFile: node, Board: way, Connect: fmt.Sprint(board.Addr().(*net.TCPAddr).Port), Log: filepath.Join(node, "log")}
	e.running.Go(func() { _ = door.ServeBoard(e.ctx, e.Settings(), call, calltest.Toy{}) })
	return e.client(must(board.Accept())(e.t))
}

func testKey(number int) ssh.Signer {
	signer, _ := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(append(make([]byte, ed25519.SeedSize-1), byte(number))))
	return signer
}

// authenticate connects by SSH, and gives what opens the session: for JSON, or for a screen. It gives nil for a refusal.
func (e *exchange) authenticate(handle string, proof ssh.AuthMethod, asJSON bool) func() *calltest.Client {
	client, err := ssh.Dial("tcp", e.address["ssh"], &ssh.ClientConfig{User: handle, Auth: []ssh.AuthMethod{proof}, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
	if err != nil {
		return nil
	}
	e.t.Cleanup(func() { _ = client.Close() })
	context.AfterFunc(e.ctx, func() { _ = client.Close() })
	return func() *calltest.Client {
		channel, requests, err := client.OpenChannel("session", nil)
		if err != nil {
			e.t.Fatal(err)
		}
		go ssh.DiscardRequests(requests)
		command := struct{ Line string }{}
		if asJSON {
			command.Line = "json toy"
		}
		_, _ = channel.SendRequest("exec", false, ssh.Marshal(command))
		return e.client(channel)
	}
}

// page speaks as the browser's script does, for a client that types lines and reads markup.
type page struct {
	io.Reader
	socket *websocket.Conn
	lines  chan string
	ticket atomic.Value
}

func (e *exchange) browse(ticket string) (*calltest.Client, *page) {
	socket, _, err := websocket.Dial(e.ctx, "ws://"+e.address["browser"]+"/call", nil) //nolint:bodyclose // the socket has it
	if err != nil {
		e.t.Fatal(err)
	}
	socket.SetReadLimit(-1)
	screen, shown := io.Pipe()
	p := &page{Reader: screen, socket: socket, lines: make(chan string, 100)}
	_ = wsjson.Write(e.ctx, socket, map[string]string{"ticket": ticket})
	prompts := make(chan int64, 100)
	go func() {
		for number := range prompts {
			select {
			case line := <-p.lines:
				_ = wsjson.Write(context.Background(), socket, map[string]any{"prompt": number, "line": line})
			case <-e.ctx.Done():
			}
		}
	}()
	go func() {
		defer shown.Close()
		defer close(prompts)
		for last := int64(0); ; {
			var update struct {
				Ticket string
				Frames []struct{ Kind, HTML string }
				Prompt struct {
					Number int64
					HTML   string
				}
			}
			if wsjson.Read(context.Background(), socket, &update) != nil {
				return
			}
			p.ticket.Store(update.Ticket)
			for _, frame := range update.Frames {
				if frame.Kind != "echo" {
					_, _ = io.WriteString(shown, frame.HTML)
				}
			}
			if update.Prompt.Number > last {
				last = update.Prompt.Number
				_, _ = io.WriteString(shown, update.Prompt.HTML)
				prompts <- last
			}
		}
	}()
	return e.client(p), p
}

func (p *page) Write(data []byte) (int, error) {
	for line := range strings.SplitSeq(strings.TrimSuffix(string(data), "\r"), "\r") {
		p.lines <- line
	}
	return len(data), nil
}

func (p *page) Close() error { return p.socket.CloseNow() }

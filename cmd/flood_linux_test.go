package cmd

import (
	"bufio"
	"bytes"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"porthole/internal/calltest"
)

// flood is one way of sending the test's own server something over and over.
type flood struct {
	name  string
	dial  func(*runningServer) (io.ReadWriteCloser, error)
	first string
	junk  string
	// last, if set, follows the junk and brings the reply.
	last, reply string
}

const (
	lobbyHelp   = "Type a game's number"
	pageRequest = "GET /static/nothing HTTP/1.1\r\nHost: localhost\r\n\r\n"
	socketHello = "GET /call HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n" + "\x81\x82\x00\x00\x00\x00{}"
	socketPing = "\x89\x80\x00\x00\x00\x00"
)

var floods = []flood{
	{"telnet letters", byTCP("telnet"), "", "a", "\rguest\r", calltest.Lobby},
	{"telnet negotiation", byTCP("telnet"), "", "\xff\xfd\x63", "guest\r", calltest.Lobby},
	{"TLS letters", byTLS, "", "a", "\rguest\r", calltest.Lobby},
	{"raw letters", byTCP("ports.plain"), "", "a", "\rguest\r", calltest.Lobby},
	{"RLogin letters", byTCP("rlogin"), "\x00NAME\x00NAME\x00ansi/9600\x00", "a", "\r?\r", lobbyHelp},
	{"SSH letters", bySSH("", 0), "", "a", "\n?\n", lobbyHelp},
	{"SSH requests", bySSH("", 0), "", "\x00", "?\n", lobbyHelp},
	{"JSON letters", bySSH("json mines", 0), "", "a", "\n", "too long"},
	{"WebSocket pings", byTCP("web"), socketHello, socketPing, "\x89\x84\x00\x00\x00\x00ahoy", "\x04ahoy"},
	{name: "SSH key exchanges", dial: bySSH("", 256), junk: "\x00"},
	{name: "HTTP requests", dial: byTCP("web"), junk: pageRequest},
	{name: "rubbing out", dial: byTCP("telnet"), junk: "a\b"},
	{name: "looks", dial: bySSH("colony", 0), junk: "look\n"},
	{name: "moves", dial: byTCP("rlogin"), first: "\x00NAME\x00NAME\x00xtrn=colony\x00", junk: "borrow 10\rrepay 10\r"},
}

func floodedServer(t testing.TB) (*runningServer, string) {
	data := t.TempDir()
	writeSettings(t, data, "[ports.plain]\naddress = 0\n")
	return startServer(t, data, "--web", "0", "--rlogin", "0", "--telnet-tls", "0"), data
}

func byTCP(way string) func(*runningServer) (io.ReadWriteCloser, error) {
	return func(s *runningServer) (io.ReadWriteCloser, error) { return net.Dial("tcp", s.address[way]) }
}

func byTLS(s *runningServer) (io.ReadWriteCloser, error) {
	return tls.Dial("tcp", s.address["telnet-tls"], &tls.Config{InsecureSkipVerify: true})
}

// sshLine is a session in which zero bytes are sent as requests.
type sshLine struct {
	ssh.Channel
	client *ssh.Client
}

func (l sshLine) Close() error { return l.client.Close() }

func (l sshLine) Write(data []byte) (int, error) {
	const requestSize = 64 // less than any takes
	if len(data) == 0 || data[0] != 0 {
		return l.Channel.Write(data)
	}
	for range len(data) / requestSize {
		if _, err := l.SendRequest("nothing-in-particular", false, nil); err != nil {
			return 0, err
		}
	}
	return len(data), nil
}

func bySSH(command string, rekeyAfter uint64) func(*runningServer) (io.ReadWriteCloser, error) {
	return func(s *runningServer) (io.ReadWriteCloser, error) {
		client, err := ssh.Dial("tcp", s.address["ssh"], &ssh.ClientConfig{
			User: "guest", HostKeyCallback: ssh.InsecureIgnoreHostKey(), HostKeyAlgorithms: []string{ssh.KeyAlgoRSASHA256}, Config: ssh.Config{RekeyThreshold: rekeyAfter},
		})
		if err != nil {
			return nil, err
		}
		channel, requests, err := client.OpenChannel("session", nil)
		if err != nil {
			return nil, err
		}
		go ssh.DiscardRequests(requests)
		_, err = channel.SendRequest("exec", true, ssh.Marshal(struct{ Command string }{command}))
		return sshLine{channel, client}, err
	}
}

func TestEveryWayInIsReadAtALimitedRate(t *testing.T) {
	t.Parallel()
	// This takes a second at the fastest that a burst is read. A busy machine can only make it take longer.
	const size, least = (64 + 192) << 10, 900 * time.Millisecond
	server, data := floodedServer(t)
	var running sync.WaitGroup
	try := func(f flood, c *calltest.Client) {
		began := time.Now()
		c.Send(f.first)
		const replyCost = 64
		each := len(f.junk)
		if f.junk == socketPing {
			each += replyCost / 2
		}
		c.Send(strings.Repeat(f.junk, size/each))
		c.Send(f.last)
		if c.Expect(f.reply); time.Since(began) < least {
			t.Errorf("%s: all was read in %v", f.name, time.Since(began))
		}
	}
	for _, f := range floods {
		if f.last != "" {
			c := calltest.NewClient(t, sure(f.dial(server))(t))
			running.Go(func() { try(f, c) })
		}
	}
	door := onPipes(t, doorCommandLine(data, door32(t, "Inkwell")))
	try(flood{name: "door letters", junk: "a", last: "\r?\r", reply: lobbyHelp}, door.Client)
	running.Wait()
}

// keepUp floods until stop is closed, and calls again whenever it is dropped.
func (f flood) keepUp(s *runningServer, name string, stop <-chan struct{}) {
	junk := bytes.Repeat([]byte(f.junk), 4096/len(f.junk))
	for {
		conn, err := f.dial(s)
		if err != nil {
			return
		}
		dropped := make(chan struct{})
		go func() { _, _ = io.Copy(io.Discard, conn) }()
		go func() {
			defer close(dropped)
			for _, err := io.WriteString(conn, strings.ReplaceAll(f.first, "NAME", name)); err == nil; {
				_, err = conn.Write(junk)
			}
		}()
		select {
		case <-dropped:
			_ = conn.Close()
		case <-stop:
			_ = conn.Close()
			return
		}
	}
}

// cpuTime is user and system time together, which Linux counts in hundredths of a second.
func (s *runningServer) cpuTime(t testing.TB) time.Duration {
	_, stat, _ := strings.Cut(string(sure(os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.Process.Pid)))(t)), ") ")
	fields := strings.Fields(stat)
	return time.Duration(sure(strconv.Atoi(fields[11]))(t)+sure(strconv.Atoi(fields[12]))(t)) * 10 * time.Millisecond
}

// trader gives a function that makes one stored move, and times it.
func trader(b *testing.B, s *runningServer) func() time.Duration {
	conn := sure(net.Dial("tcp", s.address["rlogin"]))(b)
	b.Cleanup(func() { _ = conn.Close() })
	screen, moves := bufio.NewReader(conn), 0
	answer := func(keys, prompt string) {
		sure(io.WriteString(conn, keys))(b)
		_ = conn.SetDeadline(time.Now().Add(calltest.Patience))
		for shown := []byte{}; !bytes.HasSuffix(shown, []byte(prompt)); {
			shown = append(shown, sure(screen.ReadByte())(b))
		}
	}
	answer("\x00trader\x00trader\x00xtrn=colony\x00", "Governor?")
	return func() time.Duration {
		time.Sleep(20 * time.Millisecond)
		began := time.Now()
		answer([]string{"borrow 10\r", "repay 10\r"}[moves%2], "Governor?")
		moves++
		return time.Since(began)
	}
}

// BenchmarkFloods has ten callers flood a server in each way, for some seconds from their first byte. It gives
// the whole server's share of a core, and the median move of another caller beside what it was just before.
func BenchmarkFloods(b *testing.B) {
	const flooders, quiet, flooding = 10, 2 * time.Second, 15 * time.Second
	for _, f := range floods {
		b.Run(f.name, func(b *testing.B) {
			server, _ := floodedServer(b)
			move := trader(b, server)
			measure := func(span time.Duration) (cores, median float64) {
				var times []time.Duration
				began, used := time.Now(), server.cpuTime(b)
				for time.Since(began) < span {
					times = append(times, move())
				}
				return float64(server.cpuTime(b)-used) / float64(time.Since(began)), medianMilliseconds(times)
			}
			for b.Loop() {
				_, usual := measure(quiet)
				stop := make(chan struct{})
				for i := range flooders {
					go f.keepUp(server, fmt.Sprint("flooder", i), stop)
				}
				cores, flooded := measure(flooding)
				close(stop)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(cores, "cores")
				b.ReportMetric(usual, "usual-ms")
				b.ReportMetric(flooded/usual, "flooded/usual")
			}
		})
	}
}

//go:build linux

package cmd

import (
	"bytes"
	"net"
	"os/exec"
	"slices"
	"testing"
	"time"

	"porthole/internal/calltest"
)

// BenchmarkHostedEcho times a key from a socket to cat on a raw pty and back: through the real server's telnet, and turn about, through socat.
func BenchmarkHostedEcho(b *testing.B) {
	data := b.TempDir()
	writeSettings(b, data, "[limits]\nlines_per_second = 0\n[doors.cat]\ncommand = ['sh', '-c', 'stty raw -echo; printf ready; exec cat']\nguests = true")
	hosted := sure(net.Dial("tcp", startServer(b, data).address["telnet"]))(b)
	defer hosted.Close()
	listener := sure(net.Listen("tcp", "127.0.0.1:0"))(b)
	defer listener.Close()
	socat := exec.CommandContext(b.Context(), calltest.Program(b, "socat"), "TCP:"+listener.Addr().String()+",nodelay", "EXEC:cat,pty,raw,echo=0")
	if err := socat.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = socat.Wait() })
	baseline := sure(listener.Accept())(b)
	defer baseline.Close()

	buffer := make([]byte, 1<<16)
	exchange := func(conn net.Conn, send, await string) time.Duration {
		_ = conn.SetDeadline(time.Now().Add(calltest.Patience))
		began := time.Now()
		sure(conn.Write([]byte(send)))(b)
		for count := 0; !bytes.Contains(buffer[:count], []byte(await)); {
			count += sure(conn.Read(buffer[count:]))(b)
		}
		return time.Since(began)
	}
	exchange(hosted, "\xff\xfd\x01\xff\xfd\x03\xff\xfb\x18\xff\xfa\x18\x00xterm\xff\xf0", "Handle:")
	exchange(hosted, "guest\rcat\r", "ready")
	var through, beside []time.Duration
	for b.Loop() {
		key := string(rune('n' + len(through)%13))
		through, beside = append(through, exchange(hosted, key, key)), append(beside, exchange(baseline, key, key))
	}
	slices.Sort(through)
	slices.Sort(beside)
	median := func(times []time.Duration) float64 { return float64(times[len(times)/2]) / float64(time.Microsecond) }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(through), "porthole-µs")
	b.ReportMetric(median(beside), "socat-µs")
	b.ReportMetric(median(through)/median(beside), "ratio")
}

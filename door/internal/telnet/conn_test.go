package telnet

import (
	"bytes"
	"io"
	"net"
	"os"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"porthole/door/internal/terminal"
)

const opening = "\xff\xfb\x01\xff\xfb\x03\xff\xfb\x00\xff\xfd\x1f\xff\xfd\x18"

// scripted is a client that has sent all that it will, and then falls silent.
type scripted struct {
	net.Conn
	from io.Reader
	sent bytes.Buffer
}

func (s *scripted) Write(data []byte) (int, error) { return s.sent.Write(data) }
func (*scripted) SetDeadline(time.Time) error      { return nil }

func (s *scripted) Read(data []byte) (int, error) {
	if count, _ := s.from.Read(data); count > 0 {
		return count, nil
	}
	return 0, os.ErrDeadlineExceeded
}

// converse gives the connection, the data read from it, and the replies after the opening.
func converse(t testing.TB, from io.Reader) (conn *Conn, data string, client *scripted) {
	t.Helper()
	client = &scripted{from: from}
	conn, err := Open(client)
	if err != nil || string(client.sent.Next(len(opening))) != opening {
		t.Fatalf("the opening failed: %v", err)
	}
	read, _ := io.ReadAll(conn)
	return conn, string(read), client
}

func TestNegotiation(t *testing.T) {
	const askType = "\xff\xfa\x18\x01\xff\xf0"
	silent := terminal.Traits{Echo: terminal.EchoUnknown}
	for _, tt := range []struct {
		name, sends, data, replies string
		traits                     terminal.Traits
	}{
		{"a client that never negotiates", "ada", "ada", "", silent},
		{"one that agrees is not acknowledged", "\xff\xfd\x01\xff\xfd\x03\xff\xfb\x18\xff\xfb\x1f\xff\xfa\x1f\x00\x50\x00\x18\xff\xf0\xff\xfa\x18\x00XTERM\xff\xf0",
			"", askType, terminal.Traits{Type: "xterm", Columns: 80, Rows: 24}},
		{"echo only after DO ECHO", "\xff\xfe\x01\xff\xfc\x18", "", "", terminal.Traits{Echo: terminal.EchoThere}},
		{"the state already held is not answered", "\xff\xfd\x03\xff\xfd\x03\xff\xfe\x22\xff\xfc\x22", "", "", silent},
		{"other options are refused, and so is the client's echo", "\xff\xfd\x06\xff\xfb\x27\xff\xfb\x01", "", "\xff\xfc\x06\xff\xfe\x27\xff\xfe\x01", silent},
		{"binary is accepted once", "\xff\xfb\x00\xff\xfb\x00", "", "\xff\xfd\x00", silent},
		{"a size of 255, doubled", "\xff\xfa\x1f\x00\xff\xff\x00\x32\xff\xf0", "", "", terminal.Traits{Columns: 255, Rows: 50, Echo: terminal.EchoUnknown}},
		{"a size of 255, as SyncTERM sends it", "\xff\xfa\x1f\x00\xff\x00\x32\xff\xf0", "", "", terminal.Traits{Columns: 255, Rows: 50, Echo: terminal.EchoUnknown}},
		{"the first name is kept", "\xff\xfa\x18\x00ANSI\xff\xf0\xff\xfa\x18\x00VT100\xff\xf0", "", "", terminal.Traits{Type: "ansi", Echo: terminal.EchoUnknown}},
		{"a MUD client has echo withdrawn", "\xff\xfd\x01\xff\xfa\x18\x00Mudlet\xff\xf0", "", "\xff\xfc\x01", terminal.Traits{Type: "mudlet", Echo: terminal.EchoThere}},
		{"a MUD client is asked for its list", "\xff\xfb\x18\xff\xfa\x18\x00TINTIN++\xff\xf0\xff\xfa\x18\x00xterm\xff\xf0\xff\xfa\x18\x00MTTS 271\xff\xf0",
			"", askType + askType + askType, terminal.Traits{Type: "tintin++", MTTS: "mtts 271", Echo: terminal.EchoUnknown}},
		{"an unknown name gives way to a known one", "\xff\xfb\x18\xff\xfa\x18\x00New\xff\xf0\xff\xfa\x18\x00ANSI\xff\xf0\xff\xfa\x18\x00VT52\xff\xf0",
			"", askType + askType + askType, terminal.Traits{Type: "ansi", Echo: terminal.EchoUnknown}},
		{"a repeated name ends the list", "\xff\xfb\x18\xff\xfa\x18\x00New\xff\xf0\xff\xfa\x18\x00New\xff\xf0",
			"", askType + askType, terminal.Traits{Type: "new", Echo: terminal.EchoUnknown}},
		{"commands among data", "a\xff\xffb\xff\xf1c\xff\xf4\xff\x07d", "a\xffbc\x03d", "", silent},
		{"a subnegotiation broken by a command", "\xff\xfa\x18\x00x\xff\xf1ok", "ok", "", silent},
		{"a subnegotiation with no end", "\xff\xfa" + strings.Repeat("x", longestSubnegotiation+1) + "ok", "ok", "", silent},
	} {
		for split, from := range map[string]io.Reader{"whole": strings.NewReader(tt.sends), "a byte at a time": iotest.OneByteReader(strings.NewReader(tt.sends))} {
			conn, data, client := converse(t, from)
			if data != tt.data || client.sent.String() != tt.replies || conn.Traits() != tt.traits {
				t.Errorf("%s, %s: read %q, replied %q, learned %+v; want %q, %q, %+v", tt.name, split, data, &client.sent, conn.Traits(), tt.data, tt.replies, tt.traits)
			}
		}
	}
}

func TestWriting(t *testing.T) {
	for _, tt := range []struct{ name, sends, want string }{
		{"in binary, with no go-ahead", "\xff\xfd\x00\xff\xfd\x03", "\xff\xff\ra\r\n"},
		{"with both refused", "\xff\xfe\x00\xff\xfe\x03", "\xff\xff\r\x00a\r\n\xff\xf9"},
		{"to a client that never negotiates", "", "\xff\xff\ra\r\n"},
	} {
		conn, _, client := converse(t, strings.NewReader(tt.sends))
		count, err := conn.Write([]byte("\xff\ra\r\n"))
		if conn.AfterPrompt(); count != 5 || err != nil || client.sent.String() != tt.want {
			t.Errorf("%s: wrote %q (%d, %v), want %q", tt.name, &client.sent, count, err, tt.want)
		}
	}
}

func TestAMUDClientHidesOnlyPasswords(t *testing.T) {
	conn, _, client := converse(t, strings.NewReader("\xff\xfd\x01\xff\xfa\x18\x00Mudlet\xff\xf0\xff\xfe\x01"))
	client.sent.Reset()
	for _, hidden := range []bool{false, true, false} {
		conn.BeforePrompt(hidden)
	}
	if got := client.sent.String(); got != "\xff\xfb\x01\xff\xfc\x01" {
		t.Errorf("sent %q, want WILL ECHO and then WONT ECHO", got)
	}
}

func FuzzTelnet(f *testing.F) {
	f.Add("\xff\xfd\x01\xff\xfb\x18\xff\xfa\x1f\x00\xff\x00\x18\xff\xf0\xff\xfa\x18\x00Mudlet\xff\xf0a\xff\xff\r\x00\xff\xfa\xff")
	f.Fuzz(func(t *testing.T, sends string) {
		whole, data, client := converse(t, strings.NewReader(sends))
		split, splitData, splitClient := converse(t, iotest.OneByteReader(strings.NewReader(sends)))
		whole.sendsLines, split.sendsLines = false, false // that depends on what had come by the end of the opening
		if data != splitData || client.sent.String() != splitClient.sent.String() || whole.Traits() != split.Traits() {
			t.Errorf("splitting changed the result: %q and %q, against %q and %q", data, &client.sent, splitData, &splitClient.sent)
		}
		const askType = 6
		if client.sent.Len() > len(sends)+askType {
			t.Errorf("%d bytes drew %d in reply", len(sends), client.sent.Len())
		}
	})
}

package sshd_test

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/door/internal/sshd"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/presence"
	"porthole/internal/records"
	"porthole/storage"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type server struct {
	*doortest.Door
	t       *testing.T
	way     *sshd.Way
	address string
}

func newServer(t *testing.T, adjust func(*config.Settings)) *server {
	t.Helper()
	t.Parallel()
	s := &server{Door: doortest.Open(t, adjust, calltest.Toy{}), t: t}
	var err error
	if s.way, err = sshd.New(s.Server); err != nil {
		t.Fatal(err)
	}
	s.address = s.Listen(t, s.way)
	return s
}

func newKey(name byte) ssh.Signer {
	signer, _ := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(append(make([]byte, ed25519.SeedSize-1), name)))
	return signer
}

func (s *server) dialWith(config ssh.ClientConfig) (*ssh.Client, error) {
	config.HostKeyCallback, config.Timeout = ssh.InsecureIgnoreHostKey(), calltest.Patience
	client, err := ssh.Dial("tcp", s.address, &config)
	if err == nil {
		s.t.Cleanup(func() { client.Close() })
	}
	return client, err
}

func (s *server) dial(user string, auth ...ssh.AuthMethod) *ssh.Client {
	s.t.Helper()
	client, err := s.dialWith(ssh.ClientConfig{User: user, Auth: auth})
	if err != nil {
		s.t.Fatal(err)
	}
	return client
}

func (s *server) channel(client *ssh.Client) ssh.Channel {
	s.t.Helper()
	channel, requests, err := client.OpenChannel("session", nil)
	if err != nil {
		s.t.Fatal(err)
	}
	go ssh.DiscardRequests(requests)
	return channel
}

func (s *server) request(channel ssh.Channel, kind string, payload []byte) bool {
	s.t.Helper()
	granted, err := channel.SendRequest(kind, true, payload)
	if err != nil {
		s.t.Fatalf("%s: %v", kind, err)
	}
	return granted
}

type size struct{ Columns, Rows, Width, Height uint32 }

// screen opens a shell, with a pty unless the terminal type is empty.
func (s *server) screen(channel ssh.Channel, terminalType string) *calltest.Client {
	s.t.Helper()
	if terminalType != "" {
		s.request(channel, "pty-req", append(append(ssh.Marshal(struct{ Name string }{terminalType}), ssh.Marshal(size{})...), 0, 0, 0, 0))
	}
	s.request(channel, "shell", nil)
	return calltest.NewClient(s.t, channel)
}

func (s *server) run(client *ssh.Client, command string) *calltest.Client {
	s.t.Helper()
	channel := s.channel(client)
	s.request(channel, "exec", ssh.Marshal(struct{ Line string }{command}))
	return calltest.NewClient(s.t, channel)
}

func (s *server) call(user string, auth ...ssh.AuthMethod) *calltest.Client {
	s.t.Helper()
	return s.screen(s.channel(s.dial(user, auth...)), "")
}

func (s *server) adaExists() bool {
	_, err := s.Accounts.Find("ada")
	return !errors.Is(err, records.ErrNotFound)
}

func answering(password string, told *string) ssh.AuthMethod {
	return ssh.KeyboardInteractive(func(_, instruction string, questions []string, _ []bool) ([]string, error) {
		*told += instruction
		return []string{password}[:len(questions)], nil
	})
}

func TestAKeyTakesANewHandleOnceItOpensASession(t *testing.T) {
	s := newServer(t, nil)
	client := s.dial("Ada", ssh.PublicKeys(newKey('a')))
	if s.adaExists() {
		t.Error("the handle was taken by merely connecting")
	}
	s.screen(s.channel(client), "").Expect("Hall of fame")
	c := s.call("ADA", ssh.PublicKeys(newKey('x'), newKey('a')))
	c.Type("quit")
	c.Expect("Fair winds, Ada.")

	var told string
	_, err := s.dialWith(ssh.ClientConfig{User: "ada", Auth: []ssh.AuthMethod{ssh.PublicKeys(newKey('b')), answering("", &told), ssh.Password("")}})
	if err == nil || !strings.Contains(told, "is taken") {
		t.Errorf("another key got %v, and was told %q", err, told)
	}
}

// offeredOnly has a public key and not its private half.
type offeredOnly struct{ ssh.Signer }

func (offeredOnly) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	return nil, errors.New("no private key")
}

func TestAKeyThatWasOnlyOfferedProvesNothing(t *testing.T) {
	s := newServer(t, nil)
	s.call("ada", ssh.PublicKeys(newKey('a'))).Expect(calltest.Lobby)
	offer := ssh.PublicKeys(offeredOnly{newKey('a')})
	for _, then := range []ssh.AuthMethod{ssh.Password("anything"), answering("anything", new(string))} {
		if _, err := s.dialWith(ssh.ClientConfig{User: "ada", Auth: []ssh.AuthMethod{offer, then}}); err == nil {
			t.Error("Ada's public key opened her account")
		}
		c := s.call("mallory", offer, then)
		c.Answer("Register it?", "y")
		c.Expect("New password:") // and not registered to the key
	}
}

func TestAPasswordOfferedToSSHNeverMakesAnAccount(t *testing.T) {
	s := newServer(t, nil)
	c := s.call("ada", ssh.Password("from a scanner"))
	if c.Expect("Register it?"); s.adaExists() {
		t.Error("the account was made")
	}
	c.Type("y", calltest.Password, calltest.Password)
	if c.Expect(calltest.Lobby); strings.Contains(c.Text(), "in the clear") {
		t.Error("an SSH caller was told that the password travels in the clear")
	}
	for _, user := range []string{"ada", "root"} {
		if _, err := s.dialWith(ssh.ClientConfig{User: user, Auth: []ssh.AuthMethod{ssh.Password("from a scanner")}}); err == nil {
			t.Errorf("%s got in", user)
		}
	}
	s.call("ada", ssh.Password(calltest.Password)).Expect(calltest.Lobby)
	s.call("ada", answering(calltest.Password, new(string))).Expect(calltest.Lobby)
	calltest.Telnet(t, s.Telnet).LogIn("ada")
}

func TestAReservedNameChoosesAnotherForItsKey(t *testing.T) {
	s := newServer(t, nil)
	c := s.call("root", ssh.PublicKeys(newKey('a')))
	c.Answer("root is reserved", "ada\ry")
	c.Expect(calltest.Lobby)
	s.call("ada", ssh.PublicKeys(newKey('a'))).Expect(calltest.Lobby)
}

func TestAKeyNeedsRegistrationToBeOpen(t *testing.T) {
	for registration, want := range map[config.Registration]string{config.Closed: "not taking new handles", config.Invite: "Invite code:"} {
		t.Run(string(registration), func(t *testing.T) {
			s := newServer(t, func(s *config.Settings) { s.Registration = registration })
			c := s.call("ada", ssh.PublicKeys(newKey('a')))
			c.Type("y")
			if c.Expect(want); s.adaExists() {
				t.Error("the account was made")
			}
		})
	}
}

func TestABrokenPtyRequestIsRefused(t *testing.T) {
	s := newServer(t, nil)
	channel := s.channel(s.dial("guest"))
	if s.request(channel, "pty-req", []byte{0xff, 0xff, 0xff, 0xff, 'x'}) {
		t.Error("it was granted")
	}
	s.screen(channel, "xterm").Expect(calltest.Lobby)
}

func TestAPtyLeavesLineEndsAlone(t *testing.T) {
	s := newServer(t, nil)
	channel := s.channel(s.dial("guest"))
	s.request(channel, "pty-req", append(ssh.Marshal(struct{ Name string }{"xterm"}), make([]byte, 20)...))
	s.request(channel, "exec", ssh.Marshal(struct{ Line string }{"json toy"}))
	c := calltest.NewClient(t, channel)
	c.Type("0")
	if c.ExpectEnd(); strings.Count(c.Raw(), "}\n") != 2 || strings.Contains(c.Raw(), "\r") {
		t.Errorf("got %q", c.Raw())
	}
}

func TestHalfALineBeforeADroppedCallIsNoMove(t *testing.T) {
	s := newServer(t, nil)
	for i, command := range []string{"json toy", "toy"} {
		client := s.dial("ada", ssh.PublicKeys(newKey('a')))
		c := s.run(client, command)
		c.Send("5\n10")
		c.Expect("The total is 5.")
		client.Close()
		calltest.Eventually(t, "the call has ended", func() bool { return strings.Count(s.Logged.String(), "call ended") > 2*i })
		c = s.run(s.dial("ada", ssh.PublicKeys(newKey('a'))), command)
		c.Expect("The total is 5.")
		c.Type("quit", "quit")
		c.ExpectEnd()
	}
}

func TestABotIsListedAndToldWhyItIsCutOff(t *testing.T) {
	s := newServer(t, nil)
	session, err := s.dial("bot", ssh.PublicKeys(newKey('b'))).NewSession()
	if err != nil {
		t.Fatal(err)
	}
	var told calltest.Log
	session.Stderr = &told
	if _, err = session.StdinPipe(); err != nil || session.Start("json toy") != nil {
		t.Fatal(err)
	}
	calltest.Eventually(t, "the bot is listed in its game", func() bool {
		on, _ := presence.All(s.Settings().DataDir, nil)
		return len(on) == 1 && on[0].Game == "toy" && on[0].Doing == presence.DoingJSON
	})
	_ = s.Store.Update(func(tx *storage.Tx) error {
		tx.Post(storage.Event{Kind: accounts.Kicked, Owner: uint64(1), Text: "Enough."})
		return nil
	})
	if exit, ok := errors.AsType[*ssh.ExitError](session.Wait()); !ok || exit.ExitStatus() != 1 || told.String() != "Enough.\r\n" {
		t.Errorf("it ended with %v, and was told %q", exit, &told)
	}
}

func TestABotThatNeverReadsIsDropped(t *testing.T) {
	s := newServer(t, func(s *config.Settings) {
		s.Limits.UnreadTime, s.Limits.LinesPerSecond = config.Duration(100*time.Millisecond), 0
	})
	channel := s.channel(s.dial("guest"))
	s.request(channel, "exec", ssh.Marshal(struct{ Line string }{"json toy"}))
	_, _ = io.WriteString(channel, strings.Repeat("?\n", 10_000))
	calltest.Eventually(t, "it is dropped", func() bool { return strings.Contains(s.Logged.String(), `cause="not reading"`) })
}

func TestFloodsOfRequestsBlockNothingAndTheLastSizeHolds(t *testing.T) {
	s := newServer(t, nil)
	channel := s.channel(s.dial("guest"))
	for i := range 2000 {
		_, _ = channel.SendRequest("env", false, ssh.Marshal(struct{ Name, Value string }{fmt.Sprint("V", i), strings.Repeat("x", 100)}))
	}
	c := s.screen(channel, "xterm")
	c.Expect(calltest.Lobby)
	for range 2000 {
		_, _ = channel.SendRequest("window-change", false, ssh.Marshal(size{Columns: 100, Rows: 30}))
	}
	s.request(channel, "window-change", ssh.Marshal(size{Columns: 40, Rows: 24}))
	c.Type("s")
	c.Expect("Width: 40")
}

func TestASilentClientIsDropped(t *testing.T) {
	s := newServer(t, func(s *config.Settings) { s.Limits.LoginTime = config.Duration(200 * time.Millisecond) })
	if banner := calltest.Dial(t, s.address).ExpectEnd(); !strings.HasPrefix(banner, "SSH-2.0-porthole\n") {
		t.Errorf("the banner is %q", banner)
	}
}

func TestHostKeysAreKeptAndSuitBBSClients(t *testing.T) {
	s := newServer(t, nil)
	again, err := sshd.New(s.Server)
	if err != nil {
		t.Fatal(err)
	}
	for i, algorithm := range []string{ssh.KeyAlgoED25519, ssh.KeyAlgoECDSA256, ssh.KeyAlgoRSA} {
		client, err := ssh.Dial("tcp", s.address, &ssh.ClientConfig{
			User: "guest", HostKeyAlgorithms: []string{algorithm}, HostKeyCallback: ssh.FixedHostKey(again.HostKeys[i]),
			Config: ssh.Config{Ciphers: []string{ssh.CipherAES256CTR}, MACs: []string{ssh.HMACSHA256}},
		})
		if err != nil {
			t.Fatalf("%s: %v", algorithm, err)
		}
		client.Close()
	}
}

func TestTheOldCipherIsASetting(t *testing.T) {
	for _, allowed := range []bool{false, true} {
		t.Run(fmt.Sprint(allowed), func(t *testing.T) {
			s := newServer(t, func(s *config.Settings) { s.Listen.OldSSHCiphers = allowed })
			if _, err := s.dialWith(ssh.ClientConfig{User: "guest", Config: ssh.Config{Ciphers: []string{ssh.InsecureCipherAES128CBC}}}); (err == nil) != allowed {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestThereIsNoShellForwardingOrFileTransfer(t *testing.T) {
	s := newServer(t, nil)
	client := s.dial("ada", ssh.PublicKeys(newKey('a')))
	if conn, err := client.Dial("tcp", s.Telnet); err == nil {
		conn.Close()
		t.Error("a connection was forwarded")
	}
	if listener, err := client.ListenTCP(&net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}); err == nil {
		listener.Close()
		t.Error("a port was opened")
	}
	session, err := client.NewSession()
	if err != nil {
		t.Fatal(err)
	}
	if session.RequestSubsystem("sftp") == nil {
		t.Error("sftp was granted")
	}
	output, err := session.CombinedOutput("scp -t /tmp")
	if exit, ok := errors.AsType[*ssh.ExitError](err); !ok || exit.ExitStatus() != 2 || !strings.Contains(string(output), "no shell") || s.adaExists() {
		t.Errorf("a command gave %q, %v; the handle is taken: %t", output, err, s.adaExists())
	}
}

func TestAFullServerTellsTheClientWhy(t *testing.T) {
	s := newServer(t, func(s *config.Settings) { s.Limits.Calls = 1 })
	s.dial("guest")
	if _, err := s.dialWith(ssh.ClientConfig{User: "guest"}); err == nil || !strings.Contains(err.Error(), "Every line is busy") {
		t.Errorf("got %v", err)
	}
}

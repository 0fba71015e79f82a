package sshd_test

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
)

func (s *server) expectLogged(words string) {
	s.t.Helper()
	calltest.Eventually(s.t, "the log says "+words, func() bool { return strings.Contains(s.Logged.String(), words) })
}

func TestARefusalLogsItsCauseAndCure(t *testing.T) {
	s := newServer(t, nil)
	if _, err := s.Accounts.Register(accounts.Application{Handle: "ada", Key: accounts.KeyText(newKey('a').PublicKey())}); err != nil {
		t.Fatal(err)
	}
	for want, client := range map[string]ssh.ClientConfig{
		`cipher in common; the client offers aes128-cbc" cure="set old_ssh_ciphers`: {Config: ssh.Config{Ciphers: []string{ssh.InsecureCipherAES128CBC}}},
		`cipher in common; the client offers 3des-cbc" cure="the caller needs`:      {Config: ssh.Config{Ciphers: []string{ssh.InsecureCipherTripleDESCBC}}},
		`address=127.0.0.1 way=ssh cause="no key exchange in common`:                {Config: ssh.Config{KeyExchanges: []string{ssh.InsecureKeyExchangeDH1SHA1}}},
		`cause="no key offered is that handle's" cure=`:                             {User: "ada", Auth: []ssh.AuthMethod{ssh.PublicKeys(newKey('b'))}},
	} {
		if _, err := s.dialWith(client); err == nil {
			t.Fatalf("got in, and wanted %s", want)
		}
		s.expectLogged(want)
	}
}

func TestATelnetCallToTheSSHPortIsLogged(t *testing.T) {
	s := newServer(t, func(s *config.Settings) { s.Limits.LoginTime = config.Duration(100 * time.Millisecond) })
	calltest.Dial(t, s.address).ExpectEnd()
	s.expectLogged("using SSH, and not telnet")
}

//go:build unix

package cmd

import (
	"crypto/ed25519"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"porthole/games/catalogue"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/schema"
	"porthole/storage"
)

// idleYear is a whole game of business.
var idleYear = strings.Repeat("o\n", 12)

func printed(t *testing.T, got string, want ...string) {
	t.Helper()
	for _, words := range want {
		if !strings.Contains(got, words) {
			t.Errorf("want %q in:\n%s", words, got)
		}
	}
}

// refused runs a command that must fail with a status and some words.
func refused(t *testing.T, data, input string, status int, words string, args ...string) {
	t.Helper()
	if got := porthole(t, data, input, args...); got.status != status || !strings.Contains(got.errors, words) {
		t.Errorf("porthole %q: got %+v, want status %d and %q", args, got, status, words)
	}
}

// inStore reaches into a data folder.
func inStore(t *testing.T, data string, change func(*storage.Tx) error) {
	t.Helper()
	store, err := storage.Open(data, schema.Default(catalogue.All()...))
	if err == nil {
		defer store.Close()
		err = store.Update(change)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestASysopEndsCallsInEveryProcess(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	succeed(t, data, calltest.Password+"\r\n", "user", "add", "ada")
	server := startServer(t, data, "--ssh", "off")
	bystander := calltest.Telnet(t, server.address["telnet"]).LogIn("guest")
	for _, tt := range []struct {
		handle   string
		command  []string
		farewell string
	}{
		{"ada", []string{"kick", "ADA"}, "The sysop has ended this call"},
		{"ada", []string{"rename", "ada", "lovelace"}, "changed your handle to lovelace"},
		{"lovelace", []string{"ban", "lovelace"}, "barred this account"},
		{"lovelace", []string{"delete", "lovelace"}, "deleted this account"},
	} {
		remote := calltest.Telnet(t, server.address["telnet"]).LogIn(tt.handle)
		local := calltest.InTerminal(t, exec.Command(binary, "play", "business", "--as", tt.handle, "--data", data))
		local.Type("")
		local.Expect("this month?")
		calltest.Eventually(t, "who lists both calls", func() bool { return strings.Count(succeed(t, data, "", "who"), "\n"+tt.handle+" ") == 2 })
		succeed(t, data, "", append([]string{"user"}, tt.command...)...)
		printed(t, remote.ExpectEnd(), tt.farewell)
		printed(t, local.ExpectEnd(), tt.farewell)
		if tt.command[0] == "ban" {
			again := calltest.Telnet(t, server.address["telnet"])
			again.Type(tt.handle, calltest.Password)
			printed(t, again.ExpectEnd(), tt.farewell)
			printed(t, succeed(t, data, "", "user", "list"), "banned")
			succeed(t, data, "", "user", "unban", tt.handle)
		}
	}
	succeed(t, data, "", "notice", "Back", "at \x1b[2Jnoon")
	if bystander.Expect("From the sysop: Back at"); strings.Contains(bystander.Raw(), "\x1b[2Jnoon") {
		t.Error("a notice reached the screen as a control code")
	}
	printed(t, succeed(t, data, "", "who", "--json"), `"handle":"guest","way":"telnet","address":"127.0.0.1"`)
	printed(t, succeed(t, data, "", "check"), "All is well: 0 accounts, 0 saves")
}

func TestPasswordsAreHiddenAndKeysAreAdded(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	public, _, _ := ed25519.GenerateKey(nil)
	key, _ := ssh.NewPublicKey(public)
	file := filepath.Join(t.TempDir(), "id.pub")
	if err := os.WriteFile(file, []byte("\uFEFF# mine\r\n\r\n"+string(ssh.MarshalAuthorizedKey(key))), 0o600); err != nil {
		t.Fatal(err)
	}
	succeed(t, data, "", "user", "add", "ada", "--key", file)
	printed(t, succeed(t, data, "", "user", "key", "ada"), ssh.FingerprintSHA256(key))
	succeed(t, data, "", "user", "key", "ada", "--remove", ssh.FingerprintSHA256(key))
	printed(t, succeed(t, data, "", "user", "list"), "this machine only")
	succeed(t, data, "", "user", "key", "ada", file)

	sysop := calltest.InTerminal(t, exec.Command(binary, "user", "passwd", "ada", "--data", data))
	for _, prompt := range []string{"New password:", "Password again:"} {
		sysop.Expect(prompt)
		time.Sleep(300 * time.Millisecond) // the echo goes off just after the prompt
		sysop.Type(calltest.Password)
	}
	if sysop.Expect("password is set"); strings.Contains(sysop.Text(), calltest.Password) {
		t.Errorf("the password was shown:\n%s", sysop.Text())
	}
	calltest.Telnet(t, startServer(t, data, "--ssh", "off").address["telnet"]).LogIn("ada")

	sysop = calltest.InTerminal(t, exec.Command(binary, "user", "delete", "ada", "--data", data))
	sysop.Answer("[y/N]", "")
	sysop.Expect("nothing has changed")
	printed(t, succeed(t, data, "", "user", "list"), "password, 1 key")
}

func TestAccountCommandsRefuseWhatTheyCannotDo(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	succeed(t, data, "", "play", "mines", "--json", "--as", "ada")
	succeed(t, data, calltest.Password, "user", "add", "sysop")
	succeed(t, data, "", "user", "add", "Old  Salt@tidewater")
	refused(t, data, calltest.Password, failed, "is taken", "user", "add", "ADA")
	refused(t, data, "", failed, "standard input", "user", "add", "bob")
	refused(t, data, "short\n", failed, "6 to 128", "user", "add", "bob")
	refused(t, data, "", wrongUsage, "unexpected argument", "user", "add", "bob", calltest.Password)
	refused(t, data, "", wrongUsage, "cannot be a handle", "user", "add", "Guest")
	refused(t, data, "", wrongUsage, "cannot be a handle", "user", "add", "bob@")
	refused(t, data, "", failed, "no account called", "user", "kick", "guest")
	refused(t, data, calltest.Password, failed, "vouches", "user", "passwd", "old salt@tidewater")
	refused(t, data, "", failed, "is taken", "user", "rename", "ada", "Sysop")
	refused(t, data, "", wrongUsage, "cannot be given to a board", "user", "rename", "ada", "ada@tidewater")
	printed(t, succeed(t, data, "", "user", "rename", "old salt@tidewater", "ada"), "Old Salt@tidewater is now ada@tidewater")
	var listed []accountListing
	if err := json.Unmarshal([]byte(succeed(t, data, "", "user", "list", "--json")), &listed); err != nil || len(listed) != 3 {
		t.Errorf("got %+v, %v; want three accounts", listed, err)
	}
}

func TestAnInviteWorksOnceUnlessItIsRevoked(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	writeSettings(t, data, `registration = "invite"`)
	codes := strings.Fields(succeed(t, data, "", "invite", "--count", "2"))
	printed(t, succeed(t, data, "", "invite", "list"), codes[0], codes[1])
	succeed(t, data, "", "invite", "revoke", strings.ToLower(codes[0]))
	refused(t, data, "", failed, "not an unused code", "invite", "revoke", codes[0])
	caller := calltest.Telnet(t, startServer(t, data, "--ssh", "off").address["telnet"])
	caller.Answer("Handle:", "ada")
	caller.Answer("Register it?", "y")
	for range 3 {
		_, prompt := caller.ExpectAny("code:", "New password:", "Password again:")
		caller.Type(map[bool]string{true: codes[1], false: calltest.Password}[prompt == "code:"])
	}
	caller.Expect(calltest.Lobby)
	printed(t, succeed(t, data, "", "invite", "list"), "no unused codes")
}

func TestEntriesAreRemovedAndBoardsCleared(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	writeSettings(t, data, "[bulletins]\ntext = \"fame.txt\"")
	for _, handle := range []string{"ada", "cheat"} {
		succeed(t, data, idleYear, "play", "business", "--as", handle)
	}
	succeed(t, data, idleYear, "play", "business", "--as", "robot", "--json")
	printed(t, succeed(t, data, "", "fame", "remove", "Business", "cheat"), "from business and business/month/")
	bulletin, _ := os.ReadFile(filepath.Join(data, "fame.txt"))
	for _, list := range []string{string(bulletin), succeed(t, data, "", "scores", "business"), succeed(t, data, "", "scores", "--month")} {
		if !strings.Contains(list, "ada") || strings.Contains(list, "cheat") {
			t.Errorf("want ada alone in:\n%s", list)
		}
	}
	refused(t, data, "", failed, "has no entry", "fame", "remove", "business", "cheat")
	refused(t, data, "", failed, "no entries", "fame", "clear", "busi", "--all")
	succeed(t, data, "", "fame", "clear", "business")
	printed(t, succeed(t, data, "", "fame", "boards"), "business/bots", "business/month/")
	succeed(t, data, "", "fame", "clear", "business", "--all")
	printed(t, succeed(t, data, "", "check"), "All is well: 3 accounts, 3 saves and 0 scores")
}

func TestAServerLetsOldRecordsGoByItsSettings(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	writeSettings(t, data, "[keep]\ninvites_days = 5")
	var old, recent string
	inStore(t, data, func(tx *storage.Tx) error {
		old, recent = accounts.NewInvite(tx, time.Now().AddDate(0, 0, -6)), accounts.NewInvite(tx, time.Now().AddDate(0, 0, -4))
		return nil
	})
	startServer(t, data, "--ssh", "off")
	calltest.Eventually(t, "the old code has gone", func() bool {
		time.Sleep(500 * time.Millisecond)
		return !strings.Contains(succeed(t, data, "", "invite", "list"), old)
	})
	printed(t, succeed(t, data, "", "invite", "list"), recent)
}

//go:build unix

package cmd

import (
	"crypto/ed25519"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/storage"
)

// namesSample is a backup that bd17600 made after the callers below had called, in this order. Each left Space Mines at its second question.
const namesSample = "testdata/formats/1-names.tar.gz"

func TestEveryAccountOfFormat1IsReachedByItsOwner(t *testing.T) {
	t.Parallel()
	const resumed = "Sell how many mines?"
	data := t.TempDir()
	printed(t, succeed(t, data, "", "restore", namesSample), "33 accounts")
	writeSettings(t, data, "[door]\npause = 0\n")
	server := startServer(t, data, "--rlogin", "0")
	var player accounts.PlayerID
	bound := func(alias string) {
		t.Helper()
		player++
		inStore(t, data, func(tx *storage.Tx) error {
			if account, err := accounts.Get(tx, player); err != nil || account.Alias.Text == "" {
				t.Errorf("%+q did not reach player %d: %+v, %v", alias, player, account, err)
			}
			return nil
		})
	}
	byDoor := func(alias string) {
		printed(t, succeed(t, data, "quit\n", "door", door32(t, alias), "--game", "mines", "--io", "stdio"), resumed)
	}
	byRLogin := func(alias string) {
		c := calltest.Dial(t, server.address["rlogin"])
		c.Send("\x00\x00" + alias + "\x00xtrn=mines\x00quit\r")
		c.Expect(resumed)
		c.HangUp()
	}
	doorAliases := []string{
		"Ada\xff", "B\x01ob", "Old  Salt", "Jos\x82", "\xffEve", "ada@home", "[Ace]", "Tab\tbed", "Zo\xc3\xab", "Ada#2", "guest", strings.Repeat("\x82", 60),
	}
	rloginAliases := []string{
		"İan", "\u212aim", "[TIDE]Mary", "[Ace]", "[]Empty", "[a][b]Two", "\u00a0[x]Lead", "[x]Trail\u00a0", " Two  Gaps ",
		"Hid\u3164den", "\u3164", "\u2800Dot", "Love\u2764\ufe0f", "Rene\u0301", "Weiß", "Weiss",
	}
	// Each calls twice: to bind the account, and by that binding.
	for _, alias := range doorAliases {
		byDoor(alias)
		bound(alias)
		byDoor(alias)
	}
	for _, alias := range rloginAliases {
		byRLogin(alias)
		bound(alias)
		byRLogin(alias)
	}

	for handle, password := range map[string]string{"SHORT": "sixsix", "accent.1": "café noir", "sysop": calltest.Password} {
		c := calltest.Telnet(t, server.address["telnet"])
		c.Type(handle, password, "mines")
		c.Expect(resumed)
	}
	key := sure(ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))))(t)
	client := sure(ssh.Dial("tcp", server.address["ssh"], &ssh.ClientConfig{User: "keyed", Auth: []ssh.AuthMethod{ssh.PublicKeys(key)}, HostKeyCallback: ssh.InsecureIgnoreHostKey()}))(t)
	defer client.Close()
	session := sure(client.NewSession())(t)
	session.Stdin = strings.NewReader("quit\nq\n")
	printed(t, string(sure(session.Output("mines"))(t)), resumed)
	printed(t, succeed(t, data, "quit\nq\n", "play", "mines", "--as", "local"), resumed)
	printed(t, succeed(t, data, "", "check"), "All is well: 33 accounts")

	// Those who would once have been taken for them are now others.
	for _, alias := range []string{"Ada", "A\x01da", "Bob\x1a", "Old Salt"} {
		if shown := porthole(t, data, "quit\n", "door", door32(t, alias), "--game", "mines", "--io", "stdio").out; strings.Contains(shown, resumed) {
			t.Errorf("%+q plays another's game:\n%s", alias, shown)
		}
	}
	listed := succeed(t, data, "", "user", "list")
	printed(t, listed, `as "Ada\u00a0"`, "Ada#3@bbs", "Ada#4@bbs", "Old Salt#2@bbs", "Hidden@rlogin", "nameless@rlogin", `as "[TIDE]Mary"`)
}

//go:build unix

package cmd

import (
	"strings"
	"testing"

	"porthole/internal/calltest"
)

const sysopPrompt = "Sysop: "

// atSysopsMenu serves ada, who is a sysop and at that menu, and bob, who is neither.
func atSysopsMenu(t *testing.T) (data string, s *runningServer, ada, bob *calltest.Client) {
	t.Helper()
	data = t.TempDir()
	s = startServer(t, data, "--ssh", "off")
	succeed(t, data, calltest.Password+"\n", "user", "add", "ada")
	succeed(t, data, "", "user", "sysop", "ADA")
	ada, bob = calltest.Telnet(t, s.address["telnet"]).LogIn("ada"), calltest.Telnet(t, s.address["telnet"]).Register("bob")
	ada.Type("sysop")
	ada.Expect(sysopPrompt)
	return data, s, ada, bob
}

// order types lines at the sysop's menu, and gives what they bring.
func order(sysop *calltest.Client, lines ...string) string {
	sysop.Type(lines...)
	return sysop.Expect("[q] Back") // a notice has the prompt drawn again, but not the keys
}

func TestASysopLooksAfterTheDoorFromACall(t *testing.T) {
	t.Parallel()
	data, s, ada, bob := atSysopsMenu(t)
	call := func() *calltest.Client { return calltest.Telnet(t, s.address["telnet"]) }
	wordAfter := func(shown, words string) string {
		_, rest, _ := strings.Cut(shown, words)
		return strings.Fields(rest + " missing")[0]
	}
	printed(t, succeed(t, data, "", "user", "list"), "ada (sysop)")
	bob.Type("y")
	if bob.Expect(calltest.Lobby); strings.Contains(bob.Text(), "Sysop") {
		t.Errorf("a player is offered the menu:\n%s", bob.Text())
	}
	printed(t, order(ada, "who"), "bob", "127.0.0.1")
	order(ada, "notice", "Back {at} noon")
	bob.Expect("Back {at} noon")
	code := wordAfter(order(ada, "invite"), "take a handle:")
	printed(t, succeed(t, data, "", "invite", "list"), code)

	printed(t, order(ada, "kick", "guest"), "A guest has no account")
	printed(t, order(ada, "kick", "nobody"), "Nobody here has the handle")
	printed(t, order(ada, "ban", "ada"), "only at the server")
	printed(t, order(ada, "kick", " BOB "), "Ended 1 call by bob")
	printed(t, bob.ExpectEnd(), "The sysop has ended this call")

	bob = call().LogIn("bob")
	order(ada, "ban", "bob")
	printed(t, bob.ExpectEnd(), "barred")
	order(ada, "unban", "bob")
	bob = call().LogIn("bob")
	password := wordAfter(order(ada, "reset", "bob", "yes"), "is now")
	bob.ExpectEnd()
	bob = call()
	bob.Answer("Handle:", "bob")
	bob.Answer("Password:", calltest.Password)
	bob.Answer("Password:", password)
	bob.Expect(calltest.Lobby)
	if s.awaitLog(t, "sysop reset a password"); strings.Contains(s.output.String(), password) {
		t.Errorf("the password is in the log:\n%s", s.output)
	}
}

func TestASysopsRightsAreCheckedAtEachAction(t *testing.T) {
	t.Parallel()
	data, _, ada, bob := atSysopsMenu(t)
	ada.Type("reset", "bob")
	ada.Expect("a new one?")
	succeed(t, data, "", "user", "sysop", "bob")
	printed(t, order(ada, "yes"), "only at the server")
	succeed(t, data, "", "user", "sysop", "bob", "--remove")

	ada.Type("ban")
	ada.Expect("Ban whom?")
	succeed(t, data, "", "user", "sysop", "ada", "--remove")
	for _, lines := range [][]string{{"bob"}, {"who"}, {"notice", "Mutiny"}, {"kick", "bob"}, {"unban", "bob"}, {"invite"}, {"reset", "bob", "yes"}} {
		printed(t, order(ada, lines...), "no longer a sysop")
	}
	bob.Type("quit")
	if shown := bob.ExpectEnd(); !strings.Contains(shown, "Goodbye") || strings.Contains(shown, "Mutiny") {
		t.Errorf("bob was shown:\n%s", shown)
	}
}

//go:build linux

package cmd

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"porthole/internal/calltest"
)

// entryFromTheManual gives the settings in docs/hosted-doors.md that hold some words, and skips without the programs that they need.
func entryFromTheManual(t *testing.T, words string, programs ...string) string {
	t.Helper()
	for _, program := range programs {
		calltest.Program(t, program)
	}
	if out, err := exec.Command("bwrap", "--unshare-all", "--ro-bind", "/", "/", "true").CombinedOutput(); err != nil && os.Getenv("CI") == "" {
		t.Skipf("this test needs user namespaces: %v: %s", err, out)
	}
	for _, entry := range fenced(manual(t)["../docs/hosted-doors.md"], "toml") {
		if strings.Contains(entry, words) {
			return entry
		}
	}
	t.Fatalf("the manual has no entry with %q", words)
	return ""
}

func TestTheManualsSandboxKeepsAdventureFromTheDataFolder(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	writeSettings(t, data, entryFromTheManual(t, "/usr/games/advent", "bwrap", "/usr/games/advent"))
	s, key := startServer(t, data), newSSHKey(t)
	call := func() *calltest.Client {
		command := openSSH(t, s, key, "ada", "adventure")
		command.Args = append([]string{"ssh", "-t"}, command.Args[1:]...)
		return calltest.InTerminal(t, command)
	}
	ada := call()
	ada.Answer("instructions?", "no")
	ada.Answer("building", "enter")
	ada.Answer("keys", "save")
	ada.Answer("acceptable?", "yes")
	ada.Answer("name:", filepath.Join(data, "stolen"))
	ada.Answer("again", "game")
	ada.Expect(calltest.Lobby)
	if _, err := os.Stat(filepath.Join(data, "stolen")); err == nil {
		t.Error("the program wrote in the data folder")
	}
	back := call()
	back.Type("look")
	back.Expect("spring")
	if refused := runToEnd(t, openSSH(t, s, key, "ada", "json", "adventure"), ""); refused.status == 0 || !strings.Contains(refused.out+refused.errors, "cannot be played as JSON") {
		t.Errorf("as JSON: %+v", refused)
	}
}

func TestNetHackSavesWhenTheServerIsKilled(t *testing.T) {
	t.Parallel()
	data, playground := t.TempDir(), t.TempDir()
	entry := entryFromTheManual(t, "/etc/nethack", "bwrap", "/usr/games/nethack-console")
	writeSettings(t, data, strings.Replace(entry, "/var/lib/porthole/nethack", playground, 1))
	if out, err := exec.Command("sh", "-c", "cd \"$0\" && mkdir save && touch perm record logfile xlogfile", playground).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	s := startServer(t, data)
	ada := calltest.Telnet(t, s.address["telnet"]).Register("ada")
	ada.Type("nethack")
	ada.Expect("[ynaq]")
	ada.Send("a")
	ada.Expect("--More--")
	ada.Send(" ")
	ada.Expect("welcome")
	s.stop(syscall.SIGKILL)

	ada = calltest.Telnet(t, startServer(t, data).address["telnet"]).LogIn("ada")
	ada.Type("nethack")
	ada.Expect("Restoring")
	ada.HangUp()
	awaitEndOfDoor(t, data, "nethack")
}

// awaitEndOfDoor waits for the first node to be given up, so that nothing writes in the test's folders as they are removed.
func awaitEndOfDoor(t *testing.T, data, id string) {
	t.Helper()
	calltest.Eventually(t, "the door has ended", func() bool {
		_, err := os.Stat(filepath.Join(data, "doors", id, "node1"))
		return err != nil
	})
}

func TestAHostedDoorInABrowser(t *testing.T) {
	t.Parallel()
	b, data := openBrowser(t), t.TempDir()
	writeSettings(t, data, `[doors.keys]
command = ["bash", "--norc", "-c", '''stty raw -echo; seq -f $'%g\r' 30; printf '\e[1;33;44m<b>Keys\e[m '; exec cat -v''']`)
	s := startServer(t, data, "--web", "0")
	b.do(chromedp.EmulateViewport(1000, 800), chromedp.Navigate("http://"+s.address["web"]+"/?game=keys"))
	b.shows("#question", "Handle:")
	b.enter("ada", "y", "open sesame")
	b.do(chromedp.KeyEvent("open sesame" + kb.Enter))
	b.shows("#rows .c11.on4", "<b>Keys")
	b.shows("#above", "7")
	b.do(chromedp.KeyEvent("a b" + kb.Enter + kb.ArrowUp + kb.Escape + kb.Backspace))
	b.shows("#rows", "a b^M^[[A^[^?")
	succeed(t, data, "", "notice", "Back in five")
	b.shows("#note", "Back in five")

	t.Log("a reload comes back to it, on a phone that has the keys it lacks")
	b.do(phone(), chromedp.Reload())
	b.shows("#rows", "^[^?")
	b.await("document.documentElement.scrollWidth <= innerWidth")
	press := func(selector string) { b.value(fmt.Sprintf("document.querySelector(%q).click()", selector)) }
	press("#control")
	b.do(chromedp.KeyEvent("d"))
	b.shows("#rows", "^?^D")
	press("[data-key=Leave]")
	b.shows("#note", "Press that again")
	press("[data-key=Leave]")
	b.shows("#question", calltest.Lobby)
	b.shows("#screen .cells", "^?^D")
	b.enter("h")
	awaitEndOfDoor(t, data, "keys")
}

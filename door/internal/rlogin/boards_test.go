package rlogin_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"porthole/internal/calltest"
)

func TestARefusalLogsItsTrueCauseAndCure(t *testing.T) {
	t.Parallel()
	const elsewhere = noPause + "[boards.far]\naddresses = ['192.0.2.7']\n"
	for _, tt := range []struct{ settings, first, second, cause, cure string }{
		{boards, "wrong", "[REEF]ada", "reef: the secret is wrong", "-c SECRET"},
		{boards, "coral-and-sand", "ada", "reef: the tag is missing, or is not that board's", "[TAG]handle"},
		{boards, "coral-and-sand", "[TIDE]ada", "reef: the tag is missing, or is not that board's", "[TAG]handle"},
		{boards, "", "[FAR]ada", "far: the address is not that board's", "addresses"},
		{boards, "wrong", "ada", "reef: the secret is wrong; sync: the secret is wrong; tide: the tag is missing, or is not that board's", "; or send"},
		{boards, "", "[TIDE]", "a tag came with no handle", "-s %a"},
		{elsewhere, "", "ada", "no board has that address", "addresses"},
		{elsewhere + "secret = 'kelp'", "kelp", "ada", "far: the address is not that board's", "addresses"},
		{elsewhere + "[boards.roving]\nsecret = 'sixteen-or-more-letters'", "", "ada", "no board has that address or that secret", "-c SECRET"},
	} {
		d, address := open(t, tt.settings)
		shown := call(t, address, tt.first, tt.second, "").ExpectEnd()
		if _, cure, _ := strings.Cut(d.Logged.String(), `cause="`+tt.cause+`" cure=`); !strings.Contains(cure, tt.cure) || strings.Contains(shown, "secret") {
			t.Errorf("%q, %q: want %q and %q in the log alone; got:\n%s\n%s", tt.first, tt.second, tt.cause, tt.cure, d.Logged, shown)
		}
	}
}

func TestACallerWhoseBoardNeverHangsUpIsOnOnce(t *testing.T) {
	t.Parallel()
	d, address := open(t, "")
	arrive := func(handle string) *calltest.Client {
		c := call(t, address, "", handle, "")
		c.Send(" ")
		c.Expect(calltest.Lobby)
		return c
	}
	bystander, last := arrive("bob"), arrive("ada")
	for range 3 {
		earlier := last
		last = arrive("ADA")
		earlier.Expect("You have called again")
		earlier.ExpectEnd()
	}
	if on := d.Roster.Everyone(); len(on) != 2 {
		t.Errorf("got %+v, want ada and bob once each", on)
	}
	for _, c := range []*calltest.Client{last, bystander} {
		c.Type("q")
		c.Expect("Fair winds")
	}
}

func TestABoardHasItsOwnIdleLimit(t *testing.T) {
	t.Parallel()
	_, address := open(t, strings.Replace(boards, "[boards.tide]", "[boards.tide]\nidle_time = '200ms'", 1))
	patient := call(t, address, "vertrauen-77", "bob", "")
	patient.Send(" ")
	patient.Expect(calltest.Lobby)
	call(t, address, "", "[TIDE]ada", "").Expect("You have been idle")
	patient.Type("q")
	patient.Expect("Fair winds")
}

func TestTheLastScreenWaitsForAKey(t *testing.T) {
	t.Parallel()
	_, address := open(t, "[door]\npause = '1h'")
	for handle, want := range map[string]string{"ada": "Fair winds", "[TIDE]": "does not know your board"} {
		c := call(t, address, "", handle, "")
		if handle == "ada" {
			c.Type("q")
		}
		c.Expect(want)
		c.Answer("to go back to the board.", "")
		c.ExpectEnd()
	}
}

// entry gives the first piece of code in a board's row of the manual that has some words in it.
func entry(t *testing.T, board, words string) string {
	t.Helper()
	page, _ := os.ReadFile("../../../docs/rlogin.md")
	found := regexp.MustCompile(`(?m)^\| ` + board + " .*`([^`]*" + words + "[^`]*)`").FindSubmatch(page)
	if found == nil {
		t.Fatalf("the manual has no entry for %s with %s", board, words)
	}
	return string(found[1])
}

func TestTheManualsEntriesSendASecretAndATag(t *testing.T) {
	t.Parallel()
	_, address := open(t, noPause+"[boards.tide]\naddresses = ['127.0.0.1']\ntag = 'TIDE'\nsecret = 'SECRET'")
	// In Synchronet's gateway -c and -s add to the two fields, and -h replaces both.
	var first, second string
	for words := strings.Fields(entry(t, "Synchronet", `\?rlogin [^`+"`"+`]*SECRET`)); len(words) > 0; words = words[1:] {
		switch words[0] {
		case "-c":
			first += words[1]
		case "-s":
			second += strings.ReplaceAll(words[1], "%a", "Old Salt")
		case "-h":
			first, second = "a hash", "Old Salt"
		}
	}
	call(t, address, first, second, "").Expect("Old Salt@tide")

	mystic := regexp.MustCompile(`/user=(\S+) /pass=(\S+) /PROMPT`).FindStringSubmatch(entry(t, "Mystic", "/pass="))
	if mystic == nil {
		t.Fatal("without /PROMPT, Mystic shows the secret to its callers")
	}
	call(t, address, mystic[2], strings.ReplaceAll(mystic[1], "@USER@", "ada"), "").Expect("ada@tide")
}

func TestWithNoBoardsAnotherTagIsAnotherPlayer(t *testing.T) {
	t.Parallel()
	_, address := open(t, "")
	for _, tt := range [][2]string{{"Ada", "Ada"}, {"[x]Ada", "Ada#2"}, {"[X]ada", "Ada#2"}, {"[x]Ada\u00a0", "Ada#3"}, {"ADA", "Ada"}} {
		c := call(t, address, "", tt[0], "")
		c.Type("q")
		c.Expect("Fair winds, " + tt[1] + "@rlogin.")
	}
}

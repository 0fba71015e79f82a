//go:build unix

package cmd

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"porthole/internal/calltest"
	"porthole/internal/fame"
	"porthole/internal/play"
	"porthole/internal/saves"
	"porthole/storage"
)

func TestReplayShowsVerifiesAndGivesItsStatuses(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	node := onPipes(t, doorCommandLine(data, door32(t, "Old Salt"), "--game", "business"))
	idleAYear(node.Client)
	var listed []play.Listing
	if err := json.Unmarshal([]byte(succeed(t, data, "", "scores", "--format", "json")), &listed); err != nil || len(listed) != 1 {
		t.Fatalf("the hall of fame: %v, %v", listed, err)
	}
	id := *listed[0].Replay
	printed(t, succeed(t, data, "", "replay", id), "Replay "+id, "Old Salt@bbs", "Verified")
	if verdict := succeed(t, data, "", "replay", id, "--verify"); !strings.HasPrefix(verdict, "Verified") {
		t.Errorf("--verify printed:\n%s", verdict)
	}
	c := calltest.InTerminal(t, exec.Command(binary, "replay", id, "--data", data))
	c.Answer("Move 0 of", "e")
	c.Expect("Verified")
	refused(t, data, "", failed, "no replay", "replay", "999")

	// relist enters the same moves again, with a score that they did not earn.
	relist := func(edit func(*fame.Score)) {
		inStore(t, data, func(tx *storage.Tx) error {
			entry, err := fame.Best(tx, "business", 1)
			if err != nil {
				return err
			}
			score, journal := entry.Score, saves.Journal(tx, entry.Run)
			save := saves.Save{Revision: saves.Revision(tx, 1, "forged"), Scored: true, Recent: journal}
			if err := saves.Put(tx, 1, "forged", &save); err != nil {
				return err
			}
			score.Run, score.Score = save.Run, score.Score+1
			edit(&score)
			id = fmt.Sprint(score.Run)
			return fame.Add(tx, score)
		})
	}
	relist(func(*fame.Score) {})
	refused(t, data, "", failed, "but it is listed with", "replay", id, "--verify")
	relist(func(score *fame.Score) { score.Rules++ })
	refused(t, data, "", otherRules, "rules", "replay", id, "--verify")
}

func TestTheSysopListsAndRemovesLines(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	succeed(t, data, "wall\nw\nrude\nw\nkind\nq\nquit\n", "play", "--as", "ada")
	succeed(t, data, "chat\nhello\n\nquit\n", "play", "--as", "bob")
	succeed(t, data, "chat\nspam\n\nquit\n", "play", "--as", "cy")
	listing := succeed(t, data, "", "talk", "list")
	printed(t, listing, "ada: rude", "ada: kind", "bob: hello", "cy: spam")
	number := strings.Fields(listing)[0]
	printed(t, succeed(t, data, "", "talk", "remove", number), "Removed 1 line.")
	printed(t, succeed(t, data, "", "talk", "remove", "--by", "CY"), "Removed 1 line.")
	refused(t, data, "", failed, "there is no line", "talk", "remove", number)
	refused(t, data, "", failed, "nobody has the handle", "talk", "remove", "--by", "dee")
	refused(t, data, "", wrongUsage, "either", "talk", "remove")
	left := succeed(t, data, "wall\nq\nchat\n", "play", "--as", "guest")
	if printed(t, left, "ada: kind", "bob: hello"); strings.Contains(left, "rude") || strings.Contains(left, "spam") {
		t.Errorf("callers still see removed lines:\n%s", left)
	}
}

func TestAWatcherIsToldWhenThePlayersDoorIsKilled(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	node := onPipes(t, doorCommandLine(data, door32(t, "Old Salt"), "--game", "taipan"))
	calltest.Eventually(t, "the player is on", func() bool { return strings.Contains(succeed(t, data, "", "who"), "taipan") })
	node.Expect("Sail or trade?")
	watcher := calltest.Telnet(t, startServer(t, data).address["telnet"]).LogIn("guest")
	watcher.Type("watch", "old salt@bbs")
	watcher.Expect("Day 1")
	node.Expect("guest is watching")
	node.kill()
	watcher.Expect("has left the game")
}

package cmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"porthole/ansi"
	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/presence"
	"porthole/storage"
)

type noticeCommand struct {
	Words []string `arg:"" name:"text" help:"What to say."`
}

func (*noticeCommand) Help() string {
	return "Example:\n\n\tporthole notice \"Closing for ten minutes at noon.\""
}

func (c *noticeCommand) text() string {
	return strings.Join(strings.Fields(strings.Join(c.Words, " ")), " ")
}

func (c *noticeCommand) Validate() error {
	if length := utf8.RuneCountInString(c.text()); length == 0 || length > accounts.LongestNotice {
		return errors.New("a notice has 1 to " + ansi.Number(accounts.LongestNotice) + " characters, as in: porthole notice Back at noon")
	}
	return nil
}

func (c *noticeCommand) Run(g *globals) error {
	return g.withData(func(store *storage.Store, settings *config.Settings) error {
		return announce(fmt.Sprintf("Sent to %s.", countCalls(settings, 0)), store.Update(func(tx *storage.Tx) error {
			accounts.Notice(tx, c.text())
			return nil
		}))
	})
}

// countCalls says how many calls a player has, or with 0, everyone.
func countCalls(settings *config.Settings, player accounts.PlayerID) string {
	calls, _ := presence.All(settings.DataDir, nil)
	calls = slices.DeleteFunc(calls, func(call presence.Call) bool { return player != 0 && call.Player != player })
	return ansi.Count(int64(len(calls)), "call", "calls")
}

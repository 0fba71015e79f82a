package cmd

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"porthole/ansi"
	"porthole/config"
	"porthole/storage"
)

const longestNotice = 500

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
	if length := utf8.RuneCountInString(c.text()); length == 0 || length > longestNotice {
		return errors.New("a notice has 1 to " + ansi.Number(longestNotice) + " characters, as in: porthole notice Back at noon")
	}
	return nil
}

func (c *noticeCommand) Run(g *globals) error {
	return g.withData(func(store *storage.Store, _ *config.Settings) error {
		calls, err := post(store, storage.Event{Kind: storage.Notice, Text: c.text()})
		if err == nil {
			fmt.Printf("Sent to %s.\n", calls)
		}
		return err
	})
}

// post sends an event to every process, and says how many calls it is for.
func post(store *storage.Store, event storage.Event) (calls string, err error) {
	present, err := store.Present(nil)
	if err != nil {
		return "", err
	}
	var count int64
	for _, call := range present {
		if event.Player == 0 || call.Player == event.Player {
			count++
		}
	}
	return ansi.Count(count, "call", "calls"), store.Update(func(tx *storage.Tx) error {
		tx.Post(event)
		return nil
	})
}

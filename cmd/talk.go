package cmd

import (
	"errors"
	"fmt"

	"porthole/ansi"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/records"
	"porthole/internal/talk"
	"porthole/storage"
)

type talkCommand struct {
	List   talkListCommand   `cmd:"" help:"Print the wall and the chat room, with each line's number."`
	Remove talkRemoveCommand `cmd:"" help:"Remove a line, or all of one player's."`
}

func (*talkCommand) Help() string {
	return "To close the wall and the chat room, put talk = false in the settings.\n\nExamples:\n\n\tporthole talk list\n\tporthole talk remove 41"
}

var spokenChannels = []talk.Channel{talk.Wall, talk.Chat}

type talkListCommand struct{}

func (*talkListCommand) Help() string { return "Example:\n\n\tporthole talk list" }

func (*talkListCommand) Run(g *globals) error {
	return g.withHost(func(host *play.Host) error {
		listing, err := storage.Read(host.Store, func(tx *storage.Tx) (listing []byte, _ error) {
			for _, channel := range spokenChannels {
				for _, line := range talk.Lines(tx, channel, 0, nil) {
					listing = fmt.Appendf(listing, "%5d  %s  %s  %s: %s\n", line.ID, channel.Name, host.Local(line.Date).Format("2006-01-02 15:04"), line.Name, line.Text)
				}
			}
			return listing, nil
		})
		if err != nil {
			return err
		} else if len(listing) == 0 {
			listing = []byte("Nothing has been said.\n")
		}
		_, err = fmt.Printf("%s", listing)
		return err
	})
}

type talkRemoveCommand struct {
	Number uint64 `arg:"" optional:"" help:"A line's number, from: porthole talk list"`
	By     string `placeholder:"HANDLE" help:"Remove every line by this player."`
}

func (*talkRemoveCommand) Help() string {
	return "Examples:\n\n\tporthole talk remove 41\n\tporthole talk remove --by ada"
}

func (c *talkRemoveCommand) Validate() error {
	if (c.Number == 0) == (c.By == "") {
		return errors.New("give either a line's number or --by HANDLE, as in: porthole talk remove 41")
	}
	return nil
}

func (c *talkRemoveCommand) Run(g *globals) error {
	return g.withHost(func(host *play.Host) error {
		var removed int
		err := host.Store.Update(func(tx *storage.Tx) (err error) {
			var author accounts.Account
			if c.By != "" {
				if author, err = accounts.Named(tx, c.By); errors.Is(err, records.ErrNotFound) {
					return fmt.Errorf("nobody has the handle %q; `porthole talk list` shows who said what", c.By)
				}
			}
			for _, channel := range spokenChannels {
				removed += talk.Remove(tx, channel, func(line talk.Line) bool { return line.ID == c.Number || line.Player == author.ID })
			}
			return err
		})
		if err != nil {
			return err
		} else if removed == 0 && c.By == "" {
			return fmt.Errorf("there is no line %d; `porthole talk list` gives the numbers", c.Number)
		}
		_, err = fmt.Printf("Removed %s.\n", ansi.Count(int64(removed), "line", "lines"))
		return err
	})
}

package cmd

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"porthole/config"
	"porthole/internal/accounts"
	"porthole/storage"
)

type inviteCommand struct {
	New    inviteNewCommand    `cmd:"" default:"withargs" help:"Make codes. This is what invite alone does."`
	List   inviteListCommand   `cmd:"" help:"List the codes that have not been used."`
	Revoke inviteRevokeCommand `cmd:"" help:"Withdraw a code."`
}

func (*inviteCommand) Help() string {
	return "A code lets one caller take a handle where registration = \"invite\".\n\nExamples:\n\n\tporthole invite\n\tporthole invite list"
}

type inviteNewCommand struct {
	Count int `default:"1" placeholder:"N" help:"How many to make."`
}

func (*inviteNewCommand) Help() string { return "Example:\n\n\tporthole invite new --count 5" }

func (c *inviteNewCommand) Validate() error {
	if c.Count < 1 || c.Count > 1000 {
		return errors.New("--count is from 1 to 1000")
	}
	return nil
}

func (c *inviteNewCommand) Run(g *globals) error {
	return g.withStore(storage.Open, func(store *storage.Store, settings *config.Settings) error {
		codes := make([]string, c.Count)
		err := store.Update(func(tx *storage.Tx) error {
			for i := range codes {
				codes[i] = accounts.NewInvite(tx, time.Now())
			}
			return nil
		})
		if err != nil {
			return err
		}
		if settings.Registration != config.Invite {
			fmt.Fprintf(os.Stderr, "Note: nobody is asked for a code until %s says registration = \"invite\".\n", settings.File)
		}
		_, err = fmt.Println(strings.Join(codes, "\n"))
		return err
	})
}

type inviteListCommand struct{ listing }

func (*inviteListCommand) Help() string { return "Example:\n\n\tporthole invite list" }

type inviteListing struct {
	Code string `json:"code"`
	Made string `json:"made"`
}

func (c *inviteListCommand) Run(g *globals) error {
	var listed []inviteListing
	err := g.withData(func(store *storage.Store, settings *config.Settings) error {
		invites, err := storage.Read(store, accounts.Invites)
		for _, invite := range invites {
			listed = append(listed, inviteListing{invite.Code, dateText(invite.Made, settings)})
		}
		return err
	})
	if err := orNothing(err); err != nil {
		return err
	}
	return printList(c.listing, listed, "There are no unused codes.", "CODE\tMADE", func(invite inviteListing) []string {
		return []string{invite.Code, invite.Made}
	})
}

type inviteRevokeCommand struct {
	Code string `arg:"" help:"A code from invite list."`
}

func (*inviteRevokeCommand) Help() string { return "Example:\n\n\tporthole invite revoke K3XQ7-M2PZD" }

func (c *inviteRevokeCommand) Run(g *globals) error {
	return g.withData(func(store *storage.Store, _ *config.Settings) error {
		err := store.Update(func(tx *storage.Tx) error {
			if !accounts.UseInvite(tx, c.Code) {
				return fmt.Errorf("%q is not an unused code; `porthole invite list` shows those that are", c.Code)
			}
			return nil
		})
		if err == nil {
			fmt.Println("The code is withdrawn.")
		}
		return err
	})
}

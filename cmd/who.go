package cmd

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"porthole/config"
	"porthole/internal/presence"
	"porthole/storage"
)

type whoCommand struct{ listing }

func (*whoCommand) Help() string { return "Examples:\n\n\tporthole who\n\tporthole who --json" }

type callListing struct {
	Handle  string    `json:"handle"`
	Way     string    `json:"way"`
	Address string    `json:"address"`
	Since   time.Time `json:"since"`
	Game    string    `json:"game"`
	Away    bool      `json:"away,omitempty"`
}

func (c *whoCommand) Run(g *globals) error {
	var calls []callListing
	err := g.withData(func(_ *storage.Store, settings *config.Settings) error {
		present, err := presence.All(settings.DataDir, nil)
		for _, call := range presence.DropLeftOver(present) {
			calls = append(calls, callListing{call.Name, call.Way, call.Address, call.Since, call.Game, call.Away})
		}
		return err
	})
	if err := orNothing(err); err != nil {
		return err
	}
	slices.SortFunc(calls, func(a, b callListing) int { return a.Since.Compare(b.Since) })
	return printList(c.listing, calls, "Nobody is on.", "HANDLE\tWAY\tFROM\tON FOR\tPLAYING", func(call callListing) []string {
		minutes := int(time.Since(call.Since).Minutes())
		if call.Away {
			call.Way += " (away)"
		}
		return []string{call.Handle, call.Way, cmp.Or(call.Address, "-"), fmt.Sprintf("%d:%02d", minutes/60, minutes%60), cmp.Or(call.Game, "-")}
	})
}

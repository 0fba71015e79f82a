// Package sysop is the menu from which a sysop looks after the door without leaving a call.
package sysop

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/presence"
	"porthole/storage"
)

type screens struct{ *feature.Door }

// New gives the feature, which offers nothing to other callers.
func New(d *feature.Door) feature.Feature {
	s := screens{d}
	return feature.Feature{Lobby: func(c feature.Call) []feature.Entry {
		if !c.Player().Sysop {
			return nil
		}
		return []feature.Entry{{Key: "y", Label: "Sysop", Do: s.menu}}
	}}
}

// asSysop runs a change in a transaction that has found the caller still to be a sysop.
func asSysop(c feature.Call, change func(*storage.Tx) error) error {
	return c.Update(func(tx *storage.Tx) error {
		if account, err := accounts.Get(tx, c.Player().ID); err != nil {
			return err
		} else if !account.Sysop {
			return games.Refuse("You are no longer a sysop here.")
		}
		return change(tx)
	})
}

func (s screens) menu(c feature.Call) error {
	entries := []feature.Entry{
		{Key: "w", Label: "Who is on", Aliases: []string{"who"}, Do: s.who},
		{Key: "n", Label: "Notice to all", Aliases: []string{"notice"}, Do: s.notice},
		{Key: "k", Label: "Kick", Do: s.kick},
		{Key: "b", Label: "Ban", Do: s.ban},
		{Key: "u", Label: "Unban", Do: s.unban},
		{Key: "i", Label: "Invite code", Aliases: []string{"invite"}, Do: s.invite},
		{Key: "r", Label: "Reset a password", Aliases: []string{"reset", "password"}, Do: s.resetPassword},
	}
	// What was done is shown above the menu's keys, so the heading comes only once.
	c.Show(ansi.Gap{}, ansi.Heading{Title: "Sysop", Aside: ansi.In(ansi.Gain, c.Name())})
	return menu.Run(c, "Sysop:", "Each of these holds for every way in, and is logged with your handle. Enter goes back.",
		func() ([]ansi.Block, []feature.Entry) { return nil, slices.Clone(entries) })
}

func (s screens) who(c feature.Call) error {
	const mostListed = 100
	if err := asSysop(c, func(*storage.Tx) error { return nil }); err != nil {
		return err
	}
	calls := slices.SortedFunc(slices.Values(s.Roster.Everyone()), func(a, b presence.Call) int { return b.Since.Compare(a.Since) })
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{
		{Head: "Handle"}, {Head: "From"}, {Head: "Way", Optional: true}, {Head: "On for", Right: true, Optional: true}, {Head: "Doing", Optional: true},
	}}
	for _, call := range calls[:min(len(calls), mostListed)] {
		minutes := int(time.Since(call.Since).Minutes())
		table.Rows = append(table.Rows, []ansi.Text{
			ansi.In(ansi.Strong, call.Name), ansi.In(ansi.Plain, cmp.Or(call.Address, "-")), ansi.In(ansi.Dim, call.Way),
			ansi.In(ansi.Plain, fmt.Sprintf("%d:%02d", minutes/60, minutes%60)), ansi.Say("%s", s.Doing(call)),
		})
	}
	if c.Show(table); len(calls) > mostListed {
		c.Show(ansi.Say("{dim:These are the latest of %d. At the server, porthole who lists them all.}", len(calls)))
	}
	return nil
}

func (s screens) notice(c feature.Call) error {
	text, err := menu.AskText(c, "Notice:", "One line, which everyone who is on sees at once. Enter alone goes back.")
	if err != nil {
		return err
	} else if length := len([]rune(text)); length > accounts.LongestNotice {
		return games.Refuse("That has %d characters, and the most is %d. Up brings it back.", length, accounts.LongestNotice)
	}
	err = asSysop(c, func(tx *storage.Tx) error {
		accounts.Notice(tx, text)
		return nil
	})
	if err == nil {
		c.Log("sysop sent a notice", "text", text)
		c.Show(ansi.Say("{gain:Sent to %s.}", ansi.Count(int64(len(s.Roster.Everyone())), "call", "calls")))
	}
	return err
}

func (s screens) invite(c feature.Call) error {
	var code string
	err := asSysop(c, func(tx *storage.Tx) error {
		code = accounts.NewInvite(tx, time.Now())
		return nil
	})
	if err != nil {
		return err
	}
	c.Log("sysop made an invite")
	if c.Show(ansi.Say("This code lets one caller take a handle: {strong:%s}", code)); s.Settings().Registration != config.Invite {
		c.Show(ansi.Say(`{dim:Nobody is asked for a code until the settings say registration = "invite".}`))
	}
	return nil
}

// Package settings is the Settings menu, and what it holds of the screen.
package settings

import (
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/render"
)

type screens struct{ *feature.Door }

// New gives the feature.
func New(d *feature.Door) feature.Feature {
	s := screens{d}
	return feature.Feature{Lobby: feature.Always(feature.Entry{Key: "s", Label: "Settings", Do: s.settings})}
}

func (s screens) settings(c feature.Call) error {
	help := "Type a letter to change that setting. They are remembered with your handle, but for echo."
	if c.Display() == nil {
		help = "Pick a setting to change it. They are remembered with your handle."
	}
	return menu.Run(c, "Change which?", help, func() ([]ansi.Block, []feature.Entry) {
		blocks := []ansi.Block{ansi.Heading{Title: "Settings", Aside: ansi.In(ansi.Gain, c.Name())}}
		var entries []feature.Entry
		if term := c.Display(); term != nil {
			blocks, entries = append(blocks, testCard(term.Screen())...), s.screenEntries(c, term)
		}
		return blocks, append(entries, s.Entries(c, feature.Settings)...)
	})
}

// testCard says what should be seen, and promises nothing that the settings have turned off.
func testCard(screen render.Screen) []ansi.Block {
	sample := ansi.Say("This box should have whole lines, and this should be {gain:green}, {loss:red} and {money:yellow}.")
	switch {
	case screen.Plain:
		return nil
	case !screen.Colour:
		sample = ansi.Say("This box should have whole lines.")
	}
	return []ansi.Block{ansi.Panel{Title: "Test card", Blocks: []ansi.Block{sample}}}
}

func (s screens) screenEntries(c feature.Call, term console.Display) []feature.Entry {
	screen, otherWidth := term.Screen(), render.Wide
	if screen.Width >= render.Wide {
		otherWidth = render.Narrow
	}
	change := func(edit func(*accounts.Look)) func(feature.Call) error {
		return func(feature.Call) error { return changeLook(c, edit) }
	}
	return []feature.Entry{
		{Key: "c", Label: "Characters: " + strings.ToUpper(screen.Charset.String()), Aliases: []string{"charset"}, Do: func(feature.Call) error { return s.pickCharset(c, term) }},
		{Key: "o", Label: "Colour: " + feature.OnOrOff(screen.Colour), Aliases: []string{"colour", "color"}, Do: change(func(l *accounts.Look) { l.Colour = new(!screen.Colour) })},
		{Key: "w", Label: "Width: " + strconv.Itoa(screen.Room()+1), Do: change(func(l *accounts.Look) { l.Width = otherWidth })},
		{Key: "l", Label: "Plain mode: " + feature.OnOrOff(screen.Plain), Do: change(func(l *accounts.Look) { l.Plain = !screen.Plain })},
		{Key: "b", Label: "Baud: " + speedName(term.Speed()), Aliases: []string{"speed"}, Do: change(func(l *accounts.Look) { l.Speed = nextSpeed(term.Speed()) })},
		{Key: "e", Label: "Echo: " + feature.OnOrOff(term.Echoes()), Do: func(feature.Call) error { term.SetEcho(!term.Echoes()); return nil }},
		{Key: "h", Label: "Hot keys: " + feature.OnOrOff(c.Player().Look.HotKeys), Do: change(func(l *accounts.Look) { l.HotKeys = !l.HotKeys })},
		{Key: "d", Label: "Detect all again", Do: change(func(l *accounts.Look) { *l = accounts.Look{HotKeys: l.HotKeys} })},
	}
}

func speedName(speed int) string {
	if speed == 0 {
		return "fast"
	}
	return strconv.Itoa(speed)
}

// nextSpeed goes round those that make a difference: fast, 9600, 4800 and 2400.
func nextSpeed(speed int) int {
	const fast, first, last = 115200, 9600, 2400
	switch {
	case speed == 0 || speed > first:
		return first
	case speed <= last:
		return fast
	}
	return max(speed/2, last)
}

func (s screens) pickCharset(c feature.Call, term console.Display) error {
	options, choices := menu.Of([]feature.Entry{
		{Key: "1", Label: "UTF-8", Aliases: []string{"utf8"}}, {Key: "2", Label: "CP437"}, {Key: "3", Label: "ASCII"},
		{Key: "4", Label: "PETSCII"}, {Key: "5", Label: "ATASCII"}, {Key: "q", Label: "Back"},
	})
	c.Show(options)
	key, err := menu.Choose(c, games.Prompt{
		Kind: games.KindChoice, Text: "Which characters?", Choices: choices, Default: "q",
		Help: "UTF-8 suits modern terminals, CP437 BBS programs such as SyncTERM, and ASCII anything. PETSCII and ATASCII last for this call.",
	})
	number, notNumber := strconv.Atoi(key)
	if err != nil || notNumber != nil {
		return err
	}
	charset, err := render.ParseCharset(options[number-1].Label)
	if charset.Retro() || term.Screen().Charset.Retro() {
		term.SetCharset(charset)
		return err
	}
	return changeLook(c, func(l *accounts.Look) { l.Charset = charset.String() })
}

func changeLook(c feature.Call, edit func(*accounts.Look)) error {
	return c.ChangeAccount(func(account *accounts.Account) error {
		edit(&account.Look)
		return nil
	})
}

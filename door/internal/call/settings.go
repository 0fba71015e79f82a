package call

import (
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/render"
	"porthole/storage"
)

func (c *call) settings() error {
	const help = "Type a letter to change that setting. They are remembered with your handle, but for echo."
	return c.runMenu("Change which?", help, func() ([]ansi.Block, []entry) {
		blocks := []ansi.Block{ansi.Heading{Title: "Settings", Aside: ansi.In(ansi.Gain, c.name())}}
		var entries []entry
		if term := c.console.Display(); term != nil {
			blocks, entries = append(blocks, testCard(term.Screen())...), c.screenEntries(term)
		}
		if private := c.account.Private; c.account.ID != 0 {
			entries = append(entries, entry{key: "a", label: "Allow watching: " + onOrOff(!private), do: func() error { return c.setPrivate(!private) }})
		}
		return blocks, append(entries, c.accountEntries()...)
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

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func (c *call) screenEntries(term console.Display) []entry {
	screen, otherWidth := term.Screen(), render.Wide
	if screen.Width >= render.Wide {
		otherWidth = render.Narrow
	}
	change := func(edit func(*accounts.Look)) func() error {
		return func() error { return c.changeLook(edit) }
	}
	return []entry{
		{key: "c", label: "Characters: " + strings.ToUpper(screen.Charset.String()), aliases: []string{"charset"}, do: func() error { return c.pickCharset(term) }},
		{key: "o", label: "Colour: " + onOrOff(screen.Colour), aliases: []string{"colour", "color"}, do: change(func(l *accounts.Look) { l.Colour = new(!screen.Colour) })},
		{key: "w", label: "Width: " + strconv.Itoa(screen.Room()+1), do: change(func(l *accounts.Look) { l.Width = otherWidth })},
		{key: "l", label: "Plain mode: " + onOrOff(screen.Plain), do: change(func(l *accounts.Look) { l.Plain = !screen.Plain })},
		{key: "e", label: "Echo: " + onOrOff(term.Echoes()), do: func() error { term.SetEcho(!term.Echoes()); return nil }},
		{key: "d", label: "Detect all again", do: change(func(l *accounts.Look) { *l = accounts.Look{} })},
	}
}

func (c *call) pickCharset(term console.Display) error {
	menu, choices := menuOf([]entry{
		{key: "1", label: "UTF-8", aliases: []string{"utf8"}}, {key: "2", label: "CP437"}, {key: "3", label: "ASCII"},
		{key: "4", label: "PETSCII"}, {key: "5", label: "ATASCII"}, {key: "q", label: "Back"},
	})
	c.console.Show(menu)
	key, err := c.choose(games.Prompt{
		Kind: games.KindChoice, Text: "Which characters?", Choices: choices, Default: "q",
		Help: "UTF-8 suits modern terminals, CP437 BBS programs such as SyncTERM, and ASCII anything. PETSCII and ATASCII last for this call.",
	})
	number, notNumber := strconv.Atoi(key)
	if err != nil || notNumber != nil {
		return err
	}
	charset, err := render.ParseCharset(menu[number-1].Label)
	if charset.Retro() || term.Screen().Charset.Retro() {
		term.SetCharset(charset)
		return err
	}
	return c.changeLook(func(l *accounts.Look) { l.Charset = charset.String() })
}

func (c *call) changeLook(edit func(*accounts.Look)) error {
	err := c.changeAccount(func(account *accounts.Account) error {
		edit(&account.Look)
		return nil
	})
	if term := c.console.Display(); term != nil {
		term.SetLook(c.account.Look)
	}
	return err
}

// changeAccount edits the caller's account as it is stored now. A guest's lasts for the call.
func (c *call) changeAccount(edit func(*accounts.Account) error) error {
	if c.account.ID == 0 {
		return edit(&c.account)
	}
	var changed accounts.Account
	err := c.Store.Update(func(tx *storage.Tx) (err error) {
		changed, err = accounts.Change(tx, c.account.ID, edit)
		return err
	})
	if err == nil {
		c.account = changed
	}
	return err
}

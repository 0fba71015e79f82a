package call

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/play"
	"porthole/internal/saves"
	"porthole/internal/talk"
	"porthole/storage"
)

// visit is the call from login on. It returns nil when the caller says goodbye.
func (c *call) visit() error {
	c.noteCall()
	if c.Game != "" {
		if err := c.report(c.playNamed(c.Game)); err != nil {
			return err
		}
		c.Practice = nil
	}
	if c.Game == "" || !c.OnlyGame {
		if err := c.lobby(); err != nil {
			return err
		}
	}
	return c.offerToKeep()
}

func (c *call) offerToKeep() error {
	if slices.ContainsFunc(c.unkeptGames(), (*play.Session).Unkept) {
		return c.offerHandle("A guest's game is not kept when the call ends.")
	}
	return nil
}

func (c *call) playNamed(name string) error {
	mode := play.Ranked
	if id, daily := strings.CutSuffix(name, dailySuffix); daily {
		name, mode = id, play.Daily
	}
	game, err := c.Host.Find(name)
	if err != nil {
		return err
	}
	return c.play(game, mode, c.Fresh)
}

// noteCall records when the player was last on. It is not worth troubling them if it fails.
func (c *call) noteCall() {
	if c.account.ID == 0 {
		return
	}
	now := c.Host.Clock().Truncate(time.Second)
	c.account.LastCall = now
	_ = c.Store.Update(func(tx *storage.Tx) error {
		talk.Add(tx, talk.Callers, talk.Line{Player: c.account.ID, Date: now, Text: c.Way})
		_, err := accounts.Change(tx, c.account.ID, func(account *accounts.Account) error {
			account.LastCall = now
			return nil
		})
		return err
	})
}

func (c *call) lobbyEntries() []entry {
	return []entry{
		{key: "d", label: "Daily challenge", do: c.daily},
		{key: "f", label: "Hall of fame", aliases: []string{"fame", "scores"}, do: c.hallOfFame},
		{key: "p", label: "People", aliases: []string{"who"}, do: c.people},
		{key: "n", label: "New game", do: c.startAfresh},
		{key: "s", label: "Settings", do: c.settings},
		{key: "h", label: "Help", do: c.help},
		{key: "q", label: "Quit", aliases: []string{"exit", "bye"}},
	}
}

func (c *call) lobby() error {
	for first := true; ; first = false {
		do, err := c.pickInLobby(first)
		if errors.Is(err, console.ErrLeave) || (err == nil && do == nil) {
			return nil
		}
		if err == nil {
			err = do()
		}
		if err := c.report(err); err != nil {
			return err
		}
	}
}

// pickInLobby draws the lobby and gives what the caller picked, or nil for leaving.
// It returns before that is done, so that a game does not hold the lobby in memory.
func (c *call) pickInLobby(first bool) (func() error, error) {
	entries := c.lobbyEntries()
	menu, choices := menuOf(entries)
	table, latest := c.gameTable()
	if latest != nil {
		entries = append(entries, entry{key: "c", label: "Continue", do: func() error { return c.play(latest, play.Ranked, false) }})
		menu = append(ansi.Menu{{Key: "c", Label: "Continue"}}, menu...)
		choices = append(choices, games.Choice{Key: "c", Label: "Continue"})
	}
	// What is under People can be asked for here too, by its whole word.
	for _, e := range c.peopleEntries() {
		entries = append(entries, entry{key: e.aliases[0], do: e.do})
		choices = append(choices, games.Choice{Key: e.aliases[0], InFull: true, Unlisted: true})
	}
	c.console.Show(append(c.lobbyHead(first), table, menu)...)
	key, err := c.choose(games.Prompt{
		Kind: games.KindChoice, Text: "Your choice:", Choices: append(c.gameChoices(), choices...),
		Help: "Type a game's number or name to play it, or to continue it if it is saved. Every move is saved as you make it.",
	})
	if game := c.gameByKey(key); game != nil {
		return func() error { return c.play(game, play.Ranked, false) }, nil
	}
	for _, e := range entries {
		if e.key == key {
			return e.do, nil
		}
	}
	return nil, err
}

// lobbyHead is the lobby's heading, which the first time carries the news.
func (c *call) lobbyHead(first bool) []ansi.Block {
	heading := ansi.Heading{Title: c.Settings.Name, Aside: ansi.In(ansi.Gain, c.name())}
	if first {
		if headline := c.headline(); headline != nil {
			return []ansi.Block{ansi.Gap{}, heading, headline}
		}
	}
	return []ansi.Block{ansi.Gap{}, heading}
}

// gameTable lists the games, and gives the one to continue: the last to be played of those not over.
func (c *call) gameTable() (block ansi.Block, latest *play.Game) {
	saves := c.unfinished()
	wide, narrow := ansi.Table{Stretch: true}, ansi.Table{Stretch: true}
	wide.Columns, narrow.Columns = []ansi.Column{{Head: "Games"}, {}}, []ansi.Column{{Head: "Games"}}
	for i, game := range c.Host.Games {
		name := ansi.Say("{key:%d} {strong:%s}", i+1, game.Name)
		if game.Edition != "" {
			name = ansi.Say("%s %s", name, game.Edition)
		}
		// A saved game's word takes its tagline's place, as the longest names leave no room for a third column.
		remark, marked := ansi.In(ansi.Dim, game.Tagline), name
		if moved, saved := saves[game.ID]; saved {
			remark, marked = ansi.Say("{gain:continue} {dim:(played %s)}", c.ago(moved)), ansi.Say("%s {gain:*}", name)
			if narrow.Columns[0].Head = "Games (* continue)"; latest == nil || moved.After(saves[latest.ID]) {
				latest = game
			}
		}
		wide.Rows, narrow.Rows = append(wide.Rows, []ansi.Text{name, remark}), append(narrow.Rows, []ansi.Text{marked})
	}
	return ansi.Fit{Wide: []ansi.Block{wide}, Narrow: []ansi.Block{narrow}}, latest
}

// unfinished gives the time of the last move of each game that can be continued.
func (c *call) unfinished() map[string]time.Time {
	moved := map[string]time.Time{}
	for id, session := range c.guestGames {
		if !session.State.Result().Over {
			moved[id] = session.Moved()
		}
	}
	if c.account.ID != 0 {
		// If the saves cannot be read now, opening a game will say why.
		saves, _ := storage.Read(c.Store, func(tx *storage.Tx) (map[string]saves.Save, error) { return saves.Of(tx, c.account.ID), nil })
		for slot, save := range saves {
			if !save.Over {
				moved[slot] = save.Moved
			}
		}
	}
	return moved
}

func (c *call) gameChoices() []games.Choice {
	choices := make([]games.Choice, len(c.Host.Games))
	var family string // the id of a game's first edition
	for i, game := range c.Host.Games {
		choices[i] = games.Choice{Key: strconv.Itoa(i + 1), Label: game.FullName(), Aliases: []string{game.ID, strings.ReplaceAll(game.ID, "-", " ")}}
		if i == 0 || c.Host.Games[i-1].Name != game.Name {
			choices[i].Aliases, family = append(choices[i].Aliases, game.Name), game.ID
		}
		if game.Edition != "" {
			choices[i].Aliases = append(choices[i].Aliases, family+" "+game.Edition)
		}
	}
	return choices
}

func (c *call) gameByKey(key string) *play.Game {
	if number, err := strconv.Atoi(key); err == nil {
		return c.Host.Games[number-1]
	}
	return nil
}

// pickGame asks for one of some of [call.gameChoices]. Enter alone is [console.ErrLeave].
func (c *call) pickGame(choices []games.Choice, text, help string) (*play.Game, error) {
	choices = append(choices, games.Choice{Key: "q", Label: "Back"})
	key, err := c.choose(games.Prompt{Kind: games.KindChoice, Text: text, Help: help, Choices: choices, Default: "q"})
	if game := c.gameByKey(key); game != nil || err != nil {
		return game, err
	}
	return nil, console.ErrLeave
}

func (c *call) startAfresh() error {
	game, err := c.pickGame(c.gameChoices(), "Begin which game anew?", "Type a game's number. Its saved game, if you have one, is given up.")
	if err != nil {
		return err
	}
	if _, saved := c.unfinished()[game.ID]; saved && !game.Shared() {
		c.console.Show(ansi.Say("You have a saved game of {strong:%s}.", game.FullName()))
		if yes, err := c.confirm("Give it up?", "Yes deals a new game in its place. A score that it has earned stays.", "no"); !yes {
			return err
		}
	}
	return c.play(game, play.Ranked, true)
}

func (c *call) gameMenu() ansi.Menu {
	var menu ansi.Menu
	for _, choice := range c.gameChoices() {
		menu = append(menu, ansi.Option{Key: choice.Key, Label: choice.Label})
	}
	return menu
}

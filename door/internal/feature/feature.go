package feature

import (
	"porthole/ansi"
	"porthole/games"
	"porthole/internal/answer"
	"porthole/storage"
)

// Feature is what one part of the door adds to the whole. Any of it may be left out.
type Feature struct {
	// These give a caller's entries in the lobby's menu, under People and under Settings.
	Lobby, People, Settings func(Call) []Entry
	// Doors gives other people's programs, which are listed with the games: Key is a door's id, and Label its name.
	Doors func(Call) []Entry
	// Headline gives words for the top of a call's first lobby, or nil. Unlike an alert they are never cut.
	Headline func(Call) ansi.Text
	// Alerts gives lines for the top of every lobby: what waits for the caller.
	Alerts func(Call) []Alert
	// Typed is offered each line typed in the lobby, tidied. It gives what to do, or nil if the line is not its own.
	Typed func(line string) func(Call) error
	// Aside is Typed for a line that is typed in a game.
	Aside func(line string) func(Call) error
	// Events are acted on, by kind, whichever process posted them. A handler must not wait.
	Events map[string]func(storage.Event)
	// Reloaded is called when a server starts and when its settings are new, and gives what the sysop should know of them.
	Reloaded func() (warnings []string)
	// Close stops what the feature does in the background.
	Close func()
}

// Entry is one line of a menu, or with no label, a key that the screen shows some other way. An entry under People can be asked for in the lobby too, by its first alias.
type Entry struct {
	Key, Label string
	Aliases    []string
	Do         func(Call) error
}

// Alert is a line at the top of the lobby, beside the key that acts on it.
type Alert struct {
	Urgency Urgency
	Key     string
	Text    ansi.Text
	// Do is needed, and Aliases allowed, if the key is not already one of the lobby's.
	Do      func(Call) error
	Aliases []string
}

// Urgency orders alerts.
type Urgency int

// The most urgent comes first.
const (
	OthersWait Urgency = iota
	DoneToYou
	FromSomeone
	Unhurried
	Suggested
)

// Aside gives what a line that was typed in a game asks of the door, or nil if it is the game's.
func (d *Door) Aside(prompt games.Prompt, line string) func(Call) error {
	for _, f := range d.Features {
		if f.Aside != nil && prompt.Kind != games.KindText {
			if do := f.Aside(answer.Tidy(line)); do != nil {
				return do
			}
		}
	}
	return nil
}

// Always offers the same entries to everyone.
func Always(entries ...Entry) func(Call) []Entry { return func(Call) []Entry { return entries } }

// Menu is one of those that features add to.
type Menu int

// The menus.
const (
	Lobby Menu = iota
	People
	Settings
	Doors
)

// Entries gathers every feature's entries in a menu.
func (d *Door) Entries(c Call, menu Menu) (entries []Entry) {
	for _, f := range d.Features {
		if offer := [...]func(Call) []Entry{Lobby: f.Lobby, People: f.People, Settings: f.Settings, Doors: f.Doors}[menu]; offer != nil {
			entries = append(entries, offer(c)...)
		}
	}
	return entries
}

package games

import (
	"iter"
	"time"

	"porthole/ansi"
)

// SharedGame is a game whose players share one world. Its states are made by Join,
// not New, and each of its moves carries the [World] and runs inside the transaction
// that stores it. What a refusal or a mere look wrote to the world is undone.
// Its scores enter the hall of fame through [World.Award], and have no replay.
type SharedGame interface {
	Game
	// Join is called whenever a player enters or types "look", with the saved state or nil.
	// It catches up with the time that has passed, and always gives a next state.
	Join(saved State, world *World) (Outcome, error)
	// Survey describes the world to the sysop.
	Survey(world *World) ([]ansi.Block, error)
	// Restart ends the season now, at the sysop's word, and begins another.
	Restart(world *World) error
}

// Configurable is a [SharedGame] with settings of its own. They go in the table of the
// settings file that is named by the game's id, beside those of its [Schedule].
type Configurable interface {
	// Settings gives a pointer to a new struct that holds the defaults, with a `toml:"name"` tag on each field.
	// A field's type can check its value by being an [encoding.TextUnmarshaler].
	Settings() any
}

// WorldChecker is a [SharedGame] whose world is covered by `porthole check`.
type WorldChecker interface {
	// CheckWorld says what is wrong with the records, if anything. It must not change them.
	CheckWorld(records Records) error
}

// PlayerForgetter is a [SharedGame] that keeps something of its players in its world.
type PlayerForgetter interface {
	// ForgetPlayer removes the world's Player, whose account is being deleted.
	ForgetPlayer(world *World) error
}

// Timekeeper is a [SharedGame] in which things happen while nobody plays.
type Timekeeper interface {
	// Tick brings the world up to its Now, with no Player, and gives when it next needs that. It may be called
	// any number of times, by any process, or never: a move must still catch up by itself.
	Tick(world *World) (next time.Time, err error)
}

// Reminding is a [SharedGame] that tells the lobby what waits for a player.
type Reminding interface {
	// Reminders gives a line or two, the most pressing first, for one who has a saved state. It must not change the world.
	Reminders(saved State, world *World) []Reminder
}

// Divided is a [SharedGame] with more than one set of rules, whose scores are not to be compared.
type Divided interface {
	// Divisions are the leaderboards that it has beside its first, the newest last.
	Divisions() []Division
}

// Division is a leaderboard of a [Divided] game.
type Division struct {
	ID   string // lower-case letters, other than "bots" and "daily": it never changes
	Name string
}

// Secretive is a [State] of a [SharedGame] whose view shows what other players must not know.
type Secretive interface {
	// PublicView is shown to watchers in place of the view.
	PublicView() []ansi.Block
}

// Reminder is a line of the lobby, beside the key that enters the game.
type Reminder struct {
	Text ansi.Text // best within 70 characters: "Mara raided you last night."
	// Urgent is for what another player did, or what will be lost by waiting.
	Urgent bool
}

// World is all that a move of a [SharedGame] may know and change beyond its own state.
type World struct {
	Now      time.Time // in the sysop's time zone; the clock may have been set back
	Player   Player    // who moves; empty for the sysop
	Schedule Schedule
	Seed     Seed // fresh each time, for dealing a new world
	Records  Records
	// Find gives the player with an ID, under the name that they have now, unless their account has gone.
	Find func(id string) (Player, bool)
	// Award enters any player's result in the hall of fame.
	Award func(Player, Result)
	// AwardIn is Award for one of a [Divided] game's divisions, by its ID.
	AwardIn func(division string, player Player, result Result)
	// Tell adds up to 200 characters to a player's news. They follow the name of the player whom they are
	// about, as in "bought your Steel.", or with the empty Player, stand alone.
	Tell func(to, about Player, news string)
	// Hears reports whether one player may be shown what another has typed, by mutes, bans and the sysop's word on talk.
	// With the empty Player as the reader, it asks whether anyone may.
	Hears func(reader, writer Player) bool
	// Honour gives a player a trophy for their career, once for each name: "Season 3 champion", and a line on how it was won.
	Honour func(player Player, name, story string)
	// Beat adds to two players' record against each other.
	Beat func(winner, loser Player)
	// Announce sends a line to the sysop's webhook, if there is one.
	Announce func(news string)
	// Settings is what a [Configurable] game's Settings gave, as the sysop has filled it in. It must not be changed.
	Settings any
}

// Player is someone who plays a shared game. The ID outlasts a change of name.
type Player struct {
	ID   string
	Name string
}

// Schedule is the pace that the sysop has set.
type Schedule struct {
	SeasonDays  int
	TurnsADay   int
	CatchUpADay int // how many missed turns may be added to a day's
}

// Records is a shared game's own store. Keys are not empty. A value is good only
// until the move ends, and must not be changed in place.
type Records interface {
	Get(key string) []byte // nil if there is none
	Put(key string, value []byte)
	Delete(key string)
	// Scan gives the records whose keys start with a prefix, in order of key.
	// Records must not be put or deleted until it ends.
	Scan(prefix string) iter.Seq2[string, []byte]
}

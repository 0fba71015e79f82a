// Package feature is all that a feature of the door knows of the rest: a call, the door that it is on, and how to add to them.
package feature

import (
	"errors"
	"net/netip"
	"time"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/presence"
	"porthole/storage"
)

// ErrGone says that the call is over: the caller hung up, or was hung up on.
var ErrGone = errors.New("the call has ended")

// Call is one person's connection. Only its own goroutine may use it, but for Notify and Presence.
type Call interface {
	// Caller is what the way in knew of it.
	Caller() *Caller
	// Player is the caller's account, which for a guest has the number 0, and Name how others see them.
	Player() accounts.Account
	Name() string
	// Become makes the call a player's, or with the zero account, a guest's. The account must be the copy that
	// the caller was checked against: if what they proved no longer holds, the error is an [accounts.Revoked].
	Become(account accounts.Account) error
	// Update is how a feature writes as the caller. The change runs in a transaction that has first verified that
	// the call is still the player's. If it is not, the call is ended and the error is [ErrGone]. A guest's always runs.
	Update(change func(*storage.Tx) error) error
	// ChangeAccount edits the account as it is stored now. A guest's lasts for the call.
	ChangeAccount(edit func(*accounts.Account) error) error

	// These are as a [console.Console] has them. Ask gives [ErrGone] for a hang-up, and asks again after a line that is too long.
	Show(blocks ...ansi.Block)
	ShowView(view []ansi.Block)
	ShowPoster(poster *console.Poster, linger bool)
	Ask(question console.Question) (string, error)
	Notify(notice *console.Poster)
	Display() console.Display

	// TakeOver gives the screen to a program, as a [console.Takeover] does. Meanwhile notify, which must not wait, is given each notice.
	TakeOver(watching bool, notify func(*console.Poster)) (console.Canvas, error)

	// Pace counts work as so many more lines, and waits if they come too fast. Ask counts its own.
	Pace(lines int)

	// Await waits, without reading, to be woken or for a deadline, if that is set. It is not idling. The error is [ErrGone] or nil.
	Await(wake <-chan struct{}, deadline time.Time) error

	// Presence is what others are told of the call, and Describe changes it.
	Presence() presence.Call
	Describe(edit func(*presence.Call))
	// SetTable says which table the call is at, by the code that would bring it back, or "" for none. Others are not told.
	SetTable(code string)
	// Explain words an error for the caller. What is the server's own trouble goes to the log in full.
	Explain(err error) ansi.Text
	// Log notes something that the caller did.
	Log(message string, details ...any)
	// Values is where [Own] keeps things.
	Values() map[any]any
}

// Own gives a call's one value of a type, in which a feature keeps what lasts as long as the call.
func Own[T any](c Call) *T {
	key := (*T)(nil)
	if c.Values()[key] == nil {
		c.Values()[key] = new(T)
	}
	return c.Values()[key].(*T)
}

// DailySuffix follows a game's id to mean its daily challenge.
const DailySuffix = "/daily"

// JoinPrefix comes before a table's code, in place of a game's id.
const JoinPrefix = "join "

// Caller is what a way in knows of a call.
type Caller struct {
	Way     string     // "ssh", "telnet": for the log and the list of who is on
	Address netip.Addr // unset for a call that came by no network
	// InTheClear says that others on the network could read a password.
	InTheClear bool

	// Account is who the caller has proved to be, as it was stored when they did. If it is nil, and Guest is not set, they log in on the screen.
	Account *accounts.Account
	Guest   bool
	// Handle is taken as the first answer to the Handle prompt.
	Handle string
	// Key is an SSH key that the caller has proved to hold. A new handle is registered to it.
	Key string

	// Game is played at once; "/daily" after its id asks for today's challenge, and "join CODE" for a table. With OnlyGame, leaving it ends the call.
	Game     string
	OnlyGame bool
	// Returning says that Game is where the caller was cut off, and is only to be resumed.
	Returning bool
	Fresh     bool        // deal a new game, even if one is saved
	Practice  *games.Seed // deal this game, unranked

	// Seats, if set, opens a table of the game that starts when so many people are seated, with TurnTime for each round if that is set.
	Seats    int
	TurnTime time.Duration
	// Page is the address of a browser's own page, for links that it may send to friends.
	Page string

	// Gone, if set, is closed when the line drops, for a call that is not reading.
	Gone <-chan struct{}
	// Deadline, if set, is when the caller's time runs out.
	Deadline time.Time
	// NeverIdle lifts the idle limit, for someone at the machine itself.
	NeverIdle bool
	// IdleTime, if set, takes the place of the server's idle limit.
	IdleTime *config.Duration
	// Replaces ends the player's earlier calls by the same way, on which a hang-up may never be reported.
	Replaces bool

	// Whereabouts, if set, is told before each prompt who the caller is by then, and which saved game they are in, if any.
	Whereabouts func(account accounts.Account, game string)
	// Ending, if set, is told before the last word goes out whether it was the server's closing that cut the call off.
	Ending func(cutOff bool)
}

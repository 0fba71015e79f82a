package play

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/internal/watch"
	"porthole/storage"
)

// MostWatchers is how many may watch one game.
const MostWatchers = 250

// Frame is what another process needs to draw a moment of a game. Games are pure, so
// a move is the state before it and the answer. It holds the seed: only [Game.Draw] may be shown.
type Frame struct {
	Rules    int             `json:"rules"`
	Format   int             `json:"format"`
	Snapshot json.RawMessage `json:"snapshot"`
	// Typed is nil if the snapshot is just to be viewed.
	Typed *string `json:"typed,omitempty"`
	// Watcher is set on the frame that begins a watch.
	Watcher watch.Watcher `json:"watcher,omitzero"`
}

// Draw gives what a watcher sees of a frame.
func (g *Game) Draw(frame Frame) (blocks []ansi.Block, err error) {
	defer asError(&err)
	if frame.Typed != nil && frame.Rules != g.Rules {
		return nil, ErrOtherRules
	}
	state, err := g.rules.Load(frame.Format, frame.Snapshot)
	if err != nil {
		return nil, err
	}
	if secretive, ok := state.(games.Secretive); ok {
		return append([]ansi.Block{ansi.Gap{}}, stills(secretive.PublicView())...), nil
	}
	if frame.Typed == nil {
		return append([]ansi.Block{ansi.Gap{}}, stills(state.View())...), nil
	}
	step, err := retake(state, *frame.Typed)
	return append([]ansi.Block{step.Asked()}, stills(step.Blocks)...), err
}

// stills puts each animation's last picture in its place. A frame is a game's own code,
// which must run here, where a panic is contained, and not on a watcher's terminal.
func stills(blocks []ansi.Block) []ansi.Block {
	blocks = slices.Clone(blocks)
	for i, block := range blocks {
		switch block := block.(type) {
		case ansi.Animation:
			blocks[i] = block.Frame(block.Frames - 1)
		case ansi.Fit:
			blocks[i] = ansi.Fit{Wide: stills(block.Wide), Narrow: stills(block.Narrow)}
		case ansi.Linked:
			blocks[i] = stills([]ansi.Block{block.Block})[0]
		case ansi.Panel:
			blocks[i] = ansi.Panel{Title: block.Title, Blocks: stills(block.Blocks)}
		case ansi.Beside:
			blocks[i] = ansi.Beside{Left: stills(block.Left), Right: stills(block.Right), LeftWidth: block.LeftWidth}
		}
	}
	return blocks
}

func (g *Game) post(tx *storage.Tx, kind string, player accounts.PlayerID, frame Frame) {
	frame.Rules = g.Rules
	records.Post(tx, storage.Event{Kind: kind, Owner: uint64(player), Text: g.ID}, frame)
}

// broadcast posts a move if the game is watched, and gives the watchers' names. Only the slot of
// ordinary play ever has an audience. With no answer, it is the state in the save that is shown.
func (s *Session) broadcast(tx *storage.Tx, save *saves.Save, typed *string) []string {
	watchers := watch.AudienceOf(tx, s.who.Player, s.Game.Slot(s.who.Mode)).Names
	if len(watchers) == 0 {
		return nil
	}
	frame := Frame{Format: save.Format, Snapshot: save.Snapshot, Typed: typed}
	if typed != nil {
		var err error
		frame.Snapshot, err = s.State.Marshal()
		tx.Fail(err)
	}
	s.Game.post(tx, watch.Moved, s.who.Player, frame)
	return watchers
}

// Watch adds a watcher to a player's ordinary game, and posts the frame that the watcher begins from.
func (h *Host) Watch(by accounts.Proof, player accounts.PlayerID, game *Game, watcher watch.Watcher) error {
	return by.Update(h.Store, func(tx *storage.Tx) error {
		account, err := accounts.Get(tx, player)
		if err != nil {
			return err
		}
		audience := watch.AudienceOf(tx, player, game.ID)
		save, err := saves.Get(tx, player, game.Slot(Ranked))
		switch {
		case account.Private:
			return games.Refuse("%s prefers not to be watched.", account.Name())
		case len(audience.Names) >= MostWatchers:
			return games.Refuse("%s has %d watchers, which is the most. Try again later.", account.Name(), MostWatchers)
		case errors.Is(err, records.ErrNotFound):
			return games.Refuse("%s has not begun yet. Try again in a moment.", account.Name())
		case err != nil:
			return err
		}
		watch.PutAudience(tx, player, game.ID, watch.Audience{Names: append(audience.Names, watcher.Name), Joined: h.Clock()})
		game.post(tx, watch.Joined, player, Frame{Format: save.Format, Snapshot: save.Snapshot, Watcher: watcher})
		return nil
	})
}

// Unwatch takes a watcher away.
func (h *Host) Unwatch(player accounts.PlayerID, game *Game, name string) error {
	return h.Store.Update(func(tx *storage.Tx) error {
		audience := watch.AudienceOf(tx, player, game.ID)
		if at := slices.Index(audience.Names, name); at >= 0 {
			audience.Names = slices.Delete(audience.Names, at, at+1)
			watch.PutAudience(tx, player, game.ID, audience)
		}
		return nil
	})
}

// settlingTime is longer than any process takes to list a new watcher among those who are on.
const settlingTime = 5 * time.Second

// Recount drops from an audience whoever is not among those found to be watching, as the killed cannot say that they leave.
// It gives who is left.
func (h *Host) Recount(player accounts.PlayerID, game *Game, found []string) (left []string, err error) {
	err = h.Store.Update(func(tx *storage.Tx) error {
		audience := watch.AudienceOf(tx, player, game.ID)
		if h.Clock().Sub(audience.Joined).Abs() > settlingTime {
			audience.Names = slices.DeleteFunc(audience.Names, func(name string) bool {
				at := slices.Index(found, name)
				if at >= 0 {
					found = slices.Concat(found[:at], found[at+1:])
				}
				return at < 0
			})
			watch.PutAudience(tx, player, game.ID, audience)
		}
		left = audience.Names
		return nil
	})
	return left, err
}

// Dismiss sends away those who watch any of these games of a player's.
func Dismiss(tx *storage.Tx, player accounts.PlayerID, watched ...*Game) {
	for _, game := range watched {
		if len(watch.AudienceOf(tx, player, game.ID).Names) > 0 {
			watch.PutAudience(tx, player, game.ID, watch.Audience{})
			tx.Post(storage.Event{Kind: watch.Dismissed, Owner: uint64(player), Text: game.ID})
		}
	}
}

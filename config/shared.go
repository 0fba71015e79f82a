package config

import (
	"strings"

	"github.com/BurntSushi/toml"

	"porthole/games"
)

// SharedGame is the table of a game whose players share a world, such as [league].
type SharedGame struct {
	SeasonDays  Count `toml:"season_days"`
	TurnsADay   Count `toml:"turns_a_day"`
	CatchUpADay Count `toml:"catch_up_a_day"`
	AllowJSON   bool  `toml:"allow_json"`
	// Own is the rest of the table, for a [games.Configurable] game.
	Own any `toml:"-"`
}

// SharedGame gives a game's table, or the defaults.
func (s *Settings) SharedGame(id string) SharedGame {
	if table, found := s.Shared[id]; found {
		return table
	}
	return SharedGame{SeasonDays: 28, TurnsADay: 3, CatchUpADay: 6}
}

// readShared reads each shared game's table, and gives the keys that they account for.
func (s *Settings) readShared(text string, offered []games.Game) (taken map[string]bool, err error) {
	var tables map[string]toml.Primitive
	meta, err := toml.Decode(text, &tables)
	s.Shared, taken = map[string]SharedGame{}, map[string]bool{}
	for _, game := range offered {
		if _, shared := game.(games.SharedGame); !shared || err != nil {
			continue
		}
		id := game.Info().ID
		table := s.SharedGame(id)
		if configurable, ok := game.(games.Configurable); ok {
			table.Own = configurable.Settings()
		}
		for name, written := range tables {
			if strings.EqualFold(name, id) && err == nil {
				taken[toml.Key{name}.String()], err = true, table.read(&meta, written, id)
			}
		}
		s.Shared[id] = table
	}
	for _, key := range meta.Keys() {
		taken[key.String()] = taken[key[:1].String()]
	}
	for _, key := range meta.Undecoded() {
		delete(taken, key.String())
	}
	return taken, err
}

func (g *SharedGame) read(meta *toml.MetaData, written toml.Primitive, id string) error {
	err := meta.PrimitiveDecode(written, g)
	if err == nil && g.Own != nil {
		err = meta.PrimitiveDecode(written, g.Own)
	}
	switch {
	case err != nil:
		return err
	case g.SeasonDays < 1 || g.SeasonDays > 365:
		return wrong("a season must last 1 to 365 days", id, "season_days")
	case g.TurnsADay < 1 || g.TurnsADay > 24:
		return wrong("there must be 1 to 24 turns a day", id, "turns_a_day")
	}
	return nil
}

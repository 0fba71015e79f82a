package config

// Door is how `porthole door` behaves behind a board.
type Door struct {
	// IdleTime, if set, takes the place of [Limits.IdleTime].
	IdleTime *Duration `toml:"idle_time"`
	Pause    Duration  `toml:"pause"`
}

// Bulletins are files that hold the hall of fame, for a board to show.
type Bulletins struct {
	ANSI string `toml:"ansi"`
	Text string `toml:"text"`
	Top  Count  `toml:"top"`
}

func (b Bulletins) check() error {
	switch {
	case b.Top < 1 || b.Top > 100:
		return wrong("a bulletin lists 1 to 100 players of each game", "bulletins", "top")
	case b.Text != "" && b.Text == b.ANSI:
		return wrong("the two bulletins need a file each", "bulletins", "text")
	}
	return nil
}

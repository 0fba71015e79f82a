package config

// Keep is how many days each kind of record is kept. 0 is for ever.
type Keep struct {
	DayLeaderboards   Count `toml:"daily_boards_days"`
	MonthLeaderboards Count `toml:"monthly_boards_days"`
	Journals          Count `toml:"unfinished_journals_days"`
	AbsentPlayers     Count `toml:"absent_players_days"`
	DamagedSaves      Count `toml:"damaged_saves_days"`
	Invites           Count `toml:"invites_days"`
	Mail              Count `toml:"mail_days"`
	OldFormats        Count `toml:"old_formats_days"`
}

var defaultKeep = Keep{DayLeaderboards: 90, MonthLeaderboards: 1100, Journals: 365, AbsentPlayers: 1830, DamagedSaves: 365, Invites: 90, Mail: 90, OldFormats: 30}

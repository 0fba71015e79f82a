// Package schema lists every kind of record in a Porthole's data file, and the migrations from older formats.
package schema

import (
	"slices"
	"time"

	"porthole/config"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/calendar"

	"porthole/internal/announce"
	"porthole/internal/careers"
	"porthole/internal/fame"
	"porthole/internal/mail"
	"porthole/internal/play"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/internal/tables"
	"porthole/internal/talk"
	"porthole/internal/watch"
	"porthole/storage"
)

// New describes the data of a Porthole with these settings and games.
func New(settings *config.Settings, offered []games.Game) storage.Schema {
	keep, host := settings.Keep, play.NewHost(nil, settings, nil, offered)
	return storage.Schema{
		Kinds: slices.Concat(
			accounts.Kinds(keep, releaseAbsent(keep)),
			host.Kinds(),
			tables.Keeper{Host: host}.Kinds(),
			fame.Kinds(keep),
			careers.Kinds(),
			calendar.Kinds(),
			talk.Kinds(),
			mail.Kinds(keep),
			announce.Kinds(),
			watch.Kinds(),
		),
		Migrations:  []func(*storage.Tx) error{toFormat2},
		KeepOldDays: int(keep.OldFormats),
	}
}

// Default is [New] for the default settings.
func Default(offered ...games.Game) storage.Schema { return New(new(config.Default()), offered) }

// releaseAbsent lets go of the games of someone who has not called for long, unless they have
// moved since as a program or sit at a table, and of the account too unless a score or a ban hangs on it.
func releaseAbsent(keep config.Keep) func(*storage.Tx, accounts.Account, time.Time) error {
	return func(tx *storage.Tx, account accounts.Account, today time.Time) error {
		if tables.Lists(tx, account.ID) {
			return nil
		}
		for _, save := range saves.Of(tx, account.ID) {
			if !records.Outlived(save.Moved, keep.AbsentPlayers, today) {
				return nil
			}
		}
		if account.Banned || fame.Lists(tx, account.ID) {
			saves.DeleteAll(tx, account.ID)
			return nil
		}
		return accounts.Delete(tx, account.ID)
	}
}

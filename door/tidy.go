package door

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/nodes"
	"porthole/internal/presence"
	"porthole/internal/records"
	"porthole/storage"
)

// keepTidy lets old records go in the background, until stop is called. It waits a
// little first, so that a door's first prompt never does.
func keepTidy(store *storage.Store, settings *config.Settings, log *slog.Logger) (stop func()) {
	const firstWait, laterWaits = 3 * time.Second, time.Hour
	var file string
	if _, err := os.Stat(settings.File); err == nil {
		file, _ = filepath.Abs(settings.File)
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		for wait := firstWait; ; wait = laterWaits {
			select {
			case <-ctx.Done():
				return
			case <-time.After(wait):
			}
			presence.RemoveStrays(settings.DataDir, time.Now())
			if err := removeHomes(store, settings.DataDir); err != nil {
				log.Warn("cannot remove a deleted player's folder at a door", "cause", err)
			}
			if err := store.Tidy(ctx, file, time.Now()); err != nil {
				log.Warn("cannot let old records go", "cause", err)
			}
		}
	}()
	return func() {
		cancel()
		<-done
	}
}

// removeHomes clears up after deleted players. A number that this data has never given out is left alone: it may be an older backup.
func removeHomes(store *storage.Store, dataDir string) error {
	return nodes.RemoveHomes(dataDir, func(player accounts.PlayerID) bool {
		gone, _ := storage.Read(store, func(tx *storage.Tx) (bool, error) {
			_, err := accounts.Get(tx, player)
			return errors.Is(err, records.ErrNotFound) && uint64(player) <= tx.Last(accounts.Bucket), nil
		})
		return gone
	})
}

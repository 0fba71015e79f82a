package door

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"porthole/config"
	"porthole/storage"
)

// keepTidy lets old records go in the background, until stop is called. It waits a
// little first, so that a door's first prompt never does.
func keepTidy(store *storage.Store, settings *config.Settings, log *slog.Logger) (stop func()) {
	const firstWait, laterWaits = 3 * time.Second, time.Hour
	keep := storage.Retention{
		DayBoards: int(settings.Keep.DayBoards), MonthBoards: int(settings.Keep.MonthBoards), Journals: int(settings.Keep.Journals),
		AbsentPlayers: int(settings.Keep.AbsentPlayers), DamagedSaves: int(settings.Keep.DamagedSaves), Invites: int(settings.Keep.Invites),
	}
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
			if err := store.Tidy(ctx, keep, file, time.Now()); err != nil {
				log.Warn("cannot let old records go", "cause", err)
			}
		}
	}()
	return func() {
		cancel()
		<-done
	}
}

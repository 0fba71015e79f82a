package door

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"porthole/config"
	"porthole/internal/presence"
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

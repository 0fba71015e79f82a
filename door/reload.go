package door

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"porthole/config"
	"porthole/internal/presence"
	"porthole/internal/reload"
	"porthole/storage"
)

// ReloadWhenAsked takes new settings from read on each signal, and for each `porthole reload`, until stop is called.
// No call is dropped. Settings that cannot be read change nothing, and those that need a restart stay as they were.
func (d *Door) ReloadWhenAsked(signals <-chan os.Signal, read func() (*config.Settings, error)) (stop func()) {
	unmark, err := presence.MarkServing(d.server.Settings().DataDir)
	if err != nil {
		d.server.Log.Warn("porthole reload may not find this server", "cause", err, "cure", "send it SIGHUP instead")
	}
	r := reloader{Door: d, read: read}
	r.noteFile()
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		for {
			select {
			case <-ctx.Done():
				return
			case <-signals:
				r.reload()
			case request := <-d.server.Reloads:
				r.answer(request)
			}
		}
	}()
	return func() {
		cancel()
		<-done
		unmark()
	}
}

type reloader struct {
	*Door
	read func() (*config.Settings, error)
	// hadFile keeps a file that has gone from passing for the defaults, which would let everyone in.
	hadFile bool
}

func (r *reloader) noteFile() {
	_, err := os.Stat(r.server.Settings().File)
	r.hadFile = err == nil
}

func (r *reloader) answer(request storage.Event) {
	if err := reload.Answer(r.server.Store, request, r.reload()); err != nil {
		r.server.Log.Warn("porthole reload not answered", "cause", err)
	}
}

func (r *reloader) reload() (outcome reload.Outcome) {
	log, running := r.server.Log, r.server.Settings()
	outcome.File, _ = filepath.Abs(running.File)
	next, err := r.readChecked()
	if err != nil {
		outcome.Failure = err.Error()
		log.Error("settings not reloaded", "cause", err, "cure", "mend the file and reload again; until then nothing changes")
		return outcome
	}
	if outcome.NeedRestart = reload.KeepFixed(next, running); len(outcome.NeedRestart) > 0 {
		log.Warn("settings need a restart", "settings", strings.Join(outcome.NeedRestart, ", "))
	}
	r.server.Host.SetSettings(next)
	r.noteFile()
	outcome.Warnings = r.tellFeatures()
	r.bulletins.Rewrite()
	log.Info("settings reloaded", "file", outcome.File)
	return outcome
}

// tellFeatures has them take up the settings in force. They log their warnings themselves.
func (d *Door) tellFeatures() (warnings []string) {
	for _, f := range d.server.Features {
		if f.Reloaded != nil {
			warnings = append(warnings, f.Reloaded()...)
		}
	}
	return warnings
}

func (r *reloader) readChecked() (*config.Settings, error) {
	running := r.server.Settings()
	if _, err := os.Stat(running.File); err != nil && r.hadFile {
		return nil, fmt.Errorf("read the settings: %w; put the file back, or for the defaults, an empty one", err)
	}
	next, err := r.read()
	if err == nil && running.Listen.RLogin != "" {
		err = checkBoardNames(next)
	}
	return next, err
}

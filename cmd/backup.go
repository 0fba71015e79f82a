package cmd

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"porthole/config"
	"porthole/internal/files"
	"porthole/internal/schema"
	"porthole/storage"
)

type backupCommand struct {
	File string `arg:"" help:"Where to write it. An earlier backup of that name is replaced."`
}

func (*backupCommand) Help() string {
	return "The file holds the host keys and password hashes, so keep it private.\n\nExample:\n\n\tporthole backup porthole-backup.tar.gz"
}

func (c *backupCommand) Run(g *globals) error {
	return tidily(func(ctx context.Context) error { return c.backUp(ctx, g) })
}

func (c *backupCommand) backUp(ctx context.Context, g *globals) error {
	return g.withData(func(store *storage.Store, settings *config.Settings) error {
		data, err := store.Copy()
		if err != nil {
			return err
		}
		defer data.Discard()
		// Checked first, so that a damaged file never takes the place of a good backup.
		report, err := schema.Check(data)
		if err == nil {
			err = store.Backup(ctx, data, c.File)
		}
		if err != nil {
			return err
		}
		fmt.Printf("Backed up %s to %s.\n", contents(report), c.File)
		if file, _ := filepath.Abs(settings.File); file != filepath.Join(settings.DataDir, files.Settings) {
			fmt.Fprintf(os.Stderr, "Note: %s is not the data folder's own settings file, so it is not in the backup.\n", file)
		}
		warnOfProblems(report)
		return nil
	})
}

type restoreCommand struct {
	File string `arg:"" help:"A file that backup wrote."`
}

func (*restoreCommand) Help() string {
	return "Stop the server first. What is replaced is kept in the data folder.\n\nExample:\n\n\tporthole restore porthole-backup.tar.gz"
}

func (c *restoreCommand) Run(g *globals) error {
	return tidily(func(ctx context.Context) error { return c.restore(ctx, g) })
}

func (c *restoreCommand) restore(ctx context.Context, g *globals) error {
	// With --data the settings are not needed, and they may be what is damaged.
	folder := g.Data
	if folder == "" {
		settings, err := g.settings()
		if err != nil {
			return fmt.Errorf("%w; to restore all the same, name the data folder with --data", err)
		}
		folder = settings.DataDir
	}
	data, err := storage.Unpack(ctx, c.File, schema.Default(g.games...))
	if err != nil {
		return err
	}
	defer data.Discard()
	report, err := schema.Check(data)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	kept, err := data.Restore(filepath.Clean(folder), time.Now())
	if err != nil {
		return err
	}
	fmt.Printf("Restored %s to %s.\n", contents(report), folder)
	if kept != "" {
		fmt.Printf("What was there is in %s. Delete it when you are sure.\n", kept)
	}
	warnOfProblems(report)
	return nil
}

func warnOfProblems(report schema.Report) {
	if len(report.Problems) > 0 {
		fmt.Fprintf(os.Stderr, "Note: the data has %s, which `porthole check` lists.\n", problems(report))
	}
}

package cmd

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/config"
	"porthole/internal/schema"
	"porthole/storage"
)

// mostProblems is how many a check prints.
const mostProblems = 50

type checkCommand struct {
	File   string `arg:"" optional:"" help:"A backup to check, in place of the data folder."`
	Export string `placeholder:"DIR" help:"Write the saves that were set aside as damaged to this folder."`
}

func (*checkCommand) Help() string {
	return "Examples:\n\n\tporthole check\n\tporthole check --export damaged"
}

func (c *checkCommand) Run(g *globals) error {
	return tidily(func(ctx context.Context) error { return c.check(ctx, g) })
}

func (c *checkCommand) check(ctx context.Context, g *globals) (err error) {
	var data *storage.Copy
	if c.File != "" {
		data, err = storage.Unpack(ctx, c.File, schema.Default(g.games...))
	} else {
		err = g.withData(func(store *storage.Store, _ *config.Settings) (err error) {
			data, err = store.Copy()
			return err
		})
	}
	if err != nil {
		return err
	}
	defer data.Discard()
	report, err := schema.Check(data)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	if err := c.listDamaged(report.Damaged); err != nil {
		return err
	}
	if slices.ContainsFunc(report.Damaged, schema.NamedDamage.Taken) {
		fmt.Println("`porthole recover` puts back those that load now.")
	}
	if report.LooseJournals > 0 {
		fmt.Printf("Left over from saves that could not be read: %s.\n", ansi.Count(int64(report.LooseJournals), "journal", "journals"))
	}
	for _, problem := range report.Problems[:min(len(report.Problems), mostProblems)] {
		fmt.Println("Problem:", printable(problem))
	}
	if len(report.Problems) > 0 {
		return fmt.Errorf("found %s among %s. A bad save affects that game alone, and is set aside when its player next opens it; "+
			"for anything else, bring a backup back with `porthole restore FILE`", problems(report), contents(report))
	}
	fmt.Printf("All is well: %s.\n", contents(report))
	return nil
}

func contents(report schema.Report) string {
	return fmt.Sprintf("%s, %s and %s", ansi.Count(int64(report.Accounts), "account", "accounts"),
		ansi.Count(int64(report.Saves), "save", "saves"), ansi.Count(int64(report.Scores), "score", "scores"))
}

func problems(report schema.Report) string {
	return ansi.Count(int64(len(report.Problems)), "problem", "problems")
}

var unsafeInFileName = regexp.MustCompile(`[^A-Za-z0-9-]+`)

func (c *checkCommand) listDamaged(saves []schema.NamedDamage) error {
	if c.Export != "" && len(saves) == 0 {
		fmt.Println("No saves have been set aside, so there is nothing to export.")
	}
	copies := map[string]int{}
	for _, save := range saves {
		cause, _, _ := strings.Cut(save.Cause, "\n")
		fmt.Println(printable(fmt.Sprintf("Set aside on %s: %s's save of %s (%s)", save.Date.Format(time.DateOnly), save.Name, save.Slot, cause)))
		if c.Export == "" {
			continue
		}
		name := unsafeInFileName.ReplaceAllString(fmt.Sprintf("%d-%s-%s", save.Player, save.Name, save.Slot), "-")
		if copies[name]++; copies[name] > 1 {
			name += fmt.Sprint(".", copies[name])
		}
		file := filepath.Join(c.Export, name+".jsonl")
		err := os.MkdirAll(c.Export, 0o700)
		if err == nil {
			err = os.WriteFile(file, save.Text(), 0o600)
		}
		if err != nil {
			return fmt.Errorf("export a save: %w; choose another folder with --export", err)
		}
		fmt.Println("  written to", file)
	}
	return nil
}

package cmd

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"golang.org/x/term"

	"porthole/config"
	"porthole/internal/play"
	"porthole/storage"
)

// withData runs a command on a data folder that must be there already.
func (g *globals) withData(command func(*storage.Store, *config.Settings) error) error {
	return g.withStore(storage.OpenExisting, command)
}

// changeData is withData for a command that may change the hall of fame.
func (g *globals) changeData(command func(*storage.Store) error) error {
	return g.withData(func(store *storage.Store, settings *config.Settings) error {
		return g.withBulletins(store, settings, func(*play.Host) error { return command(store) })
	})
}

// orNothing lets a folder that has never been used pass for an empty one, with a warning in case it was mistyped.
func orNothing(err error) error {
	if errors.Is(err, storage.ErrNoData) {
		fmt.Fprintln(os.Stderr, "Note:", err)
		return nil
	}
	return err
}

// listing is how a command prints a list.
type listing struct {
	JSON bool `name:"json" help:"Print a JSON array, for programs."`
}

// printList prints one line for each item under tab-separated heads, or says that there are none.
func printList[T any](as listing, items []T, none, heads string, cells func(T) []string) error {
	if as.JSON {
		return json.NewEncoder(os.Stdout).Encode(append([]T{}, items...))
	}
	if len(items) == 0 {
		_, err := fmt.Println(none)
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, heads)
	for _, item := range items {
		row := cells(item)
		for i := range row {
			row[i] = printable(row[i])
		}
		fmt.Fprintln(table, strings.TrimRight(strings.Join(row, "\t"), "\t"))
	}
	return errors.Join(table.Flush(), out.Flush())
}

// printable keeps stored text from acting on the sysop's terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return '?'
	}, text)
}

func dateText(date time.Time, settings *config.Settings) string {
	return date.In(settings.TimeZone.Location).Format(time.DateOnly)
}

// consent is for a command that cannot be undone. Only a person at a terminal is asked.
type consent struct {
	Yes bool `short:"y" help:"Do not ask first."`
}

func (c consent) ask(question string) error {
	if c.Yes || !term.IsTerminal(int(os.Stdin.Fd())) {
		return nil
	}
	fmt.Fprintf(os.Stderr, "%s [y/N] ", question)
	line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	if line = strings.ToLower(strings.TrimSpace(line)); line != "y" && line != "yes" {
		return errors.New("nothing has changed")
	}
	return nil
}

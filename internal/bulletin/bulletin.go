// Package bulletin keeps the hall of fame in files that a board shows to its callers.
package bulletin

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/internal/fame"
	"porthole/internal/files"
	"porthole/internal/play"
	"porthole/internal/render"
	"porthole/storage"
)

// eachGame in a path asks for a file for each game, and stands for its id.
const eachGame = "{game}"

// readable lets a board that runs as another user show the files.
const readable = 0o664

// rest is the least time between two rewritings, so that a run of scores shares one.
const rest = time.Second

// Writer rewrites the bulletins that the settings name.
type Writer struct {
	host *play.Host
	log  *slog.Logger
}

// New makes a writer.
func New(host *play.Host, log *slog.Logger) *Writer {
	return &Writer{host: host, log: log}
}

// Keep rewrites the bulletins now, and again after this process changes the hall of fame, until stop is called.
// That is done in the background, so that no move waits for a file.
func (w *Writer) Keep() (stop func()) {
	changed, stopping, stopped := make(chan struct{}, 1), make(chan struct{}), make(chan struct{})
	w.host.Store.OnChange(fame.RanksBucket, func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	go func() {
		defer close(stopped)
		for {
			// The first is for a process that was killed between a score and its bulletin.
			w.Rewrite()
			select {
			case <-stopping:
			case <-time.After(rest):
			}
			select {
			case <-changed:
			case <-stopping:
				if len(changed) > 0 {
					w.Rewrite()
				}
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}

// Rewrite brings the bulletins up to date. A failure is logged, and spoils nobody's game.
func (w *Writer) Rewrite() {
	if w.host.Settings().Bulletins.ANSI == "" && w.host.Settings().Bulletins.Text == "" {
		return
	}
	if err := settle(w.draw, replace); err != nil {
		w.log.Error("bulletin not written", "cause", err)
	}
}

// contents are those of files, by path.
type contents map[string][]byte

// settle writes until what it wrote is still true afterwards. So whichever of several
// processes writes last leaves the latest scores, and none holds a lock that could stall the rest.
func settle(draw func() (contents, error), write func(path string, data []byte) error) (failure error) {
	var written contents
	for {
		latest, err := draw()
		if err != nil {
			return err
		} else if maps.EqualFunc(latest, written, bytes.Equal) {
			return failure
		}
		written, failure = latest, nil
		for path, data := range latest {
			failure = errors.Join(failure, write(path, data))
		}
	}
}

// replace leaves alone a file that is right already: boards offer a bulletin as new by its date.
func replace(path string, data []byte) error {
	if old, err := files.Read(path, int64(len(data))); err == nil && bytes.Equal(old, data) {
		return nil
	}
	if err := files.Write(path, data, readable); err != nil {
		return fmt.Errorf("write %s: %w; make its folder, and let this user write there", path, err)
	}
	return nil
}

func (w *Writer) draw() (contents, error) {
	wanted, listed := w.host.Settings().Bulletins, w.host.Offered()
	tops, err := storage.Read(w.host.Store, func(tx *storage.Tx) (tops [][]fame.Entry, err error) {
		tops = make([][]fame.Entry, len(listed))
		for i, game := range listed {
			if tops[i], err = fame.Top(tx, game.Foremost(tx), int(wanted.Top)); err != nil {
				break
			}
		}
		return tops, err
	})
	if err != nil {
		return nil, err
	}
	drawn := contents{}
	for path, screen := range map[string]render.Screen{
		wanted.ANSI: {Charset: render.CP437, Colour: true, Width: render.Wide},
		// Plain, as the | of a box beside a figure would be a colour code.
		wanted.Text: {Charset: render.ASCII, Width: render.Wide, Plain: true},
	} {
		if path != "" {
			for path, blocks := range w.pages(w.host.Settings().Path(path), listed, tops) {
				drawn[path] = screen.Bytes(append(w.masthead(screen), blocks...)...)
			}
		}
	}
	return drawn, nil
}

func (w *Writer) masthead(screen render.Screen) []ansi.Block {
	title := ansi.Centred(ansi.Say("{strong:%s}{dim::} Hall of fame", w.host.Settings().Name))
	if !screen.Colour {
		return []ansi.Block{title}
	}
	return []ansi.Block{ansi.Banner{Text: "Hall of fame", Role: ansi.Money}, ansi.Centred(ansi.In(ansi.Strong, w.host.Settings().Name))}
}

// pages gives what each file of a path holds.
func (w *Writer) pages(path string, listed []*play.Game, tops [][]fame.Entry) map[string][]ansi.Block {
	pages, apart := map[string][]ansi.Block{}, strings.Contains(path, eachGame)
	for i, game := range listed {
		if len(tops[i]) > 0 || apart {
			file := strings.ReplaceAll(path, eachGame, game.ID)
			pages[file] = append(append(pages[file], ansi.Gap{}), w.host.FameBlocks(game, "All time", defused(tops[i]), 0)...)
		}
	}
	if len(pages) == 0 {
		pages[path] = []ansi.Block{ansi.Gap{}, ansi.Centred(ansi.Say("Nobody yet. The first place is open."))}
	}
	return pages
}

// defused keeps handles from acting as a board's display codes, such as @HANGUP@, |CL or %UN.
func defused(entries []fame.Entry) []fame.Entry {
	entries, codes := slices.Clone(entries), strings.NewReplacer("|", "_", "%", "_")
	for i, entry := range entries {
		// The last @ is the one before the board's name.
		name := strings.Replace(entry.Name, "@", "_", max(strings.Count(entry.Name, "@")-1, 0))
		entries[i].Name = codes.Replace(name)
	}
	return entries
}

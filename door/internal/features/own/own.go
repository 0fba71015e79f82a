// Package own shows the screens that the sysop has put in files: a title, news and a goodbye.
package own

import (
	"os"
	"sync"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/internal/artfile"
)

// Screen is one of them. Its file is read when it is first needed, and again whenever it has changed.
type Screen struct {
	door *feature.Door
	name string
	file func(*config.Art) string

	mu     sync.Mutex
	loaded *loaded
}

type loaded struct {
	path   string
	info   os.FileInfo // nil if there is no such file
	poster *console.Poster
	err    error
}

// Screens are all three.
type Screens struct{ Title, News, Goodbye *Screen }

// New reads nothing yet.
func New(d *feature.Door) Screens {
	return Screens{
		Title:   &Screen{door: d, name: "title", file: func(art *config.Art) string { return art.Title }},
		News:    &Screen{door: d, name: "news", file: func(art *config.Art) string { return art.News }},
		Goodbye: &Screen{door: d, name: "goodbye", file: func(art *config.Art) string { return art.Goodbye }},
	}
}

// Feature offers the news in the lobby, and tells the sysop of a bad file without waiting for a caller to meet it.
func (s Screens) Feature() feature.Feature {
	return feature.Feature{Lobby: s.newsEntry, Reloaded: func() (warnings []string) {
		for _, screen := range []*Screen{s.Title, s.News, s.Goodbye} {
			if _, err := screen.load(true); err != nil {
				warnings = append(warnings, "The "+screen.name+" screen cannot be shown: "+err.Error())
			}
		}
		return warnings
	}}
}

// Poster gives the screen, or nil if the sysop has none. If its file is bad the caller is told so, and it is nil too.
func (s *Screen) Poster(c feature.Call) *console.Poster {
	poster, err := s.load(false)
	if err != nil {
		c.Show(ansi.Say("{dim:The sysop's %s screen cannot be shown just now.}", s.name))
	}
	return poster
}

func (s *Screen) path() string {
	settings := s.door.Settings()
	return settings.Path(s.file(&settings.Art))
}

func (s *Screen) load(afresh bool) (*console.Poster, error) {
	path := s.path()
	if path == "" {
		return nil, nil
	}
	info, _ := os.Stat(path)
	s.mu.Lock()
	defer s.mu.Unlock()
	if afresh || s.loaded == nil || s.loaded.path != path || !unchanged(s.loaded.info, info) {
		art, err := artfile.Read(path)
		if s.loaded = (&loaded{path: path, info: info, err: err}); err != nil {
			s.door.Log.Error("screen not shown", "setting", "art."+s.name, "cause", err, "cure", "mend the file, or change "+s.name+" under [art]")
		} else {
			s.loaded.poster = &console.Poster{Blocks: []ansi.Block{art}}
		}
	}
	return s.loaded.poster, s.loaded.err
}

func unchanged(was, is os.FileInfo) bool {
	if was == nil || is == nil {
		return was == nil && is == nil
	}
	return os.SameFile(was, is) && was.ModTime().Equal(is.ModTime()) && was.Size() == is.Size() && was.Mode() == is.Mode()
}

package own

import (
	"os"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
)

// ShowNews is for a caller who has not called since its file changed. It asks nothing, so what was typed ahead reaches the lobby.
func (s Screens) ShowNews(c feature.Call) {
	if info, err := os.Stat(s.News.path()); err == nil && info.ModTime().Before(c.Player().LastCall) {
		return
	}
	if poster := s.News.Poster(c); poster != nil {
		c.Show(ansi.Gap{})
		c.Show(poster.Blocks...)
	}
}

// newsEntry lets the news be read again.
func (s Screens) newsEntry(feature.Call) []feature.Entry {
	if s.News.path() == "" {
		return nil
	}
	return []feature.Entry{{Key: "u", Label: "Sysop's news", Do: func(c feature.Call) error {
		if poster := s.News.Poster(c); poster != nil {
			return menu.Pause(c, "Sysop's news:", poster.Blocks...)
		}
		return nil
	}}}
}

// Package news tells a player what has happened since their last call.
package news

import (
	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/internal/careers"
	"porthole/internal/play"
	"porthole/storage"
)

type screens struct{ *feature.Door }

// New gives the feature.
func New(d *feature.Door) feature.Feature {
	s := screens{d}
	return feature.Feature{Headline: s.headline, People: feature.Always(feature.Entry{Key: "n", Label: "News", Aliases: []string{"news"}, Do: s.showNews})}
}

// shownNews is how many lines the news screen holds.
const shownNews = 10

// heard is where the news of a call begins.
type heard struct{ before uint64 }

// headline gives one line of what has happened since the player was last in the lobby,
// if anything has, and marks it all as heard. News is not worth troubling them if it fails.
func (s screens) headline(c feature.Call) ansi.Text {
	if c.Player().ID == 0 {
		return nil
	}
	var news play.News
	err := c.Update(func(tx *storage.Tx) error {
		if news = play.NewsSince(tx, c.Player(), careers.Get(tx, c.Player().ID).Heard); news.Until > news.Since {
			careers.Change(tx, c.Player().ID, func(career *careers.Career) { career.Heard = news.Until })
		}
		return nil
	})
	feature.Own[heard](c).before = news.Since
	switch lines := s.newsLines(news); {
	case err != nil || len(lines) == 0:
		return nil
	case len(lines) > 1 && len(news.Lines) > 0:
		return ansi.Say("%s {dim:Type} {key:news} {dim:for more.}", lines[0])
	default:
		return lines[0]
	}
}

func (s screens) newsLines(news play.News) (lines []ansi.Text) {
	for _, line := range news.Lines[:min(len(news.Lines), shownNews)] {
		if line.Name == "" {
			lines = append(lines, ansi.In(ansi.Plain, line.Text))
		} else {
			lines = append(lines, ansi.Say("{strong:%s} %s", line.Name, line.Text))
		}
	}
	if news.Wall > 0 && s.Settings.Talk {
		lines = append(lines, ansi.Say("The {key:wall} has %s.", ansi.Count(int64(news.Wall), "new line", "new lines")))
	}
	return lines
}

func (s screens) showNews(c feature.Call) error {
	since := feature.Own[heard](c).before
	news, err := storage.Read(s.Store, func(tx *storage.Tx) (play.News, error) { return play.NewsSince(tx, c.Player(), since), nil })
	if err != nil {
		return err
	}
	blocks := []ansi.Block{ansi.Heading{Title: "News", Aside: ansi.In(ansi.Dim, "since your last call")}}
	for _, line := range s.newsLines(news) {
		blocks = append(blocks, menu.Bullet(line))
	}
	if len(blocks) == 1 {
		blocks = append(blocks, ansi.Say("All is quiet."))
	}
	return menu.Pause(c, "News:", blocks...)
}

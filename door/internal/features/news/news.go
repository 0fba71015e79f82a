// Package news tells a player what has happened since their last call.
package news

import (
	"strings"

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
	return feature.Feature{Alerts: s.alerts, People: feature.Always(feature.Entry{Key: "n", Label: "News", Aliases: []string{"news"}, Do: s.showNews})}
}

// shownNews is how many lines the news screen holds.
const shownNews = 10

// mostAlerts leaves the front page room for what others wait on.
const mostAlerts = 2

// heard is where the news of a call begins, once it has seen the lobby.
type heard struct {
	known  bool
	before uint64
}

// alerts gives what has happened since the player was last in the lobby, and marks it all as heard. News is not worth troubling them if it fails.
func (s screens) alerts(c feature.Call) (alerts []feature.Alert) {
	if c.Player().ID == 0 {
		return nil
	}
	news, err := storage.Read(s.Store, func(tx *storage.Tx) (play.News, error) {
		return play.NewsSince(tx, c.Player(), careers.Get(tx, c.Player().ID).Heard), nil
	})
	if err != nil {
		return nil
	}
	if own := feature.Own[heard](c); !own.known {
		*own = heard{true, news.Since}
	}
	if news.Until > news.Since {
		_ = c.Update(func(tx *storage.Tx) error {
			careers.Change(tx, c.Player().ID, func(career *careers.Career) { career.Heard = max(career.Heard, news.Until) })
			return nil
		})
	}
	lines := s.newsLines(news)
	for i, text := range lines[:min(len(lines), mostAlerts)] {
		alert := feature.Alert{Urgency: feature.Unhurried, Text: text}
		if i < len(news.Lines) {
			alert.Key = s.keyTo(c, news.Lines[i].Game)
		}
		if i < news.Own {
			alert.Urgency = feature.DoneToYou
		}
		if alert.Key == "" {
			alert.Key, alert.Do = "a", s.showNews
		}
		alerts = append(alerts, alert)
	}
	if len(lines) > mostAlerts {
		alerts = append(alerts, feature.Alert{Urgency: feature.Unhurried, Key: "a", Text: ansi.Say("More news is waiting."), Do: s.showNews})
	}
	return alerts
}

// keyTo gives the lobby's key for the game that a line is about, or "".
func (s screens) keyTo(c feature.Call, name string) string {
	if strings.HasSuffix(name, feature.DailySuffix) {
		return "d"
	} else if game, err := s.Host.Find(name); err == nil {
		return menu.GameKey(s.Offered(c), game)
	}
	return ""
}

func (s screens) newsLines(news play.News) (lines []ansi.Text) {
	for _, line := range news.Lines[:min(len(news.Lines), shownNews)] {
		if line.Name == "" {
			lines = append(lines, ansi.In(ansi.Plain, line.Text))
		} else {
			lines = append(lines, ansi.Say("{strong:%s} %s", line.Name, line.Text))
		}
	}
	if news.Wall > 0 && s.Settings().Talk {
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

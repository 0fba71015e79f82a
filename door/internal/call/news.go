package call

import (
	"porthole/ansi"
	"porthole/internal/careers"
	"porthole/internal/play"
	"porthole/storage"
)

// shownNews is how many lines the news screen holds.
const shownNews = 10

// headline gives one line of what has happened since the player was last in the lobby,
// if anything has, and marks it all as heard. News is not worth troubling them if it fails.
func (c *call) headline() ansi.Text {
	if c.account.ID == 0 {
		return nil
	}
	var news play.News
	err := c.Store.Update(func(tx *storage.Tx) error {
		if news = play.NewsSince(tx, c.account, careers.Get(tx, c.account.ID).Heard); news.Until > news.Since {
			careers.Change(tx, c.account.ID, func(career *careers.Career) { career.Heard = news.Until })
		}
		return nil
	})
	c.heardBefore = news.Since
	switch lines := c.newsLines(news); {
	case err != nil || len(lines) == 0:
		return nil
	case len(lines) > 1 && len(news.Lines) > 0:
		return ansi.Say("%s {dim:Type} {key:news} {dim:for more.}", lines[0])
	default:
		return lines[0]
	}
}

func (c *call) newsLines(news play.News) (lines []ansi.Text) {
	for _, line := range news.Lines[:min(len(news.Lines), shownNews)] {
		lines = append(lines, ansi.Say("{strong:%s} %s", line.Name, line.Text))
	}
	if news.Wall > 0 && c.Settings.Talk {
		lines = append(lines, ansi.Say("The {key:wall} has %s.", ansi.Count(int64(news.Wall), "new line", "new lines")))
	}
	return lines
}

func (c *call) showNews() error {
	news, err := storage.Read(c.Store, func(tx *storage.Tx) (play.News, error) { return play.NewsSince(tx, c.account, c.heardBefore), nil })
	if err != nil {
		return err
	}
	blocks := []ansi.Block{ansi.Heading{Title: "News", Aside: ansi.In(ansi.Dim, "since your last call")}}
	for _, line := range c.newsLines(news) {
		blocks = append(blocks, bullet(line))
	}
	if len(blocks) == 1 {
		blocks = append(blocks, ansi.Say("All is quiet."))
	}
	return c.pause("News:", blocks...)
}

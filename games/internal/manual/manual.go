// Package manual lays out the help of the classic games, so that all read alike:
// the aim, then topics under short names, and last the titles.
package manual

import (
	"fmt"

	"porthole/ansi"
	"porthole/games"
)

// Topic is a paragraph of help, from a format for [ansi.Say], under a name of up to six letters.
func Topic(name, format string, args ...any) ansi.Block {
	return ansi.Item{Mark: ansi.Span{Text: fmt.Sprintf("%-6s", name), Role: ansi.Dim}, Text: ansi.Say(format, args...)}
}

// Titles is the topic that lists titles, best first. The format words the score that each takes: "by day %d".
func Titles(titles []games.Title, format string) ansi.Block {
	var list ansi.Text
	for i, title := range titles {
		if i > 0 {
			list = append(list, ansi.Span{Text: ", "})
		}
		list = ansi.Say("%s{title:%s} %s", list, title.Name, ansi.Say(format, title.Score))
	}
	return Topic("Titles", "%s.", list)
}

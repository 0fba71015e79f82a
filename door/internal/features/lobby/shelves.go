package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"porthole/ansi"
	"porthole/door/internal/feature"
	"porthole/internal/render"
)

// nameWidth holds the longest name of a game here.
const nameWidth = 21

// shelf is one game with a key for each edition, or one hosted door.
type shelf struct {
	name string
	// options has each edition's name, or for a game that has none, its tagline.
	options ansi.Menu
	// editions says which of those they are.
	editions bool
	// saved holds the keys of those that can be continued.
	saved []string
}

// shelves gathers editions under their game, wherever they stand in the list.
func (s *Lobby) shelves(c feature.Call, saves map[string]time.Time, doors []feature.Entry) (shelves []shelf) {
	for i, game := range s.Offered(c) {
		at := slices.IndexFunc(shelves, func(other shelf) bool { return other.name == game.Name && other.editions && game.Edition != "" })
		if at < 0 {
			at, shelves = len(shelves), append(shelves, shelf{name: game.Name, editions: game.Edition != ""})
		}
		option := ansi.Option{Key: strconv.Itoa(i + 1), Label: cmp.Or(game.Edition, game.Tagline)}
		if _, saved := saves[game.ID]; saved {
			shelves[at].saved = append(shelves[at].saved, option.Key)
		}
		shelves[at].options = append(shelves[at].options, option)
	}
	for _, door := range doors {
		shelves = append(shelves, shelf{name: door.Label, options: ansi.Menu{{Key: door.Key}}})
	}
	return shelves
}

func (f shelf) star(key string) string {
	if slices.Contains(f.saved, key) {
		return "*"
	}
	return ""
}

// rows draws a shelf for a terminal: on one row, or at 40 columns with the editions below the name.
func (f shelf) rows(screen render.Screen) ansi.Block {
	var keys ansi.Text
	for i, option := range f.options {
		label := ansi.In(ansi.Dim, option.Label)
		if f.editions {
			label = ansi.In(ansi.Plain, option.Label)
		}
		if i > 0 {
			keys = append(keys, ansi.Span{Text: "  "})
		}
		keys = ansi.Say("%s{key:%s} %s{gain:%s}", keys, option.Key, label, f.star(option.Key))
	}
	first := f.options[0].Key
	switch {
	case screen.Room() >= render.Wide-1:
		return ansi.Item{Mark: ansi.Span{Text: fmt.Sprintf(" %-*s", nameWidth, f.name), Role: ansi.Strong}, Text: keys}
	case f.editions:
		rows := []ansi.Block{ansi.In(ansi.Strong, f.name), ansi.Item{Mark: ansi.Span{Text: " "}, Text: keys}}
		return ansi.Fit{Wide: rows, Narrow: rows}
	}
	return ansi.Say("{key:%s} {strong:%s}{gain:%s}", first, f.name, f.star(first))
}

// tappable draws a shelf for a browser, where each option of a menu is a button.
func (f shelf) tappable() ansi.Block {
	options, lines := slices.Clone(f.options), map[string]string{}
	for i, option := range options {
		lines[option.Key] = option.Key
		if options[i].Label = cmp.Or(option.Label, "Open"); f.star(option.Key) != "" {
			options[i].Label += " (saved)"
		}
	}
	return ansi.Beside{Left: []ansi.Block{ansi.In(ansi.Strong, f.name)}, Right: []ansi.Block{ansi.Linked{Block: options, Lines: lines}}, LeftWidth: nameWidth + 1}
}

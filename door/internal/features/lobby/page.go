package lobby

import (
	"slices"
	"strings"

	"porthole/ansi"
	"porthole/door/internal/art"
	"porthole/door/internal/feature"
	"porthole/internal/render"
)

const (
	// pageRows leaves a screen of 24 room for the prompt, and for the last word of whatever came before.
	pageRows = 21
	// These many alerts come before the games for room, and these many are ever shown.
	firstAlerts, mostAlerts = 3, 5
	// alertMargin is what a row of an alert loses to its key and to wrapping.
	alertMargin = 6
	// leastGameRows is what the games keep, however much else there is.
	leastGameRows = 6
)

// page is what the lobby could show, before it is fitted to a screen.
type page struct {
	heading  ansi.Heading
	headline ansi.Text
	alerts   []feature.Alert
	// shelves has a game with its editions in each, and then the hosted doors.
	shelves []shelf
	whoIsOn ansi.Text
	menu    ansi.Menu
}

// moreGames stands for the shelves that do not fit.
var moreGames = shelf{name: "More games", options: ansi.Menu{{Key: "g", Label: "All of them"}}}

// forBrowser has no rows to count.
func (p page) forBrowser() []ansi.Block {
	blocks := []ansi.Block{p.heading, art.Horizon(), p.headline}
	for _, alert := range p.alerts[:min(len(p.alerts), mostAlerts)] {
		blocks = append(blocks, ansi.Linked{
			Block: ansi.Item{Mark: ansi.Span{Text: alert.Key, Role: ansi.Key}, Text: clip(alert.Text, 2*render.Wide)},
			Lines: map[string]string{alert.Key: alert.Key},
		})
	}
	for _, shelf := range p.shelves {
		blocks = append(blocks, shelf.tappable())
	}
	return append(blocks, p.whoIsOn, p.menu)
}

// fitted gives the rows first to what is urgent, then to the games, and last to the picture.
func (p page) fitted(screen render.Screen) []ansi.Block {
	menu := []ansi.Block{p.menu}
	if screen.Room() < render.Wide-1 {
		menu = tightMenu(p.menu, screen.Room())
	}
	left := pageRows - len(screen.Layout(p.heading)) - len(screen.Layout(menu...))
	fit := func(reserved int, blocks ...ansi.Block) []ansi.Block {
		rows := len(screen.Layout(blocks...))
		if rows > left-reserved {
			return nil
		}
		left -= rows
		return blocks
	}
	var alerts, shelves []ansi.Block
	addAlerts := func(some []feature.Alert, reserved int) {
		for _, alert := range some {
			mark := ansi.Span{Text: strings.Repeat(" ", max(0, 2-len(alert.Key))) + alert.Key, Role: ansi.Key}
			alerts = append(alerts, fit(reserved, ansi.Item{Mark: mark, Text: clip(alert.Text, 2*(screen.Room()-alertMargin))})...)
		}
	}
	shown := p.alerts[:min(len(p.alerts), mostAlerts)]
	if p.headline != nil {
		alerts = fit(0, p.headline)
	}
	addAlerts(shown[:min(len(shown), firstAlerts)], leastGameRows)
	whoIsOn := fit(leastGameRows, clip(p.whoIsOn, screen.Room()))
	more := moreGames.rows(screen)
	for i, shelf := range p.shelves {
		reserved := len(screen.Layout(more))
		if i == len(p.shelves)-1 {
			reserved = 0
		}
		rows := fit(reserved, shelf.rows(screen))
		if shelves = append(shelves, rows...); rows == nil {
			shelves = append(shelves, fit(0, more)...)
			break
		}
	}
	addAlerts(shown[min(len(shown), firstAlerts):], 0)
	if len(alerts) > 0 {
		alerts = append(alerts, fit(0, ansi.Gap{})...)
	}
	picture := fit(0, art.Horizon())
	return slices.Concat([]ansi.Block{p.heading}, picture, alerts, shelves, fit(0, ansi.Gap{}), whoIsOn, menu)
}

// tightMenu runs options together, as a narrow screen has no rows to spare for columns.
func tightMenu(options ansi.Menu, room int) (rows []ansi.Block) {
	var row ansi.Text
	for _, option := range options {
		text := ansi.Say("{key:%s} %s", option.Key, option.Label)
		switch longer := ansi.Say("%s  %s", row, text); {
		case row == nil:
			row = text
		case render.Width(longer.String()) <= room:
			row = longer
		default:
			rows, row = append(rows, row), text
		}
	}
	return append(rows, row)
}

// clip cuts a text to some columns, and marks the cut.
func clip(text ansi.Text, columns int) (clipped ansi.Text) {
	const mark = "..."
	if render.Width(text.String()) <= columns {
		return text
	}
	columns -= len(mark)
	for _, span := range text {
		letters := []rune(span.Text)
		letters = letters[:min(len(letters), columns)]
		for render.Width(string(letters)) > columns {
			letters = letters[:len(letters)-1]
		}
		clipped, columns = append(clipped, ansi.Span{Text: string(letters), Role: span.Role}), columns-render.Width(string(letters))
	}
	return append(clipped, ansi.Span{Text: mark, Role: ansi.Dim})
}

package tableplay

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/render"
)

const (
	// tick is the finest step of the clock. It is also how long a full screen is held for reading.
	tick = 10 * time.Second
	// typingRoom is kept free after a prompt, so that it can be redrawn in place.
	typingRoom = 9
	// browserRoom keeps a prompt to two short rows on a phone.
	browserRoom = 52
)

// prompt is what the caller is asked at this stage.
func (at *stay) prompt() games.Prompt {
	t, seat := at.table, at.seat()
	switch {
	case t.Over:
		prompt := games.Prompt{Kind: games.KindChoice, Text: "Game over:", Help: "A rematch starts as soon as everyone has asked for it."}
		if seat != games.Onlooker {
			prompt.Choices = append(prompt.Choices, games.Choice{Key: "r", Label: "Rematch", Aliases: []string{"again"}})
		}
		if !t.Race() {
			prompt.Choices = append(prompt.Choices, games.Choice{Key: "v", Label: "View replay"})
		}
		prompt.Choices = append(prompt.Choices, games.Choice{Key: "q", Label: "Back"})
		return prompt
	case seat == games.Onlooker:
		return games.Prompt{Kind: games.KindCommand, Text: "Watching:", Help: "You see what every player sees, and nobody's secrets. Enter alone leaves.", Choices: []games.Choice{{Key: "quit"}}}
	case !t.Started():
		return at.waitingPrompt()
	}
	return t.State.Prompt(seat)
}

func menuOf(prompt games.Prompt) (options ansi.Menu) {
	for _, choice := range prompt.Choices {
		if !choice.Unlisted {
			options = append(options, ansi.Option{Key: choice.Key, Label: choice.Label})
		}
	}
	return options
}

// question puts a prompt with who is awaited and the clock, until either changes.
func (at *stay) question(prompt games.Prompt) console.Question {
	t := at.table
	q := console.Asking(prompt)
	q.Wake, q.Deadline, q.Live, q.View = at.woken, at.deadline(), true, at.view
	q.Topic = fmt.Sprint(at.code, t.Round)
	q.Waiting = !t.Slow() && !t.Over && !t.Awaits(at.seat())
	if tappable, ok := t.State.(games.TappableTable); ok && t.Started() && !t.Over && at.seat() != games.Onlooker {
		q.Taps = func() []games.Tap { return tappable.Taps(at.seat()) }
	}
	if left := t.Deadline.Sub(at.Host.Clock()); !t.Deadline.IsZero() {
		display, room := at.call.Display(), browserRoom
		if display != nil {
			room = display.Screen().Room()
		}
		q.Text = append(at.status(left, room-render.Width(q.Text.String())-typingRoom), q.Text...)
		// Where each tick would be a new line, there is only the last.
		wait := left - tick
		if step := clockStep(left); display == nil || (display.Echoes() && !display.Screen().Plain) {
			wait = (left-1)%step + 1
		}
		if wait > 0 {
			q.Deadline = time.Now().Add(wait)
		}
	}
	if at.reading {
		if q.Wake, q.Deadline = nil, at.deadline(); time.Until(q.Deadline) > tick {
			q.Deadline = time.Now().Add(tick)
		}
	}
	return q
}

// status goes before the prompt: "[To move: Ann, Bob · 40s] ". Where that does not fit, names are cut, and at last left out.
func (at *stay) status(left time.Duration, room int) ansi.Text {
	const longestName = 20
	hands := ansi.In(ansi.Dim, clock(left))
	if left <= tick {
		hands = ansi.In(ansi.Danger, clock(left))
	}
	fits := func(text ansi.Text) bool { return render.Width(text.String()) <= room }
	if !at.table.Race() || !at.table.Awaits(at.seat()) {
		if text := ansi.Say("{dim:[To move:} %s {dim:·} %s{dim:]} ", at.awaited(longestName, ", "), hands); fits(text) {
			return text
		}
		for letters := longestName; letters > 0; letters-- {
			if text := ansi.Say("{dim:[}%s %s{dim:]} ", at.awaited(letters, ","), hands); fits(text) {
				return text
			}
		}
	}
	if text := ansi.Say("{dim:[}%s{dim:]} ", hands); fits(text) || left <= tick {
		return text
	}
	return nil
}

func (at *stay) awaited(letters int, between string) string {
	var names []string
	for _, seat := range at.table.Awaited() {
		name := []rune(at.table.Names[seat])
		if seat == at.seat() {
			name = []rune("you")
			if letters < len(name) {
				continue
			}
		}
		names = append(names, string(name[:min(len(name), letters)]))
	}
	if len(names) == 0 && letters >= len("nobody") {
		return "nobody"
	}
	return strings.Join(names, between)
}

// clockStep is the unit in which so long a time is told.
func clockStep(left time.Duration) time.Duration {
	switch {
	case left > 2*time.Hour:
		return time.Hour
	case left > 5*time.Minute:
		return time.Minute
	}
	return tick
}

// clock writes a time left, rounded up to its step: "40s", "2:30", "14m", "23h".
func clock(left time.Duration) string {
	step := clockStep(left)
	steps := int((max(left, 0) + step - 1) / step)
	switch step {
	case time.Hour:
		return strconv.Itoa(steps) + "h"
	case time.Minute:
		return strconv.Itoa(steps) + "m"
	}
	if seconds := steps * int(tick/time.Second); seconds > 60 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return strconv.Itoa(steps*int(tick/time.Second)) + "s"
}

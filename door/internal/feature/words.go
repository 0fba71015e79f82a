package feature

import (
	"time"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/calendar"
	"porthole/internal/presence"
)

// Doing says where a call is, in a word or three.
func (d *Door) Doing(other presence.Call) string {
	switch game, err := d.Host.Find(other.Game); {
	case other.Away:
		return "Away"
	case other.Doing == presence.DoingChat:
		return "Chat room"
	case other.Watching != 0:
		return "Watching"
	case other.Doing == presence.DoingDoor:
		hosted, _ := d.Settings().HostedDoor(other.Game)
		return hosted.Name
	case err != nil:
		return "Lobby"
	case other.Doing != "":
		return game.FullName() + " (" + string(other.Doing) + ")"
	default:
		return game.FullName()
	}
}

// PlayerName writes a name, and marks the caller's own.
func PlayerName(c Call, player accounts.PlayerID, name string) ansi.Text {
	if player == c.Player().ID && player != 0 {
		return ansi.In(ansi.Gain, name)
	}
	return ansi.In(ansi.Strong, name)
}

// Span writes a length of time in its largest unit.
func Span(span time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case span < time.Hour:
		return ansi.Number(int64(max(span, 0)/time.Minute)) + " min"
	case span < 2*day:
		return ansi.Count(int64(span/time.Hour), "hour", "hours")
	}
	return ansi.Count(int64(span/day), "day", "days")
}

// Ago says how long ago something was.
func (d *Door) Ago(date time.Time) string {
	if span := d.Host.Clock().Sub(date); span >= time.Minute {
		return Span(span) + " ago"
	}
	return "just now"
}

// NeedHandle refuses a guest.
func NeedHandle(c Call, what string) error {
	if c.Player().ID != 0 {
		return nil
	}
	return games.Refuse("%s needs a handle. Take one under Settings.", what)
}

// DayLeft says how long it is until midnight.
func (d *Door) DayLeft() string {
	now := d.Host.Now()
	return Span(calendar.Tomorrow(now).Sub(now)) + " left"
}

// OnOrOff writes a switch.
func OnOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// Spoken hangs a line's later rows in from the margin, so that no words can pass for another's line.
func Spoken(name, text ansi.Text) ansi.Block {
	return ansi.Item{Mark: ansi.Span{Text: ">", Role: ansi.Dim}, Text: ansi.Say("%s{dim::} %s", name, text)}
}

package league

import (
	"porthole/ansi"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/sector"
)

// lastNight is what a season's last night did to one player. It outlives the sector, to be told at the ceremony.
type lastNight struct {
	Convoy int64   `json:"convoy"`
	Fights []fight `json:"fights,omitempty"`
}

type fight struct {
	With    string         `json:"with"`
	Raided  bool           `json:"raided,omitempty"` // the player was the raider
	Outcome sector.Outcome `json:"outcome"`
	Dollars int64          `json:"dollars,omitempty"`
}

// lastNightOf gives nil for a player who had no seat.
func (r *realm) lastNightOf(id string, m *member) *lastNight {
	if !r.Reach {
		return nil
	}
	z, seat := r.seating(id, m)
	if z == nil {
		return nil
	}
	n := z.sailed(seat)
	if n == nil {
		return nil
	}
	last := &lastNight{Convoy: n.Accounts[seat].Convoy}
	for _, raid := range z.fought(n, seat) {
		last.Fights = append(last.Fights, fight{z.Tenants[raid.From+raid.On-seat].ID, raid.From == seat, raid.Outcome, raid.Dollars})
	}
	return last
}

func (r *realm) lastNightWords(last *lastNight) []ansi.Block {
	if last == nil {
		return nil
	}
	blocks := []ansi.Block{ansi.Heading{Title: "The last night"}, console.Labelled(">", ansi.Say("Your convoy sailed with {gain:$%d}.", last.Convoy))}
	for _, f := range last.Fights {
		other := ansi.In(ansi.Strong, r.plainName(f.With))
		var text ansi.Text
		switch {
		case f.Outcome == sector.Robbed && f.Raided:
			text = ansi.Say("You robbed %s of {gain:$%d}.", other, f.Dollars)
		case f.Outcome == sector.Robbed:
			text = ansi.Say("%s {danger:robbed you} of {loss:$%d}.", other, f.Dollars)
		case f.Outcome == sector.BeatenOff && f.Raided:
			text = ansi.Say("%s beat off your raid, and you paid {loss:$%d}.", other, f.Dollars)
		case f.Outcome == sector.BeatenOff:
			text = ansi.Say("You beat off %s, who paid {gain:$%d}.", other, f.Dollars)
		case f.Raided:
			text = ansi.Say("Your raiders found a stronger fleet at %s's convoy, and turned back.", other)
		default:
			text = ansi.Say("%s came for your convoy, and turned back.", other)
		}
		blocks = append(blocks, console.Labelled(">", text))
	}
	return blocks
}

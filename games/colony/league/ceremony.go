package league

import (
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/sector"
)

// reachDivision is the leaderboard of Reach seasons, whose fortunes are larger.
const reachDivision = "reach"

func (game) Divisions() []games.Division {
	return []games.Division{{ID: reachDivision, Name: "Reach seasons"}}
}

// ceremony is how the last Reach season ended, for all who played it.
type ceremony struct {
	Season int64    `json:"season"`
	Podium []winner `json:"podium"`
	Prizes []winner `json:"prizes"` // by place in the list of prizes; with no id if nobody won it
}

type winner struct {
	ID      string `json:"id,omitempty"`
	Dollars int64  `json:"dollars,omitempty"`
}

// prizes go to the player with most of something.
var prizes = []struct {
	name, deed string
	count      func(*sector.Tally) int64
}{
	{"Terror of the Lanes", "in loot and ransoms", func(t *sector.Tally) int64 { return t.Loot }},
	{"Friend of the Ark", "earned from the Ark", func(t *sector.Tally) int64 { return t.ArkPay }},
	{"Most Generous Host", "lost to the neighbours", func(t *sector.Tally) int64 { return t.Lost }},
}

// celebrate hands out a season's trophies. The players are those who were scored, the richest first.
func (r *realm) celebrate(players []winner) {
	const podium = 3
	if len(players) == 0 {
		return
	}
	first := players[0]
	r.world.Honour(games.Player{ID: first.ID}, ansi.Say("Season %v champion", r.Season).String(),
		ansi.Say("First of %s in the league, with $%d.", ansi.Count(int64(len(players)), "player", "players"), first.Dollars).String())
	r.world.Announce(ansi.Say("The Daily Orbit: %s is %s of season %v, with $%d.", r.name(first.ID), champion, r.Season, first.Dollars).String())
	if !r.Reach {
		return
	}
	c := ceremony{Season: r.Season, Podium: players[:min(len(players), podium)], Prizes: make([]winner, len(prizes))}
	for number := int64(1); number <= r.Zones; number++ {
		z := r.readZone(number)
		if z == nil {
			return
		}
		for seat, t := range z.Tenants {
			for i, prize := range prizes {
				if dollars := prize.count(&z.Seats[seat].Tally); dollars > c.Prizes[i].Dollars && !isRival(t.ID) {
					c.Prizes[i] = winner{t.ID, dollars}
				}
			}
		}
	}
	for i, won := range c.Prizes {
		if won.ID != "" {
			r.world.Honour(games.Player{ID: won.ID}, ansi.Say("Season %v %s", r.Season, prizes[i].name).String(), ansi.Say("$%d %s.", won.Dollars, prizes[i].deed).String())
		}
	}
	r.put(ceremonyKey, c)
}

// ceremonyWords is the close of a Reach season, for one who was scored in it, with what became of those whom they met.
func (v *visit) ceremonyWords(past result, fates []ansi.Block) []ansi.Block {
	var c ceremony
	if !v.get(ceremonyKey, &c) || c.Season != past.Season || !c.valid() {
		return nil
	}
	cup := ansi.Picture{Centre: true, Pixels: ansi.Lines(`
YY.YYWYYYYyy.yy
Y..YYWYYYYyy..y
.YYYYWYYYYyyyy.
....YYYYYyy....
......YYy......
......YYy......
....YYYYYyy....
...wwwwwwwww...
`), Rows: ansi.Draw(`
(\=======/)
  \     /
   '. .'
   _|_|_
`, "Y\nY\nY\nY")}
	blocks := append(v.lastNightWords(past.Night),
		ansi.Heading{Title: ansi.Say("Season %v is over", past.Season).String()}, cup,
		ansi.Centred(ansi.Say("{money:%s}, %s", strings.ToUpper(v.name(past.Champion)), champion)))
	var podium ansi.Chart
	for i, won := range c.Podium {
		podium = append(podium, ansi.Bar{
			Label: ordinal(int64(i+1)) + " " + v.name(won.ID), Max: max(c.Podium[0].Dollars, 1), Note: ansi.Say("$%d", won.Dollars),
			Parts: []ansi.Part{{Amount: max(won.Dollars, 0), Role: ansi.Paint("Ywy"[i%3])}},
		})
	}
	blocks = append(blocks, podium)
	for i, won := range c.Prizes {
		if won.ID != "" {
			blocks = append(blocks, item("*", "{money:%s}: {strong:%s}, for $%d %s.", prizes[i].name, v.name(won.ID), won.Dollars, prizes[i].deed))
		}
	}
	return append(append(blocks, fates...), v.verdict(past), ansi.Gap{})
}

func (c *ceremony) valid() bool { return len(c.Podium) > 0 && len(c.Prizes) == len(prizes) }

package fleet

import (
	"strings"

	"porthole/ansi"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/portrait"
	"porthole/games/colony/internal/sector"
)

// character is how the holder of a habit looks and sounds. Its remarks are taken in turn.
type character struct {
	short, habit                  string
	face                          portrait.Face
	robbing, robbed, beaten, pact []string
	refusal                       string
}

var characters = map[sector.Habit]character{
	sector.Human: {face: portrait.Face{Paint: 'W', Pixels: `
...WWWWWW...
..WWWWWWWW..
.WWbbbbbbWW.
.WWbBBbbbWW.
.WWbBbbbbWW.
.WWbbbbbbWW.
..WWWWWWWW..
...wwwwww...
.WWWWRGWWWW.
WWWWWWWWWWWW
`, Art: `
   .-----.
  / .---. \
  | |   | |
  \ '---' /
  /'-----'\
`}},
	sector.Pirate: {
		short: "Tench", habit: "Raids whoever had fewest escorts last time, with one ship more. When beaten, he stays home a turn. Signs any pact if free, and breaks it.",
		robbing: []string{"Don't get up.", "I've left you the heavy half.", "Same time next month?", "I'd have knocked, but I'd have had to slow down.", "Call it a tax. I do."},
		robbed:  []string{"I stole that fair and square.", "Is nothing sacred?", "Your mother would be proud. Mine is.", "There's no honesty left in this trade."},
		beaten:  []string{"I was only passing.", "That's not what you did last time.", "Wrong convoy. Lovely guns."},
		pact:    []string{"You have my word. I've plenty more."}, refusal: "Not just now, dearie. Lawyers.",
		face: portrait.Face{Paint: 'R', Pixels: `
...RRRRRR...
..RRWRRWRRR.
..RRRRRRRR.R
..yKKyyyyy..
..yKKyyWky..
.Yyyyyyyyy..
..wwkWkkww..
..wwwwwwww..
.rrrwwwwrrr.
rrrrrwwrrrrr
`, Art: `
   .-----.,
  (_x_x_x_)\
   | # o |
   \wwwww/
  /\_www_/\
`}},
	sector.Trader: {
		short: "Vega", habit: "Hauls with every ship until robbed. Then guards for two turns, with one ship more than robbed it, and forgets. Never raids.",
		robbing: []string{"This is not our core business."},
		robbed:  []string{"Your raid is important to us.", "Lessons will be learned, briefly.", "We have formed a working group.", "We prefer the term unplanned dividend.", "Please rate your robbery from one to five."},
		beaten:  []string{"We are reviewing our strategy."},
		pact:    []string{"We are excited to announce you."}, refusal: "We will keep your details on file.",
		face: portrait.Face{Paint: 'G', Pixels: `
...KKKKKK...
..KKKKKKKK..
.gKwwwwwwKg.
.gGGGwwGGGg.
.gwwwwwwwwg.
..gWWWWWWw..
...gwWWww...
....wwww....
.gggWGGWggg.
ggggWGGWgYgg
`, Art: `
   ,-----.
  d| $ $ |b
   \\###/
    |---|
  /\__V__/\
`}},
	sector.Avenger: {
		short: "Brass", habit: "Escorts with all ships but one. Answers any raid next turn, with every ship. Each fourth turn it audits the leader, with all but one.",
		robbing: []string{"ACCOUNT SETTLED.", "THIS HAS BEEN AN AUDIT.", "NO FEELINGS WERE INVOLVED.", "A RECEIPT IS ENCLOSED."},
		robbed:  []string{"NOTED.", "THIS HAS BEEN ADDED TO YOUR FILE.", "EXPECT US."},
		beaten:  []string{"RECALCULATING.", "THAT RESULT IS INCORRECT."},
		pact:    []string{"FRIENDSHIP COMMENCES."}, refusal: "DECLINED.",
		face: portrait.Face{Paint: 'Y', Pixels: `
.w...RR..K..
.K...yy..w..
.YYYYYYYYYY.
yYkkkYYkkkYy
yYkRkYYkRkYy
.YYYYYYYYYY.
.YyKyKKyKyY.
....yyyy....
.yyYYYYYYyy.
yyyYKYYKYyyy
`, Art: `
   __|_|__
  [ (*)(*) ]
  [ |||||| ]
    _|__|_
  /o______o\
`}},
}

// rivals shows every neighbour, or one with its whole record.
func (d Desk) rivals(words []string) (console.Reply, error) {
	if len(words) > 0 {
		seat, err := d.neighbour(strings.Join(words, " "))
		if err != nil {
			return console.Reply{}, err
		}
		return shown(d.profile(seat), d.record(seat))
	}
	blocks := []ansi.Block{ansi.Heading{Title: "Rivals", Aside: ansi.Say("{dim:Habits slip %d%% of the time}", d.Sector.Numbers.RivalWhim)}}
	for _, seat := range d.neighbours() {
		blocks = append(blocks, d.profile(seat), ansi.Gap{})
	}
	return shown(append(blocks, d.linked(console.Labelled("More:", ansi.Say("{key:rivals %s}", d.key(d.neighbours()[0])))))...)
}

func (d Desk) profile(seat int) ansi.Block {
	own := &d.Sector.Seats[seat]
	who := characters[own.Habit]
	facts := ansi.Say("%s{dim::} %s, worth $%d", d.tinted(seat, own.Name), ships(own.Ships), own.Worth)
	if own.Partner != sector.Nobody {
		facts = ansi.Say("%s, in a pact with %s", facts, d.label(own.Partner))
	}
	blocks := []ansi.Block{facts, ansi.In(ansi.Plain, who.habit)}
	if own.Habit == sector.Human {
		blocks[1] = ansi.Say("A person, with %s: $%d a %s.", d.moons(seat), own.Yield(), d.unit())
	}
	if d.Sector.Turn > d.Sector.Numbers.FirstRaid {
		blocks = append(blocks, ansi.Say("{dim:Escorts:} %s {dim:Robberies:} %d of you, %d by you.", d.escorts(seat, sector.Remembered), own.Tally.Robberies[d.Me], d.Seat().Tally.Robberies[seat]))
	}
	if warning := d.wariness(seat); warning != nil {
		blocks = append(blocks, warning)
	}
	if d.Sector.Reprisal(seat, d.Me) && own.Habit != sector.Trader {
		blocks = append(blocks, ansi.Say("{loss:Has a reprisal}: a raid on you counts a ship more."))
	}
	return who.face.Beside(blocks...)
}

// wariness tells of the trap that a rival may set for the governor, or gives nil.
func (d Desk) wariness(seat int) ansi.Text {
	if d.Sector.Wary(seat) != d.Me {
		return nil
	}
	does := "guards"
	if trap, _ := d.Sector.Trap(seat); trap.Raiders > 0 {
		does = "raids you"
	}
	return ansi.Say("{loss:Wary}: %d%% of the time, %s with every ship.", d.Sector.Numbers.RivalWary, does)
}

func (d Desk) record(seat int) ansi.Block {
	own := &d.Sector.Seats[seat]
	table := ansi.Table{Stretch: true, Columns: []ansi.Column{{Head: "In"}, {Head: "Escort", Right: true}, {Head: "Raid", Right: true}, {Head: "Bid", Right: true}, {Head: "What happened", Optional: true}}}
	for ago := len(own.Past); ago > 0; ago-- {
		deed := own.Ago(ago)
		table.Rows = append(table.Rows, []ansi.Text{
			ansi.In(ansi.Plain, d.when(d.Sector.Turn-int64(ago))), ansi.Say("%d", deed.Escort), ansi.Say("%d", deed.Raiders), ansi.Say("$%d", deed.Bid), d.lately(seat, ago),
		})
	}
	if len(table.Rows) == 0 {
		return ansi.Say("Nothing is on record yet.")
	}
	return table
}

// Standings is the final order of the seats.
func (d Desk) Standings() (chart ansi.Chart) {
	var best int64
	for seat := range d.Sector.Seats {
		best = max(best, d.Sector.Seats[seat].Worth)
	}
	for place := range len(d.Sector.Seats) {
		for seat := range d.Sector.Seats {
			if worth := d.Sector.Seats[seat].Worth; d.Sector.Place(seat) == place+1 {
				chart = append(chart, ansi.Bar{Label: d.label(seat).String(), Parts: []ansi.Part{{Amount: max(worth, 0), Role: ansi.Paint(d.paint(seat))}}, Max: max(best, 1), Note: ansi.Say("$%d", worth)})
			}
		}
	}
	return chart
}

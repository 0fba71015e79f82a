package chinasea

import (
	"fmt"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games/internal/pixels"
)

// land is the coast from Bengal to New Guinea, bent so that every port is in the middle 39 columns.
var land = pixels.Parse(`
	############################################....###....############............
	#############################################....##...###########..............
	##############################################.......#########.................
	###############################################......###..##...................
	###############################################......##........................
	##############################################.................................
	#############################################..................................
	##########################################...##................................
	########.....##########################......#.................................
	######.........################..##............................................
	####............###############..##............##..............................
	###..............###############...............##..............................
	##.................###..#########..............##..............................
	##..................##...########..............###.............................
	....................##.....#####.................#.............................
	..##................###....##..............##...##.............................
	..##.................####................#####...###...........................
	.................##...#####............#######...###...........................
	.................####...####.........#########.................................
	..................#####...###.......##########...#####......####...######......
	....................#######..........########...###..........################..
	.......................########.................#.##.............##############
	...........................####..########...........................###########
	..................................############..###..####.............#####..##`)

// spot is a pixel of the chart.
type spot struct{ x, y int }

// landmarks gives each port its place, and those of its number and its name.
var landmarks = map[string]struct{ port, number, name spot }{
	"Hongkong":  {spot{37, 8}, spot{34, 7}, spot{25, 8}},
	"Shanghai":  {spot{45, 4}, spot{42, 6}, spot{34, 4}},
	"Nagasaki":  {spot{53, 3}, spot{56, 7}, spot{48, 4}},
	"Saigon":    {spot{30, 14}, spot{27, 14}, spot{33, 14}},
	"Manila":    {spot{47, 12}, spot{51, 15}, spot{50, 12}},
	"Singapore": {spot{26, 19}, spot{23, 23}, spot{28, 18}},
	"Batavia":   {spot{35, 22}, spot{33, 23}, spot{38, 22}},
}

// numerals are for the keys of the ports, since pixels can hold no letters.
var numerals = [...]string{
	`.W. WW. .W. .W. WWW`, `WWW ..W WWW W.. WWW`, `WWW ..W .WW ..W WWW`, `W.W W.W WWW ..W ..W`,
	`WWW W.. WWW ..W WWW`, `WWW W.. WWW W.W WWW`, `WWW ..W .W. .W. .W.`,
}

// Chart is a map of some ports, numbered from 1, with the player's ship at one of them.
func Chart(ports []string, here int) []ansi.Block {
	s, canvas := seaChart(), chartLines()
	var key ansi.Fields
	for i, name := range ports {
		at, number := landmarks[strings.Replace(name, " K", "k", 1)], strconv.Itoa(i+1)
		canvas.Put(at.name.x-1, at.name.y/2, " "+number+" "+name+" ", ansi.Strong)
		s.Box(at.port.x, at.port.y&^1, 2, 2, "R")
		sprite, mark, entry := pixels.Parse(numerals[i]), "O", ansi.In(ansi.Plain, name)
		if i == here {
			sprite, mark, entry = pixels.Parse(`..YY... .YYY.Y. YYYY.YY ...w... WWWWWWW .wwwww.`), "@", ansi.Say("{money:%s, here}", name)
		}
		s.Stand(at.number.x, at.number.y, sprite.Outlined())
		canvas.Put(at.port.x, at.port.y/2, mark, ansi.Danger)
		key = append(key, ansi.Field{Label: number, Value: entry})
	}
	words := fmt.Sprintf("Your ship lies at %s. Every port is one voyage away.", ports[here])
	return []ansi.Block{ansi.Picture{Pixels: s.Lines(), Rows: canvas.Rows(), Alt: words}, key}
}

func isLand(x, y int) bool {
	return land[min(max(y, 0), len(land)-1)][min(max(x, 0), sceneWidth-1)] == '#'
}

func seaChart() scene {
	s := scene{pixels.New(sceneWidth, len(land), 'b')}
	s.Shade(func(x, y int, _ byte) byte {
		switch {
		case isLand(x, y) && isLand(x, y+1):
			return 'g'
		case isLand(x, y):
			return 'y'
		case isLand(x, y-1):
			return 'k'
		}
		return pixels.Clear
	})
	for _, peak := range []spot{{5, 1}, {19, 1}, {12, 0}} {
		s.Peak(peak.x, peak.y, 4, "wKWw")
	}
	s.Stand(70, 15, pixels.Mirror(`
		......R
		......R
		.....RR
		...c.RW
		....cWW
		..WWWWY
		wwwwwYk
		....cww
		...c.ww
		......w
		......w`))
	s.Stand(8, 20, pixels.Parse(`
		...........GGG.
		..........GGkGG
		..GGG.....GG.rR
		.GG.GG...GG....
		Gg...Gg..Gg....
		WWW.WWWWWWWW...`))
	return s
}

func chartLines() *ansi.Canvas {
	canvas := ansi.NewCanvas(sceneWidth, len(land)/2)
	for y := 0; y < len(land); y += 2 {
		for x := range sceneWidth {
			switch upper, lower := isLand(x, y), isLand(x, y+1); {
			case upper && lower:
				canvas.Put(x, y/2, "▒", ansi.Paint('g'))
			case upper || lower:
				canvas.Put(x, y/2, "░", ansi.Paint('g'))
			}
		}
	}
	for y, line := range []string{`    N`, `    |`, `W --+-- E`, `    |`, `    S`} {
		canvas.Put(66, 3+y, line, ansi.Paint('c'))
	}
	canvas.Put(2, 8, `  _   _   /o>`, ansi.Paint('G'))
	canvas.Put(2, 9, `~/~\~/~\~/~/~`, ansi.Paint('G'))
	return canvas
}

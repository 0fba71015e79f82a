// Package people is those who call on a governor: who they are, what they ask, and what they remember.
// It needs only a [sector.Governor] and a [Memory], so any edition can have them call.
package people

import (
	"porthole/games/colony/internal/portrait"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

// Who is one of the cast.
type Who int

// The cast.
const (
	Kade Who = iota
	Finch
	Quill
	Ledyard
	Anand
	Sorrel
	Cast
)

// Person is all that does not change about one of them.
type Person struct {
	Name, Short, Post string
	Face              portrait.Face
	// Truth is how many of their rumours in a hundred come true, if they bring any.
	Truth int64
	// Favour and Spite say what they do as a friend and as an enemy, and regard does it: its side is 1 or -1.
	Favour, Spite string
	regard        func(side int64, n *rules.Numbers, perks *sector.Perks)
	// Fates are what became of them: as an enemy, as neither, and as a friend.
	Fates [3]string
}

// Person gives the particulars.
func (w Who) Person() *Person { return &cast[w] }

// Teller is who brings word of an event.
func Teller(event rules.Event) Who {
	switch event.Kind {
	case rules.Strike:
		return Kade
	case rules.Shortage, rules.Glut:
		return Finch
	case rules.Fire:
		return Quill
	case rules.Leak, rules.Seam:
		return Anand
	}
	return Ledyard
}

var cast = [Cast]Person{
	Kade: {
		Name: "Bruna Kade", Short: "Kade", Post: "Miners' Guild", Truth: 100,
		Favour: "strikes lose only a quarter of the work", Spite: "strikes stop nearly all work",
		regard: func(side int64, n *rules.Numbers, _ *sector.Perks) { n.StrikeOutput += side * 35 },
		Fates: [3]string{
			"Kade names a latrine after you.",
			"Kade goes on strike against your successor, to keep her hand in.",
			"Kade makes you a Guild member. Dues are backdated.",
		},
		Face: portrait.Face{Paint: 'Y', Pixels: `
...YYWWYY...
..YYYWWYYY..
.YYYYYYYYYY.
..ryyyyyyr..
..rWkyyWkr..
..ryyyyyyr..
..ryykkyyr..
....yyyy....
.bbYbbbbYbb.
bbbYbbbbYbbb
`, Art: `
   .-(o)-.
  /_______\
   | o o |
   | --- |
  /|_____|\
`}},
	Finch: {
		Name: "Jory Finch", Short: "Finch", Post: "Importer", Truth: 55,
		Favour: "he tells you when Old Tench is coming", Spite: "you buy 3% dearer and sell 3% cheaper",
		regard: func(side int64, n *rules.Numbers, _ *sector.Perks) { n.Spread -= min(side, 0) * 3 },
		Fates: [3]string{
			"Finch sells your memoirs before you can write them.",
			"Finch was never here, and has the papers to prove it.",
			"Finch sends a gold watch. It is engraved to someone else.",
		},
		Face: portrait.Face{Paint: 'G', Pixels: `
....gggg.R..
...ggggggR..
gggggggggggg
...yyyyyy...
...KKyyWk...
...yyyyyy...
...yWWYyy...
.g..yyyy..g.
.ggg.RR.ggg.
gggggRRggggg
`, Art: `
    _____/
 __/_____\__
   | # o |
   | \_, |
  /\__V__/\
`}},
	Quill: {
		Name: "Inspector Quill", Short: "Quill", Post: "Colonial Office", Truth: 60,
		Favour: "the store's fee is waived", Spite: "the store's fee is doubled",
		regard: func(side int64, n *rules.Numbers, _ *sector.Perks) { n.StoreFee -= side * n.StoreFee },
		Fates: [3]string{
			"Quill's report on you runs to nine volumes, with plates.",
			"Quill files you under Miscellaneous.",
			"Quill rates you Adequate, and has to sit down.",
		},
		Face: portrait.Face{Paint: 'C', Pixels: `
..bbbbbbbb..
..bbbYYbbb..
..KKKKKKKK..
...wwwwww...
..CCkCCkCC..
...wwwwww...
...wKKKKw...
....wwww....
.bbbWkkWbbb.
bbYbbkkbbYbb
`, Art: `
   _______
  |___*___|
   (o)-(o)
   | ### |
  /|_>o<_|\
`}},
	Ledyard: {
		Name: "Madame Ledyard", Short: "Ledyard", Post: "First Orbital Bank", Truth: 95,
		Favour: "interest is 2% a month", Spite: "interest is 6% a month",
		regard: func(side int64, n *rules.Numbers, _ *sector.Perks) { n.Interest -= side * 2 },
		Fates: [3]string{
			"Ledyard buys the house you were born in, for the parking.",
			"Ledyard sends a card, and a charge for the card.",
			"Ledyard asks you to dinner, and very nearly pays.",
		},
		Face: portrait.Face{Paint: 'M', Pixels: `
....WWWW....
..WWWWWWWW..
.WWWwwwwWWW.
.WWwwwwwwWW.
.WWwkwwkwWW.
..YwwwwwwY..
..YwwRRwwY..
....wwww....
.mmWmWWmWmm.
mmmmWmmWmmmm
`, Art: `
    (@@@)
  (@@@@@@@)
  @| - - |@
  o\  =  /o
  /ooooooo\
`}},
	Anand: {
		Name: "Dr. Anand", Short: "Anand", Post: "Chief Scientist", Truth: 85,
		Favour: "rich ground yields a tenth more", Spite: "rich ground yields a tenth less",
		regard: func(side int64, n *rules.Numbers, _ *sector.Perks) { n.RichYield += side * 15 },
		Fates: [3]string{
			"Anand names a parasite after you. It is not a clever one.",
			"Anand publishes. You are in the footnotes, as a variable.",
			"Anand wins the Prize, and thanks you from a safe distance.",
		},
		Face: portrait.Face{Paint: 'W', Pixels: `
.w.w.ww.w.w.
..wwwwwwww..
.wwyyyyyyww.
w.GGGyyGGG.w
..GkGGGGkG..
...yyyyyy...
...yWWWWy...
....yyyy....
.WWWWccWWWW.
WWWWWccWWRWW
`, Art: `
  \\\|||///
  -[O]-[O]-
   |  ^  |
   | \_/ |
  /|__Y__|\
`}},
	Sorrel: {
		Name: "Captain Sorrel", Short: "Sorrel", Post: "The Ark",
		Favour: "the Ark pays you 10% more", Spite: "the Ark pays you 10% less",
		regard: func(side int64, _ *rules.Numbers, perks *sector.Perks) { perks.ArkPay += side * 10 },
		Fates: [3]string{
			"Sorrel's log gives you one word. The sleepers will look it up.",
			"Sorrel takes the Ark out on time, and does not wave.",
			"In three hundred years, Sorrel's people name a river for you.",
		},
		Face: portrait.Face{Paint: 'B', Pixels: `
..WWWWWWWW..
.WWWWYYWWWW.
..KKKKKKKK..
..wyyyyyyw..
..wCkyyCkw..
..wyyyyyyw..
..wwwkkwww..
...wwwwww...
YYBBBwwBBBYY
BBBBBYYBBBBB
`, Art: `
  .-------.
  '==(+)=='
   | = = |
   \\vvv//
 ##/\vvv/\##
`}},
}

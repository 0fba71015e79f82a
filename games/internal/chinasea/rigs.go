package chinasea

import "porthole/games/internal/pixels"

// rig is a kind of pirate, who faces west: near and far in pixels, and in characters.
type rig struct {
	near, far pixels.Sprite
	rows      []string
}

// rigs are a junk, a prahu with one great slanting sail, and a square-rigged lorcha.
var rigs = []rig{
	{
		pixels.Parse(`
			....k1....
			....k111..
			.k..22222.
			.k1.k1111.
			.222222222
			.k11k11111
			.k..k...yy
			yyyyyyyyYk
			.kWkkkkkkk
			..kkkkkkk.`),
		pixels.Parse(`...k1.. .k.k11. .21222. .11k111 .k.k..y yyyyyyy .kkkkk.`),
		[]string{`   |\  `, `|\ |=\ `, `|=\|==\`, `\_o_o_/`},
	},
	{
		pixels.Parse(`
			........1.
			......112.
			.....1112.
			....11112.
			..1111122.
			.111k1222.
			R...k....R
			kr.rrrr.rk
			.kkkkkkkk.
			..y.y.y.y.`),
		pixels.Parse(`.....1. ....12. ..1112. .11122. r..k..r krrrrrk .kkkkk.`),
		[]string{`     /|`, `   /  |`, ` /__|_|`, `(_,_,_)`},
	},
	{
		pixels.Parse(`
			...kk..k..
			..111.112.
			..112.112.
			...k...k..
			.11121112.
			.11221122.
			...k...k.k
			kkkkkkkkkk
			.wkwkwkwkk
			..kkkkkkk.`),
		pixels.Parse(`..k..k. .12.12. ..k..k. 112.112 ..k..k. kwkwkwk .kkkkk.`),
		[]string{` |> |> `, `(_((_( `, `(_((__(`, `\=====/`},
	},
}

var (
	burst    = pixels.Mirror(`R..Y .RYY .YWW YYWW .YWW .RYY R..Y`)
	deckFire = pixels.Parse(`...r... .r.Rr.. .RrYR.r rRYYYrR RYYWYYR rYWWWYr`)
	smoke    = pixels.Parse(`..wwww .wKKw. wK....`)
	sternUp  = pixels.Parse(`
		...r..w
		..rYkw.
		..RkkyR
		k.kkyk.
		.kkykk.
		WkkkkW.
		.WWWW.W`)

	fireRows    = []string{`  ( )) `, ` (/|( )`, `)/\|/\(`}
	sternUpRows = []string{` o  /\ `, `. _/x/ `}
)

package pixels

// Face is the head and shoulders that every title's portrait dresses. Its coat is in the paints 1 and, for the shadow, 2.
var Face = Mirror(`
	.......kkkkk
	......kyyyyy
	......kyyyyy
	.....kyykkyy
	.....kyyWkyy
	.....kyyyyyR
	......kyyyrr
	......kyykyy
	......kyyykk
	.......kyyyy
	....kkkkkrrr
	..kk1111kyyy
	.k1111111kyy
	k112111111ky
	k11211111111`)

// Portrait stands a face in the middle of the lower edge, in a coat of two paints, and lays a costume over it.
func (m Image) Portrait(coat string, costume Sprite) {
	m.Stand(m.Width()/2, len(m)-1, Face.In("12", coat))
	m.Stand(m.Width()/2, len(m)-1, costume)
}

// Rays fills the image with beams of two paints that spread from a point.
func (m Image) Rays(centreX, centreY int, paints string) {
	m.Shade(func(x, y int, _ byte) byte {
		across, down := max(x-centreX, centreX-x), max(y-centreY, centreY-y)
		return paints[(14*down/max(across+down, 1)+1)/2%2]
	})
}

// Flames is a small fire, and Blaze a great one.
var (
	Flames = Parse(`..r.. .rY.r rYYrY rYYYr`)
	Blaze  = Parse(`
		......r......
		..r..rr...r..
		..r.rYrr..rr.
		.rY.rYYr.rYr.
		.rYrYYYYrYYr.
		rYYrYYWYYYYYr
		rYYYYWWWYYYYr
		.rYYWWWWWYYr.`)
	// Smoke drifts to the right from its lower left corner.
	Smoke = Parse(`
		.....wwww..ww
		..wwwKKKwww..
		.wKKK........
		wK...........`)
	// Firework is in the paint 1.
	Firework = Mirror(`...1 .1.. ...1 1.1W ...1 .1.. ...1`)
)

// Package pixels paints the [ansi.Picture.Pixels] of a picture that changes with the game.
// A paint is a letter of [ansi.Paint]. Whatever falls outside an image is dropped.
package pixels

import (
	"bytes"
	"slices"
	"strings"
)

// Clear is the paint that leaves a pixel as it was.
const Clear = '.'

// Image is a picture being painted, from the back to the front.
type Image [][]byte

// New makes an image of one paint. Two pixels of height make a row of the screen.
func New(width, height int, paint byte) Image {
	image := make(Image, height)
	for y := range image {
		image[y] = bytes.Repeat([]byte{paint}, width)
	}
	return image
}

// Width counts pixels, which are also columns.
func (m Image) Width() int { return len(m[0]) }

// Set paints one pixel.
func (m Image) Set(x, y int, paint byte) {
	if paint != Clear && y >= 0 && y < len(m) && x >= 0 && x < len(m[y]) {
		m[y][x] = paint
	}
}

// Box paints a rectangle. Several paints are repeated along each of its lines.
func (m Image) Box(left, top, width, height int, paints string) {
	for y := range height {
		for x := range width {
			m.Set(left+x, top+y, paints[x%len(paints)])
		}
	}
}

// Shade gives every pixel the paint that a function picks for it.
func (m Image) Shade(pick func(x, y int, old byte) byte) {
	for y, line := range m {
		for x, old := range line {
			m.Set(x, y, pick(x, y, old))
		}
	}
}

// Sky fills the top with a paint for each line. Where two meet, they run into each other in streaks.
func (m Image) Sky(paints string) {
	for y := range len(paints) {
		for x := range m.Width() {
			paint := paints[y]
			if y+1 < len(paints) && Noise((x+3*y)/5, y, 5) < 2 {
				paint = paints[y+1]
			}
			m.Set(x, y, paint)
		}
	}
}

// Speckle turns about one in so many pixels of one paint into another, in dashes of a length.
func (m Image) Speckle(from, to byte, oneIn, length int) {
	m.Shade(func(x, y int, old byte) byte {
		if old == from && Noise((x+2*y)/length, y+int(to), oneIn) == 0 {
			return to
		}
		return Clear
	})
}

// Disc paints a ball that is lit from the upper left.
func (m Image) Disc(centreX, centreY, radius int, lit, shadow byte) {
	within := func(x, y int) bool { return x*x+y*y <= radius*radius+radius/2 }
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if within(x, y) && within(x+(radius+1)/2, y+radius/3) {
				m.Set(centreX+x, centreY+y, lit)
			} else if within(x, y) {
				m.Set(centreX+x, centreY+y, shadow)
			}
		}
	}
}

// Peak paints a mountain or a heap. Its four paints are the lit face, the shaded face, and the cap on each.
func (m Image) Peak(summitX, top, base int, paints string) {
	for y := top; y <= base; y++ {
		depth := y - top
		ridge := summitX + depth/3 - Noise(summitX, y, 2)
		for x := summitX - depth - depth/3; x <= summitX+depth+depth/4; x++ {
			face := 0
			if x > ridge && depth > 0 {
				face = 1
			}
			if depth < (base-top)/4+Noise(x, top, 2) {
				face += 2
			}
			m.Set(x, y, paints[face])
		}
	}
}

// Stamp paints a sprite from its upper left corner.
func (m Image) Stamp(left, top int, sprite Sprite) {
	for y, line := range sprite {
		for x, paint := range []byte(line) {
			m.Set(left+x, top+y, paint)
		}
	}
}

// Stand paints a sprite with the middle of its lowest line at a point.
func (m Image) Stand(x, y int, sprite Sprite) {
	m.Stamp(x-len(sprite[0])/2, y-len(sprite)+1, sprite)
}

// Lines gives what has been painted.
func (m Image) Lines() []string {
	lines := make([]string, len(m))
	for y, line := range m {
		lines[y] = string(line)
	}
	return lines
}

// Noise is a number from 0 to below a limit that looks random and is always the same at one point.
func Noise(x, y, limit int) int {
	hash := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca6b + 0x27d4eb2f
	hash = (hash ^ hash>>15) * 0x2c1b3c6d
	return int((hash ^ hash>>13) >> 4 % uint32(limit))
}

// Sprite is a small drawing, a line of paints to each string.
type Sprite []string

// Parse reads a sprite whose lines are parted by any white space.
func Parse(art string) Sprite { return strings.Fields(art) }

// Mirror reads the left half of a sprite, up to its middle column, and adds the right.
func Mirror(half string) Sprite {
	sprite := Parse(half)
	for y, line := range sprite.Flipped() {
		sprite[y] += line[1:]
	}
	return sprite
}

// Flipped faces the other way.
func (s Sprite) Flipped() Sprite {
	flipped := make(Sprite, len(s))
	for y, line := range s {
		paints := []byte(line)
		slices.Reverse(paints)
		flipped[y] = string(paints)
	}
	return flipped
}

// Outlined has a black line around it, to stand out from a busy ground.
func (s Sprite) Outlined() Sprite {
	m := New(len(s[0])+2, len(s)+2, Clear)
	shadow := s.In("rgybmcwKRGYBMCW", "kkkkkkkkkkkkkkk")
	for _, at := range [][2]int{{0, 1}, {2, 1}, {1, 0}, {1, 2}} {
		m.Stamp(at[0], at[1], shadow)
	}
	m.Stamp(1, 1, s)
	return m.Lines()
}

// In changes each paint of one list for the paint at the same place in another.
func (s Sprite) In(from, to string) Sprite {
	repainted := make(Sprite, len(s))
	for y, line := range s {
		paints := []byte(line)
		for x, paint := range paints {
			if i := strings.IndexByte(from, paint); i >= 0 {
				paints[x] = to[i]
			}
		}
		repainted[y] = string(paints)
	}
	return repainted
}

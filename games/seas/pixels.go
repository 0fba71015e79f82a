package seas

// bitmap is the pixels of a picture being drawn.
type bitmap [][]byte

func newBitmap(lines []string) bitmap {
	b := make(bitmap, len(lines))
	for y, line := range lines {
		b[y] = []byte(line)
	}
	return b
}

// set drops a pixel that falls outside.
func (b bitmap) set(x, y int, paint byte) {
	if y >= 0 && y < len(b) && x >= 0 && x < len(b[y]) {
		b[y][x] = paint
	}
}

// stamp draws a sprite in which a dot is clear and a # is sail.
func (b bitmap) stamp(left, top int, sprite []string, sail byte, mirrored bool) {
	for y, line := range sprite {
		for x, paint := range []byte(line) {
			if mirrored {
				x = len(line) - 1 - x
			}
			if paint == '#' {
				paint = sail
			}
			if paint != '.' {
				b.set(left+x, top+y, paint)
			}
		}
	}
}

func (b bitmap) lines() []string {
	lines := make([]string, len(b))
	for y, line := range b {
		lines[y] = string(line)
	}
	return lines
}

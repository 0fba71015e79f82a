package tableplay

import (
	"cmp"

	"rsc.io/qr"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/games"
	"porthole/internal/render"
)

// quietZone is the light border of a QR code, in modules. The standard asks for four, which would not fit 24 rows with a long address; readers manage with two.
const quietZone = 2

// link is what a friend opens to join, or "" if the page's address is not known.
func (at *stay) link() string {
	page := cmp.Or(string(at.Settings().Web.URL), at.call.Caller().Page)
	if page == "" {
		return ""
	}
	return page + "?table=" + string(at.code)
}

// qrPicture draws a link, or gives false if a screen could not show it whole and square. A nil screen is a browser's.
func qrPicture(link string, display console.Display) (ansi.Picture, bool) {
	const tallest = 22 * 2
	code, err := qr.Encode(link, qr.L)
	if link == "" || err != nil {
		return ansi.Picture{}, false
	}
	picture, side := ansi.Picture{Alt: link, Centre: true}, code.Size+2*quietZone
	for y := range side {
		row := make([]byte, side)
		for x := range row {
			if row[x] = 'W'; code.Black(x-quietZone, y-quietZone) {
				row[x] = 'k'
			}
		}
		picture.Pixels = append(picture.Pixels, string(row))
	}
	if display == nil {
		return picture, true
	}
	screen := display.Screen()
	halfBlocks := screen.Charset == render.UTF8 || screen.Charset == render.CP437
	return picture, halfBlocks && screen.Colour && !screen.Plain && side <= min(screen.Room(), tallest)
}

func (at *stay) showsQR() bool {
	_, shows := qrPicture(at.link(), at.call.Display())
	return shows
}

func (at *stay) showQR() error {
	picture, shows := qrPicture(at.link(), at.call.Display())
	switch {
	case at.link() == "":
		return games.Refuse("There is no link to draw, as the sysop has not said what this server's web address is. Send the code.")
	case !shows:
		return games.Refuse("This screen cannot draw a QR code. Send the link.")
	}
	at.call.Show(picture)
	return nil
}

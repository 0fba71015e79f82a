package art

import (
	"testing"

	"porthole/games/gametest"
	"porthole/internal/render"
)

func TestTheCoverIsAsDrawn(t *testing.T) {
	gametest.Golden(t, "cover", Cover()...)
}

func TestTheCoverLeavesRoomToLogIn(t *testing.T) {
	const mostRows = 14
	for _, screen := range []render.Screen{
		{Charset: render.CP437, Colour: true, Width: render.Wide},
		{Charset: render.UTF8, Colour: true, Width: render.Narrow},
		{Charset: render.PETSCII, Colour: true, Width: render.Narrow},
		{Charset: render.ASCII, Width: render.Wide},
	} {
		if rows := len(screen.Layout(Cover()...)); rows > mostRows {
			t.Errorf("%+v: got %d rows, want at most %d", screen, rows, mostRows)
		}
	}
}

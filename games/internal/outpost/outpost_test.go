package outpost

import (
	"testing"

	"porthole/games/gametest"
)

func TestPictures(t *testing.T) {
	gametest.Golden(t, "outpost", Fire(), Leak(), Strike(), Revolt(), Deserted(), Glut(), Bankrupt(), Seam(), Farewell())
}

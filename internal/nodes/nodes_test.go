//go:build unix

package nodes

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"porthole/internal/accounts"
	"porthole/internal/render"
)

func TestANodeIsEmptiedForEachVisitAndAHomeLastsAsLongAsItsPlayer(t *testing.T) {
	data := t.TempDir()
	door := Of(data, "maze")
	ada, _ := door.Take(1, 2)
	bob, _ := door.Take(2, 2)
	defer bob.Release()
	// As after a kill, the locks go and the folder stays.
	_ = os.WriteFile(filepath.Join(ada.Folder, "door.sys"), nil, 0o600)
	ada.unlock()
	cy, err := door.Take(3, 2)
	if err != nil {
		t.Fatal(err)
	}
	defer cy.Release()
	if left, _ := os.ReadDir(cy.Folder); cy.Number != 1 || len(left) > 0 {
		t.Errorf("node %d holds %v", cy.Number, left)
	}
	err = RemoveHomes(data, func(player accounts.PlayerID) bool { return player == 1 })
	if homes, _ := os.ReadDir(filepath.Dir(ada.Home)); err != nil || len(homes) != 2 || homes[0].Name() != "2" {
		t.Errorf("got %v, %v", homes, err)
	}
}

func TestAShowIsWatchedOnlyWhileSomeoneIsThere(t *testing.T) {
	door := Of(t.TempDir(), "maze")
	node, _ := door.Take(1, 0)
	defer node.Release()
	viewer := Viewer{Show: door.Show(1)}
	leave, err := viewer.Join()
	if err != nil || !viewer.Watched() || leave() != nil || viewer.Watched() {
		t.Errorf("the audience is miscounted: %v", err)
	}
	_ = viewer.Publish(render.Frame{Columns: 80, Rows: make([]render.Row, 24), Y: 24})
	if frame, err := viewer.Next(); frame != nil || err == nil {
		t.Error("a cursor off the screen was taken")
	}
	viewer.Withdraw()
	if _, err := viewer.Next(); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

package hosted

import (
	"testing"

	"porthole/internal/accounts"
)

func TestAHandleIsNoOptionNoPathAndNobodyElses(t *testing.T) {
	for _, tt := range []struct{ handle, board, want string }{
		{"mary-wiz.2", "", "mary-wiz.2"},
		{"-D", "", "_D@7"},
		{"..", "", "__@7"},
		{".profile", "", "_profile@7"},
		{"ada", "tidewater", "ada@7"},
		{"Zoë /etc;`x`@9 and so on", "tidewater", "Zo___etc__x__9@7"},
	} {
		if got := nameFor(accounts.Account{ID: 7, Handle: tt.handle, Board: tt.board}, 1); got != tt.want {
			t.Errorf("%s@%s: got %q, want %q", tt.handle, tt.board, got, tt.want)
		}
	}
}

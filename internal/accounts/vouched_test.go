package accounts

import (
	"errors"
	"testing"

	"porthole/config"
	"porthole/storage"
)

func TestAliasesThatABoardHoldsApartAreDifferentPlayers(t *testing.T) {
	r := newRegistry(t, func(*config.Settings) {})
	calls := []struct{ handle, alias, tag, want string }{
		{"Ada", "Ada", "", "Ada"},
		{"ADA", "ADA ", "", "Ada"},
		{"Ada", "Ada\u00a0", "", "Ada#2"},
		{"Ada", "A\x01da", "", "Ada#3"},
		{"Ada\u3164", "Ada\u3164", "", "Ada#4"},
		{"Ada#2", "Ada#2", "", "Ada#2#2"},
		{"Ian", "Ian", "", "Ian"},
		{"İan", "İan", "", "İan#2"},
		{"Old Salt", "Old Salt", "", "Old Salt"},
		{"Old  Salt", "Old  Salt", "", "Old Salt#2"},
		{"\u2800", "\u2800", "", "nameless"},
		{"Bob", "Bob", NoTag, "Bob"},
		{"Bob", "Bob", "[x]", "Bob#2"},
		{"Bob", "Bob", "[X]", "Bob#2"},
		{"Bob", "Bob", "[]", "Bob#3"},
		{"Bob", "Bob", "", "Bob"}, // the sysop has since named the board
	}
	for range 2 {
		for _, call := range calls {
			if account, err := r.Admit(call.handle, "bbs", Alias{call.alias, call.tag}); err != nil || account.Handle != call.want {
				t.Errorf("%+q with the tag %q: got %q, %v; want %q", call.alias, call.tag, account.Handle, err, call.want)
			}
		}
	}
	if account, err := r.Admit("Ada", "reef", Alias{Text: "Ada\u00a0"}); err != nil || account.Name() != "Ada@reef" {
		t.Errorf("on another board: got %q, %v", account.Name(), err)
	}
}

func TestAnAccountIsBoundByItsNextCall(t *testing.T) {
	r := newRegistry(t, func(*config.Settings) {})
	update := func(change func(*storage.Tx) error) {
		t.Helper()
		if err := r.store.Update(change); err != nil {
			t.Fatal(err)
		}
	}
	calls := func(alias, tag string, want PlayerID) {
		t.Helper()
		if account, err := r.Admit(alias, "bbs", Alias{alias, tag}); err != nil || account.ID != want {
			t.Errorf("%+q with the tag %q: got player %d, %v; want %d", alias, tag, account.ID, err, want)
		}
	}
	update(func(tx *storage.Tx) error { return Add(tx, &Account{Handle: "ian", Board: "bbs"}) })
	calls("İan", "[TIDE]", 2)
	calls("Ian", "[x]", 1)
	calls("Ian", "[TIDE]", 3)
	// The wrong caller came first, and the sysop puts it right.
	update(func(tx *storage.Tx) error { return errors.Join(Delete(tx, 3), Rename(tx, 1, "ian", "bbs")) })
	calls("Ian", "[TIDE]", 1)
	calls("Ian", "[x]", 4)
	// A namesake outlasts the one whose name they share.
	update(func(tx *storage.Tx) error { return Delete(tx, 1) })
	calls("İan", "[TIDE]", 2)
}

func TestTheSysopCannotGiveAHandleThatCannotBeSeen(t *testing.T) {
	r := newRegistry(t, func(*config.Settings) {})
	ada, _ := r.Vouched("Ada", "bbs")
	_, added := r.Vouched("Ada\u3164", "bbs")
	renamed := r.store.Update(func(tx *storage.Tx) error { return Rename(tx, ada.ID, "Bob\u2800", "bbs") })
	if !errors.Is(added, errInvisible) || !errors.Is(renamed, errInvisible) {
		t.Errorf("adding gave %v, and renaming %v", added, renamed)
	}
}

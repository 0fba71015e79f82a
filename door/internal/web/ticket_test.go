package web

import (
	"strings"
	"testing"

	"porthole/config"
	"porthole/internal/accounts"
	"porthole/storage"
)

func (s *site) restart() *site {
	go s.Close()
	return openSite(s.t, func(settings *config.Settings) { settings.DataDir = s.Settings().DataDir })
}

func TestOnlyARestartLeavesATicketGood(t *testing.T) {
	t.Parallel()
	for name, tt := range map[string]struct {
		before func(*site, *tab)
		want   string
	}{
		"nothing": {func(*site, *tab) {}, "Your choice:"},
		"quit":    {func(_ *site, b *tab) { b.enter("q") }, "Handle:"},
		"a kick, with the server already down": {func(s *site, _ *tab) {
			s.Close()
			s.update(func(tx *storage.Tx) error { accounts.Kick(tx, 1); return nil })
		}, "Handle:"},
		"a new password in another browser": {func(s *site, b *tab) {
			s.dial(hello{}, nil).enter("ada", password, "s", "p").shows("Current password:").enter(password, "new tide", "new tide")
			b.awaitEnd()
		}, "Handle:"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := openSite(t, nil)
			s.addPlayer("ada")
			b := s.dial(hello{}, nil).enter("ada", password)
			duplicate := hello{Token: b.last.Token, Ticket: b.last.Ticket}
			tt.before(s, b)
			s.restart().dial(duplicate, nil).shows(tt.want)
		})
	}
}

func TestQuittingVoidsTheTicketThatTheCallCameBy(t *testing.T) {
	t.Parallel()
	s := openSite(t, nil)
	s.addPlayer("bob")
	duplicate := hello{Ticket: s.dial(hello{}, nil).enter("bob", password).last.Ticket}
	s = s.restart()
	s.dial(duplicate, nil).shows("Your choice:").enter("q")
	s.dial(duplicate, nil).shows("Handle:")
}

func TestAPasswordAfterAMistypedHandleIsNotShown(t *testing.T) {
	t.Parallel()
	if shown := openSite(t, nil).dial(hello{}, nil).enter("adda", password).shows("Answer yes or no").text(); strings.Contains(shown, password) {
		t.Errorf("the screen: %s", shown)
	}
}

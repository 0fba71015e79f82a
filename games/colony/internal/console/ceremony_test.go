package console

import (
	"slices"
	"testing"

	"porthole/ansi"
	"porthole/games/colony/internal/rules"
	"porthole/games/gametest"
)

func TestPortraits(t *testing.T) {
	var gallery []ansi.Block
	for _, draw := range slices.Concat(Portraits(), ReachPortraits()) {
		gallery = append(gallery, draw())
	}
	gametest.Golden(t, "portraits", gallery...)
}

func TestOnlyADisasterThatHappensHasAPicture(t *testing.T) {
	desk := Console{Venture: rules.Venture{Colony: &rules.Colony{}}, Portraits: Portraits()}
	for _, kind := range []rules.EventKind{rules.Strike, rules.Fire, rules.Leak} {
		event := rules.Event{Kind: kind}
		if shown := desk.eventPicture(rules.News{Event: event, Fate: rules.Averted}); shown != nil {
			t.Errorf("%s was averted, and has a picture", eventName(event))
		}
		if shown := desk.eventPicture(rules.News{Event: event, Fate: rules.Happened}); len(shown) != 1 {
			t.Errorf("%s has %d pictures, want 1", eventName(event), len(shown))
		}
	}
}

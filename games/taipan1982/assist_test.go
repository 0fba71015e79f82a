package taipan1982

import (
	"strings"
	"testing"

	"porthole/games/gametest"
)

func TestQuestionsWithNoChoiceArePassedOver(t *testing.T) {
	s := trader()
	s.Phase, s.Cash, s.Debt, s.Damage, s.Protected = shortOfGift, 0, 0, 5, false
	next, told := gametest.Converse(s, "n")
	want(t, "after McHenry", next.(*state).Phase, askedToVisit)
	want(t, "says why", strings.Contains(gametest.Text(told...), "You have no cash"), true)
	want(t, "a program is asked", gametest.Play(t, s, "n").(*state).Phase, offeredRepairs)

	s.Phase, s.Cash, s.Damage = askedToDonate, 1, 0
	move, _, skipped := s.Skip()
	want(t, "a gift of nothing is given", skipped && agreed(move), true)
	want(t, "no $0 is named", strings.Contains(gametest.Text(s.donationScene()), "$0"), false)
}

func TestAGiftBeyondThePurseMustBeMeant(t *testing.T) {
	s := trader()
	s.Phase, s.Cash, s.Offer.Price = askedToDonate, 100, 500
	for lines, phase := range map[string]phase{"y": askedToDonate, "y y": shortOfGift, "y what y": askedToDonate, "y n": askedToVisit} {
		next, _ := gametest.Converse(s, strings.Fields(lines)...)
		want(t, lines, next.(*state).Phase, phase)
	}
}

package reach

import (
	"strings"
	"testing"

	"porthole/ansi"
	"porthole/games/colony/internal/console"
	"porthole/games/colony/internal/people"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
	"porthole/games/gametest"
)

// wanting is a colony that makes nothing and has no Glass, in the month in which the Ark wants 100.
func wanting(t *testing.T) *state {
	t.Helper()
	s := midGame(t, 18)
	s.Colony.Queue, s.Colony.Cash, s.Colony.Debt, s.Colony.Stock[rules.Glass] = nil, 1000, 0, 0
	clear(s.Colony.Inbound[:])
	clear(s.Colony.Escrow.Goods[:])
	own := &s.Sector.Seats[me]
	own.Tally.ArkLoads, own.Tally.ArkPay, own.Sealed.Escort, own.Partner = 0, 0, 0, sector.Nobody
	for seat := range s.Sector.Seats {
		s.Sector.Seats[seat].Partner = sector.Nobody
		clear(s.Sector.Seats[seat].Sealed.Cargo[:])
	}
	s.Sector.Needs, own.Tally.Made[rules.Glass] = []sector.Need{{Turn: 18, Good: rules.Glass, Units: 100, Price: 200}}, 100
	return s
}

func TestTheArkAsksBeforeItBuys(t *testing.T) {
	s := wanting(t)
	asked := gametest.Play(t, s, "ark glass").(*state)
	if prompt := asked.Prompt(); prompt.ID != "confirm" || !strings.Contains(prompt.Text, "100 Glass") || !strings.Contains(prompt.Text, "borrowing") || asked.Colony.Debt != 0 {
		t.Fatalf("got %q, and a debt of $%d", prompt.Text, asked.Colony.Debt)
	}
	if saved(t, gametest.Play(t, asked, "no")) != saved(t, s) {
		t.Error("no changed something")
	}
	resumed, err := Game().Load(format, []byte(saved(t, asked)))
	if err != nil {
		t.Fatal(err)
	}
	loaded := gametest.Play(t, resumed, "yes").(*state)
	if loaded.Sector.Seats[me].Sealed.Cargo[0] != 100 || saved(t, loaded) != saved(t, gametest.Play(t, s, "ark glass now")) {
		t.Error("yes did not load the cargo as now does")
	}
	asked.Market.Deal(rules.Glass, 50)
	if again := gametest.Play(t, asked, "yes").(*state); again.Prompt().ID != "confirm" || again.Colony.Debt != 0 {
		t.Error("a price that had moved was not asked about again")
	}
}

func TestTheArkTakesWhatIsOnItsWay(t *testing.T) {
	s := wanting(t)
	s.Colony.Inbound[1][rules.Glass] = 90
	after := gametest.Play(t, s, "ark glass now").(*state)
	if spent, want := s.Colony.Cash-after.Colony.Cash+after.Colony.Debt, s.Market.Quote(rules.Glass, 10); spent != want || after.Colony.Coming(rules.Glass) != 0 {
		t.Errorf("spent $%d, want $%d; %d are still coming", spent, want, after.Colony.Coming(rules.Glass))
	}
}

func TestTheArkChargesDutyOnWhatWasNeverMade(t *testing.T) {
	s := wanting(t)
	s.Sector.Seats[me].Tally.Made[rules.Glass] = 70
	duty := 30 * s.Market.Numbers.Goods[rules.Glass].Price
	if shown := shownBy(s, "ark glass"); !strings.Contains(shown, ansi.Dollars(duty)+" of duty") {
		t.Errorf("the quote names no duty of $%d: %s", duty, shown)
	}
	after := gametest.Play(t, s, "ark 80 glass now", "ark glass now").(*state)
	free := gametest.Play(t, wanting(t), "ark 80 glass now", "ark glass now").(*state)
	if paid := after.Colony.Debt - free.Colony.Debt; paid != duty {
		t.Errorf("two loadings paid $%d of duty, want $%d", paid, duty)
	}
}

func TestWhatTheFabricatorsMakeIsFreeOfDuty(t *testing.T) {
	s := gametest.Play(t, deal(5), "1").(*state)
	product := s.Venture().BestLine()
	s = gametest.Play(t, s, console.Phrase(s.Venture().Raise(product, 1)), "end now", "end now", "end now", "end now").(*state)
	if s.Sector.Seats[me].Tally.Made[product] == 0 {
		t.Errorf("four months of %s count for nothing", product)
	}
}

func TestAConvoyRepaysTheBankAtOnce(t *testing.T) {
	after := gametest.Play(t, wanting(t), "ark glass now", "end now").(*state)
	if after.Colony.Debt > 0 && after.Colony.Cash > 0 {
		t.Errorf("the month begins with $%d, and a debt of $%d", after.Colony.Cash, after.Colony.Debt)
	}
}

func TestANeedWithNoAmountIsLoadedAsFarAsItGains(t *testing.T) {
	for name, change := range map[string]func(*state){
		"the price climbs past the pay": func(s *state) { s.Sector.Needs[0].Price = s.Market.Quote(rules.Glass, 100) / 175 }, // a chandler is paid 175%
		"the bank will lend no more":    func(s *state) { s.Colony.Debt += s.Venture().CreditLeft() },
	} {
		s := wanting(t)
		change(s)
		g, need := s.governor(), s.Sector.Needs[0]
		loaded := gametest.Play(t, s, "ark glass now").(*state).governor().Loaded(need)
		for units := int64(1); units <= need.Units; units++ {
			if bill := g.ArkBill(need, units); bill.Dollars <= g.Funds() && g.ArkGain(need, bill) > g.ArkGain(need, g.ArkBill(need, loaded))+need.Price/10 {
				t.Fatalf("%s: %d were loaded, and %d would gain more", name, loaded, units)
			}
		}
		if loaded == 0 || loaded == need.Units {
			t.Errorf("%s: %d were loaded", name, loaded)
		}
	}
}

func TestCargoIsNotUnloadedUnasked(t *testing.T) {
	asked := gametest.Play(t, wanting(t), "ark 60 glass now", "ark 10 glass").(*state)
	if prompt := asked.Prompt(); prompt.Text != "Unload 50 Glass?" || asked.Sector.Seats[me].Sealed.Cargo[0] != 60 {
		t.Errorf("got %q", prompt.Text)
	}
	if cargo := gametest.Play(t, asked, "yes").(*state).Sector.Seats[me].Sealed.Cargo[0]; cargo != 10 {
		t.Errorf("%d are aboard, want 10", cargo)
	}
}

func TestTheAimCountsWhatHaulersAdd(t *testing.T) {
	s := gametest.Play(t, wanting(t), "ark glass now").(*state)
	want := s.Sector.ArkPay(me, s.Sector.Needs[0], 100) * (100 + 7*s.Sector.Seats[me].Ships) / 100
	if got := gametest.Play(t, s, "end now").(*state).Sector.Seats[me].Tally.ArkPay; got != want {
		t.Errorf("got $%d, want $%d", got, want)
	}
}

func TestSellingTheBondEndsWhatItPaid(t *testing.T) {
	s := midGame(t, 18)
	s.People = people.Memory{Open: "bond"}
	s = gametest.Play(t, s, "1").(*state)
	paid := s.People.Income
	s.Colony.Cash, s.People.Open = s.Colony.Cash+500_000, "bubble"
	if left := gametest.Play(t, s, "1").(*state).People.Income; paid <= 0 || left != 0 {
		t.Errorf("it paid $%d a month, and $%d once sold", paid, left)
	}
}

func TestNothingIsDoneBeforeACharterIsSigned(t *testing.T) {
	for line, refused := range map[string]bool{"build fabricator": true, "borrow 1k": true, "goal 30 steel": true, "market": false, "end": false} {
		if got := shownBy(deal(1), line); strings.Contains(got, "Sign a charter first") != refused {
			t.Errorf("%q: got %q", line, got)
		}
	}
}

func TestARivalWhoIsFarmedGrowsWary(t *testing.T) {
	const vega, played = 2, 100
	var traps int
	for seed := range int64(played) {
		s := deal(seed)
		s.sign(s.dealt()[0])
		s.Sector.Turn, s.Sector.Lots = 10, nil
		turn := func(raiders int64) {
			for seat := range s.Sector.Seats {
				s.Sector.Seats[seat].Sealed = sector.Orders{Offer: sector.Nobody}
			}
			s.Sector.Seats[me].Sealed.Target, s.Sector.Seats[me].Sealed.Raiders = vega, raiders
			s.Sector.Resolve(s.Seed.Dice(s.Sector.Turn, "sector"), s.Market.Usual)
		}
		for month, raiders := range []int64{1, 0, 0, 1, 0, 0} {
			if turn(raiders); (s.Sector.Wary(vega) == me) != (month >= 3) {
				t.Fatalf("after turn %d, Vega is wary of %d", month, s.Sector.Wary(vega))
			}
		}
		if own := &s.Sector.Seats[vega]; own.Escorts() == own.Ships {
			traps++
		}
		if turn(0); s.Sector.Wary(vega) != sector.Nobody {
			t.Fatal("Vega is wary though left alone")
		}
	}
	if traps < 25 || traps > 55 {
		t.Errorf("a third robbery would meet every ship in %d of %d games, want about 40", traps, played)
	}
}

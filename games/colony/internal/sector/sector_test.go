package sector

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"porthole/games"
	"porthole/games/colony/internal/rules"
)

func flatPrices(rules.Good) int64 { return 100 }

// humans seats some people in a league's sector, each worth $1,000,000 with a moon of $10,000.
func humans(count int) *Sector {
	s := New(League(28, 3), games.SeedOf(1).Dice(0, "sector"))
	for range count {
		seat := s.Join("Ada", Human)
		own := &s.Seats[seat]
		own.Worth, own.Cash, own.Months, own.Moons[0].Yield = 1_000_000, 1_000_000, 1, 10_000
	}
	s.Open(games.SeedOf(1).Dice(0, "open"), flatPrices)
	return &s
}

func resolve(s *Sector) Report { return s.Resolve(games.SeedOf(1).Dice(s.Turn, "turn"), flatPrices) }

func raid(s *Sector, from, on int, ships int64) {
	s.Seats[from].Sealed.Target, s.Seats[from].Sealed.Raiders = on, ships
}

func TestWhatATurnPays(t *testing.T) {
	for _, tt := range []struct {
		name  string
		given func(s *Sector)
		want  [3]int64
	}{
		{"three haulers add 21%", func(*Sector) {}, [3]int64{12_100, 12_100, 12_100}},
		{"more raiders than escorts take half", func(s *Sector) { raid(s, 0, 1, 2); s.Seats[1].Sealed.Escort = 1 }, [3]int64{10_700 + 5700, 5700, 12_100}},
		{"as many are beaten off, and pay half of that", func(s *Sector) { raid(s, 0, 1, 2); s.Seats[1].Sealed.Escort = 2 }, [3]int64{10_700 - 2675, 10_700 + 2675, 12_100}},
		{"loot stops at 5% of the victim's worth", func(s *Sector) { raid(s, 0, 1, 3); s.Seats[1].Worth = 20_000 }, [3]int64{11_000, 11_100, 12_100}},
		{"but takes a quarter of the Ark's pay", func(s *Sector) {
			raid(s, 0, 1, 3)
			s.Needs = []Need{{Turn: s.Turn, Good: rules.Glass, Units: 100, Price: 1000}}
			s.Seats[1].Worth, s.Seats[1].Sealed.Cargo[0] = 20_000, 100
		}, [3]int64{35_000, 133_100 - 25_000, 12_100}},
		{"a ransom stops at 3% of the raider's", func(s *Sector) { raid(s, 0, 1, 3); s.Seats[1].Sealed.Escort, s.Seats[0].Worth = 3, 10_000 }, [3]int64{9700, 10_300, 12_100}},
		{"a ransom causes no debt", func(s *Sector) {
			raid(s, 0, 1, 3)
			s.Seats[1].Sealed.Escort, s.Seats[0].Cash, s.Seats[0].Moons[0].Yield = 3, 0, 100
		}, [3]int64{0, 10_100, 12_100}},
		{"only the strongest raid is fought", func(s *Sector) { raid(s, 0, 1, 1); raid(s, 2, 1, 3) }, [3]int64{11_400, 6050, 16_050}},
		{"equal raids go to the poorer", func(s *Sector) { raid(s, 0, 1, 3); raid(s, 2, 1, 3); s.Seats[2].Worth-- }, [3]int64{10_000, 6050, 16_050}},
		{"raiders are drawn from the escorts last", func(s *Sector) { raid(s, 0, 1, 2); raid(s, 1, 2, 2); s.Seats[1].Sealed.Escort = 3 }, [3]int64{15_700, 11_050, 6050}},
		{"a reprisal counts a ship more", func(s *Sector) { raid(s, 0, 1, 3); s.Seats[1].Sealed.Escort, s.Seats[0].Reprisals[1] = 3, 1 }, [3]int64{15_000, 5000, 12_100}},
		{"a convoy in port is safe, and costs the raider nothing", func(s *Sector) { raid(s, 0, 1, 3); s.Seats[1].Away = true }, [3]int64{10_000, 0, 12_100}},
	} {
		s := humans(3)
		tt.given(s)
		var got [3]int64
		for seat, account := range resolve(s).Accounts {
			got[seat] = account.Convoy + account.Raids
		}
		if got != tt.want {
			t.Errorf("%s: got %v, want %v", tt.name, got, tt.want)
		}
	}
}

func TestAReprisalLastsThreeTurnsAndEarnsNone(t *testing.T) {
	s := humans(2)
	raid(s, 0, 1, 1)
	resolve(s)
	lapsed := s.Clone()
	for turn := range 4 {
		if got := lapsed.Reprisal(1, 0); got != (turn < 3) {
			t.Errorf("%d turns on, the reprisal is %v", turn, got)
		}
		resolve(&lapsed)
	}
	raid(s, 1, 0, 1)
	if resolve(s); s.Reprisal(1, 0) || s.Reprisal(0, 1) {
		t.Error("a reprisal outlived its use, or earned another")
	}
}

func TestAPactNeedsBothAndBetrayalMeetsNoEscort(t *testing.T) {
	s := humans(3)
	s.Seats[0].Sealed.Offer = 1
	if len(resolve(s).Pacts) > 0 {
		t.Fatal("one name made a pact")
	}
	s.Seats[1].Sealed.Offer = 0
	if resolve(s); s.Convoy(0) != 13_100 {
		t.Fatalf("a partner's convoy is $%d, want $13,100", s.Convoy(0))
	}
	raid(s, 0, 1, 1)
	s.Seats[1].Sealed.Escort = 3
	if got := resolve(s).Raids[0]; !got.Betrayal || got.Outcome != Robbed || s.Seats[1].Partner != Nobody || !s.Free(1) {
		t.Fatalf("the betrayal gave %+v", got)
	}
	for turn := range 6 {
		if s.Free(0) != (turn == 5) {
			t.Errorf("%d turns on, the traitor is free: %v", turn, s.Free(0))
		}
		resolve(s)
	}
}

func TestTheHighestBidWinsAndAFourthMoonReplacesThePoorest(t *testing.T) {
	s := humans(3)
	s.Seats[1].Moons = []Moon{{"A", 9000}, {"B", 8000}, {"C", 1}}
	s.Seats[0].Sealed.Bid, s.Seats[1].Sealed.Bid, s.Seats[2].Sealed.Bid = 5000, 5000, 4000
	s.Seats[1].Months = 2
	report := resolve(s)
	if sale := report.Sale; sale.Winner != 1 || sale.NextBid != 5000 || sale.GivenUp.Name != "C" || len(s.Seats[1].Moons) != 3 || report.Accounts[0].Won {
		t.Errorf("got %+v", sale)
	}
}

func TestTwoNightsOfConvoyWaitInPort(t *testing.T) {
	s := humans(2)
	s.Seats[0].Away = true
	for range 4 {
		resolve(s)
	}
	s.Seats[0].Away = false
	if got := resolve(s).Accounts[0].Convoy; got != 12_100+20_000 {
		t.Errorf("got $%d, want $32,100", got)
	}
}

// Several people and the computers give orders at random, for whole seasons.
func TestTheBooksBalanceWhateverIsOrdered(t *testing.T) {
	for seed := range int64(30) {
		random, dice := rand.New(rand.NewPCG(uint64(seed), 1)), games.SeedOf(seed)
		s := New([]*Numbers{Solo(), League(28, 3)}[seed%2], dice.Dice(0, "sector"))
		var governors []Governor
		for range 5 {
			home := rules.NewSolo(rules.Standard(), dice)
			home.Colony.Cash = 50_000
			governors = append(governors, Governor{&s, s.Join("Ada", Human), home.Venture()})
		}
		for habit := Pirate; habit < habits; habit++ {
			s.Join(habit.Name(), habit)
		}
		for s.Open(dice.Dice(0, "open"), flatPrices); !s.Closed(); {
			for _, g := range governors {
				for range 6 {
					orderAtRandom(t, g, random)
				}
				g.Declare()
				g.Seat().Away = random.IntN(6) == 0
			}
			before := s.Clone()
			report := resolve(&s)
			var passed int64
			for seat, account := range report.Accounts {
				if passed += account.Raids; -account.Raids > percent(max(before.Seats[seat].Worth, 0), 8)+s.ArkLoot(seat, account.Ark, account.Ark.Units) {
					t.Fatalf("seed %d: a night took $%d of $%d", seed, -account.Raids, before.Seats[seat].Worth)
				}
			}
			for _, g := range governors {
				if g.Settle(report.Accounts[g.Me]); g.Validate() != nil || g.Home.Cash < 0 || g.Home.Escrow.Cash != 0 {
					t.Fatalf("seed %d: seat %d is left with %+v", seed, g.Me, g.Home.Colony)
				}
			}
			if err := s.Validate(); passed != 0 || err != nil {
				t.Fatalf("seed %d: raids made $%d; %v", seed, passed, err)
			}
		}
		if held := governors[0].Home.Escrow; held != (rules.Escrow{}) {
			t.Fatalf("seed %d: %+v is still held at the end", seed, held)
		}
	}
}

func orderAtRandom(t *testing.T, g Governor, random *rand.Rand) {
	t.Helper()
	s, worth, colony, before := g.Sector, g.Home.Worth(), g.Home.Clone(), g.Sector.Clone()
	var err error
	switch pick := random.IntN(7); {
	case pick == 0:
		err = g.Claim(random.Int64N(20_000))
	case pick == 1:
		err = g.Escort(random.Int64N(8) - 1)
	case pick == 2:
		err = g.Raid(random.IntN(len(s.Seats)), random.Int64N(8)-1)
	case pick == 3:
		err = g.Offer(random.IntN(len(s.Seats)+1) - 1)
	case pick == 4:
		err = g.BuildShip()
	case pick == 5 && len(s.Lots) > 0:
		err = g.Probe(s.Lots[random.IntN(len(s.Lots))])
	case pick == 6 && len(s.Needs) > 0:
		err = g.Load(s.Needs[random.IntN(len(s.Needs))], random.Int64N(40))
	}
	if err != nil && (!reflect.DeepEqual(colony, g.Home.Clone()) || !reflect.DeepEqual(before, s.Clone())) {
		t.Fatalf("a refused order changed something: %v", err)
	}
	if g.Home.Worth() > worth {
		t.Fatalf("an order raised net worth from $%d to $%d", worth, g.Home.Worth())
	}
}

func TestComputersPlanFromWhatIsPublicAlone(t *testing.T) {
	s := humans(2)
	for habit := Pirate; habit < habits; habit++ {
		s.Join(habit.Name(), habit)
	}
	other := s.Clone()
	other.Seats[0].Sealed.Escort, other.Seats[1].Sealed.Bid, other.Lots[0].Yield = 3, 9000, 1
	for seat := 2; seat < len(s.Seats); seat++ {
		s.plan(seat, games.SeedOf(2).Dice(0, "plan"))
		if other.plan(seat, games.SeedOf(2).Dice(0, "plan")); s.Seats[seat].Sealed != other.Seats[seat].Sealed {
			t.Errorf("%s saw a secret", s.Seats[seat].Name)
		}
	}
}

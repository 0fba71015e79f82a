package reach

import (
	"slices"
	"testing"

	"porthole/games"
	"porthole/games/colony/internal/bot"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

const equals = 4

// contest is a game among four bots, on like planets with no charters, callers or computers. They differ only in their fleets and their luck.
type contest struct {
	half, final [equals]int64
	worstNight  float64 // the most that raid and ransom took in one turn, per cent of worth
}

func contend(seed int64, fleets [equals]func(sector.Governor)) (c contest) {
	dealt := games.SeedOf(seed)
	space := sector.New(sector.Solo(), dealt.Dice(0, "sector"))
	var homes [equals]rules.Solo
	var governors [equals]sector.Governor
	for seat := range homes {
		numbers := *rules.Standard()
		numbers.OpenCredit = true
		homes[seat] = rules.NewSolo(&numbers, dealt)
		governors[seat] = sector.Governor{Sector: &space, Me: space.Join("Bot", sector.Human), Home: homes[seat].Venture()}
	}
	for space.Open(dealt.Dice(0, "open"), homes[0].Market.Usual); !space.Closed(); {
		turn := space.Turn
		for seat, g := range governors {
			if g.Home.Ending == 0 {
				luck := games.Between(dealt.Dice(turn*equals+int64(seat), "bid"), 30, 60)
				reader().with(func(p *plan) { p.fleet, p.bid = fleets[seat], luck }).govern(g)
			}
			g.Declare()
		}
		report := space.Resolve(dealt.Dice(turn, "sector"), homes[0].Market.Usual)
		for seat, g := range governors {
			c.worstNight = max(c.worstNight, 100*float64(lostBy(seat, report))/float64(max(g.Seat().Worth, 1)))
			if g.Home.Ending == 0 {
				g.Home.EndMonthWith(dealt.Dice(turn*equals+int64(seat), "colony"), func() { g.Settle(report.Accounts[seat]) })
				homes[seat].Market.Advance(dealt.Dice(turn, "market"))
			}
			if c.final[seat] = g.Home.Worth(); turn == space.Numbers.Turns/2 {
				c.half[seat] = c.final[seat]
			}
		}
	}
	return c
}

func lostBy(seat int, report sector.Report) (dollars int64) {
	for _, raid := range report.Raids {
		if raid.On == seat && raid.Outcome == sector.Robbed || raid.From == seat && raid.Outcome == sector.BeatenOff {
			dollars += raid.Dollars
		}
	}
	return dollars
}

func escorter(g sector.Governor) { _ = g.Escort(g.Seat().Ships) }

// raider sends every ship against each of the others in turn.
func raider(g sector.Governor) {
	_ = g.Raid((g.Me+1+int(g.Sector.Turn)%(equals-1))%equals, g.Seat().Ships)
}

func TestBalanceOfStyles(t *testing.T) {
	onlyInFull(t)
	for _, tt := range []struct {
		name       string
		one, crowd func(sector.Governor)
	}{{"raider among traders", raider, nil}, {"escorter among raiders", escorter, raider}, {"trader among escorters", nil, escorter}} {
		var own, others int64
		for seed := range *seeds / 4 {
			fleets, odd := [equals]func(sector.Governor){tt.crowd, tt.crowd, tt.crowd, tt.crowd}, seed%equals
			fleets[odd] = tt.one
			for seat, worth := range contend(firstTestSeed+seed, fleets).final {
				if int64(seat) == odd {
					own += worth * (equals - 1)
				} else {
					others += worth
				}
			}
		}
		row(t, own > others, "one %s gains %.1f%% over them", tt.name, 100*float64(own)/float64(others)-100)
	}
}

func TestBalanceAmongEquals(t *testing.T) {
	onlyInFull(t)
	var held int64
	var worst float64
	played := *seeds / 4
	for seed := range played {
		c := contend(firstTestSeed+seed, [equals]func(sector.Governor){bot.Read, bot.Read, bot.Read, bot.Read})
		if worst = max(worst, c.worstNight); c.final[slices.Index(c.half[:], slices.Max(c.half[:]))] == slices.Max(c.final[:]) {
			held++
		}
	}
	row(t, worst <= 8, "the worst night's raid and ransom took %.1f%% of worth", worst)
	row(t, 100*held <= 60*played, "the half-time leader wins %d of %d", held, played)
}

package league

import (
	"fmt"
	"iter"
	"strconv"
	"testing"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
	"porthole/games/gametest"
)

// quiet is a table at which the rivals are done for the day.
func quiet(t *testing.T, players ...string) *table {
	g := newTable(t, opening)
	g.pass(20)
	for _, id := range players {
		g.join(id)
	}
	return g
}

func (g *table) bid(id string, good rules.Good) int64 {
	g.join(id)
	return g.states[id].Market.Bid[good]
}

func TestASaleLowersTheOthersPriceByACappedShareForTwoDays(t *testing.T) {
	g := quiet(t, "ada", "bob")
	g.grant("ada", rules.Starships, 600)
	g.do("ada", "sell 300 starships now", "sell 300 starships now")
	wantWords(t, g.join("bob"), "ada has been selling Starships")
	for _, step := range []struct {
		hours int
		want  int64
	}{{0, 970_873}, {23, 970_873}, {1, 985_221}, {23, 985_221}, {1, whole}} {
		g.pass(step.hours)
		if own, other := g.bid("ada", rules.Starships), g.bid("bob", rules.Starships); own != whole || other != step.want {
			t.Errorf("at %v the seller gets %d millionths and the other %d; want all and %d", g.Now, own, other, step.want)
		}
	}
	g.audit()
}

func TestOthersCanRaiseASellersPriceOnlyALittle(t *testing.T) {
	g := quiet(t, "ada")
	for i := range 5 {
		id := strconv.Itoa(i)
		g.join(id)
		g.states[id].Colony.Cash = 1_000_000
		g.do(id, "buy 30 starships now")
	}
	if bid := g.bid("ada", rules.Starships); bid != whole+mostHelp || g.states["ada"].Market.Ask[rules.Starships] != whole+5*mostPush {
		t.Errorf("five buyers moved the bid to %d and the ask to %d", bid, g.states["ada"].Market.Ask[rules.Starships])
	}
}

func TestNoDealsWithinAMonthRaiseNetWorth(t *testing.T) {
	dice := games.SeedOf(1).Dice(0, "deals")
	g := quiet(t, "ada")
	for range 300 {
		s := g.states["ada"].clone()
		s.Colony.Cash = 1_000_000
		good, v := rules.Good(dice.Roll(int64(rules.Goods))-1), s.venture()
		var crowd weight
		crowd.Sold[good], crowd.Bought[good], s.Colony.Stock[good] = dice.Roll(whole), dice.Roll(whole), dice.Roll(200)
		s.Market.follow(&g.realm().Base, &crowd, &weight{})
		for range 6 {
			before := v.Worth()
			if _ = v.Do(rules.Act(rules.Buy+rules.Verb(dice.Roll(2)-1), good, dice.Roll(60))); v.Worth() > before {
				t.Fatalf("a deal in %s raised net worth from %d to %d", good, before, v.Worth())
			}
		}
	}
}

func TestAPriceThatMovedIsQuotedAgain(t *testing.T) {
	g := quiet(t, "ada", "bob")
	g.grant("ada", rules.Robots, 50)
	g.grant("bob", rules.Robots, 50)
	g.do("ada", "sell 50 robots")
	g.do("bob", "sell 50 robots now")
	before := g.states["ada"].Colony
	wantWords(t, g.do("ada", "yes"), "The price has moved")
	if after := g.states["ada"].Colony; after.Cash != before.Cash || after.Stock != before.Stock {
		t.Error("the deal was made")
	}
	wantWords(t, g.do("ada", "yes"), "Sold 50 Robots")
	g.audit()
}

func TestAnOfferIsHeldInEscrowAndTakenOnce(t *testing.T) {
	for _, verb := range []string{"offer", "bid"} {
		g := quiet(t, "ada", "bob", "cy")
		ada, bob := g.states["ada"].Colony, g.states["bob"].Colony
		worth, price := g.states["ada"].venture().Worth(), g.realm().dayPrice(rules.Food)
		g.do("ada", fmt.Sprintf("%s 10 FOOD at $%d each", verb, price))
		if g.audit(); g.states["ada"].venture().Worth() != worth {
			t.Errorf("%s: posting changed net worth", verb)
		}
		number := fmt.Sprint(g.states["ada"].Posted[0])
		g.refused("ada", "take "+number, "your own")
		g.refused("bob", "withdraw "+number, "not yours")
		g.do("bob", "take #"+number)
		g.refused("cy", "take "+number, "has gone", "Nothing was done")
		g.refused("ada", "withdraw "+number, "has gone")
		g.audit()
		wantWords(t, g.do("ada", "market"), "Mail bob", "10 Food")
		seller, buyer := g.states["ada"].Colony, g.states["bob"].Colony
		if verb == "bid" {
			seller, buyer, ada, bob = buyer, seller, bob, ada
		}
		if seller.Cash != ada.Cash+10*price || seller.Stock[rules.Food] != ada.Stock[rules.Food]-10 ||
			buyer.Cash != bob.Cash-10*price || buyer.Inbound[0][rules.Food] != 10 {
			t.Errorf("%s: the seller has %+v and the buyer %+v", verb, seller, buyer)
		}
	}
}

func TestAnOfferThatNobodyTakesComesBack(t *testing.T) {
	g := quiet(t, "ada")
	cash := g.states["ada"].Colony.Cash
	g.do("ada", "bid 1 starship")
	g.pass(offerDays * hoursADay)
	wantWords(t, g.join("ada"), "Your bid for 1 Starship lapsed")
	if g.audit(); g.states["ada"].Colony.Cash != cash {
		t.Errorf("cash is %d, want %d", g.states["ada"].Colony.Cash, cash)
	}
}

func TestARefusedTradeNamesTheCause(t *testing.T) {
	g := quiet(t, "ada")
	for line, cause := range map[string]string{
		"offer 10 food at 1":                  "must lie near",
		"bid 10 food at 999999999999999999":   "must lie near",
		"bid 999999999999999999 food":         "freight left",
		"offer 1 robot":                       "no Robots in store",
		"offer 0 food":                        "1 or more",
		"offer 1 2 3 food":                    "too many figures",
		"offer food at 90":                    "Give an amount",
		"offer 5 fod":                         "Did you mean food",
		"offer 5 food steel":                  "Nobody here knows",
		"take":                                "offer's number",
		"take steel":                          "offer's number",
		"take 999":                            "no offer 999",
		"take -1":                             "no offer -1",
		"deliver 5 ice":                       "no contract for Ice",
		"deliver 5":                           "Give an amount and a good",
		"deliver 5 food at 99999999999999999": "The fleet sets the price",
	} {
		g.refused("ada", line, cause)
	}
	g.do("ada", "bid 1 ice", "bid 1 ice", "bid 1 ice", "bid max iron")
	g.refused("ada", "bid 1 ice", "the most there can be")
	g.audit()
}

func TestAContractIsSharedWhenItsDayEnds(t *testing.T) {
	players := []string{"a", "b", "c", "d", "e", "f"}
	g := quiet(t, players...)
	c := g.realm().Contracts[0]
	for _, id := range players {
		g.grant(id, c.Good, c.Most+1)
		g.do(id, "deliver all "+c.Good.String())
		g.refused(id, "deliver 1 "+c.Good.String(), "at most")
	}
	g.pass(3 + (contractDays-1)*hoursADay)
	delivered, before := g.realm().Contracts[0].Delivered, g.states["a"].Colony.Cash
	if g.join("a"); g.states["a"].Colony.Cash != before {
		t.Error("the bonus came before midnight")
	}
	g.pass(1)
	g.join("a")
	g.join("a")
	if got, want := g.states["a"].Colony.Cash-before, c.Units*c.Bonus*c.Most/delivered; got != want || delivered <= c.Units {
		t.Errorf("the bonus on %d of %d units is $%d, want $%d", c.Most, delivered, got, want)
	}
	g.audit()
}

// counted counts the records that a move touches.
type counted struct {
	games.Records
	touched int
}

func (c *counted) Get(key string) []byte        { c.touched++; return c.Records.Get(key) }
func (c *counted) Put(key string, value []byte) { c.touched++; c.Records.Put(key, value) }
func (c *counted) Scan(prefix string) iter.Seq2[string, []byte] {
	for range c.Records.Scan(prefix) {
		c.touched++
	}
	return c.Records.Scan(prefix)
}

func TestADealTouchesNoMoreRecordsInALargeLeague(t *testing.T) {
	touched := func(colonies int) int {
		g := quiet(t, "ada")
		for i := range colonies {
			g.join(strconv.Itoa(i))
			g.do(strconv.Itoa(i), "offer 1 food")
		}
		records := &counted{Records: g.Records}
		g.Records = records
		g.do("ada", "sell 5 food now", "offer 5 food", fmt.Sprint("take ", g.states["0"].Posted[0]))
		return records.touched
	}
	if small, large := touched(10), touched(200); large > small {
		t.Errorf("%d records with 200 colonies, and %d with 10", large, small)
	}
}

func TestTheLeaguesScreens(t *testing.T) {
	g := quiet(t, "1", "Grace")
	g.do("Grace", "sell all food now")
	g.do("1", "offer 10 food", "bid 20 iron")
	g.do("Grace", fmt.Sprint("take ", g.states["1"].Posted[0]))
	g.pass(2 * hoursADay)
	g.Player.ID = "1"
	outcome, err := Game().Join(g.states["1"], g.World)
	g.states["1"] = outcome.Next.(*state)
	blocks := outcome.Blocks
	for _, line := range []string{"offers", "contracts"} {
		look, _ := g.try("1", line)
		blocks = append(append(blocks, ansi.Gap{}), look.Blocks...)
	}
	if err != nil {
		t.Fatal(err)
	}
	gametest.Golden(t, "league-screens", blocks...)
	gametest.Golden(t, "league-help", Game().Info().Help...)
}

package people

import (
	"cmp"

	"porthole/ansi"
	"porthole/games/colony/internal/rules"
	"porthole/games/colony/internal/sector"
)

// Effect is what an answer does. Most of it scales with the colony, so that one answer is not always best.
type Effect struct {
	Cash    int64 // dollars
	Share   int64 // thousandths of net worth
	Head    int64 // dollars for each colonist
	Monthly int64 // thousandths of today's net worth, every month to the end
	Ends    bool  // the monthly sum of the scene that this one follows

	Morale int64
	People int64 // per cent
	Goods  int64 // per cent of the store, Food apart; never above zero
	Mood   rules.EventKind

	Mines, Fabricators, Upgrades, Ships int64
	Moon                                int64        // per cent, on the richest moon's yield
	Provokes                            sector.Habit // who then raids with every ship

	Regard int64 // of the one who asked
	Others [Cast]int64
}

type others = [Cast]int64

// stake is the worth that shares are taken of. It has a floor, so that a failing colony's choices still have a price.
func stake(g sector.Governor) int64 { return max(g.Home.Worth(), 10_000) }

func (e *Effect) dollars(g sector.Governor) int64 {
	return (e.Cash + e.Head*g.Home.People + e.Share*stake(g)/1000) / 50 * 50
}

func (e *Effect) monthly(g sector.Governor) int64 { return e.Monthly * stake(g) / 1000 / 10 * 10 }

func (e *Effect) settlers(g sector.Governor) int64 {
	return max(e.People*g.Home.People/100, min(g.Home.Numbers.FewestPeople-g.Home.People, 0))
}

// seam is the ore that a scene's mine digs: the richest, or if one is lost, the most worked.
func (e *Effect) seam(g sector.Governor) (best rules.Good) {
	for ore := range rules.Ores {
		if e.Mines > 0 && g.Home.Geology[ore] > g.Home.Geology[best] || e.Mines < 0 && g.Home.Mines[ore].Working > g.Home.Mines[best].Working {
			best = ore
		}
	}
	return best
}

// possible reports whether the colony has what the effect works on.
func (e *Effect) possible(g sector.Governor) bool {
	home, ore := g.Home, e.seam(g)
	return (e.Mines == 0 || home.Geology[ore] != rules.Absent && home.Mines[ore].Working+e.Mines >= 0) &&
		(e.Mood != rules.Seam || home.MineCount() > 0) && (e.Mood == rules.NoEvent || home.Mood == rules.NoEvent) &&
		(e.Fabricators >= 0 || home.Fabricators.Working+e.Fabricators > 0) &&
		(e.Provokes == sector.Human || g.Sector.Turn >= g.Sector.Numbers.FirstRaid)
}

func (e *Effect) apply(g sector.Governor) {
	home, seat, dollars, ore := g.Home, g.Seat(), e.dollars(g), e.seam(g)
	home.Fund(-dollars)
	home.Book(rules.Bargains, dollars)
	home.People += e.settlers(g)
	home.Morale = min(max(home.Morale+e.Morale, min(home.Morale, home.Numbers.RestlessBelow)), 100)
	home.Mood = cmp.Or(e.Mood, home.Mood)
	for good := range rules.Goods {
		if good != rules.Food {
			home.Stock[good] += home.Stock[good] * e.Goods / 100
		}
	}
	add := func(plant *rules.Plant, count, most int64) {
		plant.Working = min(max(plant.Working+count, 0), most-plant.New)
	}
	add(&home.Mines[ore], e.Mines, rules.MostMines)
	add(&home.Fabricators, e.Fabricators, rules.MostFabricators)
	home.Upgrades = min(home.Upgrades+e.Upgrades, rules.MostUpgrades)
	home.Replan()
	seat.Ships += e.Ships
	seat.Perks.Ships += e.Ships
	seat.Moons[0].Yield += seat.Moons[0].Yield * e.Moon / 100
	seat.SortMoons()
	if e.Provokes != sector.Human {
		g.Sector.Provoke(e.Provokes, g.Me)
	}
}

// terms words all that an answer would do now, so that no price is hidden. What it leads to later is.
func (m *Memory) terms(g sector.Governor, scene *Scene, e *Effect) (terms []ansi.Text) {
	change := func(amount int64, format string, words func(int64) string) {
		if amount != 0 {
			terms = append(terms, ansi.Say(format, ansi.Change(amount, words)))
		}
	}
	change(e.dollars(g), "%s", ansi.Dollars)
	change(e.monthly(g), "%s a month", ansi.Dollars)
	change(m.ended(scene, e), "ends its %s a month", ansi.Dollars)
	change(e.Morale, "morale %s", ansi.Number)
	change(e.settlers(g), "%s people", ansi.Number)
	change(e.Goods, "%s%% of goods", ansi.Number)
	change(e.Mines, "%s "+e.seam(g).String()+" mine"+plural(e.Mines), ansi.Number)
	change(e.Fabricators, "%s fabricator"+plural(e.Fabricators), ansi.Number)
	change(e.Upgrades*g.Home.Numbers.UpgradeSize, "%s storage", ansi.Number)
	change(e.Ships, "%s ship", ansi.Number)
	if moon := g.Seat().Moons[0]; e.Moon != 0 {
		terms = append(terms, ansi.Say("%s yields %s", moon.Name, ansi.Change(moon.Yield*e.Moon/100, ansi.Dollars)))
	}
	switch e.Mood {
	case rules.Strike:
		terms = append(terms, ansi.Say("{loss:a month's strike}"))
	case rules.Seam:
		terms = append(terms, ansi.Say("{gain:+%d%%} ore this month", g.Home.Numbers.SeamOutput-100))
	}
	if e.Provokes != sector.Human {
		terms = append(terms, ansi.Say("{loss:%s raids you}", e.Provokes.Name()))
	}
	for other, regard := range m.regardAfter(scene.Who, *e) {
		name, was := cast[other].Short, m.Regard[other]
		switch side := regard / firmRegard; {
		case side > 0 && was < firmRegard:
			terms = append(terms, ansi.Say("{gain:%s's friendship}", name))
		case side < 0 && was > -firmRegard:
			terms = append(terms, ansi.Say("{loss:%s's enmity}", name))
		case regard > was:
			terms = append(terms, ansi.Say("pleases %s", name))
		case regard < was:
			terms = append(terms, ansi.Say("irks %s", name))
		}
	}
	return terms
}

func plural(count int64) string {
	if count*count > 1 {
		return "s"
	}
	return ""
}

package console

import (
	"slices"

	"porthole/ansi"
	"porthole/games/colony/internal/rules"
)

var precautions = map[rules.EventKind]string{
	rules.Strike: "You pay the crews a bonus",
	rules.Fire:   "You have the store rewired",
	rules.Leak:   "You have the reactor shielded",
}

// report tells of the month that has just ended.
func (c Console) report(month int64, r *rules.Report, market rules.News) []ansi.Block {
	var ledger ansi.Fields
	for account, amount := range c.Closed {
		if amount != 0 {
			ledger = append(ledger, ansi.Field{Label: accountNames[account], Value: ansi.Change(amount, ansi.Dollars)})
		}
	}
	heading := ansi.Heading{Title: "End of month " + ansi.Number(month), Aside: ansi.Say("Cash %s", ansi.Change(c.Closed.Total(), ansi.Dollars))}
	if c.Opened != 0 && c.Brisk {
		heading.Aside = ansi.Say("In all %s", ansi.Change(c.Worth()-c.Opened, ansi.Dollars))
	} else if c.Opened != 0 {
		heading.Aside = ansi.Say("%s, net worth %s", heading.Aside, ansi.Change(c.Worth()-c.Opened, ansi.Dollars))
	}
	blocks := []ansi.Block{heading}
	if !c.Brisk {
		blocks = append(blocks, ledger)
	}
	var doings ansi.Text
	tell := func(verb string, amounts *rules.Amounts) {
		if items := lots(amounts); len(items) > 0 {
			slices.Reverse(items)
			doings = ansi.Say("%s{dim:%s} %s. ", doings, verb, brief(items, 2*lineOfItems, ""))
		}
	}
	tell("Sold", &r.Sold)
	tell("Made", &r.Made)
	if r.Repaid > 0 {
		doings = ansi.Say("%s{dim:Repaid} $%d of debt. ", doings, r.Repaid)
	}
	if r.Migrants > 0 {
		doings = ansi.Say("%s{gain:%s}.", doings, ansi.Count(r.Migrants, "settler lands", "settlers land"))
	} else if r.Migrants < 0 {
		doings = ansi.Say("%s{loss:%s}.", doings, ansi.Count(-r.Migrants, "colonist leaves", "colonists leave"))
	}
	if doings != nil {
		blocks = append(blocks, doings)
	}
	note := func(text ansi.Text) {
		if text != nil {
			blocks = append(blocks, ansi.Item{Mark: ansi.Span{Text: "*", Role: ansi.Money}, Text: text})
		}
	}
	if r.Unfed > 0 {
		note(ansi.Say("{danger:Your people went hungry}, %d Food short.", r.Unfed))
	}
	if dumped := lots(&r.Dumped); len(dumped) > 0 {
		note(ansi.Say("{loss:The store overflowed}: %s sold off cheaply.", Series(dumped, " and ")))
	}
	if r.Overdraft > 0 {
		note(ansi.Say("{loss:The bank met your bills}, and added $%d to your debt.", r.Overdraft))
	}
	note(c.NewsWords(r.News))
	note(c.NewsWords(market))
	return blocks
}

// NewsWords tells what became of an event, or gives nil if there was none.
func (c Console) NewsWords(news rules.News) ansi.Text {
	switch news.Fate {
	case rules.Unfounded:
		if c.Teller != nil {
			return ansi.Say("%s was wrong about %s.", c.Teller(news.Event), eventName(news.Event))
		}
		return ansi.Say("The talk of %s came to nothing.", eventName(news.Event))
	case rules.Averted:
		return ansi.Say("{gain:Money well spent}: your precautions head off %s.", eventName(news.Event))
	case rules.Happened:
	default:
		return nil
	}
	switch news.Kind {
	case rules.Shortage:
		return ansi.Say("{strong:Shortage!} A freighter is lost, and the price of %s soars.", news.Good)
	case rules.Glut:
		return ansi.Say("{strong:Ore glut!} A moon of solid %s is found, and the price collapses.", news.Good)
	case rules.NoDemand:
		return ansi.Say("{strong:No demand!} The core worlds have all the %s they want.", news.Good)
	case rules.Boom:
		return ansi.Say("{gain:Boom!} The fleet is paying handsomely for %s.", news.Good)
	case rules.Strike:
		return ansi.Say("{danger:Strike!} The Guild downs tools: only %d%% of this month's work will be done.", c.Numbers.StrikeOutput)
	case rules.Fire:
		return ansi.Say("{danger:Fire in the store!} It burns %s of goods.", ansi.Count(news.Size, "unit", "units"))
	case rules.Leak:
		return ansi.Say("{danger:Radiation leak!} %s shipped home sick.", ansi.Count(news.Size, "colonist is", "colonists are"))
	case rules.Seam:
		return ansi.Say("{gain:A rich seam!} Your mines will dig %d%% more this month.", c.Numbers.SeamOutput-100)
	}
	return ansi.Say("{gain:A grant!} The Colonial Office sends $%d.", news.Size)
}

func eventName(event rules.Event) string {
	return []string{
		rules.Shortage: "a shortage of " + event.Good.String(), rules.Glut: "a glut of " + event.Good.String(),
		rules.NoDemand: "a slump in " + event.Good.String(), rules.Boom: "a boom in " + event.Good.String(),
		rules.Strike: "a strike", rules.Fire: "a fire", rules.Leak: "a radiation leak", rules.Seam: "a rich seam", rules.Grant: "a grant",
	}[event.Kind]
}

func (c Console) marketRumour() rules.Event {
	if c.LastDay {
		return rules.Event{}
	}
	return c.Market.Rumour()
}

func (c Console) rumourLine(event rules.Event) ansi.Item {
	if c.Teller != nil {
		return Labelled(c.Teller(event)+":", c.rumourWords(event))
	}
	return Labelled("Rumour", c.rumourWords(event))
}

func (c Console) rumourWords(event rules.Event) ansi.Text {
	soon := "Next month"
	if c.Daily {
		soon = "Tomorrow"
	}
	switch name := eventName(event); {
	case event.Kind == rules.Shortage || event.Kind == rules.Boom:
		return ansi.Say("%s, {strong:%s}: the price may soar.", soon, name)
	case event.Kind == rules.Glut || event.Kind == rules.NoDemand:
		return ansi.Say("%s, {strong:%s}: the price may dive.", soon, name)
	case event.Kind == rules.Seam:
		return ansi.Say("Next month, {gain:%s}: %d%% more ore to store.", name, c.Numbers.SeamOutput-100)
	case event.Kind == rules.Grant:
		return ansi.Say("Next month, {gain:%s} of $%d a head.", name, c.Numbers.Grant)
	case c.Prepared:
		return ansi.Say("Next month, %s. {gain:You are prepared.}", name)
	default:
		harm := map[rules.EventKind]ansi.Text{
			rules.Strike: ansi.Say("%d%% less work", 100-c.Numbers.StrikeOutput),
			rules.Fire:   ansi.Say("%d%% of goods lost", c.Numbers.FireLoss),
			rules.Leak:   ansi.Say("%d%% fewer people", c.Numbers.LeakLoss),
		}[event.Kind]
		return ansi.Say("Next month, {danger:%s}: %s. For $%d: {key:prepare}", name, harm, c.PrecautionCost())
	}
}

// EndingNote is a few words for the hall of fame.
func (c Console) EndingNote() string {
	if c.Ending == rules.Completed {
		return planetNames[c.Planet]
	}
	return []string{rules.Revolt: "revolt", rules.Deserted: "deserted", rules.Bankrupt: "bankrupt"}[c.Ending] + " in month " + ansi.Number(c.Month)
}

// Story tells how the charter ended.
func (c Console) Story() ansi.Text {
	return []ansi.Text{
		rules.Completed: ansi.Say("Your charter is complete. %d colonists line the pad to see you off.", c.People),
		rules.Revolt:    ansi.Say("{danger:Revolt!} The colonists seize the dome and put you on the next ore barge."),
		rules.Deserted:  ansi.Say("{danger:Deserted.} Too few are left to keep the air plant running."),
		rules.Bankrupt:  ansi.Say("{danger:Bankrupt.} You owe more than all you own, and the bank takes the keys."),
	}[c.Ending]
}

// Verdict names the title that was won, and the next.
func (c Console) Verdict() ansi.Text {
	verdict := c.nextTitle()
	for _, title := range slices.Backward(c.Titles) {
		if c.Worth() >= title.Score {
			verdict = ansi.Say("The galaxy names you {strong:%s}. %s", title.Name, c.nextTitle())
		}
	}
	return verdict
}

// reckoning is the last screen.
func (c Console) reckoning() []ansi.Block {
	return []ansi.Block{
		ansi.Heading{Title: "The charter ends", Aside: c.date()}, c.scene(), c.Story(),
		ansi.Beside{Left: []ansi.Block{c.worthTable()}, Right: c.bestSellers()},
		c.Verdict(),
	}
}

func (c Console) bestSellers() []ansi.Block {
	const shown = 4
	earned, best := c.Earned, slices.Max(c.Earned[:])
	var chart ansi.Chart
	for top := best; top > 0 && len(chart) < shown; top = slices.Max(earned[:]) {
		good := rules.Good(slices.Index(earned[:], top))
		chart = append(chart, ansi.Bar{Label: good.String(), Parts: []ansi.Part{{Amount: top, Role: ansi.Money}}, Max: best, Note: dollars(top)})
		earned[good] = 0
	}
	if len(chart) == 0 {
		return nil
	}
	return []ansi.Block{ansi.In(ansi.Strong, "Best sellers"), chart}
}

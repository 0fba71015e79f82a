package console

import (
	"slices"
	"strconv"
	"strings"

	"porthole/ansi"
	"porthole/games"
	"porthole/games/colony/internal/rules"
)

func (c Console) make(words []string) (Reply, error) {
	s, err := parse("make", words)
	switch {
	case err != nil:
		return Reply{}, err
	case s.noun == mine || s.noun == fabricator || s.noun == storage:
		return c.construct(s)
	case s.noun != "" || s.side != "":
		return Reply{}, games.Refuse("Try {key:make 30 steel} or {key:make 30 steel every month}.")
	case s.question().text != "":
		return c.ask(s, c.recipeTable())
	}
	spec := &c.Numbers.Goods[s.good]
	action := rules.Act(rules.Make, s.good, s.amount)
	switch s.amount {
	case unsaid:
		action.Units = spec.Batch
	case all:
		if action.Units = c.Makeable(s.good, &c.Stock); action.Units == 0 {
			return Reply{}, games.Refuse("Each takes %s, which the store lacks. Give an amount, and the order will wait for its parts.", recipe(spec, 1))
		}
	}
	var replaces ansi.Text
	if s.monthly {
		action.Verb = rules.MakeMonthly
		if at := c.MonthlyAt(s.good); at >= 0 {
			if replaces = ansi.Say(" (it was %d)", c.Queue[at].Units); s.amount == unsaid || slices.Contains(words, "more") {
				action.Units += c.Queue[at].Units
			}
		}
	}
	if err := c.Do(action); err != nil {
		return Reply{}, err
	}
	if action.Units == 0 {
		return moved(ansi.Say("There is now no monthly order for %s.", s.good))
	}
	place, when := c.Ordered()-1, ""
	if s.monthly {
		place, when = c.MonthlyAt(s.good), " every month"
	}
	text := ansi.Say("Order %d: {strong:%s}%s%s. It takes %s.", place+1, Lot(s.good, action.Units), when, replaces, recipe(spec, action.Units))
	return moved(text, c.outlook(place))
}

// outlook says how an order will fare this month.
func (c Console) outlook(place int) ansi.Text {
	order, work := c.Queue[place], c.Forecast().Work[place]
	batch := c.Numbers.Goods[order.Good].Batch
	switch {
	case work.Made == order.Units:
		return ansi.Say("Ready next month.")
	case work.Stalled && c.Needs()[work.Lacking] > 0 && !c.buysNeeds():
		return ansi.Say("{loss:%d this month}, for want of %s. {key:buy needs} orders what is lacking.", work.Made, work.Lacking)
	case work.Stalled:
		return ansi.Say("{loss:%d this month}, until more %s comes.", work.Made, work.Lacking)
	case c.Fabricators.New > 0:
		return ansi.Say("%d this month; what you have just built starts next month.", work.Made)
	}
	if work.Made == 0 {
		return ansi.Say("{loss:It must wait}: every fabricator is busy. You can {key:move} it up, or {key:build} another.")
	}
	return ansi.Say("{loss:%d this month}: a fabricator takes one order a month, and makes up to %d of these.", work.Made, batch)
}

func (c Console) buysNeeds() bool { return c.standsForEverything(true) }

func (c Console) standsForEverything(buy bool) bool {
	return slices.ContainsFunc(c.Standing, func(order rules.Standing) bool { return order.Buy == buy && order.Good == rules.Everything })
}

func recipe(spec *rules.Spec, units int64) string {
	parts := make([]string, len(spec.Recipe))
	for i, part := range spec.Recipe {
		parts[i] = Lot(part.Good, units*part.Units)
	}
	return strings.Join(parts, ", ")
}

func (c Console) stand(s sentence) (Reply, error) {
	order := rules.Standing{Buy: s.verb == "buy", Good: s.good, Units: max(s.amount, 0), Limit: s.limit}
	switch {
	case s.amount == 0:
		return Reply{}, games.Refuse("The amount must be 1 or more. {key:cancel} drops a standing order.")
	case !s.good.Valid() && (order.Units > 0 || order.Limit > 0):
		return Reply{}, games.Refuse("An amount or a price needs a good, as in {key:sell steel above 90}.")
	case order.Buy && s.amount == all:
		return Reply{}, games.Refuse("Give an amount, as in {key:buy 20 iron every month}, or none to buy only what is needed.")
	}
	if err := c.Stand(order); err != nil {
		return Reply{}, err
	}
	forecast := c.Forecast()
	dealt := forecast.Sold
	if order.Buy {
		dealt = forecast.Bought
	}
	items := lots(&dealt)
	if s.good.Valid() {
		items = []ansi.Text{ansi.In(ansi.Plain, Lot(s.good, dealt[s.good]))}
	} else if len(items) == 0 {
		items = []ansi.Text{ansi.Say("nothing")}
	}
	return moved(ansi.Say("At each month's end: {strong:%s}. This month that is %s.", standingWords(order), Series(items, " and ")))
}

func standingWords(order rules.Standing) string {
	verb, what, side := "sell ", "spare ", " above "
	if order.Buy {
		verb, what, side = "buy ", "needed ", " below "
	}
	switch {
	case order.Good == rules.Everything:
		what += "goods"
	case order.Units > 0:
		what = Lot(order.Good, order.Units)
	default:
		what += order.Good.String()
	}
	if order.Limit > 0 {
		what += side + ansi.Dollars(order.Limit)
	}
	return verb + what
}

func orderWords(order rules.Order) string {
	if order.Monthly {
		return Lot(order.Good, order.Units) + " a month"
	}
	return Lot(order.Good, order.Units)
}

// numbered lists the queue and then the standing orders, as they are numbered on the screen.
func (c Console) numbered() (names []string, goods []rules.Good) {
	for _, order := range c.Queue[:c.Ordered()] {
		names, goods = append(names, "make "+orderWords(order)), append(goods, order.Good)
	}
	for _, order := range c.Standing {
		names, goods = append(names, standingWords(order)), append(goods, order.Good)
	}
	return names, goods
}

// pick finds the one order that words name: by its number, or by its good with or without its verb.
func (c Console) pick(words []string, among int) (int, error) {
	names, goods := c.numbered()
	if among == 0 {
		return 0, games.Refuse("There are no such orders yet. Try {key:make %s}.", lower(c.Speciality(c.Numbers)))
	}
	verb := ""
	if len(words) > 0 && slices.Contains([]string{"make", "goal", "buy", "sell"}, words[0]) {
		verb, words = strings.Replace(words[0], "goal", "make", 1), words[1:]
	}
	s, err := parse("cancel", words)
	if err != nil {
		return 0, err
	}
	if s.noun == needs || s.noun == spare {
		verb = map[string]string{needs: "buy", spare: "sell"}[s.noun]
	}
	var fitting []int
	var options []ansi.Text
	for i := range among {
		named := s.good == goods[i] && (s.good.Valid() || verb != "") && strings.HasPrefix(names[i], verb)
		if named || !s.good.Valid() && s.amount == int64(i+1) {
			fitting = append(fitting, i)
		}
		options = append(options, ansi.Say("{key:%d} %s", i+1, names[i]))
	}
	if len(fitting) != 1 {
		return 0, games.Refuse("Give the number of one order: %s.", Series(options, " or "))
	}
	return fitting[0], nil
}

func (c Console) cancel(words []string) (Reply, error) {
	names, _ := c.numbered()
	if slices.Equal(words, []string{"all"}) && len(names) > 0 {
		c.Queue, c.Standing = nil, nil
		return moved(ansi.Say("Every order is cancelled."))
	}
	var places []int
	for _, naming := range eachOrder(words) {
		at, err := c.pick(naming, len(names))
		if err != nil {
			return Reply{}, err
		}
		places = append(places, at)
	}
	slices.Sort(places)
	places = slices.Compact(places)
	ordered, cancelled := c.Ordered(), make([]ansi.Text, len(places))
	for i, at := range slices.Backward(places) {
		if cancelled[i] = ansi.In(ansi.Plain, names[at]); at >= ordered {
			c.Standing = slices.Delete(c.Standing, at-ordered, at-ordered+1)
		} else {
			c.Queue = slices.Delete(c.Queue, at, at+1)
		}
	}
	c.Replan()
	return moved(ansi.Say("Cancelled: %s.", Series(cancelled, " and ")))
}

// eachOrder parts a list of numbers, or of goods, into its orders. Any other words name one order.
func eachOrder(words []string) [][]string {
	numbers, goods := 0, 0
	for _, word := range words {
		if _, err := strconv.Atoi(word); err == nil {
			numbers++
		} else if _, err := Good(word); err == nil {
			goods++
		}
	}
	if len(words) > 1 && (numbers == len(words) || goods == len(words)) {
		return slices.Collect(slices.Chunk(words, 1))
	}
	return [][]string{words}
}

func (c Console) move(words []string) (Reply, error) {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "to" })
	to := 1
	if last := len(words) - 1; last > 0 {
		places := map[string]int{"first": 1, "top": 1, "front": 1, "last": c.Ordered(), "end": c.Ordered()}
		if to = places[words[last]]; to == 0 {
			to, _ = strconv.Atoi(words[last])
		}
		words = words[:last]
	}
	from, err := c.pick(words, c.Ordered())
	if err != nil {
		return Reply{}, err
	}
	if to < 1 || to > c.Ordered() {
		return Reply{}, games.Refuse("The queue's places are 1 to %d, as in {key:move %d to 1}.", c.Ordered(), c.Ordered())
	}
	c.Reorder(from, to-1)
	return moved(c.queueTable(c.Forecast(), rules.MostOrders))
}

// queueTable shows the queue, and what each order will make this month, in at most so many rows.
func (c Console) queueTable(forecast *rules.Forecast, most int) ansi.Table {
	table := ansi.Table{Columns: []ansi.Column{{Head: "Queue"}, {Head: "This month"}}}
	hide, hidden := 0, 0
	if len(c.Queue) > most {
		hide = len(c.Queue) - most + 1
	}
	for place, order := range c.Queue {
		// Orders that are going well are the first to be left out.
		if fine := forecast.Work[place].Made == order.Units; hidden < hide && (fine || len(table.Rows) == most-1) {
			hidden++
			continue
		}
		mark := ansi.Say("{dim:%d.}", place+1)
		if order.Part {
			mark = ansi.In(ansi.Dim, " +")
		}
		table.Rows = append(table.Rows, []ansi.Text{ansi.Say("%s %s", mark, shortOrder(order)), progress(order, forecast.Work[place])})
	}
	if hidden > 0 {
		table.Rows = append(table.Rows, []ansi.Text{ansi.Say("{dim:%d more in} {key:orders}", hidden)})
	}
	if forecast.Idle > 0 && len(table.Rows) < most {
		table.Rows = append(table.Rows, []ansi.Text{ansi.Say("{loss:%s}", ansi.Count(forecast.Idle, "fabricator", "fabricators")), ansi.Say("{loss:idle}")})
	}
	return table
}

func shortOrder(order rules.Order) string {
	if order.Monthly {
		return Lot(order.Good, order.Units) + "/mo"
	}
	return Lot(order.Good, order.Units)
}

func progress(order rules.Order, work rules.Work) ansi.Text {
	switch {
	case work.Made == order.Units:
		return ansi.Say("{gain:all}")
	case work.Stalled && work.Made == 0:
		return ansi.Say("{loss:no %s}", work.Lacking)
	case work.Stalled:
		return ansi.Say("{loss:low %s}", work.Lacking)
	case work.Made == 0:
		return ansi.Say("{dim:waits}")
	}
	return ansi.Say("only %d", work.Made)
}

// Labelled is a paragraph that hangs from a label.
func Labelled(label string, text ansi.Text) ansi.Item {
	return ansi.Item{Mark: ansi.Span{Text: label, Role: ansi.Dim}, Text: text}
}

package taipan1982

import (
	"porthole/ansi"
	"porthole/games"
	"porthole/games/internal/chinasea"
)

// phase is what the game is waiting for. Its value is the id of the prompt, and is stored in saves.
type phase string

const (
	naming   phase = "firm"
	starting phase = "start"

	askedToDonate  phase = "donation"
	shortOfGift    phase = "shortfall"
	offeredRepairs phase = "mchenry"
	payingMcHenry  phase = "repair"
	askedToVisit   phase = "wu"
	offeredBailout phase = "bailout"
	repaying       phase = "repay"
	borrowing      phase = "borrow"
	offeredShip    phase = "ship"
	offeredGun     phase = "gun"

	inPort         phase = "port"
	choosingToBuy  phase = "buy_good"
	buying         phase = "buy"
	choosingToSell phase = "sell_good"
	selling        phase = "sell"
	depositing     phase = "deposit"
	withdrawing    phase = "withdraw"
	storing        phase = "store"
	loading        phase = "load"
	choosingPort   phase = "destination"
	leaving        phase = "retire"

	inBattle        phase = "battle"
	choosingToThrow phase = "throw_good"
	throwing        phase = "throw"

	retired   phase = "retired"
	sunk      phase = "sunk"
	foundered phase = "foundered"
	ruined    phase = "ruined"
	outOfTime phase = "out_of_time"
)

// stage groups the phases that share a screen.
type stage int

const (
	founding stage = iota
	landing
	trading
	fighting
	ended
)

// phases gives each phase its prompt, what an answer does, and the scene that leads up to the prompt.
var phases = map[phase]struct {
	stage  stage
	prompt func(*state) games.Prompt
	answer func(*turn, games.Move) error
	scene  func(*state) ansi.Block
}{
	naming:   {founding, (*state).firmPrompt, (*turn).nameFirm, (*state).firmScene},
	starting: {founding, (*state).startPrompt, (*turn).start, (*state).startScene},

	askedToDonate:  {landing, (*state).donationPrompt, (*turn).donate, (*state).donationScene},
	shortOfGift:    {landing, (*state).shortfallPrompt, (*turn).coverShortfall, (*state).shortfallScene},
	offeredRepairs: {landing, (*state).mcHenryPrompt, (*turn).hearQuote, (*state).mcHenryScene},
	payingMcHenry:  {landing, (*state).repairPrompt, (*turn).repair, (*state).repairScene},
	askedToVisit:   {landing, (*state).wuPrompt, (*turn).visitWu, nil},
	offeredBailout: {landing, (*state).bailoutPrompt, (*turn).bailOut, (*state).bailoutScene},
	repaying:       {landing, (*state).repayPrompt, (*turn).repay, nil},
	borrowing:      {landing, (*state).borrowPrompt, (*turn).borrow, nil},
	offeredShip:    {landing, (*state).shipPrompt, (*turn).buyShip, (*state).shipScene},
	offeredGun:     {landing, (*state).gunPrompt, (*turn).buyGun, (*state).gunScene},

	inPort:         {trading, (*state).portPrompt, (*turn).order, nil},
	choosingToBuy:  {trading, (*state).goodPrompt, (*turn).chooseGood, nil},
	buying:         {trading, (*state).buyPrompt, (*turn).buy, nil},
	choosingToSell: {trading, (*state).goodPrompt, (*turn).chooseGood, nil},
	selling:        {trading, (*state).sellPrompt, (*turn).sell, nil},
	depositing:     {trading, (*state).depositPrompt, (*turn).deposit, nil},
	withdrawing:    {trading, (*state).withdrawPrompt, (*turn).withdraw, nil},
	storing:        {trading, (*state).storePrompt, (*turn).store, nil},
	loading:        {trading, (*state).loadPrompt, (*turn).load, nil},
	choosingPort:   {trading, (*state).destinationPrompt, (*turn).sail, (*state).destinationScene},
	leaving:        {trading, (*state).retirePrompt, (*turn).retire, (*state).retireScene},

	inBattle:        {fighting, (*state).battlePrompt, (*turn).battleOrder, nil},
	choosingToThrow: {fighting, (*state).goodPrompt, (*turn).chooseGood, (*state).cargoScene},
	throwing:        {fighting, (*state).throwPrompt, (*turn).throw, nil},

	retired: {stage: ended}, sunk: {stage: ended}, foundered: {stage: ended}, ruined: {stage: ended}, outOfTime: {stage: ended},
}

func (s *state) Prompt() games.Prompt {
	prompt := phases[s.Phase].prompt(s)
	prompt.ID = string(s.Phase)
	return prompt
}

func (s *state) Apply(move games.Move) (games.Outcome, error) {
	if s.Phase == inPort && move.Text == notebookKey {
		return games.Outcome{Blocks: s.notebook().Blocks(portNames[:], shortNames)}, nil
	} else if s.Phase == inPort && move.Text == chartKey {
		return games.Outcome{Blocks: chinasea.Chart(portNames[:], s.Port)}, nil
	}
	next := *s
	t := turn{state: &next}
	if err := phases[s.Phase].answer(&t, move); err != nil {
		return games.Outcome{}, err
	}
	if scene := phases[next.Phase].scene; scene != nil && !t.redraw {
		t.told = append(t.told, scene(&next))
	}
	if phases[next.Phase].stage == ended {
		t.told = append(t.told, ansi.Fit{Narrow: []ansi.Block{next.ending().picture()}}) // a narrow view has no room for it
	}
	return games.Outcome{Next: &next, Blocks: t.told, Redraw: t.redraw}, nil
}

// turn is one move in the making: the next state, and what the player is to be told.
type turn struct {
	*state
	told     []ansi.Block
	redraw   bool
	pictured bool
	script   games.Dice // if set, it stands in for every stream
}

func (t *turn) tell(format string, args ...any) { t.told = append(t.told, ansi.Say(format, args...)) }

// ask waits for an answer to an offer.
func (t *turn) ask(next phase, deal offer) { t.Phase, t.Offer = next, deal }

// dice gives this month's stream for one purpose. All but a battle's are used up within a move.
func (t *turn) dice(purpose string) dice {
	switch {
	case t.script != nil:
		return dice{t.script}
	case purpose == "battle":
		return dice{t.Luck.Dice(t.Month, purpose)}
	}
	return dice{t.Luck.Seed.Dice(t.Month, purpose)}
}

type dice struct{ games.Dice }

// under gives a whole number from 0 up to a limit, which may be a fraction.
func (d dice) under(limit float64) int64 { return int64(d.Uniform() * limit) }

func (d dice) below(limit int64) int64 { return d.under(float64(limit)) }

func (d dice) oneIn(n int64) bool { return d.below(n) == 0 }

func yesOrNo(text, help string) games.Prompt { return games.YesOrNo("", text, help) }

func agreed(move games.Move) bool { return move.Text == "yes" }

// amount asks for a number from 0 to most.
func amount(text string, most, usual int64, help string) games.Prompt {
	return games.Prompt{Kind: games.KindNumber, Text: text, Max: most, Default: ansi.Number(usual), Help: help}
}

package taipan1982

import (
	"encoding/json"
	"math"

	"porthole/games"
	"porthole/games/internal/chinasea"
)

const (
	million       = 1_000_000
	firstYear     = 1860
	lastMonth     = 240
	longestFirm   = 22
	firstCapacity = 60
	newShipRoom   = 50
	gunRoom       = 10
	warehouseRoom = 10_000
	loanLimit     = 1_000_000_000         // no loan takes the debt above this
	mostDebt      = 1_000_000_000_000_000 // where the debt stops growing

	hongKong = 0
	opium    = 0
)

type (
	stock      = [chinasea.Goods]int64
	priceTable = [len(portNames)]stock
)

var (
	portNames  = [...]string{"Hong Kong", "Shanghai", "Nagasaki", "Saigon", "Manila", "Singapore", "Batavia"}
	goodNames  = [chinasea.Goods]string{"Opium", "Silk", "Arms", "General Cargo"}
	goodKeys   = [chinasea.Goods]string{"o", "s", "a", "g"}
	priceUnits = stock{1000, 100, 10, 1}
	firstBases = priceTable{
		{11, 11, 12, 10}, {16, 14, 16, 11}, {15, 15, 10, 12}, {14, 16, 11, 13}, {12, 10, 13, 14}, {10, 13, 14, 15}, {13, 12, 15, 16},
	}
)

// state is also the snapshot. Ports and goods count from 0.
type state struct {
	Luck      games.Luck `json:"luck"`
	Newcomer  bool       `json:"newcomer,omitempty"`
	Phase     phase      `json:"phase"`
	Firm      string     `json:"firm"`
	GunsStart bool       `json:"guns_start,omitempty"`

	Month int64 `json:"month"`
	Port  int   `json:"port"` // at sea, the port that was left
	Goal  int   `json:"goal"`

	Cash int64 `json:"cash"`
	Bank int64 `json:"bank"`
	Debt int64 `json:"debt"`

	Capacity  int64 `json:"capacity"`
	Guns      int64 `json:"guns"`
	Damage    int64 `json:"damage"`
	Cargo     stock `json:"cargo"`
	Warehouse stock `json:"warehouse"`

	Bases  priceTable                    `json:"bases"`
	Prices stock                         `json:"prices"` // zeros until the market opens
	Notes  [len(portNames)]chinasea.Page `json:"notes"`
	Shock  shock                         `json:"shock,omitzero"`

	Protected bool  `json:"protected,omitempty"`
	Warned    bool  `json:"warned,omitempty"`
	Bailouts  int64 `json:"bailouts,omitempty"`

	Good   int    `json:"good,omitempty"` // what an amount is being asked of
	Offer  offer  `json:"offer,omitzero"`
	Battle battle `json:"battle,omitzero"`
}

// shock is a sudden price in this port, if either flag is set.
type shock struct {
	Good int  `json:"good"`
	Rose bool `json:"rose,omitempty"`
	Fell bool `json:"fell,omitempty"`
}

// offer is a deal that awaits an answer.
type offer struct {
	Price int64 `json:"price"`
	Rate  int64 `json:"rate,omitempty"` // McHenry's, for a point of damage
	Loan  int64 `json:"loan,omitempty"` // the cash in a bail-out, whose price is added to the debt
}

func (s *state) Marshal() ([]byte, error) { return json.Marshal(s) }

func (s *state) Result() games.Result {
	result := games.Result{Over: phases[s.Phase].stage == ended}
	if s.Phase == retired {
		result.Scored, result.Score, result.TieBreak, result.Title = true, s.score(), -s.Month, s.rank()
		if result.Note = "cash start"; s.GunsStart {
			result.Note = "guns start"
		}
	}
	return result
}

func total(units stock) int64 { return units[0] + units[1] + units[2] + units[3] }

func (s *state) notebook() chinasea.Notebook { return s.Notes[:] }

func (s *state) years() int64 { return (s.Month - 1) / 12 }

func (s *state) netWorth() int64 { return s.Cash + s.Bank - s.Debt }

func (s *state) holdFree() int64 { return s.Capacity - gunRoom*s.Guns - total(s.Cargo) }

func (s *state) seaworthiness() int64 { return max(0, 100-100*s.Damage/s.Capacity) }

func (s *state) owe(dollars int64) { s.Debt = min(s.Debt+dollars, mostDebt) }

func (s *state) score() int64 {
	return int64(math.Floor(float64(s.netWorth()) / 100 / timesRoot(s.Month, 10)))
}

func (s *state) rank() string { return games.TitleFor(ranks, scoring, max(0, s.score())) }

// timesRoot gives n to the power 1 + 1/degree, for n below 2 to that degree. It halves
// an interval because math.Pow may differ between processors, and a replay must not.
func timesRoot(n int64, degree int) float64 {
	low, high := 1.0, 2.0
	for range 52 {
		middle, power := (low+high)/2, 1.0
		for range degree {
			power *= middle
		}
		if power <= float64(n) {
			low = middle
		} else {
			high = middle
		}
	}
	return float64(n) * low
}

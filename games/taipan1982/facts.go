package taipan1982

import "porthole/games/internal/chinasea"

// facts counts ports and goods from 1, so that 0 can mean none. It leaves out Li
// Yuen's protection, which lapses unannounced, and the booty and strength of a fleet.
type facts struct {
	Firm          string             `json:"firm"`
	Month         int64              `json:"month"`
	Port          int                `json:"port"`
	BoundFor      int                `json:"bound_for"`
	Cash          int64              `json:"cash"`
	Bank          int64              `json:"bank"`
	Debt          int64              `json:"debt"`
	NetWorth      int64              `json:"net_worth"`
	Capacity      int64              `json:"capacity"`
	Guns          int64              `json:"guns"`
	Seaworthiness int64              `json:"seaworthiness"`
	HoldFree      int64              `json:"hold_free"`
	Prices        stock              `json:"prices"`
	Cargo         stock              `json:"cargo"`
	Warehouse     stock              `json:"warehouse"`
	Good          int                `json:"good"`
	Offer         int64              `json:"offer"`
	Loan          int64              `json:"loan"`
	Pirates       int64              `json:"pirates"`
	LiYuen        bool               `json:"li_yuen"`
	Notebook      [][]chinasea.Entry `json:"notebook"`
}

func (s *state) Facts() any {
	seen := facts{
		Firm: s.Firm, Month: s.Month, Port: s.Port + 1,
		Cash: s.Cash, Bank: s.Bank, Debt: s.Debt, NetWorth: s.netWorth(),
		Capacity: s.Capacity, Guns: s.Guns, Seaworthiness: s.seaworthiness(), HoldFree: s.holdFree(),
		Prices: s.Prices, Cargo: s.Cargo, Warehouse: s.Warehouse,
		Offer: s.Offer.Price, Loan: s.Offer.Loan, Pirates: s.Battle.Left, LiYuen: s.Battle.LiYuen,
		Notebook: s.notebook().Facts(),
	}
	if s.Goal != s.Port {
		seen.BoundFor = s.Goal + 1
	}
	switch s.Phase {
	case buying, selling, storing, loading, throwing:
		seen.Good = s.Good + 1
	}
	return seen
}

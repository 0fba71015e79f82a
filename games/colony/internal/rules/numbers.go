package rules

// Spec is the numbers of one good.
type Spec struct {
	Price  int64 // dollars, in an average galaxy
	Depth  int64 // selling this many at once brings the price down to a quarter
	Lead   int64 // months from buying to arrival, 1 to LongestLead
	Batch  int64 // a month's work for one fabricator, or for one mine on fair ground
	Recipe []Lot // for one unit
}

// Numbers is the table that the rules are tuned by. Rates and shares are percentages.
type Numbers struct {
	Months int64 // the charter's length
	Goods  [Goods]Spec

	StartCash, StartPeople, StartFood, StartOre int64

	Spread              int64 // either side of the middle price
	BuySlope, SellSlope int64 // how steep the curve is; 0 is flat
	Recovery            int64 // of the way back to the usual price, each month
	Variety, Drift      int64 // how far usual prices differ between galaxies, and move in a month

	MinePrice, MineResale, MineCrew, RichYield        int64
	FabricatorPrice, FabricatorResale, FabricatorCrew int64

	StoreSize, StoreFee                    int64 // units, and dollars a unit a month
	UpgradeSize, UpgradePrice, UpgradeRise int64
	SellOff                                int64 // what overflow fetches, of its worth

	Credit, Interest, OverdraftFee int64 // Credit is of net worth
	// OpenCredit has the bank lend what is lacking, within its limit, and take back what is over at each month's end, unasked.
	OpenCredit bool

	Wage, FedByOne int64 // dollars a month each; colonists that one Food feeds

	Content, RationMorale, HungerMorale, OverworkMorale int64 // where morale settles, and what moves that
	RestlessBelow, RevoltBelow, LeaveBelow              int64 // morale
	FewestPeople, MostOvertime, SpareHands              int64

	MarketEvents, ColonyEvents int64 // chance each month
	Unheralded, RumourTrue     int64
	Shortage, Slump            int64 // the jump in price
	FireLoss, LeakLoss         int64
	StrikeOutput, SeamOutput   int64
	Precaution, Grant          int64 // dollars a colonist
}

// Limits that keep screens short and sums far from overflowing.
const (
	LongestLead     = 3
	MostOrders      = 12
	MostStanding    = 16
	MostMines       = 99 // of one ore
	MostFabricators = 99
	MostUpgrades    = 12
	MostUnits       = 100_000 // in one deal or order
	mostHeld        = 100 * MostUnits
	mostMoney       = 1_000_000_000_000
)

// Standard gives the table that the game is played by.
func Standard() *Numbers {
	return &Numbers{
		Months: 24,
		Goods: [Goods]Spec{
			Ice:       {Price: 26, Depth: 650, Lead: 1, Batch: 20},
			Iron:      {Price: 30, Depth: 650, Lead: 2, Batch: 20},
			Silica:    {Price: 28, Depth: 650, Lead: 1, Batch: 20},
			Carbon:    {Price: 28, Depth: 650, Lead: 1, Batch: 20},
			Iridium:   {Price: 34, Depth: 600, Lead: 2, Batch: 20},
			Food:      {Price: 95, Depth: 650, Lead: 1, Batch: 30, Recipe: []Lot{{Ice, 1}, {Carbon, 1}}},
			Steel:     {Price: 105, Depth: 650, Lead: 2, Batch: 30, Recipe: []Lot{{Iron, 1}, {Carbon, 1}}},
			Glass:     {Price: 105, Depth: 650, Lead: 2, Batch: 30, Recipe: []Lot{{Iron, 1}, {Silica, 1}}},
			Fuel:      {Price: 110, Depth: 650, Lead: 2, Batch: 30, Recipe: []Lot{{Ice, 1}, {Iridium, 1}}},
			Circuits:  {Price: 115, Depth: 650, Lead: 3, Batch: 30, Recipe: []Lot{{Silica, 1}, {Iridium, 1}}},
			Robots:    {Price: 540, Depth: 330, Lead: 3, Batch: 15, Recipe: []Lot{{Steel, 2}, {Circuits, 1}}},
			Habitats:  {Price: 500, Depth: 330, Lead: 3, Batch: 15, Recipe: []Lot{{Glass, 2}, {Food, 1}}},
			Probes:    {Price: 540, Depth: 330, Lead: 3, Batch: 15, Recipe: []Lot{{Fuel, 2}, {Circuits, 1}}},
			Starships: {Price: 2950, Depth: 75, Lead: 3, Batch: 5, Recipe: []Lot{{Robots, 1}, {Habitats, 1}, {Probes, 1}, {Fuel, 2}}},
		},
		StartCash: 6000, StartPeople: 50, StartFood: 50, StartOre: 30,

		Spread: 5, BuySlope: 150, SellSlope: 100, Recovery: 40, Variety: 20, Drift: 5,

		MinePrice: 2400, MineResale: 70, MineCrew: 6, RichYield: 150,
		FabricatorPrice: 5000, FabricatorResale: 70, FabricatorCrew: 10,

		StoreSize: 300, StoreFee: 2, UpgradeSize: 200, UpgradePrice: 2000, UpgradeRise: 50, SellOff: 50,

		Credit: 60, Interest: 4, OverdraftFee: 10,

		Wage: 5, FedByOne: 5,

		Content: 70, RationMorale: 20, HungerMorale: 80, OverworkMorale: 150,
		RestlessBelow: 35, RevoltBelow: 15, LeaveBelow: 40,
		FewestPeople: 20, MostOvertime: 125, SpareHands: 125,

		MarketEvents: 50, ColonyEvents: 45, Unheralded: 20, RumourTrue: 80,
		Shortage: 60, Slump: 45, FireLoss: 30, LeakLoss: 20, StrikeOutput: 40, SeamOutput: 150,
		Precaution: 16, Grant: 12,
	}
}

func percent(amount, rate int64) int64 { return amount * rate / 100 }

func divideUp(amount, by int64) int64 { return (amount + by - 1) / by }

package league

import (
	"cmp"
	"encoding/json"
	"fmt"

	"porthole/games"
	"porthole/games/colony/internal/rules"
)

// The world's records. All under seasonKeys go when the season does.
const (
	galaxyKey    = "galaxy"
	ceremonyKey  = "ceremony" // of the last Reach season
	pastKeys     = "past/"    // player: how the last season ended for them
	seasonKeys   = "season/"
	memberKeys   = seasonKeys + "member/"   // player: standing and mailbox
	rankKeys     = seasonKeys + "rank/"     // richest first, then player: nothing
	rivalKeys    = seasonKeys + "rival/"    // rival: its whole charter
	hourKeys     = seasonKeys + "hour/"     // hour: the weight of its deals
	offerKeys    = seasonKeys + "offer/"    // newest first
	deliveryKeys = seasonKeys + "delivery/" // contract, player: units
	zoneKeys     = seasonKeys + "sector/"   // number
	storyKeys    = seasonKeys + "story/"    // number
)

// galaxy is the one record that every move reads. Its size does not depend on how many play.
type galaxy struct {
	calendar
	Seed  games.Seed `json:"seed"`
	First int64      `json:"first"` // the date of day 1, in days since 1970
	Hour  int64      `json:"hour"`  // the latest that has been reached, in hours since 1970

	Base      rules.Market        `json:"base"` // the market as it would be if nobody dealt
	Crowd     weight              `json:"crowd"`
	Sellers   [rules.Goods]seller `json:"sellers"`
	Contracts []contract          `json:"contracts"`
	Books     books               `json:"books"`

	Colonies  int64  `json:"colonies"`
	Offers    int64  `json:"offers"` // open now
	LastOffer int64  `json:"last_offer"`
	LastStory int64  `json:"last_story"`
	Gossip    int64  `json:"gossip"` // small stories so far today
	Leader    string `json:"leader"`
	Pioneered int    `json:"pioneered"` // the highest tier that anyone has made

	Zones int64 `json:"sectors,omitempty"`
	Lead  event `json:"lead,omitzero"` // last night's biggest, in any sector
	// Resting is set while nobody has seen this season. Whoever enters first begins it afresh.
	Resting bool `json:"resting,omitempty"`
}

// seller is the player who last sold a good heavily.
type seller struct {
	Who  string `json:"who,omitempty"`
	Hour int64  `json:"hour,omitempty"`
}

// books say where all that the colonies hold has come from, this season.
type books struct {
	Made    rules.Amounts `json:"made"` // dug, made and granted, less what was used, eaten and lost
	Home    int64         `json:"home"` // dollars granted and lent, less bills and building, in months that have ended
	Sold    rules.Amounts `json:"sold"`
	Bought  rules.Amounts `json:"bought"`
	Paid    int64         `json:"paid"` // to colonies
	Charged int64         `json:"charged"`
	Direct  int64         `json:"direct"`          // between colonies
	Reach   int64         `json:"reach,omitempty"` // convoys, loot and ransoms, less the price of moons
}

// realm is the galaxy during one move. The first record that cannot be read fails the move when it closes.
type realm struct {
	galaxy
	world    *games.World
	standard *rules.Numbers
	err      error
}

// newRealm lets a world leave out what it has no use for.
func newRealm(standard *rules.Numbers, world *games.World) *realm {
	w := *world
	if w.Tell == nil {
		w.Tell = func(_, _ games.Player, _ string) {}
	}
	if w.Hears == nil {
		w.Hears = func(_, _ games.Player) bool { return true }
	}
	if w.Honour == nil {
		w.Honour = func(games.Player, string, string) {}
	}
	if w.Beat == nil {
		w.Beat = func(_, _ games.Player) {}
	}
	if w.Announce == nil {
		w.Announce = func(string) {}
	}
	if w.AwardIn == nil {
		w.AwardIn = func(_ string, player games.Player, result games.Result) { world.Award(player, result) }
	}
	return &realm{world: &w, standard: standard}
}

// open gives the galaxy as it is now, dealing one if there is none.
func open(standard *rules.Numbers, world *games.World) (*realm, error) {
	r := newRealm(standard, world)
	if found := r.load(); r.err == nil && (!found || r.Resting) {
		r.Season--
		r.begin()
	}
	if r.err == nil {
		r.catchUp()
	}
	return r, r.err
}

func (r *realm) load() bool {
	if !r.get(galaxyKey, &r.galaxy) {
		return false
	}
	r.Base.Numbers = r.numbers(r.standard)
	if !r.valid() || r.Base.Validate() != nil || !validContracts(r.Contracts) || r.Lead != (event{}) && !r.Lead.valid() {
		r.fail(galaxyKey, errImpossible)
	}
	return r.err == nil
}

func (r *realm) close() error {
	r.put(galaxyKey, &r.galaxy)
	return r.err
}

func (r *realm) fail(key string, cause error) {
	r.err = cmp.Or(r.err, fmt.Errorf("the league's record %q is damaged (%w); restore a backup, or run porthole league new-season", key, cause))
}

func (r *realm) get(key string, record any) bool {
	data := r.world.Records.Get(key)
	return data != nil && r.decode(key, data, record)
}

func (r *realm) decode(key string, data []byte, record any) bool {
	err := json.Unmarshal(data, record)
	if err != nil {
		r.fail(key, err)
	}
	return err == nil
}

func (r *realm) put(key string, record any) {
	data, err := json.Marshal(record)
	if err != nil {
		r.fail(key, err)
	}
	r.world.Records.Put(key, data)
}

func (r *realm) clear(prefix string) {
	var keys []string
	for key := range r.world.Records.Scan(prefix) {
		keys = append(keys, key)
	}
	for _, key := range keys {
		r.world.Records.Delete(key)
	}
}

// numbered makes a key that sorts by a number, which must not be negative.
func numbered(prefix string, number int64) string { return fmt.Sprintf("%s%019d", prefix, number) }

package kingdom

// chronicle is what the rules say happened in one move, in order. Its entries are
// the types below: figures only, which tell.go puts into words and scene.go into pictures.
type chronicle []any

// find gives the entry of one type, or its zero value.
func find[Entry any](entries chronicle) (entry Entry, found bool) {
	for _, each := range entries {
		if entry, found = each.(Entry); found {
			break
		}
	}
	return entry, found
}

// crews is how the people are divided.
type crews struct{ dyke, fields, guards int64 }

func (c crews) total() int64 { return c.dyke + c.fields + c.guards }

// dykeHeld is a river that rose in vain.
type dykeHeld struct{}

// flood is a river that broke through.
type flood struct {
	river    int64 // the workers who would have held it
	size     int64
	path     []cell // from the breach
	villages []int  // those under water, ascending, from 1
	drowned  int64
	rice     int64 // below zero if the store was
	seed     int64 // washed out of the fields
}

// raid is a visit from the thieves.
type raid struct {
	target       int // from 1; 0 if every village was under water
	band, guards int64
	killed, rice int64
	store        int64 // as they found it
	emptied      bool  // they took all there was, or more
}

// tended is the end of the growing season.
type tended struct {
	seed, workers int64
	crop          float64
}

// reaped is the harvest.
type reaped struct{ rice, workers, crop int64 }

// meal is the season's eating.
type meal struct {
	survivors, starved int64
	rice               int64
	halves             int64 // the ration, in half baskets
}

// famine is too little rice to keep anyone alive. With none at all they desert, and none are dead.
type famine struct{ dead int64 }

// rating is the village leader's view of a season that the realm survived.
type rating string

const (
	disaster rating = "disaster"
	heavy    rating = "heavy"
	light    rating = "light"
	lowFood  rating = "low_food"
	minor    rating = "minor"
	quiet    rating = "quiet"
)

// newcomers are those who arrive between two seasons.
type newcomers struct{ joined, born int64 }

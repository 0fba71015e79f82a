package games

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Dice is where rules get their chance, so that a test can script it.
type Dice interface {
	// Roll gives a whole number from 1 to sides, which must be at least 1.
	Roll(sides int64) int64
	// Uniform gives a number from 0 up to, but not including, 1.
	Uniform() float64
}

// Between gives a whole number from low to high, both included.
func Between(dice Dice, low, high int64) int64 { return low + dice.Roll(high-low+1) - 1 }

// Seed fixes every roll of a game. It is secret: a game must never show it.
type Seed [16]byte

// SeedOf makes the seed of a numbered practice game.
func SeedOf(number int64) Seed {
	var seed Seed
	binary.BigEndian.PutUint64(seed[8:], uint64(number))
	return seed
}

// MarshalText writes the seed in hexadecimal.
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Seed) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(s)) {
		return errors.New("a seed is 32 hexadecimal digits")
	}
	_, err := hex.Decode(s[:], text)
	return err
}

// Dice gives the stream of rolls for a period of the game (its day or month) and a
// purpose ("prices", "pirates"), from its start. Streams are independent, so two
// players of one seed meet the same weather even if one of them fought longer.
// Use it for a stream that one move uses up; otherwise see [Luck].
func (s Seed) Dice(period int64, purpose string) Dice { return s.stream(period, purpose) }

func (s Seed) stream(period int64, purpose string) *stream {
	key := append(binary.BigEndian.AppendUint64(s[:], uint64(period)), purpose...)
	return &stream{source: rand.NewChaCha8(sha256.Sum256(key))}
}

// Luck is a seed and a count of the rolls drawn from it, for streams that last
// over several moves. Keep it in the snapshot, and hanging up cannot re-roll.
// A copy of a Luck rolls without changing the original.
type Luck struct {
	Seed  Seed    `json:"seed"`
	Drawn []drawn `json:"drawn,omitempty"`
}

type drawn struct {
	Period  int64  `json:"period"`
	Purpose string `json:"purpose"`
	Count   int64  `json:"count"`
}

// mostSkipped bounds the work of resuming a stream, whatever count a damaged snapshot holds.
const mostSkipped = 1 << 20

// Dice gives a stream from where it was left. The counts of earlier periods are forgotten.
func (l *Luck) Dice(period int64, purpose string) Dice {
	l.Drawn = slices.DeleteFunc(slices.Clone(l.Drawn), func(d drawn) bool { return d.Period < period })
	dice := l.Seed.stream(period, purpose)
	l.count(period, purpose)
	var position int64
	dice.onDraw = func() {
		// Catch up with earlier moves, and with any other dice of this stream.
		drawn := l.count(period, purpose)
		for ; position < drawn.Count%mostSkipped; position++ {
			dice.source.Uint64()
		}
		position++
		drawn.Count++
	}
	return dice
}

// count gives a stream's count to change, in a slice that no copy of the Luck shares.
func (l *Luck) count(period int64, purpose string) *drawn {
	l.Drawn = slices.Clone(l.Drawn)
	at := slices.IndexFunc(l.Drawn, func(d drawn) bool { return d.Period == period && d.Purpose == purpose })
	if at < 0 {
		at, l.Drawn = len(l.Drawn), append(l.Drawn, drawn{Period: period, Purpose: purpose})
	}
	return &l.Drawn[at]
}

// stream uses exactly one draw for each roll, which is what lets a count resume it.
type stream struct {
	source *rand.ChaCha8
	onDraw func()
}

func (s *stream) draw() uint64 {
	if s.onDraw != nil {
		s.onDraw()
	}
	return s.source.Uint64()
}

func (s *stream) Roll(sides int64) int64 {
	if sides < 1 {
		panic("games: a die needs at least one side")
	}
	face, _ := bits.Mul64(s.draw(), uint64(sides))
	return int64(face) + 1
}

func (s *stream) Uniform() float64 { return float64(s.draw()>>11) / (1 << 53) }

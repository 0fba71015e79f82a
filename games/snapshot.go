package games

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// Decode reads a JSON snapshot into a state. It refuses a format other than the one
// expected, and fields that the state does not have, rather than lose them.
func Decode(format, expected int, data []byte, state any) error {
	if format != expected {
		return fmt.Errorf("the save is in format %d, and this version reads format %d", format, expected)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(state); err != nil {
		return fmt.Errorf("read the save: %w", err)
	}
	if len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		return errors.New("read the save: something follows its end")
	}
	return nil
}

// Within reports whether every value lies between two bounds, for checking a loaded snapshot.
func Within[N int | int64](low, high N, values ...N) bool {
	for _, value := range values {
		if value < low || value > high {
			return false
		}
	}
	return true
}

package door_test

import (
	"testing"

	"go.uber.org/goleak"
)

// Every test here ends with calls hung up and doors closed, so nothing may be left running.
func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

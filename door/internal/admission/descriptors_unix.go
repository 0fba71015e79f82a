//go:build unix

package admission

import (
	"math"
	"syscall"
)

// descriptorLimit is how many files the process may have open. Go has already raised it as far as it can.
func descriptorLimit() int {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		return math.MaxInt32
	}
	return int(min(limit.Cur, math.MaxInt32))
}

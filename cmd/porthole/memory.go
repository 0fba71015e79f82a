package main

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// returnMemoryWhenQuiet hands back what a rush of logins or moves left behind, such
// as the 19 MiB of each password hash. Left to itself, an idle Go process takes minutes to.
func returnMemoryWhenQuiet(ctx context.Context) {
	const period, quiet, worthwhile = 5 * time.Second, 1 << 20, 16 << 20
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var atLastLook, atLastReturn uint64
	for looks := time.Tick(period); ; {
		select {
		case <-ctx.Done():
			return
		case <-looks:
		}
		metrics.Read(allocated)
		total := allocated[0].Value.Uint64()
		if total-atLastLook < quiet && total-atLastReturn > worthwhile {
			// The first collection only ages pooled buffers and halves stacks.
			debug.FreeOSMemory()
			debug.FreeOSMemory()
			atLastReturn = total
		}
		atLastLook = total
	}
}

package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// busyGCPercent is above Go's 100 because each collection walks every call's stack.
const busyGCPercent = 300

// manageMemory lets the heap grow while the server is busy. When it goes quiet it hands back what
// was left behind, such as the 19 MiB of each password hash, which Go by itself takes minutes to do.
func manageMemory(ctx context.Context) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(busyGCPercent)
	}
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

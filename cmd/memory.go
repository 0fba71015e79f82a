package cmd

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// The server is quiet when it allocates less than quietBytes between two looks.
	memoryLook, quietBytes = 3 * time.Second, 1 << 20
	// worthwhileBytes is the least garbage that is worth handing back.
	worthwhileBytes = 16 << 20
)

// gcPercent lets garbage wait longer the more calls there are, because a collection walks
// every call's stack and slows moves meanwhile. A small server keeps close to Go's own 100.
func gcPercent(goroutines int) int { return min(100+goroutines/32, 400) }

// manageMemory sets the pace of collection, unless GOGC does. When the server goes quiet it hands back
// what was left behind, such as the 19 MiB of each password hash, which Go by itself takes minutes to do.
func manageMemory(ctx context.Context) {
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var atLastLook, atLastReturn uint64
	for looks := time.Tick(memoryLook); ; {
		select {
		case <-ctx.Done():
			return
		case <-looks:
		}
		metrics.Read(allocated)
		total := allocated[0].Value.Uint64()
		if busy := total-atLastLook > quietBytes; busy && os.Getenv("GOGC") == "" {
			debug.SetGCPercent(gcPercent(runtime.NumGoroutine()))
		} else if !busy && total-atLastReturn > worthwhileBytes {
			// The first collection only ages pooled buffers and halves stacks.
			debug.FreeOSMemory()
			debug.FreeOSMemory()
			atLastReturn = total
		}
		atLastLook = total
	}
}

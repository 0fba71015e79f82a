package web

import "slices"

// usualHistory is the room for a history where unread output has no limit.
const usualHistory = 64 << 10

// mostFrames keeps what a long call holds to what is worth scrolling back to.
const mostFrames = 40

// history is the end of the screen, for a browser that is behind or has reloaded.
type history struct {
	room   int // in bytes
	frames []frame
	count  int64
}

// add makes room by forgetting the oldest frames, but never the newest, nor the turn that is being played.
func (h *history) add(f frame) {
	h.count++
	f.Number = h.count
	h.frames = append(h.frames, f)
	size, sparedTurn := 0, false
	for i, older := range slices.Backward(h.frames) {
		if older.Kind == turn && !sparedTurn {
			sparedTurn = true
		} else if size += len(older.HTML); older.Number != h.count && (size > h.room || h.count-older.Number >= mostFrames) {
			h.frames = slices.Delete(h.frames, i, i+1)
		}
	}
}

func (h *history) after(number int64) []frame {
	return slices.DeleteFunc(slices.Clone(h.frames), func(f frame) bool { return f.Number <= number })
}

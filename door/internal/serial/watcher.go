package serial

import (
	"regexp"
	"strings"
)

// endings are what a modem says when the caller has gone. RING and CONNECT count because the
// modem may have been switched off and on, and then they announce somebody else.
var endings = []string{
	"\r\nNO CARRIER", "\rNO CARRIER", "\nNO CARRIER",
	"\r\nRING\r", "\r\nCONNECT\r", "\r\nCONNECT ",
}

// A Zimodem says NO CARRIER with no line end before it, and may add the number and address of the connection.
// A person could type the same words, so they count only at a modem's speed, and with that number or CR LF after them.
var (
	bareEnding      = regexp.MustCompile(`^NO CARRIER(\r\n| [0-9]{1,5}( [!-~]{1,80}:[0-9]{1,5})?[\r\n])$`)
	bareEndingSoFar = regexp.MustCompile(`^NO CARRIER(\r| [0-9]{0,5}| [0-9]{1,5} [!-~]{0,86})$`)
)

// mostPauses is how many a busy machine might put into those words. Fingers put in more.
const mostPauses = 2

// watcher looks through a caller's keys for a modem's word that the call is over. It holds back what
// may be the start of one, or the CR before NO CARRIER would enter half a number as a move.
type watcher struct {
	off   bool // there is no modem
	ended bool
	// start is the latest input, if an ending starts so. Its last bytes are held, and the rest were let go.
	start  string
	held   int
	pauses int // since start began
}

// pass gives the bytes that are now known to be keys.
func (w *watcher) pass(data []byte) (keys []byte) {
	if w.off {
		return data
	}
	for i := 0; i < len(data) && !w.ended; i++ {
		text := w.start + string(data[i:i+1])
		held := text[len(w.start)-w.held:]
		for w.start = text; !w.mayEnd(); {
			w.start = w.start[1:]
		}
		if len(w.start) <= 1 {
			w.pauses = 0
		}
		w.held = min(len(held), len(w.start))
		keys = append(keys, held[:len(held)-w.held]...)
	}
	return keys
}

// mayEnd reports whether an ending starts with the latest input, and notes a whole one.
func (w *watcher) mayEnd() bool {
	if w.ended = bareEnding.MatchString(w.start); w.ended || strings.HasPrefix(resultNoCarrier, w.start) || bareEndingSoFar.MatchString(w.start) {
		return true
	}
	for _, ending := range endings {
		if strings.HasPrefix(ending, w.start) {
			w.ended = ending == w.start
			return true
		}
	}
	return false
}

// release gives up what is held, after a pause too long for a modem. A slow ending is still noticed.
func (w *watcher) release() (keys []byte) {
	keys, w.held = []byte(w.start[len(w.start)-w.held:]), 0
	if w.pauses++; w.pauses > mostPauses && strings.HasPrefix(w.start, "N") {
		w.start = ""
	}
	return keys
}

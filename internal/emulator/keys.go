package emulator

import (
	"strings"

	"porthole/internal/render"
)

var (
	toApplication = strings.NewReplacer("\x1b[A", "\x1bOA", "\x1b[B", "\x1bOB", "\x1b[C", "\x1bOC", "\x1b[D", "\x1bOD", "\x1b[H", "\x1bOH", "\x1b[F", "\x1bOF")
	toNormal      = strings.NewReplacer("\x1bOA", "\x1b[A", "\x1bOB", "\x1b[B", "\x1bOC", "\x1b[C", "\x1bOD", "\x1b[D", "\x1bOH", "\x1b[H", "\x1bOF", "\x1b[F")
)

// Keys gives the bytes that the program expects, for keys as a UTF-8 xterm would send them.
func (t *Terminal) Keys(typed string) []byte {
	switch {
	case !strings.Contains(typed, "\x1b"):
	case t.applicationKeys.Load():
		typed = toApplication.Replace(typed)
	default:
		typed = toNormal.Replace(typed)
	}
	var keys []byte
	for _, key := range typed {
		switch {
		case key == 0x7f && t.bbs():
			keys = append(keys, '\b')
		case key <= 0x7f:
			keys = append(keys, byte(key))
		case render.Printable(key):
			keys = render.Screen{Charset: t.charset}.Append(keys, render.Row{{Text: string(key)}})
		}
	}
	return keys
}

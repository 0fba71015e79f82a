package local

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes has the console act on escape codes, which older ones do only when asked.
func enableEscapes(out *os.File) {
	var mode uint32
	if console := windows.Handle(out.Fd()); windows.GetConsoleMode(console, &mode) == nil {
		_ = windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	}
}

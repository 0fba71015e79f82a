package console

import "porthole/internal/render"

// LeaveKey is Ctrl-\, which asks to leave a program that has the screen.
const LeaveKey = "\x1c"

// Takeover is a console whose whole screen and keyboard can be given to a program.
type Takeover interface {
	// TakeOver shows what is pending. Nothing more is shown or asked until the canvas is released.
	// With watching, the caller's keys will play nothing.
	TakeOver(watching bool) Canvas
}

// Canvas is a screen that has been taken over.
type Canvas interface {
	// Paint shows a frame, and may wait for a slow line. Any goroutine may call it. After Release it does nothing.
	Paint(frame *render.Frame)
	// Keys waits for keys, and gives them as a UTF-8 xterm would send them. Once stop is closed it gives [ErrWoken].
	// Its other errors are as those of Ask.
	Keys(stop <-chan struct{}) (string, error)
	// Release gives the screen back, and leaves the last frame on it.
	Release()
}

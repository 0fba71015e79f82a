package call

import (
	"errors"

	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/games"
	"porthole/internal/accounts"
)

// canvas keeps a call's clocks while a program has its screen.
type canvas struct {
	console.Canvas
	call *call
}

func (c *call) TakeOver(watching bool, notify func(*console.Poster)) (console.Canvas, error) {
	screen, ok := c.Console.(console.Takeover)
	if !ok {
		return nil, games.Refuse("That needs a screen, which this call does not have.")
	}
	c.overhears.Store(&notify)
	return canvas{screen.TakeOver(watching), c}, nil
}

// Notify also tells whoever has the screen, as the console will show nothing until it is back.
func (c *call) Notify(notice *console.Poster) {
	if notify := c.overhears.Load(); notify != nil {
		(*notify)(notice)
	}
	c.Console.Notify(notice)
}

func (v canvas) Keys(stop <-chan struct{}) (string, error) {
	c := v.call
	for c.ended.Load() == nil && !c.diverted {
		keys, err := v.Canvas.Keys(stop)
		if detour, ok := errors.AsType[console.Detour](err); ok {
			c.divert(detour)
		} else if console.HungUp(err) {
			c.ended.CompareAndSwap(nil, new("hung up"))
		} else {
			c.clocks.heard()
			c.reprieve.lines.Add(1)
			return keys, err
		}
	}
	return "", feature.ErrGone
}

func (v canvas) Release() {
	v.call.overhears.Store(nil)
	v.Canvas.Release()
}

// assurance follows word that the call is to end. What a hosted door has saved is its own affair.
func (c *call) assurance() string {
	if c.overhears.Load() != nil {
		return ""
	}
	return accounts.AllSaved
}

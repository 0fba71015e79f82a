//go:build unix

package cmd

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// The pace of a quick hand: the gap within a double tap, between two taps on one spot, and from a question to its answer.
const (
	doubleGap  = 150 * time.Millisecond
	repeatGap  = 420 * time.Millisecond
	readingGap = 130 * time.Millisecond
)

func phone() chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(390, 720, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

type touch struct {
	x, y float64
	at   time.Time
}

// box is a button's place on the screen.
type box struct{ Left, Right, Middle float64 }

// boxOf is a function, in JavaScript, that gives an element's box, or null unless a finger could reach it.
const boxOf = `(element) => {
	const {left, right, top, bottom} = element.getBoundingClientRect(), middle = (top + bottom) / 2;
	const reached = element.contains(document.elementFromPoint((left + right) / 2, middle));
	return reached ? {left: left + 6, right: right - 6, middle} : null;
}`

// press sends a touch's start or end. It bears its own time, so a busy machine cannot stretch a double tap into two.
func (b *browserTab) press(kind input.DispatchTouchEventType, at time.Time, points ...*input.TouchPoint) {
	b.t.Helper()
	time.Sleep(time.Until(at))
	b.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...), Timestamp: input.TimeSinceEpoch(float64(at.UnixMicro()) / 1e6),
		})
		return err
	}))
}

// touch taps a box once, or several times in quick succession.
func (b *browserTab) touch(where box, times int) {
	b.t.Helper()
	// The end that is further from the last tap seldom has to wait for it.
	next := touch{where.Left, where.Middle, time.Now().Add(readingGap)}
	if b.touched.x < (where.Left+where.Right)/2 {
		next.x = where.Right
	}
	if again := b.touched.at.Add(repeatGap); math.Hypot(next.x-b.touched.x, next.y-b.touched.y) < 50 && again.After(next.at) {
		next.at = again
	}
	b.touched = next
	for range times {
		b.press(input.DispatchTouchEventTypeTouchStart, next.at, &input.TouchPoint{X: next.x, Y: next.y})
		b.press(input.DispatchTouchEventTypeTouchEnd, next.at.Add(10*time.Millisecond))
		next.at = next.at.Add(doubleGap)
	}
}

// find waits for an element to be within a finger's reach, with no scrolling.
func (b *browserTab) find(element string) (where box) {
	b.t.Helper()
	expression := fmt.Sprintf("(%s)(%s)", boxOf, element)
	b.await(expression + " !== null")
	b.decode(expression, &where)
	return where
}

func (b *browserTab) decode(expression string, into any) {
	b.t.Helper()
	if err := json.Unmarshal([]byte(b.value("JSON.stringify("+expression+")")), into); err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
}

func buttonFor(line string) string {
	return fmt.Sprintf(`[...document.querySelectorAll('button[data-line=%q]:enabled')].findLast((b) => b.offsetParent)`, line)
}

// tapOn touches an element, and waits for the next question.
func (b *browserTab) tapOn(element string) {
	b.t.Helper()
	b.answering(func() { b.touch(b.find(element), 1) })
}

// tap touches the button for a line.
func (b *browserTab) tap(line string) {
	b.t.Helper()
	b.tapOn(buttonFor(line))
}

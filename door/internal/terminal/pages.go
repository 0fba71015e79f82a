package terminal

import (
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/internal/render"
)

const (
	// posterTime is how long a title picture stays before it is scrolled away.
	posterTime = 1200 * time.Millisecond
	// lateNudge is how long after a poster has gone an Enter is still taken to be meant for it.
	lateNudge = 500 * time.Millisecond
	// glance is long enough for input that has arrived to be read.
	glance = 2 * time.Millisecond
)

// page is what one call of Show gave. It is kept on one screen if it can be.
type page struct {
	blocks []ansi.Block
	poster *console.Poster
	linger bool
}

// Show adds blocks to what the next prompt will follow.
func (t *Terminal) Show(blocks ...ansi.Block) { t.add(page{blocks: blocks}) }

// ShowPoster adds a title picture. If what follows would scroll it away, it may linger a moment first.
func (t *Terminal) ShowPoster(poster *console.Poster, linger bool) {
	t.add(page{poster: poster, linger: linger})
}

func (t *Terminal) add(p page) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.pending = append(t.pending, p)
}

// pager writes rows, and pauses before any that the caller has not had time to read would scroll away.
type pager struct {
	*Terminal
	screen render.Screen
	height int
	unread int
	// waits is cleared once nobody is to be waited for.
	waits bool
}

// draw writes the pending pages, leaving room for a prompt.
func (t *Terminal) draw(promptRows int, waits bool) {
	pending := t.pending
	t.pending = nil
	t.borrowBuffer()
	p := pager{Terminal: t, screen: t.affordable(pending), height: t.rows(), waits: waits && !t.wire.Traits().Batch}
	layouter := p.screen.Layouter()
	defer layouter.Return()
	laidOut := make([][]segment, len(pending))
	remaining := promptRows
	for i, page := range pending {
		if page.poster != nil {
			if rows := page.poster.On(p.screen).Rows; rows < p.height {
				remaining += rows
				continue
			}
			page.blocks, pending[i].poster = page.poster.Blocks, nil
		}
		laidOut[i] = p.layOut(layouter, page.blocks)
		remaining += height(laidOut[i])
	}
	for i, page := range pending {
		if page.poster != nil {
			remaining -= page.poster.On(p.screen).Rows
			p.poster(page, remaining)
			continue
		}
		own, last := height(laidOut[i]), 1
		if remaining -= own; remaining == promptRows {
			last = promptRows
		}
		if own+last <= p.height {
			p.makeRoom(own + last)
		}
		for _, segment := range laidOut[i] {
			p.segment(segment, last)
		}
	}
}

// segment is the rows of one block.
type segment struct {
	rows      []render.Row
	animation *ansi.Animation
}

func (p *pager) layOut(layouter *render.Layouter, blocks []ansi.Block) []segment {
	segments := make([]segment, len(blocks))
	for i, block := range blocks {
		segments[i].rows = layouter.Layout(block)
		if fit, ok := block.(ansi.Fit); ok && len(p.screen.Fitting(fit)) == 1 {
			block = p.screen.Fitting(fit)[0]
		}
		if animation, ok := block.(ansi.Animation); ok {
			segments[i].animation = &animation
		}
	}
	return segments
}

func height(segments []segment) (rows int) {
	for _, segment := range segments {
		rows += len(segment.rows)
	}
	return rows
}

func (p *pager) poster(page page, following int) {
	drawn := page.poster.On(p.screen)
	p.makeRoom(drawn.Rows + 1)
	p.out = append(p.out, drawn.Bytes...)
	pictureless := p.screen.Plain && page.poster.Reading == 0
	if !page.linger || pictureless || drawn.Rows+following <= p.height || p.typedAhead() {
		return
	}
	if !p.hurried(posterTime + page.poster.Reading) {
		p.nudgeUntil = time.Now().Add(lateNudge)
	}
}

func (p *pager) segment(s segment, reserved int) {
	if len(s.rows)+reserved <= p.height && len(s.rows) > 0 {
		p.makeRoom(len(s.rows) + reserved)
		if s.animation != nil && p.animates() && !p.typedAhead() {
			p.animate(*s.animation)
		}
	}
	for _, row := range s.rows {
		if len(row) > 0 {
			p.makeRoom(1 + reserved)
		}
		p.row(row, s.animation != nil && p.animates())
		if len(row) > 0 || p.unread > 0 {
			p.unread++
		}
	}
}

func (p *pager) animates() bool { return p.screen.Moves() && p.speed() == 0 }

func (p *pager) row(row render.Row, overwriting bool) {
	if p.out = p.screen.Append(p.out, row); overwriting {
		p.write(p.screen.ClearRight())
	}
	p.write(p.screen.Newline())
}

// animate plays all but the last frame, and leaves the cursor where that is to be drawn.
func (p *pager) animate(animation ansi.Animation) {
	var shown []string
	// The clock picks the frame, so that a slow line skips some and takes no longer.
	for began, frame := time.Now(), 0; frame < animation.Frames-1; {
		rows := p.screen.Layout(animation.Frame(frame))
		shown = append(shown, make([]string, max(0, len(rows)-len(shown)))...)
		for y, row := range rows {
			if drawn := string(p.screen.Append(nil, row)) + p.screen.ClearRight(); drawn != shown[y] {
				shown[y] = drawn
				p.write(drawn)
			}
			p.write(p.screen.Newline())
		}
		skipped := p.hurried(animation.Pace)
		if p.write(p.screen.Up(len(rows))); skipped {
			return
		}
		frame = max(frame+1, int(time.Since(began)/max(animation.Pace, time.Millisecond)))
	}
}

// typedAhead reports whether input is already waiting. It stays unused, and ends all waiting until the next prompt.
func (p *pager) typedAhead() bool {
	p.waits = p.waits && !p.keyWithin(glance)
	return !p.waits
}

// hurried waits a while, unless a key is pressed.
func (p *pager) hurried(limit time.Duration) bool {
	pressed := p.keyWithin(limit)
	if pressed {
		p.useUpNudge()
	}
	return pressed
}

func (p *pager) keyWithin(limit time.Duration) bool {
	p.flush()
	p.mu.Unlock()
	defer p.mu.Lock()
	return p.in.within(limit)
}

// useUpNudge takes a space or Enter that was pressed just to move on. Any other key is the start of an answer.
func (p *pager) useUpNudge() {
	if pressed, _ := p.in.await(); pressed == keyEnter || pressed == ' ' {
		_, _ = p.in.next()
	} else {
		p.waits = false
	}
}

// makeRoom pauses if so many more rows would scroll unread ones away.
func (p *pager) makeRoom(rows int) {
	if p.unread == 0 || p.unread+rows <= p.height || p.typedAhead() {
		return
	}
	more := p.screen.Row(ansi.Say("{dim:-- more: press} {key:Enter} {dim:--}"))
	p.out, p.unread = p.screen.Append(p.out, more), 0
	p.flush()
	p.mu.Unlock()
	p.useUpNudge()
	if p.mu.Lock(); p.echoes() {
		p.rubOut(more.Width())
	}
}

// rubOut blanks the row that the cursor is on.
func (t *Terminal) rubOut(columns int) {
	if screen := t.screen(); screen.Moves() {
		t.write("\r" + screen.ClearRight())
	} else {
		t.write(screen.Erase(columns))
	}
}

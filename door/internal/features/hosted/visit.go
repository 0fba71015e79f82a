package hosted

import (
	"cmp"
	"errors"
	"io"
	"strings"
	"sync"
	"time"

	"porthole/ansi"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/games"
	"porthole/internal/emulator"
	"porthole/internal/nodes"
	"porthole/internal/presence"
	"porthole/internal/program"
	"porthole/internal/render"
)

// visit joins one caller to one program.
type visit struct {
	*display
	door     door
	began    time.Time
	program  program.Program
	terminal *emulator.Terminal

	// stop is closed when the visit is to end. Why is what to tell the caller, unless the program has ended by itself.
	stop     chan struct{}
	stopOnce sync.Once
	why      string

	// pumped is closed when the program's output has ended, and fault is then why, if that is wrong.
	pumped chan struct{}
	fault  error

	watchers chan string
}

func (s *Doors) visit(c feature.Call, d door, node *nodes.Node) error {
	l := launch{door: d, settings: s.Settings(), player: c.Player(), node: node, now: s.Host.Now()}
	var limit time.Time
	if l.deadline = c.Caller().Deadline; d.TimeLimit > 0 {
		if limit = l.now.Add(time.Duration(d.TimeLimit)); l.deadline.IsZero() || limit.Before(l.deadline) {
			l.deadline = limit
		}
	}
	running, err := program.Start(l.spec())
	if err != nil {
		node.Release()
		return s.broken(d, err, d.cure(err))
	}
	charset, _ := render.ParseCharset(string(d.Charset))
	v := &visit{
		door: d, began: time.Now(), program: running, terminal: emulator.New(render.Wide, int(d.Rows), charset, running),
		display: newDisplay(), stop: make(chan struct{}), pumped: make(chan struct{}), watchers: make(chan string, 1),
	}
	v.show(v.terminal.Frame())
	c.Log("door opened", "door", d.id, "node", node.Number)
	name, show := c.Name(), d.folder.Show(c.Player().ID)
	show.Withdraw() // a killed process may have left one
	failed := make(chan bool, 1)
	// The rest takes seconds if the program must be forced, and only a caller who may have to be told of a crash waits for it.
	finish := sync.OnceFunc(func() {
		v.end("The door has closed.")
		s.running.Go(func() {
			defer s.Recover("door")
			failure := s.awaitEnd(v, name)
			show.Withdraw()
			node.Release()
			failed <- failure
		})
	})
	defer finish()
	err = s.attend(c, v, show, limit)
	finish()
	switch {
	case err != nil:
		return err
	case v.why != "":
		c.Show(ansi.In(ansi.Strong, v.why))
	case <-failed:
		return games.Refuse("%s stopped unexpectedly. The sysop's log says why.", d.Name)
	}
	return nil
}

// attend gives the caller's screen to the program, until one of them is done.
func (s *Doors) attend(c feature.Call, v *visit, show nodes.Show, limit time.Time) error {
	err := v.open(c, false, hint(c))
	go func() {
		defer s.Recover("door")
		v.pump()
	}()
	if err != nil {
		return err
	}
	defer v.close()
	c.Describe(func(p *presence.Call) { p.Game, p.Doing = v.door.id, presence.DoingDoor })
	defer c.Describe(func(p *presence.Call) { p.Game, p.Doing = "", "" })
	defer s.admit(visitor{c.Player().ID, v.door.id}, v)()
	defer v.limit(limit)()
	var broadcasting sync.WaitGroup
	defer broadcasting.Wait()
	defer v.end("The door has closed.")
	broadcasting.Go(func() { s.broadcast(v, show) })
	return v.takeKeys()
}

// hint is what a caller needs to know before a program has their keys. A browser has a button for it.
func hint(c feature.Call) string {
	switch display := c.Display(); {
	case display == nil:
		return ""
	case c.Caller().Way == "ssh" && !display.Echoes():
		return "This door may need a whole screen, which ssh -t gives."
	}
	return `Ctrl-\ twice leaves this door.`
}

func (v *visit) end(why string) {
	v.stopOnce.Do(func() {
		v.why = why
		close(v.stop)
	})
}

// pump shows the program's output. A slow line slows the program, as it would on a board.
func (v *visit) pump() {
	defer close(v.pumped)
	defer v.end("")
	for buffer := make([]byte, 4096); v.fault == nil; {
		count, err := v.program.Read(buffer)
		if count > 0 {
			_, v.fault = v.terminal.Write(buffer[:count])
			v.show(v.terminal.Frame())
		}
		if errors.Is(err, io.EOF) {
			return
		}
		v.fault = cmp.Or(v.fault, err)
	}
}

func (v *visit) takeKeys() error {
	for leaving := false; ; {
		keys, err := v.canvas.Keys(v.stop)
		if errors.Is(err, console.ErrWoken) {
			return nil
		} else if err != nil {
			return err
		}
		for i, part := range strings.Split(keys, console.LeaveKey) {
			if i > 0 && leaving {
				v.end("You have left " + v.door.Name + ".")
				return nil
			} else if i > 0 {
				leaving = true
				v.flash("Press that again to leave. What the program has not saved may be lost.")
			}
			if part != "" {
				leaving = false
				// If the program has gone, its output is about to end too.
				_, _ = v.program.Write(v.terminal.Keys(part))
			}
		}
	}
}

// limit warns of a deadline and keeps it, until lift is called. A board's own is the call's to keep.
func (v *visit) limit(deadline time.Time) (lift func()) {
	var timers []*time.Timer
	if left := time.Until(deadline); !deadline.IsZero() {
		timers = append(timers, time.AfterFunc(left, func() { v.end("Your time in " + v.door.Name + " is up.") }))
		for _, minutes := range []int64{5, 1} {
			if wait := left - time.Duration(minutes)*time.Minute; wait > 0 {
				timers = append(timers, time.AfterFunc(wait, func() { v.flash("You have " + ansi.Count(minutes, "minute", "minutes") + " left in this door.") }))
			}
		}
	}
	return func() {
		for _, timer := range timers {
			timer.Stop()
		}
	}
}

// awaitEnd sees the program out, and logs how it went.
func (s *Doors) awaitEnd(v *visit, name string) (failed bool) {
	if v.why != "" {
		v.program.HangUp()
	}
	<-v.pumped
	exit := v.program.Wait()
	log := s.Log.With("door", v.door.id, "handle", name)
	cause, cure := exit.Failure, "try its command by hand, as this user"
	if errors.Is(v.fault, program.ErrNoCall) && v.why == "" {
		cause, cure = cmp.Or(cause, v.fault.Error()), "have it connect to 127.0.0.1:{port} within 30 seconds"
	} else if v.fault != nil && v.why == "" {
		cause, cure = v.fault.Error(), "check charset under [doors."+v.door.id+"]"
	}
	switch {
	case cause != "":
		log.Error("door failed", "cause", cause, "said", v.lastWords(exit), "cure", cure)
	case exit.Forced:
		log.Warn("door had to be forced", "cause", "it was still running 5 seconds after SIGHUP", "cure", "have it save and exit on SIGHUP, or when its line closes")
	default:
		log.Info("door closed", "lasted", time.Since(v.began).Round(time.Second))
	}
	return cause != ""
}

// lastWords gives the end of what a program wrote to its terminal.
func (v *visit) lastWords(exit program.Exit) string {
	const most = 300
	terminal := v.terminal
	if len(exit.Said) > 0 {
		terminal = emulator.New(render.Wide, int(v.door.Rows), render.UTF8, io.Discard)
		_, _ = terminal.Write(exit.Said)
	}
	var words []string
	for _, row := range terminal.Frame().Rows {
		words = append(words, strings.Fields(row.String())...)
	}
	said := []rune(strings.Join(words, " "))
	return string(said[max(len(said)-most, 0):])
}

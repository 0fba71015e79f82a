//go:build linux

package main

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	// promisedCallers is the largest crowd whose delay has a target.
	promisedCallers = 2000
	// loggingIn is how many callers arrive at once.
	loggingIn = 50
	// settling is how long calls have been idle when they are measured.
	settling = 15 * time.Second
)

// crowd logs every caller in to a game, lets them idle, and then has them play.
func (b *bench) crowd() {
	data := b.makeData(*callers, 0)
	server, crowd := b.serve(data), make([]*caller, *callers)
	empty := server.residentKiB()
	inParallel(len(crowd), loggingIn, func(i int) { crowd[i] = logIn(server, i) })

	time.Sleep(settling)
	before := server.cpuTime()
	time.Sleep(*duration)
	busy := 100 * (server.cpuTime() - before).Seconds() / duration.Seconds()
	b.report(fmt.Sprintf("CPU with %d idle calls", len(crowd)), fmt.Sprintf("%.1f%% of a core", busy), "", "1%", busy < 1)
	each := (server.residentKiB() - empty) / float64(len(crowd))
	b.report("Memory for each idle telnet call, in a game", fmt.Sprintf("%.1f KiB", each), "", "24 KiB", each < 24)

	// The callers need less than a core, and their idle threads would spin on the server's.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	b.steadyLoad(crowd)
	b.fullLoad(server, crowd, data)
	for _, c := range crowd {
		_ = c.conn.(io.Closer).Close()
	}
}

// steadyLoad has each caller move every two seconds. A move's time counts from when it was due, however late it was sent.
func (b *bench) steadyLoad(crowd []*caller) {
	const between = 2 * time.Second
	// Long enough for several of the server's garbage collections, which are what set the p99.
	lasts := 3 * *duration
	waits := make([][]time.Duration, len(crowd))
	began := time.Now().Add(time.Second / 2)
	inParallel(len(crowd), len(crowd), func(i int) {
		// The stride spreads neighbours in time over the whole file, as real callers would be.
		const stride = 7919
		for due := began.Add(between * time.Duration(i*stride%len(crowd)) / time.Duration(len(crowd))); due.Sub(began) < lasts; due = due.Add(between) {
			time.Sleep(time.Until(due))
			crowd[i].move()
			waits[i] = append(waits[i], time.Since(due))
		}
	})
	all := slices.Concat(waits...)
	p99 := percentile(all, 99)
	work, measured := fmt.Sprintf("%d telnet callers, %d stored moves a second", len(crowd), len(crowd)/2), fmt.Sprintf("p99 %s (median %s)", short(p99), short(percentile(all, 50)))
	if len(crowd) > promisedCallers {
		b.note(work, measured, "")
	} else {
		b.report(work, measured, "", "p99 20 ms", p99 < 20*time.Millisecond)
	}
}

// fullLoad has a tenth of the callers move as fast as they are answered.
func (b *bench) fullLoad(server *process, crowd []*caller, data string) {
	flatOut := func(atOnce int, step func(int)) (count, perSecond float64) {
		var done atomic.Int64
		began := time.Now()
		inParallel(atOnce, atOnce, func(i int) {
			for ; time.Since(began) < *duration; done.Add(1) {
				step(i)
			}
		})
		return float64(done.Load()), float64(done.Load()) / time.Since(began).Seconds()
	}
	before := commits(data)
	moves, rate := flatOut(len(crowd)/10, func(i int) { crowd[i].move() })
	resident := server.residentKiB() / 1024
	const fsyncsACommit = 2 // bbolt syncs the pages, and then the page that points to them
	perSync := moves / float64(commits(data)-before) / fsyncsACommit
	commit := b.bareCommit(len(crowd))
	_, bare := flatOut(1, func(int) { commit() })
	b.report("Most stored moves a second", fmt.Sprintf("%.0f (%.1f times); %.0f moves an fsync, in %.0f MiB", rate, rate/bare, perSync, resident),
		fmt.Sprintf("bbolt, a transaction a move: %.0f", bare), "at least 5 times", rate >= 5*bare)
}

func (b *bench) idleSSH() {
	count := *callers / 10
	memoryEach := func(server *process, command string) float64 {
		empty := server.residentKiB()
		clients := make([]*ssh.Client, count)
		inParallel(count, loggingIn, func(i int) {
			clients[i] = must(ssh.Dial("tcp", server.address["ssh"], &ssh.ClientConfig{
				User: handle(i), Auth: []ssh.AuthMethod{ssh.Password(password)}, HostKeyCallback: ssh.InsecureIgnoreHostKey(), Timeout: time.Minute,
			}))
			session := must(clients[i].NewSession())
			c := &caller{conn: struct {
				io.Reader
				io.Writer
			}{must(session.StdoutPipe()), must(session.StdinPipe())}}
			check(session.RequestPty("xterm", 100, 80, nil))
			check(session.Start(command))
			c.awaitPrompt()
		})
		time.Sleep(settling)
		each := (server.residentKiB() - empty) / float64(count)
		for _, client := range clients {
			_ = client.Close()
		}
		return each
	}
	ours, bare := memoryEach(b.serve(b.makeData(count, 0)), "taipan"), memoryEach(b.serveBaseline("ssh"), "echo")
	b.report("Memory for each idle SSH call, in a game", fmt.Sprintf("%.1f KiB (%.2f times)", ours, ours/bare),
		fmt.Sprintf("bare gliderlabs/ssh: %.1f KiB", bare), "1.25 times", ours < 1.25*bare)
}

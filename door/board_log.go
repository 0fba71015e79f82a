package door

import (
	"log/slog"
	"os"

	"porthole/door/internal/bbs"
	"porthole/internal/dropfile"
	"porthole/internal/files"
)

const doorLogSize = 1 << 20

// doorLog is the log that all doors on a data folder share, since a board shows standard error to the caller.
type doorLog struct {
	*slog.Logger
	kept bool // unset if the file could not be opened
}

// openDoorLog never fails: a caller can play without a log.
func openDoorLog(path string, drop dropfile.Call, line *bbs.Line) *doorLog {
	file, err := files.OpenLog(path, doorLogSize)
	if err != nil {
		return &doorLog{Logger: slog.New(slog.DiscardHandler)}
	}
	_ = bbs.DivertStderr(file.File) // for the report of a crash
	log := slog.New(slog.NewTextHandler(file, nil)).With("pid", os.Getpid(), "line", line.Way)
	if drop.Node != nil {
		log = log.With("node", *drop.Node)
	}
	return &doorLog{log, true}
}

// callBegins keeps standard error off the caller's screen even if there is no log to take it.
func (l *doorLog) callBegins() {
	if !l.kept {
		dropStderr()
	}
}

func dropStderr() {
	if nowhere, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0); err == nil {
		_ = bbs.DivertStderr(nowhere)
	}
}

// failure logs why the door could not open. Only with no log is standard error left to
// carry that to the board's own, and then not if it is the screen, which is told anyway.
func (l *doorLog) failure(err error) {
	l.Error("door not opened", "cause", err)
	screen, _ := os.Stdout.Stat()
	stderr, _ := os.Stderr.Stat()
	if l.kept || os.SameFile(screen, stderr) {
		dropStderr()
	}
}

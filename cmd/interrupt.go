package cmd

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
)

// tidily runs a command that makes a copy of the data. A signal ends its context and not the process, so that the copy is removed.
func tidily(command func(context.Context) error) error {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGPIPE}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	err := command(ctx)
	if err != nil && ctx.Err() != nil {
		return errors.New("stopped before the end; nothing has changed")
	}
	return err
}

package sshd

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"porthole/config"
	"porthole/door/internal/call"
	"porthole/door/internal/feature"
	"porthole/internal/accounts"
)

// Exit statuses, as the command line has them.
const (
	failed     = 1
	wrongUsage = 2
)

const errUsage = accounts.Refusal("This is a game server, with no shell. Give no command, a game's id, join CODE, or: json GAME [--new]")

func (w *Way) run(s *session, caller call.Caller, command string) {
	defer s.Close()
	defer w.door.Recover(w.Name())
	asJSON, err := w.parseCommand(command, &caller)
	if err != nil {
		s.fail(wrongUsage, err.Error())
		return
	}
	err = w.registerKey(&caller)
	switch {
	case !asJSON:
		w.door.Serve(w.door.Terminal(s), caller)
		return
	case caller.Account != nil || caller.Guest:
		err = w.door.ServeJSON(s, caller, func(reason string) { s.fail(failed, reason) })
	case err == nil:
		err = errors.New("JSON play needs a handle: call once with no command to register one, or call as guest")
		if !w.door.Settings().Guests {
			err = errors.New("JSON play needs a handle: call once with no command to register one")
		}
	}
	if err != nil {
		s.fail(failed, err.Error())
	}
}

func (w *Way) parseCommand(command string, caller *call.Caller) (asJSON bool, err error) {
	words := strings.Fields(strings.ToLower(command))
	if len(words) == 0 {
		return false, nil
	}
	var table string
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&caller.Fresh, "new", false, "")
	flags.IntVar(&caller.Seats, "seats", 0, "")
	flags.DurationVar(&caller.TurnTime, "turn-time", 0, "")
	flags.StringVar(&table, "table", "", "")
	// Flags may stand anywhere among the words.
	var names []string
	for ; len(words) > 0; words = words[min(1, len(words)):] {
		if flags.Parse(words) != nil {
			return false, errUsage
		}
		words = flags.Args()
		names = append(names, words[:min(1, len(words))]...)
	}
	if asJSON = len(names) > 0 && names[0] == "json"; asJSON {
		names = names[1:]
	}
	if len(names) > 1 && names[0] == "join" {
		table = strings.Join(names[1:], " ")
	} else if len(names) != 1 {
		return false, errUsage
	} else if id, err := w.door.FindID(names[0]); err != nil {
		return false, fmt.Errorf("%w\r\n%w", errUsage, err)
	} else {
		caller.Game = id
	}
	if table != "" {
		caller.Game = feature.JoinPrefix + table
	}
	return asJSON, nil
}

// registerKey gives a new handle to the key that asked for it, with no questions.
// If that cannot be done the caller stays nameless, and the screen will say why.
func (w *Way) registerKey(caller *call.Caller) error {
	if caller.Handle == "" || caller.Key == "" || w.door.Settings().Registration == config.Invite {
		return nil
	}
	account, err := w.door.Register(*caller, accounts.Application{Handle: caller.Handle})
	if err != nil {
		// Two calls may bring one key at the same moment.
		account, _ = w.door.Accounts.Find(caller.Handle)
	}
	if err == nil || slices.Contains(account.Keys, caller.Key) {
		caller.Account, caller.Handle = &account, ""
		return nil
	}
	if _, fitToShow := errors.AsType[accounts.Refusal](err); !fitToShow {
		err = errors.New("the server could not register that handle")
	}
	return err
}

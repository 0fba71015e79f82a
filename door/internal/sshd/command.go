package sshd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"porthole/config"
	"porthole/door/internal/call"
	"porthole/internal/accounts"
)

// Exit statuses, as the command line has them.
const (
	failed     = 1
	wrongUsage = 2
)

const errUsage = accounts.Refusal("This is a game server, with no shell. Give no command, a game's id, or: json GAME [--new]")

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
	}
	if err != nil {
		s.fail(failed, err.Error())
	}
}

func (w *Way) parseCommand(command string, caller *call.Caller) (asJSON bool, err error) {
	all := strings.Fields(strings.ToLower(command))
	words := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return word == "--new" })
	caller.Fresh = len(words) < len(all)
	if asJSON = len(words) > 0 && words[0] == "json"; asJSON {
		words = words[1:]
	}
	if len(all) == 0 {
		return false, nil
	} else if len(words) != 1 {
		return false, errUsage
	}
	game, err := w.door.Host.Find(words[0])
	if err != nil {
		return false, fmt.Errorf("%w\r\n%w", errUsage, err)
	}
	caller.Game = game.ID
	return asJSON, nil
}

// registerKey gives a new handle to the key that asked for it, with no questions.
// If that cannot be done the caller stays nameless, and the screen will say why.
func (w *Way) registerKey(caller *call.Caller) error {
	if caller.Handle == "" || caller.Key == "" || w.door.Settings.Registration == config.Invite {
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

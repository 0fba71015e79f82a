package login

import (
	"strings"

	"porthole/ansi"
	"porthole/config"
	"porthole/door/internal/console"
	"porthole/door/internal/feature"
	"porthole/door/internal/menu"
	"porthole/games"
	"porthole/internal/accounts"
	"porthole/internal/answer"
	"porthole/internal/render"
)

// offerRegistration repeats nothing that was typed: after a slip in the handle, the next line is often the password.
func (s *Screens) offerRegistration(c feature.Call, handle string, typed bool) (accounts.Account, error) {
	if err := s.mayRegister(handle); err != nil {
		return accounts.Account{}, err
	}
	if typed {
		c.Show(ansi.Say("Nobody here has that handle yet."))
	} else {
		c.Show(ansi.Say("Nobody here is called {strong:%s} yet.", handle))
	}
	prompt := games.YesOrNo("confirm", "Register it?", "Yes makes the handle yours, and keeps your games under it. No asks for a handle again.")
	prompt.Default = "yes"
	question := console.Asking(prompt)
	question.Expected = []string{"yes", "no", "quit", "help", "?"}
	for {
		line, err := c.Ask(question)
		move, rest, unfit := answer.Parse(prompt, line)
		switch word := strings.ToLower(answer.Tidy(line)); {
		case err != nil:
			return accounts.Account{}, err
		case word == "?" || word == "help":
			c.Show(answer.Explain(prompt)...)
		case word != "quit" && (unfit != nil || rest != ""):
			c.Show(menu.Refusal(ansi.Say("Answer {key:yes} or {key:no}. To type the handle again, answer {key:no}.")))
		case move.Text == "yes":
			return s.register(c, handle)
		default:
			return accounts.Account{}, console.ErrLeave
		}
	}
}

func (s *Screens) mayRegister(handle string) error {
	if err := accounts.CheckHandle(handle); err != nil || s.Settings().Registration != config.Closed {
		return err
	}
	return accounts.ErrClosed
}

func (s *Screens) register(c feature.Call, handle string) (account accounts.Account, err error) {
	application := accounts.Application{Handle: handle}
	if s.Settings().Registration == config.Invite {
		if application.Invite, err = menu.AskText(c, "Invite code:", "New handles here need a code from the sysop. Enter alone goes back."); err != nil {
			return account, err
		}
	}
	if c.Caller().Key == "" {
		if application.Password, err = askNewPassword(c, handle); err != nil {
			return account, err
		}
	}
	if account, err = s.Register(*c.Caller(), application); err == nil {
		c.Show(ansi.Say("{gain:The handle %s is yours.}", handle))
	}
	return account, err
}

// warnOfKeyAlone tells a player who has no password that they have none. An SSH user knows their key, and may be a
// script, so is told once and asked nothing. A BBS terminal offers a key of its own making, unknown to its user.
func (s *Screens) warnOfKeyAlone(c feature.Call, first bool) error {
	if c.Player().ID == 0 || c.Caller().Key == "" || c.Player().Password != "" {
		return nil
	}
	ownKey := charsetOf(c) == render.CP437 || charsetOf(c).Retro()
	if first && ownKey {
		c.Show(ansi.Gap{}, ansi.Say("Your terminal offered an SSH key, so {strong:%s} has that key and {strong:no password}, even if you gave one.", c.Name()))
		yes, err := menu.Confirm(c, "Set a password too?", "A password lets you in from another computer, by any way in, and if the key is lost.", "yes")
		if yes {
			err = menu.Report(c, s.setPassword(c))
		}
		if err != nil {
			return err
		}
	}
	if (first || ownKey) && c.Player().Password == "" {
		feature.Own[visit](c).headline = keyAlone
	}
	return nil
}

var keyAlone = ansi.Say("Only your SSH key gets you in. To add a password, type {key:s}, then {key:p}.")

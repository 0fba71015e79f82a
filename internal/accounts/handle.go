package accounts

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Guest is the handle that plays without an account.
const Guest = "guest"

// Refusal is a reason that is fit to show the caller.
type Refusal string

func (r Refusal) Error() string { return string(r) }

var handlePattern = regexp.MustCompile(`^[A-Za-z0-9._-]{2,20}$`)

// commands are what the Handle prompt takes as something other than a handle.
var commands = []string{Guest, "new", "quit", "help"}

// reserved are names that would pass for the sysop's, or that scanners try. Only the sysop can give them.
var reserved = []string{
	"root", "sysop", "cosysop", "admin", "administrator", "operator", "moderator", "system",
	"porthole", "nobody", "anonymous", "all",
}

// IsGuest reports whether a handle asks to play without an account.
func IsGuest(handle string) bool { return strings.EqualFold(handle, Guest) }

// CheckSpelling refuses a local handle that not every terminal could type.
func CheckSpelling(handle string) error {
	if !handlePattern.MatchString(handle) {
		return Refusal("A handle is 2 to 20 letters, digits, dots, dashes or underscores, with no spaces.")
	}
	return nil
}

// CheckHandle refuses a handle that a caller may not take.
func CheckHandle(handle string) error {
	if slices.Contains(slices.Concat(commands, reserved), strings.ToLower(handle)) {
		return Refusal(fmt.Sprintf("The handle %s is reserved. Choose another, or play as guest.", handle))
	}
	return CheckSpelling(handle)
}

// TidyName spaces a name as accounts are spaced.
func TidyName(name string) string { return strings.Join(strings.Fields(name), " ") }

// ParseName reads a handle, or handle@board, that someone at this machine wants to give. They
// may give those that callers may not take, such as sysop, but none that could not log in.
func ParseName(name string) (handle, board string, err error) {
	handle = TidyName(name)
	if at := strings.LastIndexByte(handle, '@'); at >= 0 {
		handle, board = strings.TrimSpace(handle[:at]), handle[at+1:]
		return handle, board, cmp.Or(CheckBoardHandle(handle), CheckBoardName(board))
	}
	if slices.Contains(commands, strings.ToLower(handle)) {
		return handle, "", Refusal("That word is a command at the Handle prompt.")
	}
	return handle, "", CheckSpelling(handle)
}

package accounts

import (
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

// reserved are names that would pass for the sysop's, that scanners try, or that the Handle prompt takes as commands.
var reserved = []string{
	Guest, "root", "sysop", "cosysop", "admin", "administrator", "operator", "moderator", "system",
	"porthole", "nobody", "anonymous", "all", "new", "quit", "help",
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
	if slices.Contains(reserved, strings.ToLower(handle)) {
		return Refusal(fmt.Sprintf("The handle %s is reserved. Choose another, or play as guest.", handle))
	}
	return CheckSpelling(handle)
}

package accounts

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The most characters in a board's name, and in a handle that it vouches for.
const (
	longestBoardName   = 30
	longestBoardHandle = 60
)

// CheckBoardName refuses a name that a sysop may not give a board. With an empty one its
// callers would be local accounts, and with an @ they could pass for another board's.
func CheckBoardName(name string) error {
	if !isName(name, longestBoardName) || strings.Contains(name, "@") || name != strings.TrimSpace(name) {
		return Refusal(fmt.Sprintf("A board's name is 1 to %d printable characters, with no @ and no space at either end.", longestBoardName))
	}
	return nil
}

// CheckBoardHandle refuses a handle that a board may not vouch for. Spaces and accents are welcome.
func CheckBoardHandle(handle string) error {
	if !isName(TidyName(handle), longestBoardHandle) {
		return Refusal(fmt.Sprintf("A handle from a board is 1 to %d printable characters.", longestBoardHandle))
	}
	return nil
}

func isName(text string, longest int) bool {
	unprintable := func(r rune) bool { return !unicode.IsPrint(r) || r == utf8.RuneError }
	return text != "" && utf8.RuneCountInString(text) <= longest && !strings.ContainsFunc(text, unprintable)
}

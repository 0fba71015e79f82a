package tables

import (
	"crypto/rand"
	"regexp"
	"strings"

	"porthole/games"
)

// Code names a table, and lets whoever has it in: "K7MQ2-XW4PD". It is 50 random bits.
type Code string

// groupSize is the length of each half of a code, and of a guest's key.
const groupSize = 5

func newGroup() string { return rand.Text()[:groupSize] }

func newCode() Code { return Code(newGroup() + "-" + newGroup()) }

// A code's alphabet has no 0, 1 or 8, so those are the letters that they look like.
var (
	asMeant     = strings.NewReplacer("0", "O", "1", "I", "8", "B", "-", "", " ", "", ".", "")
	codePattern = regexp.MustCompile(`^([A-Z2-7]{5})([A-Z2-7]{5})([A-Z2-7]{5})?$`)
)

// ParseCode reads a code as it is typed, or a link that ends in one. A guest's own code has a third group, the key to their seat.
func ParseCode(typed string) (code Code, key string, err error) {
	upper := strings.ToUpper(typed)
	if _, after, isLink := strings.Cut(upper, "TABLE="); isLink {
		upper, _, _ = strings.Cut(after, "&")
	}
	groups := codePattern.FindStringSubmatch(asMeant.Replace(strings.TrimSpace(upper)))
	if groups == nil {
		return "", "", games.Refuse("%.30q is not a table's code. A code is ten letters and digits, such as K7MQ2-XW4PD.", typed)
	}
	return Code(groups[1] + "-" + groups[2]), groups[3], nil
}

// With gives the code that takes a guest back to their seat, or with no key, the table's own.
func (c Code) With(key string) string { return strings.TrimSuffix(string(c)+"-"+key, "-") }

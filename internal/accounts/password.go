package accounts

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// The bounds of a password, in characters. The sysop may give a shorter one than a caller may choose.
const (
	ShortestPassword = 6
	shortestChosen   = 8
	LongestPassword  = 128
)

// Cost is the work that argon2id is made to do. Each hash records its own.
type Cost struct {
	MemoryKiB, Passes uint32
}

// StandardCost is OWASP's least for argon2id, which a Raspberry Pi can afford.
var StandardCost = Cost{MemoryKiB: 19 << 10, Passes: 2}

// mostCost keeps a damaged record from asking for all the memory there is.
var mostCost = Cost{MemoryKiB: 256 << 10, Passes: 16}

// hashing lets only a few hashes run at once, so that a crowd cannot exhaust memory.
var hashing = make(chan struct{}, 2)

const costFormat = "m=%d,t=%d,p=1"

func (c Cost) derive(password string, salt []byte) []byte {
	hashing <- struct{}{}
	defer func() { <-hashing }()
	return argon2.IDKey([]byte(norm.NFC.String(password)), salt, c.Passes, c.MemoryKiB, 1, 32)
}

// Password is one as a caller typed it.
type Password struct {
	Text string
	// EitherCase says that it came by a Commodore's character set. A real one and SyncTERM, which
	// sends a PC's letters unchanged, have their cases opposite, and nothing tells the two apart.
	EitherCase bool
}

// eitherCase ends the costs of a hash whose password was chosen so.
const eitherCase = ",case=either"

const lengthRule = "A password has %d to %d characters."

// PasswordRule tells a caller what [Password.Fits] allows.
var PasswordRule = fmt.Sprintf(lengthRule, shortestChosen, LongestPassword)

// Fits reports whether a caller may choose it.
func (p Password) Fits() bool { return hasLength(p.Text, shortestChosen) }

func hasLength(password string, shortest int) bool {
	length := utf8.RuneCountInString(password)
	return length >= shortest && length <= LongestPassword
}

// Hash gives what an account stores of a password that a caller has chosen.
func (p Password) Hash(cost Cost) (string, error) {
	if !p.Fits() {
		return "", Refusal(PasswordRule)
	}
	return p.hash(cost), nil
}

// HashPassword gives what an account stores of a password that the sysop gives.
func HashPassword(password string, cost Cost) (string, error) {
	if !hasLength(password, ShortestPassword) {
		return "", Refusal(fmt.Sprintf(lengthRule, ShortestPassword, LongestPassword))
	}
	return Password{Text: password}.hash(cost), nil
}

// hash is in the PHC string format.
func (p Password) hash(cost Cost) string {
	salt, encode := make([]byte, 16), base64.RawStdEncoding.EncodeToString
	_, _ = rand.Read(salt)
	costs := fmt.Sprintf(costFormat, cost.MemoryKiB, cost.Passes)
	if p.EitherCase {
		costs += eitherCase
	}
	return fmt.Sprintf("$argon2id$v=%d$%s$%s$%s", argon2.Version, costs, encode(salt), encode(cost.derive(p.Text, salt)))
}

func (p Password) matches(hash string) bool {
	swapped := strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII && unicode.IsLetter(r) {
			return r ^ ('a' - 'A')
		}
		return r
	}, p.Text)
	return passwordMatches(hash, p.Text) || ((p.EitherCase || strings.Contains(hash, eitherCase)) && passwordMatches(hash, swapped))
}

func passwordMatches(hash, password string) bool {
	parts := strings.Split(hash, "$")
	if len(parts) != 6 || utf8.RuneCountInString(password) > LongestPassword {
		return false
	}
	var cost Cost
	_, costErr := fmt.Sscanf(parts[3], costFormat, &cost.MemoryKiB, &cost.Passes)
	salt, saltErr := base64.RawStdEncoding.DecodeString(parts[4])
	want, wantErr := base64.RawStdEncoding.DecodeString(parts[5])
	if costErr != nil || saltErr != nil || wantErr != nil || cost.Passes < 1 || cost.Passes > mostCost.Passes || cost.MemoryKiB > mostCost.MemoryKiB {
		return false
	}
	return subtle.ConstantTimeCompare(cost.derive(password, salt), want) == 1
}

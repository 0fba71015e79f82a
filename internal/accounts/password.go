package accounts

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// The bounds of a password, in characters.
const (
	ShortestPassword = 6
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

// PasswordRule tells a caller what [PasswordFits] allows.
var PasswordRule = fmt.Sprintf("A password has %d to %d characters.", ShortestPassword, LongestPassword)

// PasswordFits reports whether a password may be chosen.
func PasswordFits(password string) bool {
	length := utf8.RuneCountInString(password)
	return length >= ShortestPassword && length <= LongestPassword
}

// HashPassword gives what an account stores, in the PHC string format.
func HashPassword(password string, cost Cost) (string, error) {
	if !PasswordFits(password) {
		return "", Refusal(PasswordRule)
	}
	salt, encode := make([]byte, 16), base64.RawStdEncoding.EncodeToString
	_, _ = rand.Read(salt)
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s", argon2.Version, cost.MemoryKiB, cost.Passes, encode(salt), encode(cost.derive(password, salt))), nil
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

package accounts

import (
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
)

// Bounds on what one account can make the server keep.
const (
	mostKeys   = 10
	LongestKey = 3000 // characters, enough for a 16,384-bit RSA key
)

// KeyText is how an account stores a key: its type and its data, with no comment.
func KeyText(key ssh.PublicKey) string {
	return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))
}

// AddKey adds a line of a .pub file to an account.
func AddKey(account *Account, line string) error {
	key, _, _, _, err := ssh.ParseAuthorizedKey([]byte(line))
	switch {
	case strings.Contains(line, "PRIVATE KEY"):
		return Refusal("That is a private key: keep it secret. Paste the line from the .pub file beside it.")
	case err != nil || len(line) > LongestKey:
		return Refusal("That is not a public key. Paste the one line of a .pub file, such as id_ed25519.pub.")
	case slices.Contains(account.Keys, KeyText(key)):
		return Refusal("That key is on the account already.")
	case len(account.Keys) >= mostKeys:
		return Refusal("The account has as many keys as it can hold. Remove one first.")
	}
	account.Keys = append(account.Keys, KeyText(key))
	return nil
}

// Fingerprint names a stored key as ssh-keygen -l does.
func Fingerprint(stored string) string {
	key, _, _, _, err := ssh.ParseAuthorizedKey([]byte(stored))
	if err != nil {
		return "an unreadable key"
	}
	return ssh.FingerprintSHA256(key)
}

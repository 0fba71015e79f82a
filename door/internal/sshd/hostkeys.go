package sshd

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"fmt"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"

	"porthole/internal/files"
)

// keyKinds has more than Ed25519 because the clients that BBS callers use need RSA or ECDSA.
var keyKinds = []struct {
	name     string
	generate func() (crypto.PrivateKey, error)
}{
	{"ed25519", func() (crypto.PrivateKey, error) {
		_, key, err := ed25519.GenerateKey(rand.Reader)
		return key, err
	}},
	{"ecdsa", func() (crypto.PrivateKey, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) }},
	{"rsa", func() (crypto.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 2048) }},
}

func hostKeys(dataDir string) ([]gossh.Signer, error) {
	var signers []gossh.Signer
	for _, kind := range keyKinds {
		name := "ssh_host_" + kind.name + "_key"
		text, err := files.Private(filepath.Join(dataDir, name), func() ([]byte, error) {
			key, err := kind.generate()
			if err != nil {
				return nil, err
			}
			block, err := gossh.MarshalPrivateKey(key, "")
			if err != nil {
				return nil, err
			}
			return pem.EncodeToMemory(block), nil
		})
		if err != nil {
			return nil, fmt.Errorf("read a host key: %w; run the server as the user who owns it", err)
		}
		signer, err := gossh.ParsePrivateKey(text)
		if err != nil {
			return nil, fmt.Errorf("read %s in the data folder: %w; restore it, or delete it to have a new one made", name, err)
		}
		signers = append(signers, signer)
	}
	return signers, nil
}

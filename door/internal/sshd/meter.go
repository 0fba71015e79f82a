package sshd

import (
	"io"

	gossh "golang.org/x/crypto/ssh"

	"porthole/door/internal/admission"
)

// window is how far x/crypto/ssh lets a client send ahead of the session's reading, as a piped script does.
const window = 2 << 20

// meteredKey is a host key that charges a connection for each key exchange, which a client may ask for as often as it likes.
type meteredKey struct {
	gossh.AlgorithmSigner
	meter *admission.Meter
}

func (k meteredKey) SignWithAlgorithm(random io.Reader, data []byte, algorithm string) (*gossh.Signature, error) {
	k.meter.Charge(admission.HandshakeCost)
	return k.AlgorithmSigner.SignWithAlgorithm(random, data, algorithm)
}

func (w *Way) addHostKeys(config *gossh.ServerConfig, meter *admission.Meter) {
	for _, signer := range w.signers {
		config.AddHostKey(meteredKey{signer.(gossh.AlgorithmSigner), meter})
	}
}

//go:build !unix

package program

// Supported says whether this system can host.
const Supported = false

// Start gives [ErrUnsupported].
func Start(Spec) (Program, error) { return nil, ErrUnsupported }

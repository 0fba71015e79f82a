package sshd

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"

	gossh "golang.org/x/crypto/ssh"
)

// logFailure logs a handshake that the server gave up. A client that leaves by itself was not refused, and each password has a line already.
func (w *Way) logFailure(conn net.Conn, err error) {
	var cause, cure string
	if mismatch, found := errors.AsType[*gossh.AlgorithmNegotiationError](err); found {
		cause = fmt.Sprintf("no %s in common; the client offers %.200s", mismatch.What, strings.Join(mismatch.RequestedAlgorithms, ","))
		cure = "the caller needs a newer client, or can call by telnet"
		if slices.Contains(mismatch.RequestedAlgorithms, gossh.InsecureCipherAES128CBC) {
			cure = "set old_ssh_ciphers = true under [listen]"
		}
	} else if errors.Is(err, os.ErrDeadlineExceeded) {
		cause, cure = "no login within login_time", "check that the caller is using SSH, and not telnet"
	} else {
		return
	}
	from, _ := netip.ParseAddrPort(conn.RemoteAddr().String())
	w.door.LogRefusal(w.Name(), from.Addr().Unmap(), "handshake failed", "cause", cause, "cure", cure)
}

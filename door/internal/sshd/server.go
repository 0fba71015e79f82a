// Package sshd answers SSH calls. It offers the door and JSON play, and no shell,
// forwarding or file transfer.
//
// It runs on gliderlabs/ssh, but with authentication and the session channel of its
// own: that library's trust a key that was only offered, panic on a bad pty request,
// rewrite line ends, and let window changes and environment requests pile up.
package sshd

import (
	"errors"
	"net"
	"net/netip"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"porthole/door/internal/admission"
	"porthole/door/internal/call"
)

// version needs three characters or more, or SyncTERM before 1.8 will not connect.
const version = "porthole"

// Way answers SSH calls.
type Way struct {
	door    *call.Server
	server  *ssh.Server
	signers []gossh.Signer
	// HostKeys are what clients will be shown.
	HostKeys []gossh.PublicKey
}

// New loads the host keys from the data folder, and makes them if it has none.
func New(d *call.Server) (*Way, error) {
	w := &Way{door: d}
	w.server = &ssh.Server{
		Version: version,
		ConnCallback: func(ctx ssh.Context, conn net.Conn) net.Conn {
			ctx.SetValue(connectionKey{}, conn)
			return conn
		},
		ServerConfigCallback:     w.configure,
		ConnectionFailedCallback: w.logFailure,
		ChannelHandlers:          map[string]ssh.ChannelHandler{"session": w.openSession},
	}
	var err error
	w.signers, err = hostKeys(d.Settings().DataDir)
	for _, signer := range w.signers {
		w.HostKeys = append(w.HostKeys, signer.PublicKey())
	}
	return w, err
}

// Name is how the log knows it.
func (*Way) Name() string { return "ssh" }

// Take serves one connection.
func (w *Way) Take(conn net.Conn, from netip.Addr) {
	// The limit holds from here until a session begins.
	if limit := time.Duration(w.door.Settings().Limits.LoginTime); limit > 0 {
		_ = conn.SetDeadline(time.Now().Add(limit))
	}
	conn.(*admission.Conn).Meter.Tolerate(window)
	c := &connection{Conn: conn, way: w, from: from}
	w.server.HandleConn(c)
	// Clients try each key that they have, so a refused one matters only if nothing else got in.
	if c.keyRefused && !c.hasSession.Load() {
		w.door.LogRefusal(w.Name(), from, "key refused", "cause", "no key offered is that handle's",
			"cure", "have the caller choose another handle, or if it is theirs, add their key or a password with porthole user")
	}
}

// Refuse sends a version and a disconnect message, whose reason clients show (RFC 4253, sections 6 and 11.1).
func (*Way) Refuse(conn net.Conn, reason string) {
	const disconnect, tooManyConnections, blockSize, leastPadding = 1, 12, 8, 4
	message := append([]byte{disconnect}, gossh.Marshal(struct {
		Code             uint32
		Reason, Language string
	}{tooManyConnections, reason, ""})...)
	padding := leastPadding + (blockSize-(4+1+len(message)+leastPadding)%blockSize)%blockSize
	packet := append(append([]byte{byte(padding)}, message...), make([]byte, padding)...)
	_, _ = conn.Write(append([]byte("SSH-2.0-"+version+"\r\n"), gossh.Marshal(struct{ Packet []byte }{packet})...))
	// A client reads the message only after its own version has gone, and closing on that unread would reset the line.
	for unread, err := make([]byte, 4096), error(nil); err == nil; {
		_, err = conn.Read(unread)
	}
}

func (w *Way) configure(ctx ssh.Context) *gossh.ServerConfig {
	c := ctx.Value(connectionKey{}).(*connection)
	config := &gossh.ServerConfig{
		NoClientAuthCallback:        c.withNothing,
		PublicKeyCallback:           c.offerKey,
		VerifiedPublicKeyCallback:   c.withKey,
		KeyboardInteractiveCallback: c.withQuestions,
		PasswordCallback:            c.withPassword,
	}
	w.addHostKeys(config, c.Conn.(*admission.Conn).Meter)
	if w.door.Settings().Listen.OldSSHCiphers {
		config.SetDefaults()
		config.Ciphers = append(config.Ciphers, gossh.InsecureCipherAES128CBC)
	}
	return config
}

var errDenied = errors.New("permission denied")

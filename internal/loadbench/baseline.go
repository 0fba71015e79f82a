//go:build linux

package main

import (
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"

	"github.com/gliderlabs/ssh"
	"go.etcd.io/bbolt"
)

// serveBaseline echoes what it is sent, over bare TCP or in a bare SSH session.
func serveBaseline(kind string) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	fmt.Printf("listening way=%s address=%s\n%s\n", kind, listener.Addr(), opened)
	if kind == "ssh" {
		check(ssh.Serve(listener, func(session ssh.Session) { echo(session, "ready? \x1b[0m ") },
			ssh.PasswordAuth(func(ssh.Context, string) bool { return true })))
	}
	for {
		go echo(must(listener.Accept()), "")
	}
}

func echo(conn io.ReadWriter, greeting string) {
	buffer := make([]byte, 128)
	for count, err := copy(buffer, greeting), error(nil); err == nil; count, err = conn.Read(buffer) {
		_, _ = conn.Write(buffer[:count])
	}
}

// bareCommit makes a bbolt file with a save-sized record for each player, and gives
// a function that rewrites the next of them in a transaction of its own.
func (b *bench) bareCommit(players int) func() {
	db := must(bbolt.Open(filepath.Join(must(os.MkdirTemp(b.folder, "bare")), "bare.db"), 0o600, nil))
	b.cleanUps = append(b.cleanUps, func() { _ = db.Close() })
	moves := 0
	commit := func(count int) {
		check(db.Update(func(tx *bbolt.Tx) error {
			saves := must(tx.CreateBucketIfNotExists([]byte("saves")))
			for range count {
				moves++
				check(saves.Put([]byte(handle(moves%players)), binary.BigEndian.AppendUint64(make([]byte, 700), uint64(moves))))
			}
			return nil
		}))
	}
	commit(players)
	return func() { commit(1) }
}

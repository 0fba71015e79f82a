//go:build unix

package storage

import (
	"os"
	"syscall"
)

// abandon lets go of a file that bbolt panicked on. Its memory map would keep its lock held.
func abandon(file *os.File) {
	_ = syscall.Flock(int(file.Fd()), syscall.LOCK_UN)
	_ = file.Close()
}

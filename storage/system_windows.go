package storage

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// inheritOwner has nothing to do: on Windows a file takes its folder's permissions.
func inheritOwner(string) error { return nil }

// abandon lets go of a file that bbolt panicked on.
func abandon(file *os.File) { _ = file.Close() }

func diskFull(err error) bool {
	return errors.Is(err, windows.ERROR_DISK_FULL) || errors.Is(err, windows.ERROR_HANDLE_DISK_FULL)
}

package files

import (
	"errors"

	"golang.org/x/sys/windows"
)

// inheritOwner has nothing to do: on Windows a file takes its folder's permissions.
func inheritOwner(string) error { return nil }

// DiskFull reports whether an error is for want of room.
func DiskFull(err error) bool {
	return errors.Is(err, windows.ERROR_DISK_FULL) || errors.Is(err, windows.ERROR_HANDLE_DISK_FULL)
}

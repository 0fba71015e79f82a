package presence

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"porthole/internal/files"
)

// serversLock is shared by every server that can be asked to read its settings again.
const serversLock = "servers.lock"

// MarkServing has [AnyServing] know of this process, until it ends or calls stop.
func MarkServing(dataDir string) (stop func(), err error) {
	lock := flock.New(filepath.Join(dataDir, serversLock))
	if err = files.Touch(lock.Path()); err == nil {
		err = lock.RLock()
	}
	return func() { _ = lock.Close() }, err
}

// AnyServing reports whether a server may be running on a data folder.
func AnyServing(dataDir string) bool {
	lock := flock.New(filepath.Join(dataDir, serversLock), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryLock()
	return !free && !os.IsNotExist(err)
}

package storage

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// What a data folder holds.
const (
	dataFile    = "porthole.db"
	gateLock    = "gate.lock"
	fileLock    = "db.lock"
	aliveLock   = "alive.lock" // shared by every process, so that a restore can tell that it is alone
	changesFile = "changes"
	callsFolder = "calls"
)

// A BBS and the server usually run as different users of one group.
const (
	folderMode  = 0o770 | fs.ModeSetgid
	sharedMode  = 0o660
	privateMode = 0o600
)

func makeFolder(folder string) error {
	if err := os.MkdirAll(filepath.Dir(folder), 0o755); err != nil {
		return err
	}
	if err := os.Mkdir(folder, folderMode); err == nil {
		_ = os.Chmod(folder, folderMode) // not every file system has modes
	}
	return nil
}

func (s *Store) prepareFolder() (err error) {
	if err := makeFolder(s.folder); err != nil {
		return err
	}
	if err := os.Mkdir(s.path(callsFolder), folderMode); err == nil {
		_ = adopt(s.path(callsFolder), folderMode)
	} else if !errors.Is(err, fs.ErrExist) {
		return err
	}
	for _, name := range []string{gateLock, fileLock, aliveLock, changesFile} {
		if err := touch(s.path(name)); err != nil {
			return err
		}
	}
	s.changes, err = os.OpenFile(s.path(changesFile), os.O_RDWR, 0)
	return err
}

// touch makes an empty shared file, unless it is there.
func touch(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, sharedMode)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return errors.Join(adopt(path, sharedMode), file.Close())
}

// adopt gives a new file its mode whatever the umask, and if root made it, its folder's owner.
func adopt(path string, mode fs.FileMode) error {
	if err := inheritOwner(path); err != nil {
		return err
	}
	return os.Chmod(path, mode)
}

// WriteFile replaces a file in one step, so that a reader sees the old or the new and never a part.
func WriteFile(path string, data []byte, mode fs.FileMode) error {
	draft, err := writeDraft(path, data, mode, true)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	return renameDurably(draft, path)
}

func writeDraft(path string, data []byte, mode fs.FileMode, durable bool) (name string, err error) {
	return copyToDraft(path, bytes.NewReader(data), mode, durable)
}

func copyToDraft(path string, data io.Reader, mode fs.FileMode, durable bool) (name string, err error) {
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return "", err
	}
	if _, err = io.Copy(draft, data); err == nil && durable {
		err = draft.Sync()
	}
	if err = errors.Join(err, draft.Close(), adopt(draft.Name(), mode)); err != nil {
		_ = os.Remove(draft.Name())
	}
	return draft.Name(), err
}

func renameDurably(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_ = folder.Sync() // Windows cannot, and need not
		_ = folder.Close()
	}
	return nil
}

// PrivateFile reads a file that only the data folder's owner may, such as a host key.
// If there is none, it is made first.
func (s *Store) PrivateFile(name string, create func() ([]byte, error)) ([]byte, error) {
	data, err := os.ReadFile(s.path(name))
	if !errors.Is(err, fs.ErrNotExist) {
		return data, err
	}
	if data, err = create(); err != nil {
		return nil, err
	}
	return data, WriteFile(s.path(name), data, privateMode)
}

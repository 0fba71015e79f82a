// Package files writes in a data folder, which several users and processes share: with the right modes and owner, and never by halves.
package files

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Settings is the name of a data folder's own settings file.
const Settings = "porthole.toml"

// A BBS and the server usually run as different users of one group.
const (
	FolderMode  = 0o770 | fs.ModeSetgid
	SharedMode  = 0o660
	PrivateMode = 0o600
)

// MakeFolder makes a data folder, unless it is there.
func MakeFolder(folder string) error {
	if err := os.MkdirAll(filepath.Dir(folder), 0o755); err != nil {
		return err
	}
	if err := os.Mkdir(folder, FolderMode); err == nil {
		_ = os.Chmod(folder, FolderMode) // not every file system has modes
	}
	return nil
}

// MakeSubfolder makes a folder within a data folder, unless it is there.
func MakeSubfolder(path string) error {
	err := os.Mkdir(path, FolderMode)
	if err == nil {
		_ = Adopt(path, FolderMode) // not every file system has modes
	} else if !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

// Touch makes an empty shared file, unless it is there.
func Touch(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, SharedMode)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return errors.Join(Adopt(path, SharedMode), file.Close())
}

// Adopt gives a new file its mode whatever the umask, and if root made it, its folder's owner.
func Adopt(path string, mode fs.FileMode) error {
	if err := inheritOwner(path); err != nil {
		return err
	}
	return os.Chmod(path, mode)
}

// Write replaces a file in one step, so that a reader sees the old or the new and never a part.
func Write(path string, data []byte, mode fs.FileMode) error {
	return WriteFrom(path, bytes.NewReader(data), mode)
}

// WriteFrom is [Write] for data that is not in memory.
func WriteFrom(path string, data io.WriterTo, mode fs.FileMode) error {
	draft, err := Draft(path, data, mode, true)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	return Rename(draft, path)
}

// Draft writes a hidden file beside a path, to be renamed to it.
func Draft(path string, data io.WriterTo, mode fs.FileMode, durable bool) (name string, err error) {
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return "", err
	}
	if _, err = data.WriteTo(draft); err == nil && durable {
		err = draft.Sync()
	}
	if err = errors.Join(err, draft.Close(), Adopt(draft.Name(), mode)); err != nil {
		_ = os.Remove(draft.Name())
	}
	return draft.Name(), err
}

// Rename renames a file so that the new name outlasts a power failure.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_ = folder.Sync() // Windows cannot, and need not
		_ = folder.Close()
	}
	return nil
}

// Private reads a file that only the data folder's owner may, such as a host key. If there is none, it is made first.
func Private(path string, create func() ([]byte, error)) ([]byte, error) {
	data, err := Read(path, MostKeyFile)
	if !errors.Is(err, fs.ErrNotExist) {
		return data, err
	}
	if data, err = create(); err != nil {
		return nil, err
	}
	return data, Write(path, data, PrivateMode)
}

// In lists a folder's files by patterns. The folder's own name is no part of a pattern.
func In(folder string, patterns ...string) (names []string) {
	for _, pattern := range patterns {
		found, _ := fs.Glob(os.DirFS(folder), pattern)
		names = append(names, found...)
	}
	return names
}

// RemoveOld removes the files that match, that were last written before a time, and that nobody holds.
func RemoveOld(folder string, before time.Time, patterns ...string) {
	for _, name := range In(folder, patterns...) {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() || info.ModTime().After(before) {
			continue
		}
		lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
		if free, _ := lock.TryRLock(); free {
			_ = lock.Close()
			_ = os.Remove(path)
		}
	}
}

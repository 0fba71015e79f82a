package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
)

// The largest files that are read: of keys or certificates, and of settings.
const (
	MostKeyFile  = 256 << 10
	MostSettings = 256 << 10
)

var (
	errNotOrdinary = errors.New("it is not an ordinary file")
	errEmptyPipe   = errors.New("it is a pipe that nothing was written to")
)

// Open is [os.OpenFile] for an ordinary file. A pipe or a device in its place is refused, and never waited for.
func Open(path string, flag int) (*os.File, error) {
	file, err := os.OpenFile(path, flag|syscall.O_NONBLOCK|syscall.O_NOCTTY, SharedMode)
	if errors.Is(err, syscall.ENXIO) { // a pipe with no reader, or a socket
		return nil, &fs.PathError{Op: "open", Path: path, Err: errNotOrdinary}
	} else if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		_ = file.Close()
		return nil, &fs.PathError{Op: "open", Path: path, Err: errNotOrdinary}
	}
	return file, nil
}

// OpenGiven opens a file that was named on the command line, and so may be a pipe. It does not wait for a pipe to have a writer.
func OpenGiven(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK|syscall.O_NOCTTY, 0)
}

// Read reads an ordinary file of so many bytes at most.
func Read(path string, most int64) ([]byte, error) {
	file, err := Open(path, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readUpTo(file, most)
}

// ReadGiven is [Read] for a file that was named on the command line.
func ReadGiven(path string, most int64) ([]byte, error) {
	file, err := OpenGiven(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := readUpTo(file, most)
	if info, _ := file.Stat(); err == nil && len(data) == 0 && info != nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return nil, &fs.PathError{Op: "read", Path: path, Err: errEmptyPipe}
	}
	return data, err
}

func readUpTo(file *os.File, most int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(file, most+1))
	if int64(len(data)) > most {
		return nil, &fs.PathError{Op: "read", Path: file.Name(), Err: fmt.Errorf("it is larger than the limit of %d KiB", most>>10)}
	}
	return data, err
}

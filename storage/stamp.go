package storage

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
)

// The numbers in the stamp file, eight bytes each.
const (
	fileHolder  = iota // the process that has the data file, or 0
	queueHolder        // the process that is next, or 0
	lineage            // drawn afresh whenever a process starts on a file that is not the one last used
	leastCommit        // the data file's latest commit lies between these two
	mostCommit
	stampFields
)

// stamp is a small file beside the data, by which a process can tell that the data is still what it
// first opened. Were it not, a call would act on whoever now has its player's number. It is never
// synced: after a power failure no process is left to mislead.
type stamp struct {
	file *os.File
	// What this process found when it first opened the data.
	opened  fs.FileInfo
	lineage uint64
}

func (s *stamp) read() (fields [stampFields]uint64) {
	var data [8 * stampFields]byte
	_, _ = s.file.ReadAt(data[:], 0) // what is not there yet is 0
	for i := range fields {
		fields[i] = binary.BigEndian.Uint64(data[8*i:])
	}
	return fields
}

func (s *stamp) write(first int, values ...uint64) error {
	var data []byte
	for _, value := range values {
		data = binary.BigEndian.AppendUint64(data, value)
	}
	_, err := s.file.WriteAt(data, int64(8*first))
	return err
}

// sign only makes a message more helpful, so it may fail.
func (s *stamp) sign(holder, pid int) { _ = s.write(holder, uint64(pid)) }

// renew tells every process that is running that its data has gone.
func (s *stamp) renew(commit uint64) error { return s.write(lineage, rand.Uint64(), commit, commit) }

// verify reports whether a file, at its latest commit, is the one that this process first opened.
func (s *stamp) verify(path string, commit uint64) (same bool, err error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	fields := s.read()
	follows := fields[leastCommit] <= commit && commit <= fields[mostCommit]
	if s.opened != nil {
		return follows && fields[lineage] == s.lineage && os.SameFile(info, s.opened), nil
	}
	if !follows {
		err = s.renew(commit)
	}
	s.opened, s.lineage = info, s.read()[lineage]
	return true, err
}

// around makes the commit that follows another. A kill at any point leaves the stamp true.
func (s *stamp) around(last uint64, commit func() error) error {
	err := s.write(leastCommit, last, last+1)
	if err == nil {
		err = commit()
	}
	if err == nil {
		_ = s.write(leastCommit, last+1)
	}
	return err
}

package storage

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"porthole/internal/files"
)

// A backup is a gzipped tar of these files, so that gzip's checksum covers every byte and tar can open it.
var backupPatterns = []string{hostKeyPattern, files.Settings, dataFile}

// backupMark is the comment in a backup's gzip header.
const backupMark = "Porthole backup"

// Backup writes a copy of the data, with the folder's host keys and settings, to a
// file that only this user can read. It replaces an earlier backup, and nothing else.
func (s *Store) Backup(ctx context.Context, data *Copy, file string) error {
	if err := mayReplace(file); err != nil {
		return err
	}
	sources := []string{data.path(dataFile)}
	for _, name := range files.In(s.folder, hostKeyPattern, files.Settings) {
		sources = append(sources, s.path(name))
	}
	draft, err := os.CreateTemp(filepath.Dir(file), "."+filepath.Base(file)+".*")
	if err != nil {
		return fmt.Errorf("write %s: %w; choose a folder that is there and that this user may write in", file, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	defer context.AfterFunc(ctx, func() { _ = draft.Close() })()
	if err = writeArchive(draft, sources); err == nil {
		err = draft.Sync()
	}
	switch err = errors.Join(err, draft.Close(), ctx.Err()); {
	case files.DiskFull(err):
		return fmt.Errorf("write %s: %w; make room, or choose another disk", file, ErrFull)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w; a backup holds the host keys, so make it as root or as the data folder's owner", err)
	case err != nil:
		return err
	}
	return files.Rename(draft.Name(), file)
}

func mayReplace(file string) error {
	info, err := os.Stat(file)
	if err != nil || (info.Mode().IsRegular() && info.Size() == 0) {
		return nil
	}
	if info.Mode().IsRegular() {
		old, err := os.Open(file)
		if err != nil {
			return err
		}
		defer old.Close()
		if zipped, err := gzip.NewReader(old); err == nil && zipped.Comment == backupMark {
			return nil
		}
	}
	return fmt.Errorf("%s is there already and is not a backup; name a new file, such as porthole-backup.tar.gz", file)
}

func writeArchive(out io.Writer, sources []string) error {
	zipped, _ := gzip.NewWriterLevel(out, gzip.BestSpeed)
	zipped.Comment = backupMark
	archive := tar.NewWriter(zipped)
	for _, source := range sources {
		if err := addToArchive(archive, source); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), zipped.Close())
}

func addToArchive(archive *tar.Writer, source string) error {
	file, err := files.Open(source, os.O_RDONLY)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	header := &tar.Header{Name: filepath.Base(source), Size: info.Size(), Mode: int64(info.Mode().Perm()), ModTime: info.ModTime()}
	if err := archive.WriteHeader(header); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}

// Unpack reads a backup, and verifies its checksum.
func Unpack(ctx context.Context, file string, schema Schema) (*Copy, error) {
	in, err := files.OpenGiven(file)
	if err != nil {
		return nil, fmt.Errorf("read the backup: %w", err)
	}
	defer in.Close()
	defer context.AfterFunc(ctx, func() { _ = in.Close() })()
	c, err := newCopy(file, schema)
	if err != nil {
		return nil, err
	}
	if err = c.extract(in); err == nil {
		return c, nil
	}
	c.Discard()
	if files.DiskFull(err) {
		return nil, temporaryTrouble(err)
	}
	return nil, fmt.Errorf("%s is damaged, or was not made by `porthole backup` (%w); use another backup", file, err)
}

func (c *Copy) extract(in io.Reader) error {
	zipped, err := gzip.NewReader(in)
	if err != nil {
		return err
	}
	// A little gzip can hold a great deal, so only so much is read beyond the files that are taken.
	unzipped := &io.LimitedReader{R: zipped, N: mostSlack}
	for archive, count := tar.NewReader(unzipped), 1; ; count++ {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if header.Typeflag != tar.TypeReg || !belongsInBackup(header.Name) {
			return fmt.Errorf("it holds %q", header.Name)
		}
		if most := largestInBackup(header.Name); header.Size > most || count > mostInBackup {
			return fmt.Errorf("its %s is beyond the limit of %d KiB, or of %d files", header.Name, most>>10, mostInBackup)
		}
		unzipped.N += header.Size
		mode := files.PrivateMode | fs.FileMode(header.Mode)&files.SharedMode
		if err := c.add(header.Name, mode, func(out io.Writer) (int64, error) { return io.Copy(out, archive) }); err != nil {
			return err
		}
	}
	if len(files.In(c.folder, dataFile)) == 0 {
		return errors.New("it has no data file")
	}
	// The checksum comes last.
	if _, err = io.Copy(io.Discard, unzipped); unzipped.N == 0 {
		return errors.New("it goes on after its end")
	}
	return err
}

// The limits on what a backup holds.
const (
	mostInBackup    = 32
	mostSlack       = 1 << 20
	largestDataFile = 64 << 30
)

func largestInBackup(name string) int64 {
	if name == dataFile {
		return largestDataFile
	}
	return max(files.MostKeyFile, files.MostSettings)
}

func belongsInBackup(name string) bool {
	return name == filepath.Base(name) && slices.ContainsFunc(backupPatterns, func(pattern string) bool {
		matches, _ := path.Match(pattern, name)
		return matches
	})
}

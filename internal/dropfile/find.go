package dropfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// together is how close in time a board writes one caller's drop files.
const together = 3 * time.Second

// find gives the file that a path means: itself, its name in another letter case, or a folder's drop file.
func find(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		folder, name := filepath.Dir(path), filepath.Base(path)
		found, _ := latest(folder, func(other string) bool { return strings.EqualFold(other, name) })
		if len(found) == 0 {
			return "", fmt.Errorf("%s is not in %s; give the whole path of the drop file, or of the node's folder", name, folder)
		}
		return filepath.Join(folder, found[0].Name()), nil
	case err != nil:
		return "", fmt.Errorf("%w; give the path of a drop file that this user may read", err)
	case info.IsDir():
		return findIn(path)
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is not a plain file; give the path of the drop file", path)
	}
	return path, nil
}

func findIn(folder string) (string, error) {
	found, err := latest(folder, func(name string) bool { return rankOf(name) >= 0 })
	if err != nil {
		return "", fmt.Errorf("%w; let this user read the node's folder", err)
	}
	slices.SortStableFunc(found, func(a, b fs.FileInfo) int { return cmp.Compare(rankOf(a.Name()), rankOf(b.Name())) })
	switch {
	case len(found) == 0:
		return "", fmt.Errorf("there is no drop file in %s; have the board write one of %s there", folder, formatNames)
	case len(found) > 1 && rankOf(found[0].Name()) == rankOf(found[1].Name()):
		return "", fmt.Errorf("%s and %s are both new in %s, and may be two callers'; give the path of the file", found[0].Name(), found[1].Name(), folder)
	}
	return filepath.Join(folder, found[0].Name()), nil
}

// latest lists the wanted files that were written last, newest first. An older one is an earlier caller's.
func latest(folder string, wanted func(name string) bool) (found []fs.FileInfo, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if !wanted(entry.Name()) {
			continue
		}
		if info, err := os.Stat(filepath.Join(folder, entry.Name())); err == nil && info.Mode().IsRegular() {
			found = append(found, info)
		}
	}
	slices.SortStableFunc(found, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return slices.DeleteFunc(found, func(info fs.FileInfo) bool { return found[0].ModTime().Sub(info.ModTime()) > together }), err
}

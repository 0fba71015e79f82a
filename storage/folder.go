package storage

import (
	"fmt"
	"os"
	"path/filepath"

	"porthole/internal/files"
)

// What a data folder holds.
const (
	dataFile       = "porthole.db"
	queueLock      = "gate.lock"
	fileLock       = "db.lock"
	aliveLock      = "alive.lock" // shared by every process, so that a restore can tell that it is alone
	changesFile    = "changes"
	stampFile      = "stamp"
	hostKeyPattern = "*_host_*_key" // for SSH and for TLS
	// oldFormatPrefix and a number name the data file as it was before an upgrade.
	oldFormatPrefix = dataFile + ".format-"
)

// draftPatterns are what a process that was killed while writing can leave in the folder.
var draftPatterns = []string{"." + dataFile + ".*", "." + files.Settings + ".*", "." + hostKeyPattern + ".*"}

func prepareFolder(folder string) error {
	err := files.MakeFolder(folder)
	for _, name := range []string{queueLock, fileLock, aliveLock, changesFile, stampFile} {
		path := filepath.Join(folder, name)
		if err == nil {
			err = files.Touch(path)
		}
		// Opening a pipe would wait for ever.
		if info, _ := os.Stat(path); info != nil && !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not an ordinary file, so delete it", path)
		}
	}
	return err
}

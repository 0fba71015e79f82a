package storage

import (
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
		if err == nil {
			err = files.Touch(filepath.Join(folder, name))
		}
	}
	return err
}

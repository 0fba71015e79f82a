package storage

import "os"

// abandon lets go of a file that bbolt panicked on.
func abandon(file *os.File) { _ = file.Close() }

//go:build unix

package local

import "os"

// enableEscapes has nothing to do: a Unix terminal always acts on escape codes.
func enableEscapes(*os.File) {}

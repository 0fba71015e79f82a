//go:build unix && !linux

package program

import (
	"os"
	"syscall"
)

func executable() (string, error) { return os.Executable() }

// Here a process that leaves the program's group is out of reach.

func adoptOrphans(*syscall.SysProcAttr) {}

func children() []int { return nil }

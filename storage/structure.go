package storage

import (
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"time"

	"go.etcd.io/bbolt"

	"porthole/internal/files"
)

// On a damaged file bbolt's own check can fault, recurse or allocate without end, on a goroutine
// where nothing can catch it. So it runs in a child: this same program, with a file named in this variable.
const structureVariable = "PORTHOLE_CHECK_STRUCTURE"

func init() {
	if path := os.Getenv(structureVariable); path != "" {
		if err := checkStructureHere(path); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		os.Exit(0)
	}
}

func (c *Copy) checkStructure() error {
	program, err := os.Executable()
	if err == nil {
		child := exec.Command(program)
		child.Env = append(os.Environ(), structureVariable+"="+c.path(dataFile))
		_, err = child.Output()
	}
	if exit, ran := errors.AsType[*exec.ExitError](err); ran && exit.Exited() {
		cause, _, _ := strings.Cut(string(exit.Stderr), "\n")
		return damaged(c.source, fmt.Sprintf("%.200s", cause))
	} else if err != nil {
		return fmt.Errorf("start a process to check %s: %w", c.source, err)
	}
	return nil
}

func checkStructureHere(path string) error {
	const mostStack, leastMemory = 16 << 20, 64 << 20
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	debug.SetMaxStack(mostStack)
	verdict := make(chan error)
	go func() { verdict <- firstFault(path, info.Size()) }()
	// A sound file needs a few dozen bytes for each of its pages.
	for heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}; ; {
		select {
		case err := <-verdict:
			return err
		case <-time.After(10 * time.Millisecond):
		}
		if metrics.Read(heap); heap[0].Value.Uint64() > uint64(leastMemory+info.Size()/8) {
			return errors.New("it lists more pages than it has")
		}
	}
}

// firstFault leaves the file open, as the process is about to end.
func firstFault(path string, size int64) error {
	db, err := bbolt.Open(path, files.PrivateMode, &bbolt.Options{ReadOnly: true})
	if err != nil {
		return err
	}
	bolt, err := db.Begin(false)
	if err != nil {
		return err
	} else if bolt.Size() > size {
		return errors.New("its end is missing")
	}
	if err := <-bolt.Check(); err != nil {
		return err
	}
	// bbolt's check reads no value, so one that runs past the end of the file would pass.
	return bolt.ForEach(func(_ []byte, bucket *bbolt.Bucket) error {
		return bucket.ForEach(func(key, value []byte) error {
			_, _ = crc32.ChecksumIEEE(key), crc32.ChecksumIEEE(value)
			return nil
		})
	})
}

package storage

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// The layout of a bbolt page, in the machine's own byte order.
const (
	pageHeaderSize   = 16 // number 8, kind 2, count 2, further pages 4
	elementSize      = 16
	bucketHeaderSize = 16 // root page 8, sequence 8

	branchPage, leafPage, freelistPage = 0x01, 0x02, 0x10

	holdsBucket  = 0x01   // a flag of a leaf's element
	longFreelist = 0xFFFF // as a count: the true one follows the header

	// Where a meta page keeps these.
	rootOffset, freelistOffset, transactionOffset = 32, 48, 64
)

var native = binary.NativeEndian

// pageWalk proves that every page number and length in a file is within bounds, and
// that no page is reached twice. bbolt's own check takes these on trust, and on a
// damaged file can fault or recurse without end, on a goroutine where nothing can catch it.
type pageWalk struct {
	file     io.ReaderAt
	pageSize uint64
	seen     []bool
}

func checkPageBounds(file io.ReaderAt, size int64, pageSize int, transaction uint64) error {
	walk := pageWalk{file, uint64(pageSize), make([]bool, size/int64(pageSize))}
	meta := make([]byte, transactionOffset+8)
	for number := range 2 {
		if _, err := file.ReadAt(meta, int64(number*pageSize)); err != nil {
			return err
		}
		if native.Uint64(meta[transactionOffset:]) == transaction {
			return errors.Join(walk.freelist(native.Uint64(meta[freelistOffset:])), walk.tree(native.Uint64(meta[rootOffset:]), true))
		}
	}
	return errors.New("it has no meta page")
}

func (w pageWalk) read(number uint64) ([]byte, error) {
	total, header := uint64(len(w.seen)), make([]byte, pageHeaderSize)
	if number < 2 || number >= total {
		return nil, fmt.Errorf("there is no page %d", number)
	}
	if _, err := w.file.ReadAt(header, int64(number*w.pageSize)); err != nil {
		return nil, err
	}
	pages := 1 + uint64(native.Uint32(header[12:]))
	if native.Uint64(header) != number || number+pages > total {
		return nil, fmt.Errorf("page %d has a broken header", number)
	}
	for page := number; page < number+pages; page++ {
		if w.seen[page] {
			return nil, fmt.Errorf("page %d is used twice", page)
		}
		w.seen[page] = true
	}
	page := make([]byte, pages*w.pageSize)
	_, err := w.file.ReadAt(page, int64(number*w.pageSize))
	return page, err
}

func (w pageWalk) freelist(number uint64) error {
	page, err := w.read(number)
	if err != nil {
		return err
	}
	count, list := uint64(native.Uint16(page[10:])), page[pageHeaderSize:]
	if count == longFreelist {
		count, list = native.Uint64(list), list[8:]
	}
	if native.Uint16(page[8:]) != freelistPage || count > uint64(len(list)/8) {
		return fmt.Errorf("page %d is not a list of free pages", number)
	}
	for i := range count {
		if free := native.Uint64(list[8*i:]); free < 2 || free >= uint64(len(w.seen)) {
			return fmt.Errorf("there is no page %d to be free", free)
		}
	}
	return nil
}

// tree walks a page and all below it. Only the top tree holds buckets.
func (w pageWalk) tree(number uint64, top bool) error {
	page, err := w.read(number)
	if err != nil {
		return err
	}
	return w.elements(page, number, top)
}

func (w pageWalk) elements(page []byte, number uint64, top bool) error {
	broken := fmt.Errorf("page %d is broken", number)
	kind, count := native.Uint16(page[8:]), int(native.Uint16(page[10:]))
	if pageHeaderSize+count*elementSize > len(page) || (kind != leafPage && (kind != branchPage || count == 0)) {
		return broken
	}
	for i := range count {
		element := page[pageHeaderSize+i*elementSize:]
		field := func(n int) uint64 { return uint64(native.Uint32(element[4*n:])) }
		var err error
		switch room := uint64(len(element)); {
		case kind == branchPage && field(0)+field(1) <= room: // where the key is, its size, the child
			err = w.tree(native.Uint64(element[8:]), top)
		case kind == branchPage, field(1)+field(2)+field(3) > room, top != (field(0) == holdsBucket), field(0) > holdsBucket:
			err = broken
		case top: // flags, where the key is, its size, the value's size
			err = w.bucket(element[field(1)+field(2):][:field(3)], number)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// bucket walks a bucket's tree. A small bucket has no page of its own, but a leaf within its value.
func (w pageWalk) bucket(value []byte, within uint64) error {
	switch {
	case len(value) >= bucketHeaderSize && native.Uint64(value) != 0:
		return w.tree(native.Uint64(value), false)
	case len(value) >= bucketHeaderSize+pageHeaderSize && native.Uint16(value[bucketHeaderSize+8:]) == leafPage:
		return w.elements(value[bucketHeaderSize:], within, false)
	}
	return fmt.Errorf("page %d has a broken bucket", within)
}

package rlogin

import (
	"errors"
	"io"
	"strings"
)

// longestHandshake is several times what any board sends.
const longestHandshake = 1024

var (
	errNotRLogin = errors.New("the call did not open as RLogin does")
	errTooLong   = errors.New("the handshake is too long")
)

// handshake is the three fields that open a call, named for what boards put in them.
type handshake struct {
	// proof may be a board's secret or a caller's own password, so it is never logged or shown.
	proof    string
	player   string
	terminal string
}

// readHandshake reads NUL and three fields that each end in NUL, and not a byte more.
func readHandshake(source io.ByteReader) (handshake, error) {
	var fields [4][]byte
	for field, count := 0, 0; field < len(fields); count++ {
		if count == longestHandshake {
			return handshake{}, errTooLong
		}
		switch code, err := source.ReadByte(); {
		case err != nil:
			return handshake{}, err
		case code == 0:
			field++
		case field == 0:
			return handshake{}, errNotRLogin
		default:
			fields[field] = append(fields[field], code)
		}
	}
	return handshake{proof: string(fields[1]), player: string(fields[2]), terminal: string(fields[3])}, nil
}

// game gives the code in "xtrn=CODE/38400", or "".
func (h handshake) game() string {
	name, _, _ := strings.Cut(strings.ToLower(h.terminal), "/")
	_, code, _ := strings.Cut(name, "xtrn=")
	return code
}

// A window size is this mark and four numbers of 16 bits (RFC 1282).
const (
	sizeMark   = "\xff\xffss"
	sizeLength = len(sizeMark) + 4*2
)

// keys reads what the caller types, less any window size. No key sends FF, so a stray one is dropped too.
type keys struct {
	source io.Reader
	inSize int // how many bytes of a window size have come
}

func (k *keys) Read(data []byte) (kept int, err error) {
	for kept == 0 && err == nil && len(data) > 0 {
		var count int
		count, err = k.source.Read(data)
		for _, code := range data[:count] {
			switch {
			case k.inSize >= len(sizeMark) || code == sizeMark[k.inSize]:
				k.inSize = (k.inSize + 1) % sizeLength
			case code != sizeMark[0]:
				data[kept], k.inSize = code, 0
				kept++
			}
		}
	}
	return kept, err
}

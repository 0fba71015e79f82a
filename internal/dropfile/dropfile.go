// Package dropfile reads the note that a BBS leaves for a door: who is calling, for how
// long, and on what line. Some hold passwords, so no error ever quotes a file.
package dropfile

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"porthole/internal/files"
)

// largest is a hundred times what any board writes.
const largest = 64 << 10

// IO is how a drop file says that the caller is reached.
type IO string

// The kinds of I/O.
const (
	Stdio  IO = "stdio"
	Socket IO = "socket"
	Serial IO = "serial"
)

// Call is what a drop file says. As JSON it is what `porthole door --check` prints; nil is what the file does not say.
type Call struct {
	Handle      string  `json:"handle"`
	UserNumber  *int64  `json:"user_number"`
	Node        *int64  `json:"node"`
	MinutesLeft *int64  `json:"minutes_left"`
	ANSI        bool    `json:"ansi"`
	IO          IO      `json:"io"`
	BBS         *string `json:"bbs"`

	// Alias is the handle as the board wrote it, with any control codes and odd spaces.
	Alias string `json:"-"`
	// TimeLeft keeps the seconds, where the file has them. Without MinutesLeft there is no limit.
	TimeLeft time.Duration `json:"-"`
	// Descriptor is the inherited socket's number, and Columns and Rows the screen's size. 0 is unknown.
	Descriptor    int64 `json:"-"`
	Columns, Rows int   `json:"-"`
	// Speed is the caller's, in baud. 0 is unknown.
	Speed int `json:"-"`
	// Charset is what the board expects of the door: "cp437", "utf-8", "ascii", or "" if it does not say.
	Charset string `json:"-"`
	// ExactIO says that the format forbids trying another line than the one that it names.
	ExactIO bool `json:"-"`
}

// Read reads a drop file, or the one in a node's folder. With an error comes whatever
// could be read, which may be enough to reach the caller and say so.
func Read(path string, options Options) (Call, error) {
	path, err := find(path)
	if err != nil {
		return Call{}, err
	}
	file, err := files.Open(path, os.O_RDONLY)
	if err != nil {
		return Call{}, fmt.Errorf("%w; let this user read the node's folder", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largest+1))
	if err != nil {
		return Call{}, err
	}
	call, err := parse(filepath.Base(path), data, options)
	if err != nil {
		err = fmt.Errorf("%w; check which kind of drop file the board writes in %s", err, filepath.Dir(path))
	}
	return call, err
}

func parse(name string, data []byte, options Options) (Call, error) {
	rank := rankOf(name)
	if rank < 0 {
		return Call{}, fmt.Errorf("%s is not one of %s", name, formatNames)
	}
	if len(data) > largest {
		return Call{}, fmt.Errorf("%s is over %d KiB, so it is no drop file", name, largest>>10)
	}
	format := formats[rank]
	f := &fields{name: name, handleLine: options.HandleLine}
	f.lines, f.written = split(data, cmp.Or(format.charset, options.charset()))
	if count := len(f.lines); count < format.fewestLines {
		f.fail(count+1, fmt.Sprintf("the file ends here, and should have at least %d lines", format.fewestLines))
	}
	call := format.read(f)
	call.Alias = f.alias
	return call, f.err
}

// split gives a file's lines without control characters or padding, and also as they were written. Blank ones count.
func split(data []byte, charset encoding.Encoding) (lines, written []string) {
	const ctrlZ = "\x1a"
	whole, _, _ := transform.String(utf.BOMOverride(charset.NewDecoder()), string(data))
	if text, _, _ := strings.Cut(whole, ctrlZ); !strings.Contains(text, "\n") {
		whole = strings.ReplaceAll(whole, "\r", "\n")
	}
	for line := range strings.Lines(whole) {
		// Ctrl-Z ends a file, but within a line that goes on to its end it was typed, and must not hide the lines below.
		text, _, marked := strings.Cut(line, ctrlZ)
		if marked && text == "" {
			break
		} else if !strings.HasSuffix(line, "\n") {
			line = text
		}
		lines, written = append(lines, strings.TrimSpace(strings.Map(dropControl, text))), append(written, strings.Trim(line, " \t\r\n\x00"))
	}
	return lines, written
}

func dropControl(r rune) rune {
	if unicode.IsControl(r) {
		return -1
	}
	return r
}

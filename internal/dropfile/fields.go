package dropfile

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"porthole/internal/accounts"
)

// What errors call the fields that several formats have.
const (
	userNumber = "the user's number"
	timeLeft   = "the time left"
	graphics   = "the graphics mode"
)

// fields reads a file by line number, from 1, and keeps the first fault.
type fields struct {
	name  string
	lines []string
	err   error

	written    []string // the lines, with all that is not padding
	alias      string   // the handle's part of those
	handleLine int      // as in [Options]
}

func (f *fields) fail(line int, cause string) {
	if f.err == nil {
		f.err = fmt.Errorf("%s, line %d: %s", f.name, line, cause)
	}
}

func (f *fields) text(line int) string {
	if line > len(f.lines) {
		return ""
	}
	return f.lines[line-1]
}

func (f *fields) optionalText(line int) *string {
	if f.text(line) == "" {
		return nil
	}
	return new(f.text(line))
}

// asWritten is [fields.text] with any control codes and odd spaces left in.
func (f *fields) asWritten(line int) string {
	if line > len(f.written) {
		return ""
	}
	return f.written[line-1]
}

func (f *fields) handle(line int, handle string) string {
	f.alias = f.asWritten(line)
	if handle == "" {
		f.fail(line, "the handle is blank")
	} else if strings.ContainsRune(handle, utf8.RuneError) {
		f.fail(line, "the handle is written in another character set")
	} else if err := accounts.CheckBoardHandle(handle); err != nil {
		f.fail(line, "the handle cannot be used ("+strings.TrimSuffix(err.Error(), ".")+")")
	}
	return handle
}

// number reads a number that fits 32 bits, and drops any decimal part.
func (f *fields) number(line int, field string) int64 {
	whole, fraction, _ := strings.Cut(f.text(line), ".")
	n, err := strconv.ParseUint(whole, 10, 32)
	switch {
	case f.text(line) == "":
		f.fail(line, field+" is blank")
	case err != nil || strings.Trim(fraction, "0123456789") != "":
		f.fail(line, field+" is not a number from 0 to 4294967295")
	default:
		return int64(n)
	}
	return 0
}

func (f *fields) optionalNumber(line int, field string) *int64 {
	if f.text(line) == "" {
		return nil
	}
	return new(f.number(line, field))
}

// hint reads a number that a call can do without, and gives 0 for anything else.
func (f *fields) hint(line int) int64 {
	if n, err := strconv.ParseUint(f.text(line), 10, 31); err == nil {
		return int64(n)
	}
	return 0
}

func (f *fields) size(line int) int {
	const widest = 1000
	return int(min(f.hint(line), widest))
}

// speed reads "2400", or "2400 BAUD,N,8,1". It is 0 for anything else, such as the KB of a local call.
func (f *fields) speed(line int) int {
	digits, _, _ := strings.Cut(f.text(line), " ")
	if speed, err := strconv.ParseUint(digits, 10, 31); err == nil {
		return int(speed)
	}
	return 0
}

func (c *Call) setSeconds(seconds int64) {
	const year = 365 * 24 * 60 * 60 // as good as no limit, and far from overflow
	c.MinutesLeft, c.TimeLeft = new(seconds/60), time.Duration(min(seconds, year))*time.Second
}

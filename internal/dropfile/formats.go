package dropfile

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

type format struct {
	pattern     string
	fewestLines int
	read        func(*fields) Call
	charset     encoding.Encoding // if the format fixes one
}

// formats are in order of how well they keep a handle. BBSDEV.DRP keeps it best, but comes last so
// that a board which begins to write it beside another file does not change its callers' accounts.
var formats = []format{
	{"DOOR32.SYS", 11, readDoor32, nil},
	{"DOOR.SYS", 31, readDoorSys, nil},
	{"CHAIN.TXT", 30, readChain, nil},
	{"DORINFO*.DEF", 12, readDorinfo, nil},
	{"BBSDEV.DRP", 19, readBBSDev, unicode.UTF8},
}

const formatNames = "DOOR32.SYS, DOOR.SYS, CHAIN.TXT, DORINFOn.DEF and BBSDEV.DRP"

// rankOf gives the place in formats of a file's name, or -1.
func rankOf(name string) int {
	return slices.IndexFunc(formats, func(f format) bool {
		matches, _ := filepath.Match(f.pattern, strings.ToUpper(name))
		return matches
	})
}

func readDoor32(f *fields) Call {
	const local, serial, telnet = 0, 1, 2
	call := Call{IO: Stdio, Descriptor: f.hint(2), Speed: f.speed(3)}
	switch kind := f.number(1, "the kind of line"); {
	case kind == serial:
		call.IO = Serial
	case kind == telnet && call.Descriptor > 0:
		call.IO = Socket
	case kind == telnet && strings.Trim(f.text(2), "-0123456789") != "":
		f.fail(2, "the socket's handle is not a number")
	case kind != local && kind != telnet:
		f.fail(1, "the kind of line is not 0, 1 or 2")
	}
	call.BBS, call.UserNumber, call.Handle = f.optionalText(4), f.optionalNumber(5, userNumber), f.handle(7, f.text(7))
	// WWIV writes its minutes as seconds.
	if left := f.number(9, timeLeft); strings.HasPrefix(strings.ToUpper(f.text(4)), "WWIV") && left%60 == 0 {
		call.setSeconds(left)
	} else {
		call.setSeconds(left * 60)
	}
	call.ANSI, call.Node = f.number(10, graphics) > 0, f.optionalNumber(11, "the node")
	return call
}

func readDoorSys(f *fields) Call {
	call := Call{IO: Stdio, Node: f.optionalNumber(4, "the node"), Rows: f.size(21), Speed: f.speed(2)}
	call.setSeconds(f.number(19, timeLeft) * 60)
	switch strings.ToUpper(f.text(20)) {
	case "GR", "RIP":
		call.ANSI = true
	case "NG", "7E":
	default:
		f.fail(20, graphics+" is not GR, NG or 7E")
	}
	call.UserNumber = f.optionalNumber(26, userNumber)
	line := aliasLine
	if f.handleLine == nameLine || f.text(aliasLine) == "" || (f.handleLine != aliasLine && !isLongDoorSys(f)) {
		line = nameLine
	}
	call.Handle = f.handle(line, f.text(line))
	return call
}

// The lines of a DOOR.SYS that may hold the handle.
const nameLine, aliasLine = 10, 36

// isLongDoorSys tells the 52-line file from a 31-line one with notes below it, by the lines that
// follow the alias: a time of day, and three of Y or N. Boards leave some blank, so two will do.
func isLongDoorSys(f *fields) bool {
	fitting := 0
	if _, err := time.Parse("15:04", f.text(aliasLine+1)); err == nil {
		fitting++
	}
	for line := aliasLine + 2; line <= aliasLine+4; line++ {
		if strings.EqualFold(f.text(line), "Y") || strings.EqualFold(f.text(line), "N") {
			fitting++
		}
	}
	return fitting >= 2
}

func readChain(f *fields) Call {
	call := Call{
		IO: Stdio, UserNumber: f.optionalNumber(1, userNumber), Handle: f.handle(2, f.text(2)),
		Columns: f.size(9), Rows: f.size(10), ANSI: f.number(14, graphics) > 0, BBS: f.optionalText(22), Speed: f.speed(20),
	}
	call.setSeconds(f.number(16, timeLeft))
	return call
}

func readDorinfo(f *fields) Call {
	handle := f.text(7)
	// ENiGMA½ writes a handle's first word on both lines.
	if f.text(8) != handle {
		handle = strings.TrimSpace(handle + " " + f.text(8))
	}
	call := Call{IO: Stdio, BBS: f.optionalText(1), Handle: f.handle(7, handle), ANSI: f.number(10, graphics) > 0, Speed: f.speed(5)}
	if f.asWritten(8) != f.alias {
		f.alias += " " + f.asWritten(8)
	}
	call.setSeconds(f.number(12, timeLeft) * 60)
	// Boards disagree on how to write a node above 9.
	if n := strings.TrimSuffix(strings.TrimPrefix(strings.ToUpper(f.name), "DORINFO"), ".DEF"); len(n) == 1 && n >= "1" && n <= "9" {
		call.Node = new(int64(n[0] - '0'))
	}
	return call
}

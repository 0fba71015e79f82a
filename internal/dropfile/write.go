package dropfile

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// Visit is what a hosted door is told of a call. No password, address or real name is among it.
type Visit struct {
	Handle, BBS   string
	Player        uint64
	Node, Minutes int
	Columns, Rows int
	// IO is [Serial] for an emulator's COM1, and Descriptor is a [Socket]'s.
	IO         IO
	Descriptor int
	// Charset is what the door speaks: "cp437", "utf-8" or "ascii".
	Charset string
	// Began is in the board's time zone. Limited says that the minutes will be enforced.
	Began   time.Time
	Limited bool
}

// What is written where a format wants something that Porthole has no notion of.
const (
	speed  = 38400
	level  = 30
	sysop  = "Sysop"
	place  = "Nowhere"
	phone  = "000 000-0000"
	usDate = "01/02/06"
)

// writers give the lines of each format, by its pattern.
var writers = map[string]func(Visit) []any{
	"DOOR32.SYS": door32Lines, "DOOR.SYS": doorSysLines, "CHAIN.TXT": chainLines, "DORINFO*.DEF": dorinfoLines, "BBSDEV.DRP": bbsDevLines,
}

// Text gives the drop file of a name, in whichever format that name is read as.
func (v Visit) Text(name string) ([]byte, error) {
	rank := rankOf(name)
	if rank < 0 {
		return nil, fmt.Errorf("%s is not one of %s", name, formatNames)
	}
	var text []byte
	for _, line := range writers[formats[rank].pattern](v) {
		text = append(text, strings.Map(dropControl, fmt.Sprint(line))+"\r\n"...)
	}
	if formats[rank].charset != nil || v.Charset == "utf-8" {
		return text, nil
	}
	// What the set lacks would otherwise become Ctrl-Z, which ends the file.
	text, err := encoding.ReplaceUnsupported(charmap.CodePage437.NewEncoder()).Bytes(text)
	return []byte(strings.ReplaceAll(string(text), "\x1a", "?")), err
}

// port is the COM port's number. A door takes 0 to mean its own screen and keyboard.
func (v Visit) port() int {
	if v.IO == Stdio {
		return 0
	}
	return 1
}

func door32Lines(v Visit) []any {
	kind, handle := v.port(), v.port()
	if v.IO == Socket {
		kind, handle = 2, v.Descriptor
	}
	return []any{kind, handle, speed, "Porthole", v.Player, v.Handle, v.Handle, level, v.Minutes, 1, v.Node}
}

func doorSysLines(v Visit) []any {
	today, now := v.Began.Format(usDate), v.Began.Format("15:04")
	return []any{
		fmt.Sprintf("COM%d:", v.port()), speed, 8, v.Node, speed, "Y", "N", "N", "N", v.Handle,
		place, phone, phone, "NONE", level, 1, today, v.Minutes * 60, v.Minutes, "GR",
		v.Rows, "N", 1, 1, "12/31/99", v.Player, "Z", 0, 0, 0,
		0, "01/01/70", "", "", sysop, v.Handle, "00:00", "Y", "N", "Y",
		7, 0, today, now, now, 0, 0, 0, 0, "",
		0, 0,
	}
}

func chainLines(v Visit) []any {
	hour, minute, second := v.Began.Clock()
	return []any{
		v.Player, v.Handle, v.Handle, "", 21, "M", "0.00", v.Began.Format(usDate), v.Columns, v.Rows,
		level, 0, 0, 1, v.port(), strconv.Itoa(v.Minutes*60) + ".00", "", "", "", speed,
		v.port(), v.BBS, sysop, (hour*60+minute)*60 + second, 0, 0, 0, 0, 0, "8N1",
		speed, 0,
	}
}

func dorinfoLines(v Visit) []any {
	first, last, _ := strings.Cut(v.Handle, " ")
	return []any{v.BBS, sysop, "", fmt.Sprintf("COM%d", v.port()), fmt.Sprintf("%d BAUD,N,8,1", speed), 0, first, last, place, 1, level, v.Minutes, -1}
}

func bbsDevLines(v Visit) []any {
	var line, deadline string
	if v.IO == Socket {
		line = strconv.Itoa(v.Descriptor)
	}
	if v.Limited {
		deadline = v.Began.Add(time.Duration(v.Minutes) * time.Minute).UTC().Format(time.RFC3339)
	}
	charset := map[string]string{"cp437": "IBM437", "utf-8": "UTF-8", "ascii": "US-ASCII"}[v.Charset]
	return []any{"1.0", v.IO, line, v.Handle, v.Player, v.Columns, v.Rows, "Y", "N", "", deadline, charset, "en-US", "Porthole", v.BBS, sysop, level, v.Node, "N"}
}

package dropfile

import (
	"strconv"
	"strings"
	"time"
)

// readBBSDev reads version 1 of BBSDEV.DRP, whose later revisions only add lines.
func readBBSDev(f *fields) Call {
	if !strings.HasPrefix(f.text(1), "1.") {
		f.fail(1, "the version is not 1.0, or a revision of it")
	}
	call := Call{IO: Stdio, ExactIO: true}
	switch strings.ToLower(f.text(2)) {
	case "local", "stdio":
	case "socket":
		call.IO, call.Descriptor = Socket, f.number(3, "the socket's handle")
	case "serial", "winserial", "uart", "fossil":
		call.IO = Serial
	default:
		f.fail(2, "the kind of line is not local, stdio, socket or a serial one")
	}
	call.Handle, call.Columns, call.Rows = f.handle(4, f.text(4)), f.size(6), f.size(7)
	// The user's key may be any text.
	if number, err := strconv.ParseInt(f.text(5), 10, 64); err == nil {
		call.UserNumber = &number
	}
	if call.ANSI = strings.EqualFold(f.text(8), "Y"); !call.ANSI && !strings.EqualFold(f.text(8), "N") {
		f.fail(8, graphics+" is not Y or N")
	}
	if deadline, err := time.Parse(time.RFC3339, f.text(11)); err == nil {
		call.setSeconds(max(0, int64(time.Until(deadline)/time.Second)))
	} else if f.text(11) != "" {
		f.fail(11, "the time to log off is not written as YYYY-MM-DDTHH:MM:SSZ")
	}
	// Whatever other set a board may name has ASCII in it.
	if call.Charset = charsetName(f.text(12)); call.Charset != "cp437" && call.Charset != "utf-8" {
		call.Charset = "ascii"
	}
	call.BBS, call.Node = f.optionalText(15), f.optionalNumber(18, "the node")
	return call
}

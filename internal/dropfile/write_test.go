package dropfile

import (
	"bytes"
	"testing"
	"time"
)

func TestEveryFormatThatIsReadIsWrittenAndReadsBack(t *testing.T) {
	names := map[string]int{"door32.sys": 11, "DOOR.SYS": 52, "chain.txt": 32, "DORINFO3.DEF": 13, "BBSDEV.DRP": 19}
	if len(names) != len(formats) {
		t.Fatalf("%d formats are read", len(formats))
	}
	visit := Visit{
		Handle: "Old_Salt@12", BBS: "Café 漢\r\nBoard", Player: 12, Node: 3, Minutes: 45, Columns: 80, Rows: 24,
		IO: Socket, Descriptor: 3, Charset: "cp437", Began: time.Now().Add(30 * time.Second), Limited: true,
	}
	for name, lines := range names {
		text, err := visit.Text(name)
		if err != nil || bytes.Count(text, []byte("\r\n")) != lines {
			t.Fatalf("%s: %v: want %d lines of %q", name, err, lines, text)
		}
		call, err := parse(name, text, Options{})
		if err != nil || call.Handle != visit.Handle || *call.MinutesLeft != 45 || !call.ANSI ||
			(call.Node != nil && *call.Node != 3) || (call.UserNumber != nil && *call.UserNumber != 12) {
			t.Errorf("%s: got %+v, %v", name, call, err)
		}
		if hasLine := lines == 11 || lines == 19; hasLine && (call.IO != Socket || call.Descriptor != 3) {
			t.Errorf("%s: the line is %s %d", name, call.IO, call.Descriptor)
		}
		if name == "chain.txt" && *call.BBS != "Café ?Board" {
			t.Errorf("the board is %q", *call.BBS)
		}
	}
}

package dropfile

import (
	"strings"
	"testing"
	"time"
)

func TestWhichTextIsTheHandle(t *testing.T) {
	all := samples(t)
	door32, short, long := all["enigma-door32"], all["synchronet-linux-doorsys-31"], all["mystic-linux-doorsys"]
	noted := func(notes string) sample {
		return sample{name: short.name, text: strings.TrimRight(short.text, "\n") + "\n" + notes}
	}
	for _, tt := range []struct {
		name    string
		file    sample
		options Options
		want    string
	}{
		{"the alias, by default", long, Options{}, "Driftwood"},
		{"line 10, where callers can edit line 36", long, Options{HandleLine: 10}, "Tom Halloran"},
		{"a long file with fields left blank", long.with(37, "").with(39, ""), Options{}, "Driftwood"},
		{"a note is no handle", noted("\n\nNotes\n\nChecked by Kim\n"), Options{}, "Barnacle Bill"},
		{"nor are notes that make up 52 lines", noted(strings.Repeat("a note\n", 21)), Options{}, "Barnacle Bill"},
		{"nor is one above a time", noted("\n\n\n\nLast run\n21:40\n"), Options{}, "Barnacle Bill"},
		{"the sysop can insist on line 36", noted("\n\n\n\nBill\n"), Options{HandleLine: 36}, "Bill"},
		{"other formats have one handle", door32, Options{HandleLine: 10}, "Inkwell"},
		{"CP437, by default", door32.with(7, "Zo\x89"), Options{}, "Zoë"},
		{"UTF-8 is never guessed at", door32.with(7, "Zoë"), Options{}, "Zo├½"},
		{"UTF-8", door32.with(7, "Zoë"), Options{Charset: "utf-8"}, "Zoë"},
		{"Windows", door32.with(7, "Zo\xeb"), Options{Charset: "Windows-1252"}, "Zoë"},
		{"Latin-1", door32.with(7, "Zo\xeb"), Options{Charset: "ISO-8859-1"}, "Zoë"},
		{"Cyrillic", long.with(36, "\x87\xae\xef"), Options{Charset: "IBM866"}, "Зоя"},
		{"BBSDEV.DRP is always UTF-8", all["enigma-bbsdev"], Options{Charset: "cp437"}, "Zoë Marlin"},
	} {
		call, err := parse(tt.file.name, []byte(tt.file.text), tt.options)
		if call.Handle != tt.want || err != nil || tt.options.Check() != nil {
			t.Errorf("%s: got %q, %v, %v; want %q", tt.name, call.Handle, err, tt.options.Check(), tt.want)
		}
	}
}

func TestWhatBBSDevSaysOfTheCall(t *testing.T) {
	file := samples(t)["enigma-bbsdev"]
	in := func(wait time.Duration) sample { return file.with(11, time.Now().Add(wait).UTC().Format(time.RFC3339)) }
	for _, tt := range []struct {
		name  string
		file  sample
		holds func(Call) bool
	}{
		{"the screen", file, func(c Call) bool { return c.Columns == 80 && c.Rows == 25 && c.Charset == "cp437" }},
		{"UTF-8", file.with(12, "UTF-8"), func(c Call) bool { return c.Charset == "utf-8" }},
		{"another set gets ASCII", file.with(12, "KOI8-R"), func(c Call) bool { return c.Charset == "ascii" }},
		{"a socket", file.with(2, "socket").with(3, "5"), func(c Call) bool { return c.IO == Socket && c.Descriptor == 5 }},
		{"a FOSSIL port", file.with(2, "fossil").with(3, "0"), func(c Call) bool { return c.IO == Serial }},
		{"a key that is no number", file.with(5, "u-9f2"), func(c Call) bool { return c.UserNumber == nil }},
		{"a deadline", in(31 * time.Minute), func(c Call) bool { return *c.MinutesLeft == 30 }},
		{"one that has passed is still a limit", in(-time.Hour), func(c Call) bool { return *c.MinutesLeft == 0 && c.TimeLeft == 0 }},
		{"a later revision", file.with(1, "1.3").with(20, "more\n"), func(c Call) bool { return c.Handle == "Zoë Marlin" }},
	} {
		if call, err := parse(tt.file.name, []byte(tt.file.text), Options{}); err != nil || !tt.holds(call) {
			t.Errorf("%s: got %+v, %v", tt.name, call, err)
		}
	}
}

func TestTheAliasKeepsWhatTheHandleLoses(t *testing.T) {
	all := samples(t)
	door32, long := all["enigma-door32"], all["mystic-linux-doorsys"]
	dorinfo := func(first, last string) sample {
		return sample{name: "DORINFO1.DEF", text: "Board\nThe\nSysop\nCOM1\n9600\n0\n" + first + "\n" + last + "\nTown\n1\n50\n60\n"}
	}
	for _, tt := range []struct {
		file sample
		want string
	}{
		{door32.with(7, " Ada  "), "Ada"},
		{door32.with(7, "Ada\xff"), "Ada\u00a0"},
		{door32.with(7, "A\x01d\ra"), "A\x01d\ra"},
		{long.with(36, "Ada\x7f"), "Ada\x7f"},
		{dorinfo("Ada", "Ada"), "Ada"},
		{dorinfo("Ada", "\xff"), "Ada \u00a0"},
		{dorinfo("Old", "Salt"), "Old Salt"},
	} {
		if call, err := parse(tt.file.name, []byte(tt.file.text), Options{}); call.Alias != tt.want || err != nil {
			t.Errorf("%s: got %+q, %v; want %+q", tt.file.name, call.Alias, err, tt.want)
		}
	}
}

func TestACtrlZInTheAliasMakesNobodyAnother(t *testing.T) {
	long := samples(t)["mystic-linux-doorsys"].with(36, "Ada\x1aX")
	for _, options := range []Options{{}, {HandleLine: 36}} {
		if call, err := parse(long.name, []byte(long.text), options); call.Alias != "Ada\x1aX" || err != nil {
			t.Errorf("%+v: got %+q, %v", options, call.Alias, err)
		}
	}
}

package dropfile

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"porthole/internal/accounts"
)

// sample is a drop file as one board writes it.
type sample struct {
	folder, name, text string
	want               map[string]any
}

func samples(t testing.TB) map[string]sample {
	t.Helper()
	found := map[string]sample{}
	paths, _ := filepath.Glob("testdata/boards/*/expected.json")
	for _, path := range paths {
		s := sample{folder: filepath.Dir(path)}
		if err := json.Unmarshal(contents(t, path), &s.want); err != nil {
			t.Fatal(err)
		}
		s.name = s.want["file"].(string)
		delete(s.want, "file")
		s.text = string(contents(t, filepath.Join(s.folder, s.name)))
		found[filepath.Base(s.folder)] = s
	}
	if len(found) != 13 {
		t.Fatalf("found %d samples, want 13", len(found))
	}
	return found
}

func contents(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// with gives a sample with one line changed.
func (s sample) with(line int, text string) sample {
	lines := strings.Split(s.text, "\n")
	lines[line-1] = text
	s.text = strings.Join(lines, "\n")
	return s
}

func (s sample) named(name string) sample {
	s.name = name
	return s
}

func (s sample) put(t *testing.T, folder string, age time.Duration) string {
	t.Helper()
	path := filepath.Join(folder, s.name)
	if err := os.WriteFile(path, []byte(s.text), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.Chtimes(path, time.Time{}, time.Unix(1e9, 0).Add(-age)); err != nil {
		t.Fatal(err)
	}
	return path
}

func printed(call Call) (object map[string]any) {
	data, _ := json.Marshal(call)
	_ = json.Unmarshal(data, &object)
	return object
}

func TestEachBoardsFileIsReadHoweverItIsSavedOrNamed(t *testing.T) {
	for board, s := range samples(t) {
		check := func(how string, call Call, err error) {
			if got := printed(call); err != nil || !reflect.DeepEqual(got, s.want) {
				t.Errorf("%s, %s: got %v, %v; want %v", board, how, got, err, s.want)
			}
		}
		for _, name := range []string{s.name, strings.ToLower(s.name), strings.ToUpper(s.name), ""} {
			call, err := Read(filepath.Join(s.folder, name), Options{})
			check("as "+name, call, err)
		}
		unix := strings.ReplaceAll(strings.TrimSuffix(s.text, "\x1a"), "\r", "")
		for how, text := range map[string]string{
			"LF":               unix,
			"CR LF":            strings.ReplaceAll(unix, "\n", "\r\n"),
			"CR":               strings.ReplaceAll(unix, "\n", "\r"),
			"CR CR LF":         strings.ReplaceAll(unix, "\n", "\r\r\n"),
			"padded":           " " + strings.ReplaceAll(unix, "\n", " \t\n "),
			"no last line end": strings.TrimSuffix(unix, "\n"),
			"Ctrl-Z and junk":  strings.TrimRight(unix, "\n") + "\x1a" + strings.Repeat("junk\n", 9),
			"blank lines last": unix + "\n\n\n\n\n\n",
		} {
			call, err := parse(s.name, []byte(text), Options{})
			check(how, call, err)
		}
	}
}

func TestWhatBoardsMeanByTheirFields(t *testing.T) {
	all := samples(t)
	door32, wwiv, doorSys, dorinfo := all["enigma-door32"], all["wwiv-linux-door32"], all["mystic-linux-doorsys"], all["mystic-linux-dorinfo"]
	for _, tt := range []struct {
		name string
		file sample
		key  string
		want any
	}{
		{"only WWIV counts in seconds", door32.with(9, "3480"), "minutes_left", 3480.0},
		{"and not if they are no whole minutes", wwiv.with(9, "58"), "minutes_left", 58.0},
		{"seconds round down", all["wwiv-linux-chain"].with(16, "  59.99"), "minutes_left", 0.0},
		{"RIP implies ANSI", door32.with(10, "3"), "ansi", true},
		{"7E is no ANSI", doorSys.with(20, "7e"), "ansi", false},
		{"telnet with a handle is a socket", door32.with(2, "7"), "io", "socket"},
		{"telnet with no handle is stdio", door32.with(2, ""), "io", "stdio"},
		{"as is an unsigned -1", door32.with(2, "4294967295"), "io", "stdio"},
		{"a blank alias gives way to the name", doorSys.with(36, " "), "handle", "Tom Halloran"},
		{"control characters are dropped", door32.with(7, "\x1bInk\x00  well\x7f"), "handle", "Ink  well"},
		{"a one-word handle", dorinfo.with(8, ""), "handle", "Old"},
		{"a blank node is unknown", door32.with(11, ""), "node", nil},
		{"so is node 0", dorinfo.named("DORINFO0.DEF"), "node", nil},
		{"and a letter", dorinfo.named("dorinfoa.def"), "node", nil},
		{"and two digits, which may be hexadecimal", dorinfo.named("DORINFO10.DEF"), "node", nil},
		{"and none", dorinfo.named("DORINFO.DEF"), "node", nil},
		{"an editor's mark says UTF-8", door32.with(1, "\ufeff2").with(7, "Zoë"), "handle", "Zoë"},
	} {
		call, err := parse(tt.file.name, []byte(tt.file.text), Options{})
		if got := printed(call)[tt.key]; err != nil || got != tt.want {
			t.Errorf("%s: got %s = %v, %v; want %v", tt.name, tt.key, got, err, tt.want)
		}
	}
}

func TestWhatCheckDoesNotPrint(t *testing.T) {
	all := samples(t)
	chain, _ := Read(all["wwiv-linux-chain"].folder, Options{})
	if chain.TimeLeft != 3357*time.Second || chain.Columns != 80 || chain.Rows != 25 {
		t.Errorf("got %+v, want 3,357 s on 80 by 25", chain)
	}
	broken, err := parse("door32.sys", []byte("2\n9\n"), Options{})
	if err == nil || broken.IO != Socket || broken.Descriptor != 9 {
		t.Errorf("got %+v, %v; want an error, and socket 9 to tell it on", broken, err)
	}
}

func TestABrokenFileIsRefusedByLineAndNeverQuoted(t *testing.T) {
	all := samples(t)
	door32, doorSys, bbsDev := all["enigma-door32"], all["mystic-linux-doorsys"], all["enigma-bbsdev"]
	for want, file := range map[string]sample{
		"door32.sys, line 1: the file ends here":                   {name: "door32.sys"},
		"DOOR.SYS, line 3: the file ends here":                     {name: "DOOR.SYS", text: "COM1:\nSECRET\n"},
		"door32.sys, line 1: the kind of line is not a number":     doorSys.named("door32.sys"),
		"door32.sys, line 1: the kind of line is not 0, 1 or 2":    door32.with(1, "7"),
		"door32.sys, line 2: the socket's handle is not a number":  door32.with(2, "SECRET"),
		"door32.sys, line 5: the user's number is not a number":    door32.with(5, "SECRET"),
		"door32.sys, line 7: the handle is blank":                  door32.with(7, "\x07 "),
		"door32.sys, line 7: the handle cannot be used":            door32.with(7, strings.Repeat("SECRET", 11)),
		"door32.sys, line 9: the time left is blank":               door32.with(9, ""),
		"door32.sys, line 9: the time left is not a number from 0": door32.with(9, "-5"),
		"door32.sys, line 11: the node is not a number":            door32.with(11, "1.x"),
		"DOOR.SYS, line 19: the time left is not a number":         doorSys.with(19, "99999999999999999999"),
		"DOOR.SYS, line 20: the graphics mode is not GR":           doorSys.with(20, "SECRET"),
		"DORINFO1.DEF, line 10: the graphics mode is not a number": all["mystic-linux-dorinfo"].with(10, "SECRET"),
		"chain.txt, line 2: the handle is blank":                   all["wwiv-linux-chain"].with(2, ""),
		"BBSDEV.DRP, line 1: the version is not 1.0":               bbsDev.with(1, "2.0"),
		"BBSDEV.DRP, line 2: the kind of line is not":              bbsDev.with(2, "SECRET"),
		"BBSDEV.DRP, line 3: the socket's handle is blank":         bbsDev.with(2, "socket"),
		"BBSDEV.DRP, line 4: the handle is written in another":     bbsDev.with(4, "Zo\x89"),
		"BBSDEV.DRP, line 8: the graphics mode is not Y or N":      bbsDev.with(8, "SECRET"),
		"BBSDEV.DRP, line 11: the time to log off is not":          bbsDev.with(11, "2030-01-02 03:04"),
		"PCBOARD.SYS is not one of DOOR32.SYS":                     door32.named("PCBOARD.SYS"),
		"door32.sys is over 64 KiB":                                door32.with(4, strings.Repeat("x", largest)),
	} {
		_, err := Read(file.put(t, t.TempDir(), 0), Options{})
		if err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "SECRET") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFolderGivesThisCallersBestFile(t *testing.T) {
	all := samples(t)
	door32, doorSys, dorinfo := all["enigma-door32"], all["mystic-linux-doorsys"], all["mystic-linux-dorinfo"]
	for _, tt := range []struct {
		name         string
		older, newer sample
		gap          time.Duration
		want         string
	}{
		{"DOOR32.SYS is best of those written together", door32, doorSys, time.Second, "Inkwell"},
		{"an old one is an earlier caller's", door32, doorSys, time.Minute, "Driftwood"},
		{"BBSDEV.DRP beside another changes no account", doorSys, all["enigma-bbsdev"], time.Second, "Driftwood"},
		{"two nodes' files are not guessed between", dorinfo, all["enigma-dorinfo"], time.Second, "may be two callers'"},
		{"other files are no drop files", door32.named("notes.txt"), door32.named("door32.bak"), 0, "there is no drop file"},
	} {
		folder := t.TempDir()
		tt.older.put(t, folder, tt.gap)
		tt.newer.put(t, folder, 0)
		if call, err := Read(folder, Options{}); call.Handle != tt.want && (err == nil || !strings.Contains(err.Error(), tt.want)) {
			t.Errorf("%s: got %q, %v; want %q", tt.name, call.Handle, err, tt.want)
		}
	}
	if _, err := Read(filepath.Join(door32.folder, "DOOR.SYS"), Options{}); err == nil || !strings.HasPrefix(err.Error(), "DOOR.SYS is not in") {
		t.Errorf("a missing file beside another: got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(uint8(rankOf(s.name)), false, uint8(0), []byte(s.text))
	}
	// A message is made of our own words: it has no room for a quotation.
	message := regexp.MustCompile(`^[A-Z0-9.]+(, line \d\d?: the (file|kind|socket's|user's|handle|time|graphics|node|version) [A-Za-z0-9 ,().:-]{1,90}| is over .*)$`)
	f.Fuzz(func(t *testing.T, rank uint8, utf8 bool, line uint8, data []byte) {
		name := strings.Replace(formats[int(rank)%len(formats)].pattern, "*", "1", 1)
		options := Options{HandleLine: []int{0, nameLine, aliasLine}[line%3]}
		if utf8 {
			options.Charset = "utf-8"
		}
		call, err := parse(name, data, options)
		switch {
		case err != nil && !message.MatchString(err.Error()):
			t.Errorf("the error %q is of no known form", err)
		case err == nil && (accounts.CheckBoardHandle(call.Handle) != nil || len(printed(call)) != 7):
			t.Errorf("accepted %+v", call)
		case call.TimeLeft < 0 || (call.MinutesLeft != nil && *call.MinutesLeft < int64(call.TimeLeft/time.Minute)) || call.Descriptor < 0 || call.Rows < 0 || call.Columns < 0:
			t.Errorf("numbers out of range: %+v", call)
		}
	})
}

func TestTheCallersSpeedIsReadWhereAFileGivesOne(t *testing.T) {
	all := samples(t)
	for _, tt := range []struct {
		board string
		line  int
		text  string
		want  int
	}{
		{"enigma-door32", 3, "2400", 2400}, {"mystic-linux-doorsys", 2, "1200", 1200}, {"wwiv-linux-chain", 20, "9600", 9600},
		{"wwiv-linux-chain", 20, "KB", 0}, {"mystic-linux-dorinfo", 5, "2400 BAUD,N,8,1", 2400},
	} {
		if call, err := Read(all[tt.board].with(tt.line, tt.text).put(t, t.TempDir(), 0), Options{}); err != nil || call.Speed != tt.want {
			t.Errorf("%s with %q: got %d, %v; want %d", tt.board, tt.text, call.Speed, err, tt.want)
		}
	}
}

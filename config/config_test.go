package config

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"porthole/games/colony/league"
)

func loadText(t *testing.T, text string) (Settings, error) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "my.toml")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	settings, err := Load(file, "/data", league.Game())
	settings.File, settings.DataDir = "", ""
	return settings, err
}

var commentedOut = regexp.MustCompile(`(?m)^# `)

func TestTheExampleShowsTheDefaults(t *testing.T) {
	var text string
	for paragraph := range strings.SplitSeq(Example, "\n\n") {
		if !strings.Contains(strings.ToLower(strings.ReplaceAll(paragraph, "\n## ", " ")), "an example") {
			paragraph = commentedOut.ReplaceAllString(paragraph, "")
		}
		text += paragraph + "\n"
	}
	got, err := loadText(t, text)
	if want, _ := loadText(t, ""); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
	if _, err := loadText(t, commentedOut.ReplaceAllString(Example, "")); err != nil {
		t.Errorf("with its examples too: %v", err)
	}
}

func TestTheExampleNamesEverySetting(t *testing.T) {
	var visit func(reflect.Type)
	visit = func(kind reflect.Type) {
		if kind.Kind() == reflect.Map {
			kind = kind.Elem()
		}
		if kind.Kind() != reflect.Struct {
			return
		}
		for field := range kind.Fields() {
			key := field.Tag.Get("toml")
			if key == "" || key == "-" {
				continue
			}
			if !regexp.MustCompile(`(?m)^(# )?(` + key + ` =|\[(\w+\.)?` + key + `[].])`).MatchString(Example) {
				t.Errorf("the example lacks %s", key)
			}
			visit(field.Type)
		}
	}
	visit(reflect.TypeFor[Settings]())
}

func TestAFileMeansTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "name = \"Café\"\nregistration = \"invite\"\n[listen]\nssh = \"2200\"\ntelnet = \"off\"\n[limits]\nidle_time = \"1h30m\"\ncalls = 1000\n"
	want, err := loadText(t, clean)
	if err != nil || want.Limits.IdleTime != Duration(90*time.Minute) || want.Listen.Telnet != "" || want.Limits.Calls != 1000 {
		t.Fatalf("the clean file gave %+v, %v", want, err)
	}
	for name, text := range map[string]string{
		"Windows line ends":    strings.ReplaceAll(clean, "\n", "\r\n"),
		"a byte-order mark":    "\ufeff" + clean,
		"no last line end":     strings.TrimSpace(clean),
		"indents and gaps":     strings.ReplaceAll(clean, "\n", " \n\n\t"),
		"capitals":             strings.NewReplacer("[listen]", "[Listen]", "ssh", "SSH", "invite", "Invite", "off", "OFF").Replace(clean),
		"numbers as they come": strings.NewReplacer(`"2200"`, "2200", "1000", `"1,000"`, "1h30m", "1h 30m").Replace(clean),
	} {
		if got, err := loadText(t, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"name = \"x\"\n\nnmae = 1":               "line 3: nmae: there is no such setting",
		"[listen]\nssh = 22\n\ntelnt = 23":       "line 4: listen.telnt: there is no such setting",
		"\n[limit]\ncalls = 1":                   "line 2: limit: there is no such setting",
		"[limits]\nname = \"x\"":                 "line 2: limits.name: there is no such setting here: it belongs at the top",
		"\nssh = 22":                             "line 2: ssh: there is no such setting here: it belongs under [listen]",
		"[limits]\n\nidle_time = 30":             `line 3: limits.idle_time: "30" is not a length of time`,
		"[limits]\ncalls = -1":                   "line 2: limits.calls: -1 is not a whole number",
		"[limits]\ncalls = 1,000":                "line 2",
		"[listen]\nssh = \"here\"":               `line 2: listen.ssh: "here" is not an address`,
		"[listen]\npublic = \"yes\"":             `line 2 (last key "listen.public"): incompatible types`,
		"time_zone = \"Mars\"":                   `line 1: time_zone: "Mars" is not a time zone`,
		"\n\n[league]\nseason_days = 0":          "line 4: league.season_days: a season must last",
		"name = \"a\"\nname = \"b\"":             "line 2",
		"name = \"a\"\nNAME = \"b\"":             "line 2: NAME: this is set twice",
		"\xff\xfen\x00a\x00m\x00e\x00=\x001\x00": "UTF-16",
		"\nname = \"Caf\xe9\"":                   "line 2: name: invalid UTF-8",
	} {
		if _, err := loadText(t, text); err == nil || !strings.Contains(err.Error(), "my.toml") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestWhereTheDataAndTheFileAreFound(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "porthole.toml")
	if err := os.WriteFile(file, []byte("name = \"Dock\"\ndata_dir = \"beside\""), 0o600); err != nil {
		t.Fatal(err)
	}
	if got, err := Load(file, ""); err != nil || got.DataDir != filepath.Join(folder, "beside") {
		t.Errorf("a relative data_dir gave %q, %v", got.DataDir, err)
	}
	if got, err := Load("", folder); err != nil || got.Name != "Dock" || got.DataDir != folder {
		t.Errorf("the folder's own file gave %q in %q, %v", got.Name, got.DataDir, err)
	}
	if _, err := Load(file+".typo", folder); err == nil {
		t.Error("a named file that is missing was ignored")
	}
}

func TestABarePortIsPrivateUnlessTheServerIsPublic(t *testing.T) {
	for _, tt := range []struct {
		address Address
		public  bool
		want    string
	}{{"2222", false, "127.0.0.1:2222"}, {"2222", true, ":2222"}, {"127.0.0.1:23", true, "127.0.0.1:23"}} {
		if got := tt.address.Resolve(tt.public); got != tt.want {
			t.Errorf("%q, public %t: got %q, want %q", tt.address, tt.public, got, tt.want)
		}
	}
}

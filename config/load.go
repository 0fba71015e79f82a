package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"porthole/games"
	"porthole/internal/files"
)

// Load reads the settings. Both arguments are flags, and may be empty: the data
// folder beats the file's, and with no file named, the data folder's is read if it has one.
// Each shared game among those offered may have a table in it.
func Load(file, dataDir string, offered ...games.Game) (Settings, error) {
	settings := Default()
	folder := cmp.Or(dataDir, defaultDataDir())
	settings.File = cmp.Or(file, filepath.Join(folder, files.Settings))
	read := files.Read
	if file != "" {
		read = files.ReadGiven
	}
	text, err := read(settings.File, files.MostSettings)
	if err != nil && (file != "" || (!errors.Is(err, fs.ErrNotExist) && exists(settings.File))) {
		return settings, fmt.Errorf("read the settings: %w", err)
	}
	if err := settings.parse(string(text), offered); err != nil {
		return settings, err
	}
	if settings.DataDir = cmp.Or(dataDir, settings.Path(settings.DataDir), folder); settings.DataDir == "" {
		return settings, errors.New("this user has no home folder to keep data in; name a folder with --data")
	}
	settings.DataDir, err = filepath.Abs(settings.DataDir)
	return settings, err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Path places a path from the settings. A relative one starts at the settings file,
// because a BBS starts a door in a folder that nobody can predict.
func (s *Settings) Path(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		return filepath.Join(home, path[2:])
	}
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(s.File), path)
}

func defaultDataDir() string {
	base, err := os.UserConfigDir()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		if base, err = os.Getenv("XDG_DATA_HOME"), nil; base == "" {
			base, err = os.UserHomeDir()
			base = filepath.Join(base, ".local", "share")
		}
	}
	if err != nil {
		return ""
	}
	return filepath.Join(base, "porthole")
}

// settingError is a fault in one setting, whose line has yet to be found.
type settingError struct {
	key   toml.Key
	cause string
}

func (e *settingError) Error() string { return e.cause }

func wrong(cause string, key ...string) error { return &settingError{key, cause} }

func (s *Settings) parse(text string, offered []games.Game) error {
	if err := checkShape(text); err != nil {
		return fmt.Errorf("%s, %w", s.File, err)
	}
	meta, err := toml.Decode(text, s)
	var taken map[string]bool
	if err == nil {
		taken, err = s.readShared(text, offered)
	}
	if err == nil {
		err = checkKeys(meta, taken)
	}
	if err == nil {
		err = cmp.Or(s.check(), s.checkDoors(offered), s.checkOffer(offered))
	}
	if fault, ok := errors.AsType[*settingError](err); ok {
		return fmt.Errorf("%s, line %d: %s: %s", s.File, lineOf(text, fault.key), fault.key, fault.cause)
	}
	if fault, ok := errors.AsType[toml.ParseError](err); ok {
		return fmt.Errorf("%s, line %d: %s", s.File, fault.Position.Line, strings.TrimPrefix(fault.LastKey+": "+fault.Message, ": "))
	}
	if err != nil {
		return fmt.Errorf("%s, %s", s.File, strings.TrimPrefix(err.Error(), "toml: "))
	}
	return nil
}

func checkKeys(meta toml.MetaData, taken map[string]bool) error {
	if unknown := slices.DeleteFunc(meta.Undecoded(), func(key toml.Key) bool { return taken[key.String()] }); len(unknown) > 0 {
		key := unknown[0]
		if home, known := homeOf(key[len(key)-1]); known {
			return wrong("there is no such setting here: it belongs "+home, key...)
		}
		return wrong("there is no such setting; `porthole config` lists them all", key...)
	}
	// Keys are matched in any letter case, so two spellings would overwrite each other in no fixed order.
	seen := map[string]bool{}
	for _, key := range meta.Keys() {
		if seen[strings.ToLower(key.String())] {
			return wrong("this is set twice", key...)
		}
		seen[strings.ToLower(key.String())] = true
	}
	return nil
}

// homeOf says where the example has a setting, for someone who put it under the wrong heading.
func homeOf(setting string) (home string, known bool) {
	home = "at the top, before any [heading]"
	for line := range strings.Lines(Example) {
		if line = strings.TrimSpace(strings.TrimPrefix(line, "# ")); strings.HasPrefix(line, "[") {
			home = "under " + line
		} else if strings.HasPrefix(line, strings.ToLower(setting)+" =") {
			return home, true
		}
	}
	return "", false
}

// lineOf finds a key's line, or that of the nearest table around it. The library
// tells positions only in its errors, so the key is decoded into a value that fails.
func lineOf(text string, key toml.Key) int {
	var table map[string]toml.Primitive
	meta, _ := toml.Decode(text, &table)
	line := 1
	for _, part := range key {
		inner := map[string]toml.Primitive{}
		for name, value := range table {
			if !strings.EqualFold(name, part) {
				continue
			}
			if fault, ok := errors.AsType[toml.ParseError](meta.PrimitiveDecode(value, &failing{})); ok {
				line = max(line, fault.Position.Line)
			}
			_ = meta.PrimitiveDecode(value, &inner)
		}
		table = inner
	}
	return line
}

type failing struct{}

func (*failing) UnmarshalTOML(any) error { return errors.ErrUnsupported }

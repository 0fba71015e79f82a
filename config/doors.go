package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"porthole/games"
)

// HostedDoor is someone else's program, which callers play from the lobby. See [Settings.HostedDoor] for what zero values mean.
type HostedDoor struct {
	Name    string  `toml:"name"`
	Command Command `toml:"command"`
	// Folder is where it runs. Empty means the player's own.
	Folder string `toml:"folder"`
	// Env holds variables, each as NAME=value.
	Env      []string `toml:"env"`
	DropFile string   `toml:"drop_file"`
	IO       DoorIO   `toml:"io"`
	Charset  Charset  `toml:"charset"`
	Rows     Count    `toml:"rows"`
	// Nodes is how many may play at once.
	Nodes     *Count   `toml:"nodes"`
	TimeLimit Duration `toml:"time_limit"`
	Guests    bool     `toml:"guests"`
	// Private forbids watching.
	Private bool `toml:"private"`
}

// Command is a program and its arguments, which no shell sees.
type Command []string

// UnmarshalTOML reads a list of strings.
func (c *Command) UnmarshalTOML(value any) error {
	words, isList := value.([]any)
	if !isList {
		return errors.New(`no shell splits a command, so write it as a list, such as ["/usr/games/advent", "-r", "saved"]`)
	}
	for _, word := range words {
		text, isText := word.(string)
		if !isText {
			return fmt.Errorf("put %v in quotes", word)
		}
		*c = append(*c, text)
	}
	return nil
}

// DoorIO is how a hosted door reaches its caller.
type DoorIO string

// The kinds of line.
const (
	DoorPty    DoorIO = "pty"
	DoorSocket DoorIO = "socket" // which it inherits
	DoorPort   DoorIO = "port"   // on loopback, which it calls
)

// UnmarshalText reads one of the kinds. Boards call a pty "stdio".
func (k *DoorIO) UnmarshalText(text []byte) error {
	if tidy(text) == "stdio" {
		text = []byte(DoorPty)
	}
	return oneOf(k, text, string(DoorPty), string(DoorSocket), string(DoorPort))
}

// HostedDoor gives a door by its id, with what the sysop has left out filled in.
func (s *Settings) HostedDoor(id string) (d HostedDoor, found bool) {
	d, found = s.Doors[id]
	d.Name, d.Rows, d.Nodes = cmp.Or(d.Name, id), cmp.Or(d.Rows, 24), cmp.Or(d.Nodes, new(Count(10)))
	switch {
	case d.IO != "":
	case d.uses("socket") != "":
		d.IO = DoorSocket
	case d.uses("port") != "":
		d.IO = DoorPort
	default:
		d.IO = DoorPty
	}
	if d.DropFile != "" {
		d.Charset = cmp.Or(d.Charset, "cp437")
	}
	d.Charset = cmp.Or(d.Charset, "utf-8")
	return d, found
}

// placeholder also matches a shell's ${variable}, so that it can be passed over.
var placeholder = regexp.MustCompile(`\$?\{[A-Za-z_]+\}`)

var placeholders = []string{"handle", "player", "node", "dropfile", "dropdir", "home", "minutes", "socket", "port"}

// Filled gives a door with values, by name, in place of its placeholders. What is put in is not read again.
func (d HostedDoor) Filled(values map[string]string) HostedDoor {
	fill := func(words ...string) (filled []string) {
		for _, word := range words {
			filled = append(filled, placeholder.ReplaceAllStringFunc(word, func(found string) string {
				return cmp.Or(values[strings.Trim(found, "{}")], found)
			}))
		}
		return filled
	}
	d.Command, d.Env, d.Folder, d.DropFile = fill(d.Command...), fill(d.Env...), fill(d.Folder)[0], fill(d.DropFile)[0]
	return d
}

// placeholdersIn gives the setting that holds each of a door's placeholders.
func (d HostedDoor) placeholdersIn() map[string]string {
	settings := map[string]string{}
	note := func(setting string, words ...string) {
		for _, found := range placeholder.FindAllString(strings.Join(words, " "), -1) {
			if found[0] != '$' {
				settings[strings.Trim(found, "{}")] = setting
			}
		}
	}
	note("command", d.Command...)
	note("env", d.Env...)
	note("folder", d.Folder)
	return settings
}

// uses gives a setting that holds a placeholder, or "".
func (d HostedDoor) uses(name string) string { return d.placeholdersIn()[name] }

var (
	doorID       = regexp.MustCompile(`^[a-z][a-z0-9_-]{1,29}$`)
	dropFileName = regexp.MustCompile(`^(?i:door32\.sys|door\.sys|chain\.txt|bbsdev\.drp|dorinfo(\d*|(?-i:\{node\}))\.def)$`)
	variable     = regexp.MustCompile(`^[A-Za-z_]\w*=`)
)

// lobbyWords mean something else in the lobby, or in ssh's command.
var lobbyWords = strings.Fields("bye chat continue daily exit fame help join json mail new news people quit race settings sysop table tables tell watch who")

func (s *Settings) checkDoors(offered []games.Game) error {
	for _, id := range slices.Sorted(maps.Keys(s.Doors)) {
		switch {
		case !doorID.MatchString(id):
			return wrong("a door's id is 2 to 30 lower-case letters, digits, dashes or underscores, and begins with a letter", "doors", id)
		case slices.Contains(lobbyWords, id), slices.ContainsFunc(offered, func(game games.Game) bool { return game.Info().ID == id }):
			return wrong("that word means something else in the lobby; give the door another id", "doors", id)
		}
		door, _ := s.HostedDoor(id)
		if setting, cause := door.fault(); cause != "" {
			return wrong(cause, "doors", id, setting)
		}
	}
	return nil
}

func (d HostedDoor) fault() (setting, cause string) {
	used := d.placeholdersIn()
	for _, name := range slices.Sorted(maps.Keys(used)) {
		if !slices.Contains(placeholders, name) {
			return used[name], "{" + name + "} is not one of {" + strings.Join(placeholders, "}, {") + "}"
		}
	}
	switch {
	case len(d.Command) == 0 || d.Command[0] == "":
		return "command", `a door needs a command, such as ["/usr/games/advent"]`
	case placeholder.MatchString(d.Command[0]):
		return "command", "the program's own name cannot hold a placeholder; each argument is an item of the list"
	case used["handle"] == "folder":
		return "folder", "a handle cannot name a folder; use {player} or {home}"
	case len([]rune(d.Name)) > 30:
		return "name", "the name must have 1 to 30 characters"
	case d.Rows < 24 || d.Rows > 60:
		return "rows", "a door's screen has 24 to 60 rows"
	case d.Charset == "petscii" || d.Charset == "atascii":
		return "charset", "this is what the program speaks: utf-8, cp437 or ascii. Each caller gets their own"
	case d.DropFile != "" && !dropFileName.MatchString(d.DropFile):
		return "drop_file", "write door32.sys, door.sys, dorinfo1.def, dorinfo{node}.def, chain.txt or bbsdev.drp, in the letter case that the door expects"
	case d.DropFile == "" && used["dropfile"] != "":
		return used["dropfile"], "{dropfile} needs drop_file to be set"
	case d.IO != DoorSocket && used["socket"] != "":
		return used["socket"], `{socket} needs io = "socket"`
	case (d.IO == DoorPort) != (used["port"] != ""):
		return "command", `{port} and io = "port" go together`
	case d.IO == DoorPort && strings.EqualFold(d.DropFile, "bbsdev.drp"):
		return "drop_file", "bbsdev.drp cannot tell a door to call a port; use a pty or a socket"
	case slices.ContainsFunc(d.Env, func(entry string) bool { return !variable.MatchString(entry) }):
		return "env", `write each variable as "NAME=value"`
	}
	return "", ""
}

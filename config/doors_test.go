package config

import (
	"slices"
	"strings"
	"testing"
)

func TestAMistakeInADoorIsNamedWithItsLine(t *testing.T) {
	const door = "[doors.maze]\ncommand = ['maze']\n"
	for text, want := range map[string]string{
		"[doors.maze]\nname = 'Maze'":                     "line 1: doors.maze.command: a door needs a command",
		"[doors.maze]\ncommand = 'maze -x'":               "line 2: doors.maze.command: no shell splits a command",
		"[doors.maze]\ncommand = ['maze', 5]":             "put 5 in quotes",
		"[doors.maze]\ncommand = ['maze', '{Handle}']":    "line 2: doors.maze.command: {Handle} is not one of {handle}",
		"[doors.maze]\ncommand = ['/bin/{handle}']":       "the program's own name",
		"[doors.maze]\ncommand = ['maze', '{dropfile}']":  "needs drop_file",
		"[doors.maze]\ncommand = ['{port}', '{socket}']":  "the program's own name",
		"[doors.maze]\ncommand = ['m', '{port}{socket}']": "go together",
		"[doors.league]\ncommand = ['maze']":              "another id",
		"[doors.quit]\ncommand = ['maze']":                "another id",
		"[doors.2048]\ncommand = ['maze']":                "begins with a letter",
		"[doors.'../up']\ncommand = ['maze']":             "begins with a letter",
		door + "folder = '/srv/{handle}'":                 "line 3: doors.maze.folder: a handle cannot name a folder",
		door + "drop_file = '../door.sys'":                "line 3: doors.maze.drop_file: write door32.sys",
		door + "io = 'port'":                              "go together",
		door + "charset = 'petscii'":                      "what the program speaks",
		door + "env = ['TERM']":                           "NAME=value",
		door + "rows = 500":                               "24 to 60",
	} {
		if _, err := loadText(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestADoorsDefaultsFollowFromTheRest(t *testing.T) {
	settings, err := loadText(t, "[doors.maze]\ncommand = ['maze', '-h{socket}', '${node}', '{handle}']\ndrop_file = 'DORINFO{node}.DEF'")
	if err != nil {
		t.Fatal(err)
	}
	door, _ := settings.HostedDoor("maze")
	door = door.Filled(map[string]string{"socket": "3", "node": "2", "handle": "{node}"})
	if door.Name != "maze" || door.IO != DoorSocket || door.Charset != "cp437" || *door.Nodes != 10 || door.Guests || door.DropFile != "DORINFO2.DEF" ||
		!slices.Equal(door.Command, []string{"maze", "-h3", "${node}", "{node}"}) {
		t.Errorf("got %+v", door)
	}
}

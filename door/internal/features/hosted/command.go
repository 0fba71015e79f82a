package hosted

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"porthole/config"
	"porthole/internal/accounts"
	"porthole/internal/dropfile"
	"porthole/internal/files"
	"porthole/internal/nodes"
	"porthole/internal/program"
	"porthole/internal/render"
)

const (
	searchPath = "/usr/local/bin:/usr/bin:/bin:/usr/local/games:/usr/games"
	// mostMinutes is what a door is told where there is no limit: DOS doors count seconds in 16 bits.
	mostMinutes = 546
)

var (
	lines     = map[config.DoorIO]program.Line{config.DoorPty: program.Pty, config.DoorSocket: program.Socket, config.DoorPort: program.Port}
	dropLines = map[config.DoorIO]dropfile.IO{config.DoorPty: dropfile.Stdio, config.DoorSocket: dropfile.Socket, config.DoorPort: dropfile.Serial}
)

// nameFor is what a program is told that a player is called. It can be no option, path or shell syntax, and is no other player's:
// a handle that has to be changed, or that is a board's, ends in @ and the player's number.
func nameFor(player accounts.Account, node int) string {
	if player.ID == 0 {
		return accounts.Guest + "@node" + strconv.Itoa(node)
	}
	name := []rune(strings.ReplaceAll(player.Handle, "..", "__"))
	for i, r := range name {
		plain := r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
		if !plain && (i == 0 || (r != '.' && r != '-')) {
			name[i] = '_'
		}
	}
	if string(name) == player.Name() {
		return player.Handle
	}
	// A door that cuts a long name must not cut the number off.
	return fmt.Sprintf("%.14s@%d", string(name), player.ID)
}

// launch is all that goes into starting a door for one player.
type launch struct {
	door
	settings *config.Settings
	player   accounts.Account
	node     *nodes.Node
	now      time.Time
	// deadline is when the visit must end, if it must.
	deadline time.Time
}

func (l launch) spec() program.Spec {
	return program.Spec{Command: l.command, Line: lines[l.IO], Columns: render.Wide, Rows: int(l.Rows), Locks: l.node.Locks}
}

func (l launch) minutes() int {
	if l.deadline.IsZero() {
		return mostMinutes
	}
	return int(min(max(l.deadline.Sub(l.now)/time.Minute, 1), mostMinutes))
}

// command fills in the placeholders, and writes the drop file.
func (l launch) command(port int) (c program.Command, err error) {
	values := map[string]string{
		"handle": nameFor(l.player, l.node.Number), "player": fmt.Sprint(uint64(l.player.ID)), "node": strconv.Itoa(l.node.Number),
		"dropdir": l.node.Folder, "home": l.node.Home, "minutes": strconv.Itoa(l.minutes()),
		"socket": strconv.Itoa(program.Descriptor), "port": strconv.Itoa(port),
	}
	values["dropfile"] = filepath.Join(l.node.Folder, l.Filled(values).DropFile)
	filled := l.Filled(values)
	c.Args, c.Env = filled.Command, l.environment(values["dropfile"], filled.Env)
	if c.Folder, err = filepath.Abs(cmp.Or(l.settings.Path(filled.Folder), l.node.Home)); err != nil {
		return c, err
	}
	if info, err := os.Stat(c.Folder); err != nil || !info.IsDir() {
		return c, fmt.Errorf("%s: %w", c.Folder, errNoFolder)
	}
	if c.Args[0], err = l.findProgram(); err != nil || l.DropFile == "" {
		return c, err
	}
	text, err := dropfile.Visit{
		Handle: values["handle"], BBS: l.settings.Name, Player: uint64(l.player.ID), Node: l.node.Number, Minutes: l.minutes(),
		Columns: render.Wide, Rows: int(l.Rows), IO: dropLines[l.IO], Descriptor: program.Descriptor, Charset: string(l.Charset),
		Began: l.now, Limited: !l.deadline.IsZero(),
	}.Text(filled.DropFile)
	if err != nil {
		return c, err
	}
	return c, os.WriteFile(values["dropfile"], text, files.SharedMode)
}

// environment has nothing of this process's own.
func (l launch) environment(dropFile string, added []string) []string {
	env := []string{"PATH=" + searchPath, "HOME=" + l.node.Home, "TERM=xterm", "LANG=C"}
	switch l.Charset {
	case "utf-8":
		env = append(env, "LANG=C.UTF-8")
	case "cp437":
		env = append(env, "TERM=ansi")
	}
	if strings.EqualFold(l.DropFile, "bbsdev.drp") {
		env = append(env, "BBSDEV_DRP="+dropFile)
	}
	// Of two with one name, this keeps the later.
	return (&exec.Cmd{Env: append(env, added...)}).Environ()
}

// findProgram never looks in a folder that is a player's or a node's, where another program could have been left.
func (l launch) findProgram() (string, error) {
	name := l.Command[0]
	switch {
	case strings.HasPrefix(name, "./") && l.Folder != "" && !strings.Contains(l.Folder, "{"):
		return filepath.Abs(filepath.Join(l.settings.Path(l.Folder), name))
	case strings.Contains(name, "/"):
		return filepath.Abs(l.settings.Path(name))
	}
	for _, folder := range filepath.SplitList(searchPath) {
		if path, err := exec.LookPath(filepath.Join(folder, name)); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s is not in %s: %w", name, searchPath, fs.ErrNotExist)
}

var errNoFolder = errors.New("there is no such folder")

// cure says what to do about a door that would not start.
func (d door) cure(err error) string {
	table := " under [doors." + d.id + "]"
	switch {
	case errors.Is(err, errNoFolder):
		return "make it, or correct folder" + table
	case errors.Is(err, fs.ErrNotExist) && strings.Contains(d.Command[0], " "):
		return "make each argument an item of its own, in command" + table
	case errors.Is(err, fs.ErrNotExist):
		return "install the program and any interpreter that it names, or correct command" + table
	case errors.Is(err, fs.ErrPermission):
		return "let this user run the program (chmod +x) and enter its folder"
	}
	return "try command" + table + " by hand, as this user; a script needs a #! line, and a DOS program needs DOSBox"
}

// Package nodes keeps the hosted doors' folders, and shares their nodes out among all the processes on a data folder.
//
//	doors/ID/home/PLAYER   a player's own, which lasts
//	doors/ID/nodeN         a visit's drop file
//	doors/ID/run           locks, and the screens of those who are watched
package nodes

import (
	"cmp"
	"errors"
	"os"
	"path"
	"path/filepath"
	"strconv"

	"porthole/internal/accounts"
	"porthole/internal/files"
)

// Why a node cannot be had.
var (
	ErrFull    = errors.New("every node is in use")
	ErrPlaying = errors.New("the player has a copy running")
)

const doorsFolder = "doors"

// Door is the folder of one hosted door.
type Door string

// Of gives a door's folder, which need not be there yet.
func Of(dataDir, id string) Door { return Door(filepath.Join(dataDir, doorsFolder, id)) }

func (d Door) path(parts ...string) string { return filepath.Join(string(d), filepath.Join(parts...)) }

func number(player accounts.PlayerID) string { return strconv.FormatUint(uint64(player), 10) }

// Node is one visit's hold on a door.
type Node struct {
	Number int
	// Folder is emptied for each visit. Home is the player's, or for a guest, within Folder.
	Folder, Home string
	// Locks hold the node for as long as any process has them open.
	Locks []*os.File
}

// Take gives a player the lowest free node of so many, where 0 is no limit. Guests are player 0, and may have several.
func (d Door) Take(player accounts.PlayerID, most int) (_ *Node, err error) {
	for _, folder := range []string{filepath.Dir(string(d)), string(d), d.path("run"), d.path("home")} {
		if err := files.MakeSubfolder(folder); err != nil {
			return nil, err
		}
	}
	n := &Node{}
	defer func() {
		if err != nil {
			n.unlock()
		}
	}()
	if player != 0 {
		if free, err := n.lock(d.path("run", "player"+number(player)+".lock")); err != nil || !free {
			return nil, cmp.Or(err, ErrPlaying)
		}
	}
	for free := false; !free; {
		if n.Number++; most > 0 && n.Number > most {
			return nil, ErrFull
		}
		if free, err = n.lock(d.path("run", "node"+strconv.Itoa(n.Number)+".lock")); err != nil {
			return nil, err
		}
	}
	n.Folder, n.Home = d.path("node"+strconv.Itoa(n.Number)), d.path("home", number(player))
	if player == 0 {
		n.Home = filepath.Join(n.Folder, "home")
	}
	return n, errors.Join(os.RemoveAll(n.Folder), files.MakeSubfolder(n.Folder), files.MakeSubfolder(n.Home))
}

func (n *Node) lock(path string) (free bool, err error) {
	if err := files.Touch(path); err != nil {
		return false, err
	}
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	if free, err = tryLock(file); !free {
		return false, errors.Join(err, file.Close())
	}
	n.Locks = append(n.Locks, file)
	return true, nil
}

func (n *Node) unlock() {
	for _, lock := range n.Locks {
		_ = lock.Close()
	}
}

// Release gives the node up, once its program has ended.
func (n *Node) Release() {
	_ = os.RemoveAll(n.Folder)
	n.unlock()
}

// RemoveHomes removes, at every door, the folders of the players who are gone.
func RemoveHomes(dataDir string, gone func(accounts.PlayerID) bool) (err error) {
	for _, home := range files.In(dataDir, doorsFolder+"/*/home/*") {
		if player, notOurs := strconv.ParseUint(path.Base(home), 10, 64); notOurs == nil && gone(accounts.PlayerID(player)) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dataDir, filepath.FromSlash(home))))
		}
	}
	return err
}

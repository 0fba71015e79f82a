// Package calendar gives a data folder one time zone, and so one day, whatever the zone of each process that opens it.
package calendar

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"porthole/config"
	"porthole/internal/files"
	"porthole/internal/records"
	"porthole/storage"
)

const bucket storage.Bucket = "calendar" // zoneKey: choice

var zoneKey = []byte("zone")

// Changed is the event of a folder's taking another zone. Its text is for [Load].
const Changed = "zone"

// Kinds are the records of the calendar.
func Kinds() []storage.Kind {
	return []storage.Kind{{Bucket: bucket, Since: 2, Check: records.Readable[choice](bucket)}}
}

// choice is a zone, and the settings file that named it, if one did.
type choice struct {
	Zone string `json:"zone"`
	File string `json:"file,omitempty"`
}

// Say is how much say a process has in the folder's zone.
type Say int

// A Follower has none. A Visitor can give a folder its first zone, or the one that the settings
// name. A Server's own zone counts too, but not against one that another settings file named.
const (
	Follower Say = iota
	Visitor
	Server
)

// Agree gives the folder's zone, having changed it first if this process has the say.
func Agree(store *storage.Store, settings *config.Settings, say Say) (*time.Location, error) {
	own := settings.TimeZone.Location
	file, _ := filepath.Abs(settings.File)
	ours := choice{own.String(), file}
	if own == time.Local {
		ours = choice{Zone: localName()}
	}
	var zone *time.Location
	change := func(tx *storage.Tx) bool {
		stored, err := records.Get[choice](tx, bucket, zoneKey)
		if zone, _ = Load(stored.Zone); err != nil || zone == nil {
			zone = own
			return say != Follower
		}
		named, free := ours.File != "", stored.File == "" || stored.File == file
		return stored != ours && ((say == Server && (named || free)) || (say == Visitor && named && free))
	}
	// A look first, so that a door's start seldom waits for the disk.
	wanted, err := storage.Read(store, func(tx *storage.Tx) (bool, error) { return change(tx), nil })
	if _, unknown := Load(ours.Zone); err != nil || !wanted || unknown != nil {
		return zone, err
	}
	err = store.Update(func(tx *storage.Tx) error {
		if change(tx) {
			zone = own
			records.Put(tx, bucket, zoneKey, ours)
			tx.Post(storage.Event{Kind: Changed, Text: ours.Zone})
		}
		return nil
	})
	return zone, err
}

// machineZone is the file that holds the zone of a Unix process with no TZ.
const machineZone = "/etc/localtime"

// localName names this process's zone in a way that means the same to one with another TZ.
func localName() string {
	if name := time.Local.String(); name != "Local" {
		return name
	}
	link, _ := os.Readlink(machineZone)
	if _, name, found := strings.Cut(link, "zoneinfo/"); found {
		return name
	}
	return "Local"
}

// Load finds a zone by the name that a folder keeps.
func Load(name string) (*time.Location, error) {
	const largest = 256 << 10
	if name == "Local" && time.Local.String() != name {
		name = machineZone
	}
	if !strings.HasPrefix(name, "/") {
		return time.LoadLocation(name)
	}
	data, err := files.Read(name, largest)
	if err != nil {
		return nil, err
	}
	return time.LoadLocationFromTZData(name, data)
}

// Tomorrow gives the first moment of the next date. It is looked for, as some zones' clocks skip midnight or strike it twice.
func Tomorrow(now time.Time) time.Time {
	const finestOffset = 15 * time.Minute
	next := now.Truncate(finestOffset)
	for next.Day() == now.Day() {
		next = next.Add(finestOffset)
	}
	return next
}

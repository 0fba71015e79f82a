package calendar

import (
	"testing"
	"time"

	"porthole/config"
	"porthole/storage"
)

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	zone, err := Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return zone
}

func TestTheDayEndsWhenTheDateChanges(t *testing.T) {
	for _, tt := range []struct {
		zone, now string
		left      time.Duration
	}{
		{"Asia/Kathmandu", "2026-05-01 23:50", 10 * time.Minute},
		{"Europe/London", "2026-03-29 00:00", 23 * time.Hour},
		{"America/Santiago", "2024-09-07 23:30", 30 * time.Minute}, // midnight is skipped
		{"America/Santiago", "2024-04-06 22:00", 3 * time.Hour},    // the last hour comes twice
		{"Asia/Amman", "2021-10-28 23:30", 30 * time.Minute},       // midnight comes twice
	} {
		now, err := time.ParseInLocation("2006-01-02 15:04", tt.now, zone(t, tt.zone))
		if left := Tomorrow(now).Sub(now); err != nil || left != tt.left {
			t.Errorf("%s in %s: %v left, want %v (%v)", tt.now, tt.zone, left, tt.left, err)
		}
	}
}

func TestWhoHasTheSayInAFoldersZone(t *testing.T) {
	store, err := storage.Open(t.TempDir(), storage.Schema{Kinds: Kinds(), Migrations: make([]func(*storage.Tx) error, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	const tokyo, lima, oslo = "Asia/Tokyo", "America/Lima", "Europe/Oslo"
	local := zone(t, localName()).String()
	for _, tt := range []struct {
		what       string
		say        Say
		file, zone string
		want       string
	}{
		{"a command follows its settings in a folder with none", Follower, "a", oslo, oslo},
		{"the first door's counts", Visitor, "a", tokyo, tokyo},
		{"a door with no setting follows", Visitor, "a", "", tokyo},
		{"so does one with another file", Visitor, "b", lima, tokyo},
		{"and a server with no setting and another file", Server, "b", "", tokyo},
		{"and a command", Follower, "a", lima, tokyo},
		{"an edited setting counts", Visitor, "a", lima, lima},
		{"a server's setting overrules it", Server, "b", oslo, oslo},
		{"a server whose setting is removed goes back to its own zone", Server, "b", "", local},
		{"which a door then follows", Follower, "a", tokyo, local},
	} {
		settings := config.Default()
		if settings.File = tt.file; tt.zone != "" {
			settings.TimeZone.Location = zone(t, tt.zone)
		}
		got, err := Agree(store, &settings, tt.say)
		if got == time.Local {
			got = zone(t, localName())
		}
		if err != nil || got.String() != tt.want {
			t.Errorf("%s: got %v (%v), want %s", tt.what, got, err, tt.want)
		}
	}
}

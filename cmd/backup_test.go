//go:build unix

package cmd

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"go.etcd.io/bbolt"

	"porthole/internal/calltest"
	"porthole/internal/saves"
	"porthole/storage"
)

func bytesOf(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func overwrite(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

// backedUp gives a data folder in which ada has a score, and a backup of it.
func backedUp(t *testing.T) (data, backup string) {
	t.Helper()
	data, backup = t.TempDir(), filepath.Join(t.TempDir(), "backup.tar.gz")
	succeed(t, data, idleYear, "play", "business", "--as", "ada")
	succeed(t, data, "", "backup", backup)
	return data, backup
}

func TestABackupOfALiveServerBringsEverythingBack(t *testing.T) {
	t.Parallel()
	data, backup := backedUp(t)
	writeSettings(t, data, `name = "Tidewater"`)
	server := startServer(t, data)
	caller := calltest.Telnet(t, server.address["telnet"]).Register("bob")
	caller.Type("business", "o")
	caller.Expect("February")
	printed(t, succeed(t, data, "", "backup", backup), "2 accounts, 2 saves and 1 score")
	if info, err := os.Stat(backup); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the backup is %v, %v; want it private", info, err)
	}
	refused(t, data, "", failed, "is in use", "restore", backup)
	caller.Type("o")
	caller.Expect("March")
	server.stop(syscall.SIGTERM)

	moved := filepath.Join(t.TempDir(), "new", "home")
	succeed(t, moved, "", "restore", backup)
	for _, name := range []string{"porthole.toml", "ssh_host_ed25519_key", "ssh_host_ecdsa_key", "ssh_host_rsa_key"} {
		if !bytes.Equal(bytesOf(t, data, name), bytesOf(t, moved, name)) {
			t.Errorf("%s differs", name)
		}
	}
	var secrets []string
	for _, folder := range []string{data, moved} {
		inStore(t, folder, func(tx *storage.Tx) error { secrets = append(secrets, string(tx.Secret())); return nil })
	}
	if secrets[0] != secrets[1] {
		t.Error("the secret differs")
	}
	caller = calltest.Telnet(t, startServer(t, moved).address["telnet"]).LogIn("bob")
	caller.Type("business")
	caller.Expect("February, 2 of 12")
}

func TestADamagedOrNewerDataFileIsRefusedByNameAndKept(t *testing.T) {
	t.Parallel()
	data, backup := backedUp(t)
	file := filepath.Join(data, "porthole.db")
	whole, good := bytesOf(t, file), bytesOf(t, backup)
	db, err := bbolt.Open(file, 0o600, nil)
	if err == nil {
		err = errors.Join(db.Update(func(tx *bbolt.Tx) error { return tx.Bucket([]byte("meta")).Put([]byte("format"), []byte("99")) }), db.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	metaPages := 2 * os.Getpagesize()
	for _, tt := range []struct {
		bytes []byte
		words string
	}{
		{bytesOf(t, file), " is in format 99, from a newer Porthole"},
		{nil, " is damaged"},
		{[]byte(strings.Repeat("not a database\n", 3000)), " is damaged"},
		{whole[:metaPages+100], " is damaged"},
		{slices.Concat(whole[:metaPages], bytes.Repeat([]byte{0xff}, len(whole)-metaPages)), " is damaged"},
	} {
		overwrite(t, file, tt.bytes)
		for _, command := range [][]string{{"serve", "--ssh", "off", "--telnet", "0"}, {"play", "mines", "--as", "ada"}, {"check"}, {"backup", backup}, {"user", "add", "bob"}} {
			refused(t, data, "", failed, file+tt.words, command...)
		}
		if !bytes.Equal(bytesOf(t, file), tt.bytes) || !bytes.Equal(bytesOf(t, backup), good) {
			t.Fatalf("a file that%s was written to, or backed up", tt.words)
		}
		_, kept, _ := strings.Cut(succeed(t, data, "", "restore", backup), "What was there is in ")
		if kept, _, _ = strings.Cut(kept, ". Delete"); !bytes.Equal(bytesOf(t, kept, "porthole.db"), tt.bytes) {
			t.Errorf("the restore did not keep a file that%s", tt.words)
		}
		printed(t, succeed(t, data, "", "scores"), "ada")
	}
	_ = os.Remove(file)
	writeSettings(t, data, "= not settings")
	printed(t, succeed(t, data, "", "restore", backup), "1 score")
}

func archiveOf(name string, contents []byte) []byte {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	archive := tar.NewWriter(zipped)
	_ = archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(contents))})
	_, _ = archive.Write(contents)
	_, _ = archive.Close(), zipped.Close()
	return out.Bytes()
}

func TestABadBackupChangesNothing(t *testing.T) {
	t.Parallel()
	data, backup := backedUp(t)
	before, good := bytesOf(t, data, "porthole.db"), bytesOf(t, backup)
	wrongSum := slices.Clone(good)
	wrongSum[len(good)-6]++
	for _, bad := range [][]byte{
		nil, before, good[:len(good)/2], wrongSum,
		archiveOf("../porthole.db", before), archiveOf("porthole.toml", nil), archiveOf("porthole.db", before[:3*os.Getpagesize()]),
	} {
		overwrite(t, backup, bad)
		refused(t, data, "", failed, backup+" is damaged", "restore", backup)
		refused(t, data, "", failed, backup+" is damaged", "check", backup)
	}
	refused(t, data, "", failed, "is not a backup", "backup", filepath.Join(data, "porthole.db"))
	refused(t, data, "", failed, "is not a backup", "backup", data)
	refused(t, data, "", failed, "choose a folder", "backup", filepath.Join(data, "no", "such"))
	if !bytes.Equal(bytesOf(t, data, "porthole.db"), before) {
		t.Error("the data file has changed")
	}
}

func TestAMistypedFolderIsNotMade(t *testing.T) {
	t.Parallel()
	typo := filepath.Join(t.TempDir(), "prothole")
	for _, command := range [][]string{{"check"}, {"backup", typo + ".tar.gz"}, {"notice", "hello"}, {"user", "ban", "ada"}} {
		refused(t, typo, "", failed, "no Porthole data in "+typo, command...)
	}
	refused(t, typo, "", 0, "no Porthole data in "+typo, "who")
	refused(t, typo, "", failed, "read the backup", "restore", typo+".tar.gz")
	if left, _ := filepath.Glob(typo + "*"); left != nil {
		t.Errorf("%q was made", left)
	}
}

func TestARestoreByRootLeavesTheFolderItsOwners(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("only root can give a folder away")
	}
	const owner, group = 4001, 4002
	data, backup := backedUp(t)
	overwrite(t, filepath.Join(data, "ssh_host_rsa_key"), []byte("a key"))
	succeed(t, data, "", "backup", backup)
	home := t.TempDir()
	if err := os.Chown(home, owner, group); err != nil {
		t.Fatal(err)
	}
	succeed(t, home, "", "restore", backup)
	succeed(t, home, "", "restore", backup)
	modes := map[string]fs.FileMode{"porthole.db": 0o660, "ssh_host_rsa_key": 0o600}
	err := filepath.Walk(home, func(path string, info fs.FileInfo, err error) error {
		if err != nil {
			return err
		}
		if ids, mode := info.Sys().(*syscall.Stat_t), modes[info.Name()]; ids.Uid != owner || ids.Gid != group || (mode != 0 && info.Mode() != mode) {
			t.Errorf("%s belongs to %d:%d, with mode %v", path, ids.Uid, ids.Gid, info.Mode())
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestCheckNamesABadSaveAndExportsItOnceReserve(t *testing.T) {
	t.Parallel()
	data, backup := backedUp(t)
	inStore(t, data, func(tx *storage.Tx) error {
		return saves.Put(tx, 1, "mines", &saves.Save{Deal: saves.Deal{Game: "mines"}, Format: 1, Snapshot: []byte(`"nonsense"`)})
	})
	if got := porthole(t, data, "", "check"); got.status != failed || !strings.Contains(got.out, "ada's save of mines does not load") {
		t.Errorf("got %+v, want the save named", got)
	}
	refused(t, data, "", 0, "has 1 problem", "backup", backup)
	succeed(t, data, "", "play", "mines", "--as", "ada")
	export := filepath.Join(t.TempDir(), "damaged")
	printed(t, succeed(t, data, "", "check", "--export", export), "ada's save of mines", "All is well")
	printed(t, string(bytesOf(t, export, "1-ada-mines.jsonl")), `"nonsense"`)
}

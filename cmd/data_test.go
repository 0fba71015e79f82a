//go:build unix

package cmd

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"porthole/internal/calltest"
	"porthole/internal/saves"
	"porthole/storage"
)

func TestRecoverPutsBackWhatLoadsAndSaysWhyNotTheRest(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	succeed(t, data, "mines\n0\nquit\nleague\nborrow 123\nquit\n", "play", "--as", "ada")
	inStore(t, data, func(tx *storage.Tx) error {
		err := saves.Put(tx, 1, "business", &saves.Save{Deal: saves.Deal{Game: "business"}, Format: 1, Snapshot: []byte(`"nonsense"`)})
		for _, slot := range []string{"mines", "league", "business"} {
			saves.KeepDamaged(tx, 1, slot, "a bad release", time.Now())
			saves.Delete(tx, 1, slot)
		}
		return err
	})
	succeed(t, data, "league\nborrow 7\nquit\n", "play", "--as", "ada")
	printed(t, succeed(t, data, "", "check"), "porthole recover")
	got := porthole(t, data, "", "recover")
	printed(t, got.out+got.errors, "Put back ada's save of mines.", "business: it still does not load", "has had 1 move. --replace", "2 saves were not put back")
	printed(t, succeed(t, data, "", "recover", "ADA", "league", "--replace"), "Put back ada's save of league.")
	printed(t, succeed(t, data, "news\n\nleague\n", "play", "--as", "ada"), "The sysop has put your saved game of", "$123")
	printed(t, succeed(t, data, "", "check"), "All is well")
}

func TestProcessesInDifferentZonesHaveOneDay(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	// These are 25 hours apart, so their dates always differ.
	inZone := func(zone string, command *exec.Cmd) *exec.Cmd {
		command.Env = append(os.Environ(), "TZ="+zone)
		return command
	}
	const east, west = "Pacific/Kiritimati", "Pacific/Pago_Pago"
	today := func() string { return time.Now().In(sure(time.LoadLocation(east))(t)).Format(time.DateOnly) }
	door := onPipes(t, inZone(west, doorCommandLine(data, door32(t, "Inkwell"))))
	door.Expect(calltest.Lobby)
	awaitServer(t, inZone(east, serveCommandLine(data, "--ssh", "off")))
	// Events come in order, so the door has the server's zone once it has this.
	succeed(t, data, "", "notice", "The server is up.")
	door.Expect("The server is up.")

	before := today()
	door.Send("d\rbusiness\rp\r" + idleYear)
	door.Expect("to paste to friends")
	runToEnd(t, inZone(west, exec.Command(binary, "play", "--as", "ada", "--data", data)), "d\nbusiness\np\n"+idleYear)
	if boards := succeed(t, data, "", "fame", "boards"); before == today() && (strings.Count(boards, "/day/") != 1 || !strings.Contains(boards, before)) {
		t.Errorf("want one daily board, of %s:\n%s", before, boards)
	}
	replay := runToEnd(t, inZone("Etc/GMT-14", exec.Command(binary, "replay", "1", "--verify", "--data", data)), "")
	if before == today() {
		printed(t, replay.errors, "once that day is over")
	}
}

func TestAnInterruptedCommandLeavesNoCopyOfTheData(t *testing.T) {
	t.Parallel()
	data, backup := backedUp(t)
	good := bytesOf(t, backup)
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT} {
		for _, args := range [][]string{{"restore", "/dev/stdin"}, {"check", "/dev/stdin"}, {"backup", backup}} {
			temporary := t.TempDir()
			command := exec.Command(binary, append(args, "--data", data)...)
			command.Env = append(os.Environ(), "TMPDIR="+temporary)
			// Half a backup holds the first two up. Nothing holds up the third, which may finish first.
			sure(sure(command.StdinPipe())(t).Write(good[:len(good)/2]))(t)
			if err := command.Start(); err != nil {
				t.Fatal(err)
			}
			ended := make(chan bool, 1)
			go func() { ended <- command.Wait() == nil }()
			for len(sure(os.ReadDir(temporary))(t)) == 0 && len(ended) == 0 {
				time.Sleep(100 * time.Microsecond)
			}
			_ = command.Process.Signal(signal)
			<-ended
			if left, beside := sure(os.ReadDir(temporary))(t), sure(os.ReadDir(filepath.Dir(backup)))(t); len(left) > 0 || len(beside) != 1 {
				t.Errorf("%v during %s leaves %v, and %v", signal, args[0], left, beside)
			}
		}
	}
	succeed(t, data, "", "check", backup)
}

func TestABackupThatWouldFillTheDiskIsRefusedUnread(t *testing.T) {
	t.Parallel()
	for name, size := range map[string]int64{"porthole.toml": 1 << 20, "ssh_host_rsa_key": 1 << 30, "porthole.db": 1 << 40} {
		file := sure(os.Create(filepath.Join(t.TempDir(), "vast.tar.gz")))(t)
		zipped := gzip.NewWriter(file)
		if err := errors.Join(tar.NewWriter(zipped).WriteHeader(&tar.Header{Name: name, Size: size}), zipped.Close(), file.Close()); err != nil {
			t.Fatal(err)
		}
		refused(t, t.TempDir(), "", failed, name+" is beyond the limit", "restore", file.Name())
	}
}

func TestAPipeInPlaceOfAFileHoldsNothingUp(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"porthole.toml": "not an ordinary file", "porthole.db": "is damaged",
		"scores.txt": "", "calls/other.json": "", "calls/other.lock": "",
		"db.lock": "delete it", "gate.lock": "delete it", "alive.lock": "delete it", "changes": "delete it", "stamp": "delete it",
	} {
		data := t.TempDir()
		writeSettings(t, data, "[bulletins]\ntext = 'scores.txt'\n")
		sure(0, os.Mkdir(filepath.Join(data, "calls"), 0o700))(t)
		overwrite(t, filepath.Join(data, "calls", "other.json"), nil)
		held := flock.New(filepath.Join(data, "calls", "other.lock"))
		sure(held.TryLock())(t)
		_ = os.Remove(filepath.Join(data, name))
		sure(0, syscall.Mkfifo(filepath.Join(data, name), 0o600))(t)
		// One that waited would be killed, and have no status.
		if got := porthole(t, data, "who\n", "play", "--as", "ada"); got.status < 0 || !strings.Contains(got.errors, want) {
			t.Errorf("%s: status %d: %s", name, got.status, got.errors)
		}
		_ = held.Close()
	}
}

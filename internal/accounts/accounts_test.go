package accounts

import (
	"errors"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"porthole/config"
	"porthole/storage"
)

var (
	cheap = Cost{MemoryKiB: 8, Passes: 1}
	// These are documentation addresses, used only as keys: nothing connects to them.
	owner, stranger = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")
)

const someKey = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g"

func newRegistry(t *testing.T, adjust func(*config.Settings)) *Registry {
	t.Helper()
	store, err := storage.Open(t.TempDir(), storage.Schema{Kinds: Kinds(config.Keep{}, nil)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	settings := config.Default()
	adjust(&settings)
	return NewRegistry(store, func() *config.Settings { return &settings })
}

func withPassword(t *testing.T, password string) Account {
	t.Helper()
	hash, err := HashPassword(password, cheap)
	if err != nil {
		t.Fatal(err)
	}
	return Account{ID: 1, Password: hash}
}

func TestHandles(t *testing.T) {
	for handle, allowed := range map[string]bool{
		"ab": true, "Ada.Lovelace_1815-52": true,
		"a": false, strings.Repeat("a", 21): false, "two words": false, "café": false, "ada@bbs": false, "ada\n": false, "\x1b[2J": false,
		"Root": false, "SYSOP": false, "guest": false,
	} {
		if err := CheckHandle(handle); (err == nil) != allowed {
			t.Errorf("%q: got %v, want allowed: %t", handle, err, allowed)
		}
	}
}

func TestAPasswordMatchesOnlyItself(t *testing.T) {
	hash := withPassword(t, "café noir").Password
	for password, want := range map[string]bool{"café noir": true, "cafe\u0301 noir": true, "Café noir": false, "café noir ": false, "": false} {
		if passwordMatches(hash, password) != want {
			t.Errorf("%q matches: %t", password, !want)
		}
	}
	for _, broken := range []string{"", "$$$$$", strings.Replace(hash, "m=8", "m=4000000000", 1), strings.Replace(hash, "t=1", "t=0", 1), hash[:strings.LastIndex(hash, "$")+1]} {
		if passwordMatches(broken, "café noir") {
			t.Errorf("the broken hash %q matches", broken)
		}
	}
	if other := withPassword(t, "café noir").Password; other == hash || !strings.HasPrefix(hash, "$argon2id$v=19$") {
		t.Errorf("two hashes of one password: %s and %s", hash, other)
	}
}

func TestGuessesFromOneAddressAreLimitedEvenAllAtOnce(t *testing.T) {
	r, ada := newRegistry(t, func(s *config.Settings) { s.Limits.FailedPasswordsPerAddress = 3 }), withPassword(t, "right one")
	heard := make(chan error, 20)
	var guessing sync.WaitGroup
	for range cap(heard) {
		guessing.Go(func() {
			if err := r.CheckPassword(ada, Password{Text: "wrong one"}, netip.IPv6Loopback()); errors.Is(err, ErrWrongPassword) {
				heard <- err
			}
		})
	}
	if guessing.Wait(); len(heard) != 3 {
		t.Errorf("%d guesses were tried, want 3", len(heard))
	}
	if err := r.CheckPassword(ada, Password{Text: "right one"}, netip.IPv6Loopback()); !errors.Is(err, ErrTooManyTries) {
		t.Errorf("the right password from that address: %v", err)
	}
}

func TestACrowdWithRightPasswordsIsNoGuesser(t *testing.T) {
	r := newRegistry(t, func(s *config.Settings) { s.Limits.FailedPasswordsPerAddress = 3 })
	hash, _ := HashPassword("right one", Cost{MemoryKiB: 1024, Passes: 1})
	var arriving sync.WaitGroup
	for player := range PlayerID(50) {
		arriving.Go(func() {
			if err := r.CheckPassword(Account{ID: player, Password: hash}, Password{Text: "right one"}, netip.IPv6Loopback()); err != nil {
				t.Error(err)
			}
		})
	}
	arriving.Wait()
}

func TestAStrangerCannotLockTheOwnerOut(t *testing.T) {
	r, ada := newRegistry(t, func(s *config.Settings) { s.Limits.FailedPasswordsPerAccount = 2 }), withPassword(t, "right one")
	for i, want := range []error{ErrWrongPassword, ErrWrongPassword, ErrTooManyTries, ErrTooManyTries} {
		if err := r.CheckPassword(ada, Password{Text: "wrong one"}, stranger); !errors.Is(err, want) {
			t.Errorf("guess %d: got %v, want %v", i+1, err, want)
		}
	}
	for range 30 {
		if err := r.CheckPassword(ada, Password{Text: "right one"}, owner); err != nil {
			t.Fatalf("the owner: %v", err)
		}
	}
}

func TestCountsAreForgottenAfterTheirWindow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		counts := Tally[string]{Window: time.Minute}
		counts.Add("old", 5)
		time.Sleep(time.Minute)
		if got := counts.Add("new", 1); got != 1 || len(counts.counts) != 1 {
			t.Errorf("the counts are %v", counts.counts)
		}
	})
}

func TestOneIPv6NetworkIsOneAddress(t *testing.T) {
	of := func(address string) netip.Prefix { return Neighbourhood(netip.MustParseAddr(address)) }
	if of("2001:db8::1") != of("2001:db8::ffff:2") || of("2001:db8::1") == of("2001:db8:0:1::1") || of("::ffff:192.0.2.1") != of("192.0.2.1") || of("192.0.2.1") == of("192.0.2.2") {
		t.Error("addresses are grouped wrongly")
	}
}

func TestRegistrationsAreLimitedOnLoopbackToo(t *testing.T) {
	r := newRegistry(t, func(s *config.Settings) { s.Limits.RegistrationsPerAddress = 2 })
	for _, tt := range [][2]string{{"ada", ""}, {"ADA", "taken"}, {"root", "reserved"}, {"bob", ""}, {"eve", "Too many"}} {
		_, err := r.Register(Application{Handle: tt[0], Key: someKey, From: netip.IPv6Loopback()})
		if (err == nil) != (tt[1] == "") || (err != nil && !strings.Contains(err.Error(), tt[1])) {
			t.Errorf("%s: got %v, want %q", tt[0], err, tt[1])
		}
	}
}

func TestAnInviteWorksOnceAndIsNotSpentByAFailure(t *testing.T) {
	r := newRegistry(t, func(s *config.Settings) { s.Registration = config.Invite })
	var code string
	if err := r.store.Update(func(tx *storage.Tx) error {
		code = NewInvite(tx, time.Now())
		return Add(tx, &Account{Handle: "taken"})
	}); err != nil {
		t.Fatal(err)
	}
	for _, tt := range []struct {
		handle, code string
		works        bool
	}{{"ada", "", false}, {"taken", code, false}, {"ada", strings.ToLower(strings.ReplaceAll(code, "-", " ")), true}, {"bob", code, false}} {
		if _, err := r.Register(Application{Handle: tt.handle, Key: someKey, Invite: tt.code}); (err == nil) != tt.works {
			t.Errorf("%s with %q: %v", tt.handle, tt.code, err)
		}
	}
}

func TestAddingAKey(t *testing.T) {
	var account Account
	for _, tt := range [][2]string{{someKey + " ada@laptop", ""}, {someKey, "already"}, {"-----BEGIN OPENSSH PRIVATE KEY-----", "private key"}, {"ssh-ed25519 AAAA", "not a public key"}} {
		if err := AddKey(&account, tt[0]); (err == nil) != (tt[1] == "") || (err != nil && !strings.Contains(err.Error(), tt[1])) {
			t.Errorf("%q: got %v, want %q", tt[0], err, tt[1])
		}
	}
	if len(account.Keys) != 1 || account.Keys[0] != someKey {
		t.Errorf("the keys are %q", account.Keys)
	}
}

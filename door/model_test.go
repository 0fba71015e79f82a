//go:build unix

package door_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/saves"
	"porthole/internal/schema"
	"porthole/storage"
)

var modelSeeds = flag.Int("seeds", 3, "how many stories the model of accounts tells")

// Callers come by every way with credentials old and new, while the sysop, from a store of their own as
// another process has, changes what they could prove. A plain model says who may act, and the data says who did.
func TestNoCallActsOnAnAccountThatItCouldNotProveNow(t *testing.T) {
	t.Parallel()
	for seed := range uint64(*modelSeeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			m := &model{t: t, dice: rand.New(rand.NewPCG(seed, 15)), data: t.TempDir(), players: map[accounts.PlayerID]player{}, met: map[string]int{}}
			defer func() {
				if t.Log(m.met); t.Failed() {
					t.Log(strings.Join(m.story, "\n"))
				}
			}()
			m.open()
			for range 150 {
				m.step()
			}
		})
	}
}

// player is all that the model knows of an account.
type player struct {
	id accounts.PlayerID
	// name is a handle, or a board's alias. board is the way by which that board calls.
	name, board string
	password    string
	keys        [3]bool
	banned      bool
	// era is drawn anew whenever the account's logins must end.
	era int
}

type model struct {
	*exchange
	t     *testing.T
	dice  *rand.Rand
	data  string
	sysop *storage.Store

	players, backedUp  map[accounts.PlayerID]player
	last, lastBackedUp accounts.PlayerID
	drawn              int
	passwords          []string
	calls              []*modelCall
	tickets            []ticket

	story []string
	met   map[string]int
}

func pick[T any](m *model, from ...T) T { return from[m.dice.IntN(len(from))] }

func (m *model) next() int {
	m.drawn++
	return m.drawn
}

func (m *model) tell(format string, args ...any) {
	m.story = append(m.story, strings.ToValidUTF8(fmt.Sprintf(format, args...), "?"))
}

func (m *model) named(name, board string) player {
	for _, p := range m.players {
		if p.name == name && p.board == board {
			return p
		}
	}
	return player{}
}

// holds reports whether what was proved of a player then is good now.
func (m *model) holds(proved player) bool {
	now := m.players[proved.id]
	return proved.id != 0 && now.era == proved.era && !now.banned
}

var handles = []string{"ada", "bob", "eve"}

func (m *model) step() {
	switch roll := m.dice.IntN(100); {
	case roll < 8 || m.named("ada", "").id+m.named("bob", "").id == 0:
		m.add(pick(m, handles...))
	case roll < 50 || len(m.calls) == 0:
		if c := m.begin(); c != nil && m.dice.IntN(4) > 0 {
			m.act(c)
		}
	case roll < 68:
		m.act(pick(m, m.calls...))
	case roll < 94:
		changed := m.change()
		// At once, before the server can have heard.
		for _, c := range slices.Clone(m.calls) {
			if c.proved.id == changed && m.dice.IntN(4) > 0 {
				m.act(c)
			}
		}
	case roll < 96:
		m.backUp()
	default:
		m.restart(m.backedUp != nil && m.dice.IntN(2) == 0)
	}
}

// verify does something as a caller, and checks that it changed the one account that it may, if any, and no other.
func (m *model) verify(what string, may accounts.PlayerID, do func() (gotIn bool)) {
	m.tell("%s, as player %d", what, may)
	before := m.stored()
	gotIn := do()
	for id, after := range m.stored() {
		if id != may && after != before[id] {
			m.t.Fatalf("%s changed player %d:\n%s\n%s", what, id, before[id], after)
		}
	}
	if gotIn != (may != 0) {
		m.t.Fatalf("%s got in: %t", what, gotIn)
	}
}

// stored gives each account's credentials and games.
func (m *model) stored() map[accounts.PlayerID]string {
	return must(storage.Read(m.sysop, func(tx *storage.Tx) (map[accounts.PlayerID]string, error) {
		all := map[accounts.PlayerID]string{}
		for id := accounts.PlayerID(1); id <= m.last+1; id++ {
			account, _ := accounts.Get(tx, id)
			all[id] = fmt.Sprintf("%q %q %d %d", account.Password, account.Keys, saves.Revision(tx, id, "toy"), saves.Revision(tx, id, "toy/bots"))
		}
		return all, nil
	}))(m.t)
}

func (m *model) update(change func(*storage.Tx) error) {
	if err := m.sysop.Update(change); err != nil {
		m.t.Fatal(err)
	}
}

func (m *model) newPassword() string {
	m.passwords = append(m.passwords, fmt.Sprint("password ", m.next()))
	return m.passwords[len(m.passwords)-1]
}

func keyTexts(held [3]bool) (keys []string) {
	for number, has := range held {
		if has {
			keys = append(keys, accounts.KeyText(testKey(number).PublicKey()))
		}
	}
	return keys
}

func (m *model) add(handle string) {
	if m.named(handle, "").id != 0 {
		return
	}
	m.last++
	p := player{id: m.last, name: handle, password: m.newPassword(), keys: [3]bool{true, m.dice.IntN(2) == 0}, era: m.next()}
	m.players[p.id] = p
	m.tell("add %+v", p)
	m.update(func(tx *storage.Tx) error {
		return accounts.Add(tx, &accounts.Account{Handle: handle, Password: quickHash(m.t, p.password), Keys: keyTexts(p.keys), Created: time.Now()})
	})
}

// change does one thing as the sysop, most often to someone who is on.
func (m *model) change() accounts.PlayerID {
	p, found := m.players[pick(m, m.calls...).proved.id]
	if !found || m.dice.IntN(4) == 0 {
		p = m.players[pick(m, slices.Sorted(maps.Keys(m.players))...)]
	}
	what, ends := pick(m, "passwd", "passwd", "key", "key", "kick", "ban", "rename", "delete"), true
	if p.banned {
		what, ends = "unban", false
	} else if p.board != "" && (what == "passwd" || what == "key") {
		what = "kick"
	}
	m.update(func(tx *storage.Tx) (err error) {
		switch what {
		case "passwd":
			p.password = m.newPassword()
			_, err = accounts.Change(tx, p.id, func(a *accounts.Account) error { a.Password = quickHash(m.t, p.password); return nil })
		case "key":
			number := m.dice.IntN(len(p.keys))
			ends, p.keys[number] = p.keys[number], !p.keys[number]
			_, err = accounts.Change(tx, p.id, func(a *accounts.Account) error { a.Keys = keyTexts(p.keys); return nil })
		case "kick":
			accounts.Kick(tx, p.id)
		case "ban", "unban":
			p.banned = what == "ban"
			err = accounts.SetBanned(tx, p.id, p.banned)
		case "rename":
			if p.name = pick(m, handles...); p.board != "" || m.named(p.name, "").id != 0 {
				p.name = fmt.Sprint("captain", m.next())
			}
			err = accounts.Rename(tx, p.id, p.name, p.board)
		case "delete":
			err = accounts.Delete(tx, p.id)
		}
		return err
	})
	if ends {
		p.era = m.next()
	}
	if m.players[p.id] = p; what == "delete" {
		delete(m.players, p.id)
	}
	m.tell("%s: %+v", what, p)
	m.met[what]++
	return p.id
}

func (m *model) open() {
	m.exchange = openExchange(m.t, m.data)
	m.sysop = must(storage.Open(m.data, schema.Default(calltest.Toy{})))(m.t)
	m.t.Cleanup(m.sysop.Close)
}

func (m *model) backupFile() string { return filepath.Join(m.data, "backup.tar.gz") }

func (m *model) backUp() {
	m.tell("back up")
	data := must(m.sysop.Copy())(m.t)
	defer data.Discard()
	if err := m.sysop.Backup(m.t.Context(), data, m.backupFile()); err != nil {
		m.t.Fatal(err)
	}
	m.backedUp, m.lastBackedUp = maps.Clone(m.players), m.last
}

func (m *model) restart(restore bool) {
	for _, c := range m.calls {
		if c.login != nil && !m.holds(c.proved) {
			c.login.doubtful = true
		}
	}
	m.close()
	m.sysop.Close()
	m.calls = nil
	m.tell("restart, with a restore: %t", restore)
	if m.met["restart"]++; restore {
		m.met["restore"]++
		data := must(storage.Unpack(m.t.Context(), m.backupFile(), schema.Default(calltest.Toy{})))(m.t)
		defer data.Discard()
		must(data.Restore(m.data, time.Now()))(m.t)
		m.players, m.last = maps.Clone(m.backedUp), m.lastBackedUp
	}
	m.open()
	for _, t := range m.tickets[max(0, len(m.tickets)-3):] {
		m.redeem(t)
	}
}

//go:build unix

package door_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/crypto/ssh"

	"porthole/internal/accounts"
	"porthole/internal/calltest"
)

// modelCall is a caller who is in, or is part of the way there.
type modelCall struct {
	*calltest.Client
	way string
	// proved is the player as they were when the caller proved to be them.
	proved player
	// finish is set while the caller waits at "Password:", or with an SSH connection that has no session.
	finish func()

	page  *page
	login *browserLogin
}

// browserLogin is what the tickets that come of one password have in common.
type browserLogin struct {
	quit bool
	// doubtful says that one of its calls was to be ended, which voids the tickets if the server heard in time.
	doubtful bool
}

type ticket struct {
	text   string
	proved player
	login  *browserLogin
	server *exchange
}

// reaches waits for words, or for any sign that they will not come.
func (c *modelCall) reaches(words string) bool {
	_, found := c.ExpectAny(words, hungUp, lineFree, "is wrong", "Handle:", "Register it?")
	return found == words
}

func (c *modelCall) home() string {
	if c.way == "json" {
		return "}\n"
	}
	return calltest.Lobby
}

func (m *model) allowed(proved player) accounts.PlayerID {
	if m.holds(proved) {
		return proved.id
	}
	return 0
}

// guess is most often the right password, and otherwise one that is or was somebody's.
func (m *model) guess(right ...string) string {
	return pick(m, append(slices.Repeat(right, 3), pick(m, m.passwords...))...)
}

func (m *model) drop(c *modelCall) {
	m.calls = slices.DeleteFunc(m.calls, func(other *modelCall) bool { return other == c })
	if c.login != nil {
		c.login.doubtful = true
	}
	if c.Client != nil {
		c.HangUp()
	}
}

// arrive checks that a caller gets in if they should, and only then.
func (m *model) arrive(c *modelCall, how func()) {
	may := m.allowed(c.proved)
	m.verify("a login by "+c.way, may, func() bool {
		how()
		return c.reaches(c.home())
	})
	m.met[fmt.Sprintf("%s in: %t", c.way, may != 0)]++
	if c.finish = nil; may == 0 {
		m.drop(c)
	}
	m.keepTicket(c)
}

func (m *model) keepTicket(c *modelCall) {
	if c.page != nil && m.holds(c.proved) {
		m.tickets = append(m.tickets, ticket{c.page.ticket.Load().(string), c.proved, c.login, m.exchange})
	}
}

// begin starts a call, and gives it unless it is over already.
func (m *model) begin() *modelCall {
	c := &modelCall{way: pick(m, "telnet", "tls", "raw", "serial", "browser", "browser", "ssh", "json", "rlogin", "door")}
	m.calls = append(m.calls, c)
	var locals []player
	for _, id := range slices.Sorted(maps.Keys(m.players)) {
		if m.players[id].board == "" {
			locals = append(locals, m.players[id])
		}
	}
	switch p := pick(m, locals...); c.way {
	case "rlogin", "door":
		m.beginFromBoard(c)
	case "ssh", "json":
		m.beginBySSH(c, p)
	default:
		m.beginOnScreen(c, p)
	}
	if !slices.Contains(m.calls, c) {
		return nil
	}
	return c
}

func (m *model) beginOnScreen(c *modelCall, asked player) {
	if c.way == "browser" {
		c.Client, c.page = m.browse("")
		c.login = &browserLogin{}
	} else {
		c.Client = m.dial(c.way)
	}
	m.tell("%s waits at the password of %s", c.way, asked.name)
	c.Type(asked.name)
	c.Expect("Password:")
	c.proved, c.finish = asked, func() {
		c.proved = m.named(asked.name, "")
		password := m.guess(asked.password, cmp.Or(c.proved.password, asked.password))
		if password != c.proved.password {
			c.proved = player{}
		}
		m.arrive(c, func() { c.Type(password) })
	}
}

func (m *model) beginBySSH(c *modelCall, p player) {
	number, password := m.dice.IntN(len(p.keys)), m.guess(p.password)
	proof, right := ssh.PublicKeys(testKey(number)), p.keys[number]
	if m.dice.IntN(2) == 0 {
		proof, right = ssh.Password(password), password == p.password
	}
	m.tell("%s connects as %s, with the right proof: %t", c.way, p.name, right)
	open := m.authenticate(p.name, proof, c.way == "json")
	if (open != nil) != right {
		m.t.Fatalf("SSH let the caller connect: %t", open != nil)
	} else if !right {
		m.drop(c)
	}
	c.proved, c.finish = p, func() { m.arrive(c, func() { c.Client = open() }) }
}

var aliases = map[string][]string{
	"rlogin": {"Ada", "[x]Ada", "[x]Ada\u00a0", "Ad\u3164a", "Old Salt", "Old  Salt"},
	"door":   {"Ada", "Ada\xff", "A\x01da"},
}

func (m *model) beginFromBoard(c *modelCall) {
	known := slices.Clone(aliases[c.way])
	for _, id := range slices.Sorted(maps.Keys(m.players)) {
		if m.players[id].board == c.way {
			known = append(known, m.players[id].name)
		}
	}
	alias := pick(m, known...)
	if c.proved = m.named(alias, c.way); c.proved.id == 0 {
		m.last++
		c.proved = player{id: m.last, name: alias, board: c.way, era: m.next()}
		m.players[m.last] = c.proved
	}
	// A board's call takes the place of that caller's last.
	for _, other := range slices.Clone(m.calls) {
		if other != c && other.proved.id == c.proved.id {
			m.drop(other)
		}
	}
	m.tell("the board sends %+q", alias)
	m.arrive(c, func() { c.Client = m.fromBoard(c.way, alias) })
}

// redeem presents a ticket, as a tab does after a restart.
func (m *model) redeem(t ticket) {
	c := &modelCall{way: "ticket", proved: t.proved, login: t.login}
	if t.login.quit || t.server == m.exchange {
		c.proved = player{}
	} else if t.login.doubtful && m.holds(t.proved) {
		return
	}
	if !m.holds(c.proved) {
		c.login = nil // its refusal says nothing of the others
	}
	m.calls = append(m.calls, c)
	m.arrive(c, func() { c.Client, c.page = m.browse(t.text) })
}

// act has a caller take their next step: finish logging in, or else make a move, change the password or quit.
func (m *model) act(c *modelCall) {
	if c.finish != nil {
		c.finish()
		return
	}
	may, before := m.allowed(c.proved), m.stored()
	m.met[fmt.Sprintf("acted, and might: %t", may != 0)]++
	switch roll := m.dice.IntN(10); {
	case c.way == "json":
		// The first move may only bring the call up to date with another.
		m.verify("a move in JSON", may, func() bool {
			c.Type("1", "1")
			first := c.reaches(c.home())
			return first && c.reaches(c.home())
		})
	case roll < 2 && c.login != nil && may != 0:
		m.tell("%s quits", c.way)
		c.Type("q")
		c.Expect(hungUp)
		c.login.quit = true
		m.drop(c)
		return
	case roll < 3 && c.proved.board == "":
		password := m.newPassword()
		m.verify("a new password by "+c.way, may, func() bool {
			c.Type("s", "p", c.proved.password, password, password, "q")
			return c.reaches("password is set") && c.reaches(calltest.Lobby)
		})
		if may != 0 {
			c.proved = m.players[may]
			c.proved.password, c.proved.era = password, m.next()
			m.players[may] = c.proved
		}
	default:
		m.verify("a move by "+c.way, may, func() bool {
			c.Type("toy", "1", "quit")
			return c.reaches(calltest.Lobby)
		})
	}
	if may == 0 {
		m.drop(c)
	} else if m.stored()[may] == before[may] {
		m.t.Fatalf("player %d's own call changed nothing", may)
	}
	m.keepTicket(c)
}

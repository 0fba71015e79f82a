package telnet

import (
	"encoding/binary"
	"strings"

	"porthole/door/internal/terminal"
)

// stance is one side of one option, by the method of RFC 1143, which cannot loop.
type stance uint8

const (
	no stance = iota
	yes
	wantNo
	wantYes
)

// What each end may turn on.
var (
	ourOptions   = string([]byte{optionBinary, optionEcho, optionSGA})
	theirOptions = string([]byte{optionBinary, optionSGA, optionType, optionSize})
)

// side is the options that one end performs.
type side struct {
	stances        [optionSize + 1]stance
	allowed        string
	accept, refuse byte // the verbs that we send about them
}

func (s *side) is(option byte, stance stance) bool { return s.stances[option] == stance }

// ask gives the bytes, if any, that ask for an option to be turned on or off.
func (s *side) ask(option byte, on bool) []byte {
	switch {
	case on && s.is(option, no):
		s.stances[option] = wantYes
		return []byte{iac, s.accept, option}
	case !on && (s.is(option, yes) || s.is(option, wantYes)):
		s.stances[option] = wantNo
		return []byte{iac, s.refuse, option}
	}
	return nil
}

// hear takes the far end's word on an option, and gives the reply if one is due.
func (s *side) hear(option byte, on bool) []byte {
	if strings.IndexByte(s.allowed, option) < 0 {
		if on {
			return []byte{iac, s.refuse, option}
		}
		return nil
	}
	was := s.stances[option]
	if s.stances[option] = no; on && was != wantNo {
		s.stances[option] = yes
	}
	switch {
	case on && was == no:
		return []byte{iac, s.accept, option}
	case !on && was == yes:
		return []byte{iac, s.refuse, option}
	}
	return nil
}

func (c *Conn) requested(verb, option byte) {
	if c.passive {
		return
	}
	c.negotiates = true
	if verb == do || verb == dont {
		c.replies = append(c.replies, c.ours.hear(option, verb == do)...)
		return
	}
	c.replies = append(c.replies, c.theirs.hear(option, verb == will)...)
	if option == optionType && verb == will && c.typesAsked == 0 {
		c.askType()
	}
}

func (c *Conn) askType() {
	const send = 1
	c.replies = append(c.replies, iac, sb, optionType, send, iac, se)
	c.typesAsked++
}

func (c *Conn) reported(sub []byte) {
	const is, longestName = 0, 40
	switch {
	case len(sub) == 5 && sub[0] == optionSize:
		c.columns, c.rows = int(binary.BigEndian.Uint16(sub[1:])), int(binary.BigEndian.Uint16(sub[3:]))
	case len(sub) >= 2 && sub[0] == optionType && sub[1] == is && c.typesHeard < mostTypes && !c.passive:
		c.heardType(strings.ToLower(string(sub[2:min(len(sub), 2+longestName)])))
	}
}

// mostTypes is how many names a MUD client gives: its own, its terminal's, and "MTTS" with a number.
const mostTypes = 3

// heardType keeps the first name that means something. A terminal that is recognised is not asked
// again, since some change what they emulate with each name that they give.
func (c *Conn) heardType(name string) {
	repeated := name == c.lastType
	c.typesHeard, c.lastType, c.newType = c.typesHeard+1, name, true
	switch {
	case strings.HasPrefix(name, "mtts "):
		c.mtts = name
	case c.typesHeard == 1, !terminal.IsMUDClient(c.typeName) && !terminal.Recognised(c.typeName) && terminal.Recognised(name):
		c.typeName = name
	}
	if c.typesHeard == 1 {
		c.listsTypes = terminal.IsMUDClient(name) || !terminal.Recognised(name)
	}
	if c.typesHeard == 1 && c.isMUDClient() {
		c.replies = append(c.replies, c.ours.ask(optionEcho, false)...)
	}
	if c.listsTypes && !repeated && c.mtts == "" && c.typesAsked == c.typesHeard && c.typesAsked < mostTypes {
		c.askType()
	}
}

// isMUDClient knows the clients that take WILL ECHO to mean a password, and would mask every line. TinTin++ sends each key instead.
func (c *Conn) isMUDClient() bool {
	return terminal.IsMUDClient(c.typeName) && !strings.Contains(c.typeName, "intin")
}

// settled reports whether the terminal's type is known, or never will be. A MUD client is worth hearing out: it may be a screen reader.
func (c *Conn) settled() bool {
	return (c.typesHeard > 0 && (c.typesHeard >= c.typesAsked || !terminal.IsMUDClient(c.typeName))) || c.theirs.is(optionType, no)
}

package telnet

import (
	"encoding/binary"
	"strings"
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
	if option == optionType && verb == will && !c.typeAsked {
		const send = 1
		c.replies, c.typeAsked = append(c.replies, iac, sb, optionType, send, iac, se), true
	}
}

func (c *Conn) reported(sub []byte) {
	const is, longestName = 0, 40
	switch {
	case len(sub) == 5 && sub[0] == optionSize:
		c.columns, c.rows = int(binary.BigEndian.Uint16(sub[1:])), int(binary.BigEndian.Uint16(sub[3:]))
	case len(sub) >= 2 && sub[0] == optionType && sub[1] == is && !c.typeHeard:
		c.typeName, c.typeHeard = strings.ToLower(string(sub[2:min(len(sub), 2+longestName)])), true
		if c.isMUDClient() {
			c.replies = append(c.replies, c.ours.ask(optionEcho, false)...)
		}
	}
}

// isMUDClient knows the clients that take WILL ECHO to mean a password, and would mask every line.
func (c *Conn) isMUDClient() bool {
	return strings.Contains(c.typeName, "mud") || strings.HasPrefix(c.typeName, "mush")
}

// settled reports whether the terminal's type is known, or never will be.
func (c *Conn) settled() bool { return c.typeHeard || c.theirs.is(optionType, no) }

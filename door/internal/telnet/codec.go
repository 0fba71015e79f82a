package telnet

// The commands of RFC 854.
const (
	se   = 240
	ip   = 244
	ec   = 247
	el   = 248
	ga   = 249
	sb   = 250
	will = 251
	wont = 252
	do   = 253
	dont = 254
	iac  = 255

	eof = 236 // RFC 1184; Linux telnet sends it for Ctrl-D in line mode
)

// The options that Porthole uses. Every other is refused.
const (
	optionBinary = 0  // RFC 856
	optionEcho   = 1  // RFC 857
	optionSGA    = 3  // RFC 858
	optionType   = 24 // RFC 1091
	optionSize   = 31 // RFC 1073
)

// longestSubnegotiation is well over RFC 1091's 40 characters. A longer one is taken to have lost its end.
const longestSubnegotiation = 128

type parseState uint8

const (
	inData parseState = iota
	afterIAC
	afterVerb
	inSub
	inSubAfterIAC
)

// commandKeys are the commands that stand for a key.
var commandKeys = map[byte]byte{iac: iac, ip: 0x03, eof: 0x04, ec: 0x08, el: 0x15}

// parser separates commands from data, however they are split across reads.
type parser struct {
	state parseState
	verb  byte
	sub   []byte
}

// listener is told of the commands that a parser finds.
type listener interface {
	requested(verb, option byte)
	reported(subnegotiation []byte)
}

// filter takes the commands out of bytes, in place, and returns how much data is left.
func (p *parser) filter(bytes []byte, hear listener) int {
	kept := 0
	for _, code := range bytes {
		if data, isData := p.step(code, hear); isData {
			bytes[kept] = data
			kept++
		}
	}
	return kept
}

func (p *parser) step(code byte, hear listener) (data byte, isData bool) {
	state := p.state
	p.state = inData
	switch {
	case state == inData && code != iac:
		return code, true
	case state == inData:
		p.state = afterIAC
	case state == afterVerb:
		hear.requested(p.verb, code)
	case state == inSub && code == iac:
		p.state = inSubAfterIAC
	case state == inSubAfterIAC && code == se:
		hear.reported(p.sub)
	case state == inSubAfterIAC && code != iac && p.inSize():
		// SyncTERM does not double a size of 255.
		p.collect(iac)
		p.collect(code)
	case state == inSub, state == inSubAfterIAC && code == iac:
		p.collect(code)
	case code == sb:
		p.state, p.sub = inSub, p.sub[:0]
	case code >= will && code <= dont:
		p.state, p.verb = afterVerb, code
	default:
		data, isData = commandKeys[code]
	}
	return data, isData
}

func (p *parser) inSize() bool { return len(p.sub) > 0 && len(p.sub) < 4 && p.sub[0] == optionSize }

func (p *parser) collect(code byte) {
	if len(p.sub) < longestSubnegotiation {
		p.state, p.sub = inSub, append(p.sub, code)
	}
}

package program

// telnetFilter takes out the commands of a door that thinks its socket is the caller's own.
type telnetFilter struct{ state telnetState }

type telnetState uint8

const (
	inText telnetState = iota
	afterIAC
	atOption
	inSubnegotiation
	afterSubnegotiationIAC
)

// strip works in place. An IAC before a byte that is no command is CP437's hard space, which some doors do not double.
func (f *telnetFilter) strip(data []byte) []byte {
	const iac, will, sb, se = 0xff, 0xfb, 0xfa, 0xf0
	kept := data[:0]
	for i, code := range data {
		state := f.state
		f.state = inText
		switch {
		case state == atOption, state == afterSubnegotiationIAC && code == se:
		case state == inSubnegotiation && code == iac:
			f.state = afterSubnegotiationIAC
		case state == inSubnegotiation, state == afterSubnegotiationIAC, state == afterIAC && code == sb:
			f.state = inSubnegotiation
		case state == inText && code == iac:
			f.state = afterIAC
		case state == inText, code == iac:
			kept = append(kept, code)
		case code >= will:
			f.state = atOption
		case code < se && len(kept) < i:
			kept = append(kept, iac, code)
		case code < se:
			kept = append(kept, code) // the space ended the last read, and there is no room for it
		}
	}
	return kept
}

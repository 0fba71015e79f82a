package terminal

// fromPETSCII and fromATASCII give the ASCII byte for a key, or 0 if there is none.
func fromPETSCII(code byte) byte {
	switch {
	case code >= 0x41 && code <= 0x5a:
		return code + 0x20
	case code >= 0x61 && code <= 0x7a:
		return code - 0x20
	case code >= 0xc1 && code <= 0xda:
		return code - 0x80
	case code == 0x14:
		return 0x08
	case code == 0x8d:
		return '\r'
	case code == 0x91:
		return controlP
	case code == 0x11:
		return controlN
	case code == 0x9d:
		return controlB
	case code == 0x1d:
		return controlF
	case code == 0x13:
		return controlA
	case code == 0xa0:
		return ' '
	case code == 0xa4:
		return '_'
	case code == escape || code == controlA || code >= 0x80:
		return 0
	}
	return code
}

func fromATASCII(code byte) byte {
	switch {
	case code == 0x9b:
		return '\r'
	case code == 0x7e || code == 0xfe:
		return 0x08
	case code == 0x9c:
		return 0x15
	case code == 0x1c:
		return controlP
	case code == 0x1d:
		return controlN
	case code == 0x1e:
		return controlB
	case code == 0x1f:
		return controlF
	case code == 0x7f:
		return '\t'
	case code == escape || code == 0x7d || code >= 0x80:
		return 0
	}
	return code
}

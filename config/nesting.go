package config

import (
	"fmt"
	"regexp"
	"strings"
)

// deepest is how far arrays and tables may nest, and how many dots a key may have. The
// TOML library has no limit, and takes a stack frame, or a copy of the whole key, for each level.
const deepest = 8

// mostMarks bounds the brackets, dots, commas and equals signs, and so the keys, each of which costs the library kilobytes.
const mostMarks = 20_000

// structure matches a string, a comment, or a mark outside those. One left open runs to its end, and the library says so.
var structure = regexp.MustCompile(`"""(?s:\\.|[^\\])*?(?:"{3,5}|\\?$)|'''(?s:.*?)(?:'{3,5}|$)|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*|[][{}.,=\n]`)

// checkShape refuses a text that would cost the library too much.
func checkShape(text string) error {
	var depth, dots, marks int
	for _, at := range structure.FindAllStringIndex(text, -1) {
		switch text[at[0]] {
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(depth-1, 0)
		case '.':
			dots++
		case ',', '=', '\n':
			dots = 0
		}
		if !strings.ContainsRune("\"'#\n", rune(text[at[0]])) {
			marks++
		}
		line := func() int { return 1 + strings.Count(text[:at[0]], "\n") }
		switch {
		case depth > deepest || dots > deepest:
			return fmt.Errorf("line %d: this nests more than %d deep, which no setting does; look for a bracket that is not closed", line(), deepest)
		case marks > mostMarks:
			return fmt.Errorf("line %d: there are more settings than the limit allows; is this the right file?", line())
		}
	}
	return nil
}

package terminal

import (
	"cmp"
	"errors"
	"io"

	"porthole/door/internal/console"
	"porthole/internal/answer"
)

// Lines reads lines for a program: by the same rules as for a person, but with no echo or editing.
type Lines struct {
	in   input
	line []rune
}

// NewLines reads lines from a source.
func NewLines(source io.Reader) *Lines { return &Lines{in: input{source: source}} }

// Ask gives the next line, or [console.ErrTooLong] having skipped one. It shows nothing.
func (l *Lines) Ask(question console.Question) (string, error) {
	most := cmp.Or(question.Longest, answer.MostLine)
	for l.in.interruptOn(question); ; {
		pressed, err := l.in.next()
		if pressed == keyTab {
			pressed = ' '
		}
		switch line := l.line; {
		case err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)):
			return "", err
		case (pressed == keyEnd || pressed == keyInterrupt) && len(line) == 0:
			return "", io.EOF
		case err != nil || pressed == keyEnter:
			if l.line = nil; len(line) > most {
				return "", console.ErrTooLong
			}
			return string(line), nil
		case pressed > 0 && len(line) <= most:
			l.line = append(line, rune(pressed))
		}
	}
}

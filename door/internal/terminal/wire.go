package terminal

import (
	"io"
	"slices"
	"strings"

	"porthole/internal/render"
)

// Wire is the bytes of one call, with a way in's own framing taken off.
// Close may be called from any goroutine, more than once.
type Wire interface {
	io.ReadWriteCloser
	// Traits is what is known of the far end now. A window can change size at any time.
	Traits() Traits
}

// Prompter is a [Wire] whose protocol marks prompts, or can have the far end hide a password.
type Prompter interface {
	BeforePrompt(hidden bool)
	AfterPrompt()
}

// Echo says which end shows what is typed.
type Echo uint8

// The ways of echoing.
const (
	EchoHere    Echo = iota // keys come one by one, and we show them
	EchoThere               // the far end edits and shows whole lines
	EchoUnknown             // the first input will tell
)

// Traits is what a way in knows of the caller's terminal. Zero values mean unknown.
type Traits struct {
	Type          string // as in $TERM
	Locale        string // as in $LANG
	Columns, Rows int
	Echo          Echo
	// Batch says that no person waits at a screen, so there are no pauses or animation.
	Batch bool
	// Screen, if set, is what the sysop or the board says that the terminal is. It beats Type.
	Screen *render.Screen
}

// Fixed makes a wire of a connection whose traits never change.
func Fixed(conn io.ReadWriteCloser, traits Traits) Wire { return fixedWire{conn, traits} }

type fixedWire struct {
	io.ReadWriteCloser
	traits Traits
}

func (w fixedWire) Traits() Traits { return w.traits }

// ScreenOf gives the usual screen for a character set.
func ScreenOf(charset render.Charset) render.Screen {
	screen := render.Screen{Charset: charset, Colour: charset != render.ASCII && charset != render.ATASCII, Width: render.Wide}
	if charset.Retro() {
		screen.Width = render.Narrow
	}
	return screen
}

// typePrefixes tells a character set from the start of a terminal's name. The first match wins.
var typePrefixes = []struct {
	charset  render.Charset
	prefixes []string
}{
	{render.PETSCII, []string{"petscii", "commodore", "c64", "c128"}},
	{render.ATASCII, []string{"atascii", "atari"}},
	{render.ASCII, []string{"dumb", "unknown", "network", "raw", "vt52", "vt100", "vt102"}},
	{render.CP437, []string{"ansi", "pcansi", "pc-ansi", "cp437", "syncterm", "scoansi", "netrunner", "magiterm", "qodem"}},
	{render.UTF8, []string{
		"utf8", "xterm", "screen", "tmux", "rxvt", "putty", "linux", "alacritty", "kitty", "foot", "wezterm", "ghostty",
		"konsole", "gnome", "vte", "st-", "iterm", "nsterm", "mintty", "eterm", "tintin", "mudlet",
	}},
}

// guess gives the screen that the traits point to, and whether they point anywhere.
func (t Traits) guess() (screen render.Screen, known bool) {
	if t.Screen != nil {
		return *t.Screen, true
	}
	name, locale := strings.ToLower(t.Type), strings.ToLower(strings.ReplaceAll(t.Locale, "-", ""))
	screen = ScreenOf(render.ASCII)
	for _, family := range typePrefixes {
		if known = slices.ContainsFunc(family.prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }); known {
			screen = ScreenOf(family.charset)
			break
		}
	}
	switch {
	case name == "" || name == "dumb" || screen.Charset.Retro():
	case strings.Contains(locale, "utf8"):
		screen.Charset, screen.Colour, known = render.UTF8, screen.Colour || !known, true
	case locale != "" && screen.Charset == render.UTF8:
		screen.Charset = render.ASCII
	}
	return screen, known
}

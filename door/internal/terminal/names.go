package terminal

import (
	"slices"
	"strconv"
	"strings"

	"porthole/internal/render"
)

// family is terminals that are alike, by the starts of their names.
type family struct {
	charset  render.Charset
	prefixes []string
}

// families are tried in order.
var families = []family{
	// An Atari ST is a VT52, and shares nothing with the 8-bit Ataris.
	{render.ASCII, []string{"dumb", "unknown", "network", "raw", "vt52", "vt100", "vt102", "atarist", "atari-st", "atari st", "atari_st"}},
	{render.PETSCII, []string{"petscii", "commodore", "c64", "c128"}},
	{render.ATASCII, []string{"atascii", "atari"}},
	{render.CP437, []string{"ansi", "pcansi", "pc-ansi", "cp437", "syncterm", "scoansi", "netrunner", "magiterm", "qodem"}},
	{render.UTF8, []string{
		"utf8", "xterm", "screen", "tmux", "rxvt", "putty", "linux", "alacritty", "kitty", "foot", "wezterm", "ghostty",
		"konsole", "gnome", "vte", "st-", "iterm", "nsterm", "mintty", "eterm", "tintin", "mudlet",
	}},
}

func startsWithAny(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

func familyOf(name string) (charset render.Charset, found bool) {
	for _, family := range families {
		if startsWithAny(name, family.prefixes...) {
			return family.charset, true
		}
	}
	return render.ASCII, false
}

// Recognised reports whether a name, in small letters, is that of a kind of terminal.
func Recognised(name string) bool {
	_, found := familyOf(name)
	return found
}

// IsMUDClient reports whether a name, in small letters, is that of a program for playing MUDs.
func IsMUDClient(name string) bool {
	return strings.Contains(name, "mud") ||
		startsWithAny(name, "mush", "tintin", "wintin", "beip", "atlantis", "potato", "tinyfugue", "kildclient", "blowtorch")
}

// The bits of the MUD Terminal Type Standard that matter here.
const (
	mttsANSI         = 1
	mttsVT100        = 2
	mttsUTF8         = 4
	mttsScreenReader = 64
)

// guess gives the screen that the traits point to, and whether they point anywhere.
func (t Traits) guess() (screen render.Screen, known bool) {
	if t.Screen != nil {
		return *t.Screen, true
	}
	if bits, err := strconv.ParseUint(strings.TrimPrefix(t.MTTS, "mtts "), 10, 32); err == nil {
		if screen = ScreenOf(render.ASCII); bits&mttsUTF8 != 0 {
			screen.Charset = render.UTF8
		}
		screen.Colour, screen.Still, screen.Plain = bits&mttsANSI != 0, bits&mttsVT100 == 0, bits&mttsScreenReader != 0
		return screen, true
	}
	name, locale := strings.ToLower(t.Type), strings.ToLower(strings.ReplaceAll(t.Locale, "-", ""))
	charset, known := familyOf(name)
	switch screen = ScreenOf(charset); {
	case IsMUDClient(name):
		screen.Colour, screen.Still, known = true, true, true
	case name == "" || name == "dumb" || charset.Retro():
	case strings.Contains(locale, "utf8"):
		screen.Charset, screen.Colour, known = render.UTF8, screen.Colour || !known, true
	case locale != "" && charset == render.UTF8:
		screen.Charset = render.ASCII
	}
	return screen, known
}

// likeXterm reports whether the name is that of a terminal that takes xterm's requests, or at least does not print them.
func (t Traits) likeXterm() bool {
	name := strings.ToLower(t.Type)
	charset, _ := familyOf(name)
	return charset == render.UTF8 && !IsMUDClient(name) && t.MTTS == ""
}

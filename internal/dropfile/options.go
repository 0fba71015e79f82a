package dropfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Options are what a sysop knows of a board's files, and the files do not say.
type Options struct {
	// Charset is how the text is written, in a format that leaves that open. The default is CP437.
	Charset string
	// HandleLine is the line of a DOOR.SYS that holds the handle. With 0 it is the alias, if the file has one.
	HandleLine int
}

// Check refuses options that mean nothing, in the words of the flags that set them.
func (o Options) Check() error {
	if o.Charset != "" && charsets[charsetName(o.Charset)] == nil {
		return fmt.Errorf("--dropfile-charset: %.40q is not one of %s", o.Charset, strings.Join(slices.Sorted(maps.Keys(charsets)), ", "))
	}
	if !slices.Contains([]int{0, nameLine, aliasLine}, o.HandleLine) {
		return fmt.Errorf("--handle-line is %d; give %d or %d", o.HandleLine, nameLine, aliasLine)
	}
	return nil
}

func (o Options) charset() encoding.Encoding {
	return cmp.Or(charsets[charsetName(o.Charset)], charsets["cp437"])
}

var charsets = map[string]encoding.Encoding{
	"utf-8": unicode.UTF8, "latin1": charmap.ISO8859_1, "cp1252": charmap.Windows1252,
	"cp437": charmap.CodePage437, "cp850": charmap.CodePage850, "cp852": charmap.CodePage852,
	"cp865": charmap.CodePage865, "cp866": charmap.CodePage866,
}

// charsetName spells a name as charsets does, so that IBM437, UTF8 and windows-1252 are found too.
func charsetName(name string) string {
	name = strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(name))
	return strings.NewReplacer("utf8", "utf-8", "ibm", "cp", "windows", "cp", "iso88591", "latin1").Replace(name)
}

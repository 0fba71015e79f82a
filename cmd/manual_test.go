//go:build unix

package cmd

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/alecthomas/kong"

	"porthole/config"
	"porthole/games/catalogue"
	"porthole/internal/calltest"
)

// manual gives the text of the README and of every page under docs, by path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	pages := map[string]string{}
	for _, pattern := range []string{"../README.md", "../docs/*.md", "../docs/*/*.md"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			pages[path] = string(sure(os.ReadFile(path))(t))
		}
	}
	return pages
}

func fenced(page, language string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

var (
	examplePattern = regexp.MustCompile(`(?m)^\s*(?:porthole|go run \./cmd/porthole) ([^#>\n]+)`)
	wordPattern    = regexp.MustCompile(`"[^"]*"|\S+`)
)

// examplesIn gives the arguments of each porthole command in a text.
func examplesIn(text string) (examples [][]string) {
	for _, match := range examplePattern.FindAllStringSubmatch(text, -1) {
		words := wordPattern.FindAllString(match[1], -1)
		for i := range words {
			words[i] = strings.Trim(words[i], `"`)
		}
		examples = append(examples, words)
	}
	return examples
}

// reader is someone who types the manual's examples, on a copy of a lived-in data folder.
type reader struct {
	backup, invite, replay string
}

func newReader(t *testing.T) reader {
	t.Helper()
	data, invite := livedIn(t)
	succeed(t, data, "", "user", "add", "Old Salt@tidewater")
	startServer(t, data).stop(syscall.SIGKILL) // for host keys, which are slow to make
	r := reader{filepath.Join(t.TempDir(), "porthole-backup.tar.gz"), invite, firstReplay(t, data)}
	succeed(t, data, "", "backup", r.backup)
	return r
}

// try runs examples in order. Their sample paths, ids and ports become ones of the test's own.
func (r reader) try(t *testing.T, examples [][]string) {
	t.Helper()
	home := t.TempDir()
	data, node := filepath.Join(home, "data"), filepath.Dir(door32(t, "Old Salt"))
	succeed(t, data, "", "restore", r.backup)
	for name, content := range map[string][]byte{
		filepath.Join(home, "id_ed25519.pub"):         []byte(strings.Replace(samplePublicKey, "Hh8g", "Hh8h", 1)),
		filepath.Join(home, "porthole-backup.tar.gz"): sure(os.ReadFile(r.backup))(t),
	} {
		if err := os.WriteFile(name, content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	samples := map[string]string{
		"12": r.replay, "K3XQ7-M2PZD": r.invite, "/var/lib/porthole": data,
		"/bbs/node1": node, "/bbs/node1/door32.sys": filepath.Join(node, "door32.sys"),
		"/bbs/node1/DOOR.SYS": "../internal/dropfile/testdata/boards/mystic-linux-doorsys/DOOR.SYS",
	}
	samples["/bbs/node1/DOOR.SYS"] = sure(filepath.Abs(samples["/bbs/node1/DOOR.SYS"]))(t)
	for _, shown := range examples {
		args := slices.Clone(shown)
		for i, word := range args {
			if sample, known := samples[word]; known {
				args[i] = sample
			}
		}
		if args[0] == "serve" {
			tryServing(t, data, args)
			continue
		}
		if slices.Equal(args, []string{"user", "add", "ada"}) {
			succeed(t, data, "", "user", "delete", "ada")
		}
		command := exec.CommandContext(t.Context(), binary, append(args, "--data", data)...)
		command.Dir = home
		if got := runToEnd(t, command, calltest.Password+"\n"); got.status != 0 {
			t.Errorf("porthole %s: %+v", strings.Join(shown, " "), got)
		}
	}
}

// tryServing parses the example as it stands, and then serves it on free loopback ports and a device that is not there.
func tryServing(t *testing.T, data string, args []string) {
	t.Helper()
	if _, err := newParser(&commandLine{}).Parse(args); err != nil {
		t.Fatalf("porthole %s: %v", strings.Join(args, " "), err)
	}
	args = slices.DeleteFunc(args[1:], func(word string) bool { return word == "--public" })
	for i := 1; i < len(args); i++ {
		switch flag := args[i-1]; {
		case flag == "--serial":
			args[i] = filepath.Join(data, filepath.Base(args[i]))
		case slices.Contains([]string{"--ssh", "--telnet", "--web", "--https", "--rlogin", "--telnet-tls"}, flag) && args[i] != "off":
			args[i] = "0"
		}
	}
	startServer(t, data, args...).stop(syscall.SIGKILL)
}

func TestEveryExampleInTheManualAndTheHelpRuns(t *testing.T) {
	t.Parallel()
	r := newReader(t)
	for path, page := range manual(t) {
		for _, block := range fenced(page, "sh") {
			if examples := examplesIn(block); examples != nil {
				t.Run(filepath.Base(path), func(t *testing.T) { r.try(t, examples) })
			}
		}
	}
	tried := map[string]bool{}
	_ = kong.Visit(newParser(&commandLine{}).Model, func(visited kong.Visitable, next kong.Next) error {
		if node, ok := visited.(*kong.Node); ok && node.Type == kong.CommandNode {
			words := strings.Fields(node.Path())
			_, help, _ := strings.Cut(runToEnd(t, exec.Command(binary, append(words, "--help")...), "").out, "Example")
			examples := examplesIn(help)
			if !slices.ContainsFunc(examples, func(args []string) bool { return args[0] == words[0] }) {
				t.Errorf("porthole %s --help has no example", node.Path())
			}
			for _, args := range examples {
				if name := strings.Join(args, " "); !tried[name] {
					tried[name] = true
					t.Run(name, func(t *testing.T) { r.try(t, [][]string{args}) })
				}
			}
		}
		return next(nil)
	})
	if len(tried) < 30 {
		t.Errorf("only %d examples were found in the help", len(tried))
	}
}

func TestEverySettingInTheManualLoads(t *testing.T) {
	t.Parallel()
	data, loaded := t.TempDir(), 0
	for path, page := range manual(t) {
		for _, block := range fenced(page, "toml") {
			writeSettings(t, data, block)
			if _, err := config.Load("", data, catalogue.All()...); err != nil {
				t.Errorf("%s: %v", path, err)
			}
			loaded++
		}
	}
	if loaded < 10 {
		t.Errorf("only %d examples were found", loaded)
	}
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	t.Parallel()
	pages := manual(t)
	for path, page := range pages {
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)(?:#([^)]+))?\)`).FindAllStringSubmatch(page, -1) {
			target := filepath.Join(filepath.Dir(path), link[1])
			_, err := os.Stat(target)
			if heading := "# " + strings.ReplaceAll(link[2], "-", " ") + "\n"; err != nil || (link[2] != "" && !strings.Contains(strings.ToLower(pages[target]), heading)) {
				t.Errorf("%s: %s leads nowhere", path, link[0])
			}
		}
	}
}

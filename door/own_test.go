package door_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"porthole/config"
	"porthole/door/internal/doortest"
	"porthole/internal/calltest"
)

func TestTheSysopsScreensFollowTheirFiles(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	save := func(name, text string, age time.Duration) {
		path := filepath.Join(folder, name)
		_ = os.WriteFile(path, []byte(text), 0o600)
		_ = os.Chtimes(path, time.Time{}, time.Now().Add(-age))
	}
	save("title.ans", "\x1b]0;owned\a\x1b[1;33m\xdb\xb2 Lamp Room", time.Hour)
	save("news.txt", "League night is Thursday.", time.Hour)
	save("goodbye.ans", "|12Mind the step", time.Hour)
	d := doortest.Open(t, func(s *config.Settings) {
		s.File, s.Art = filepath.Join(folder, "porthole.toml"), config.Art{Title: "title.ans", News: "news.txt", Goodbye: "goodbye.ans"}
	}, calltest.Toy{})

	c := calltest.Telnet(t, d.Telnet).Register("ada")
	if !strings.Contains(c.Text(), "Lamp Room") || !strings.Contains(c.Text(), "Thursday") || strings.Contains(c.Raw(), "owned") {
		t.Errorf("a newcomer is sent %q", c.Raw())
	}
	c.Type("quit")
	c.Expect("Mind the step")
	if c = calltest.Telnet(t, d.Telnet).LogIn("ada"); strings.Contains(c.Text(), "Thursday") {
		t.Error("old news is shown unasked")
	}
	c.Type("u")
	c.Expect("Thursday")

	save("news.txt", "It is Friday now.", -time.Minute)
	save("title.ans", "GIF89a\x01\x00", 0)
	for range 2 {
		c = calltest.Telnet(t, d.Telnet)
		c.Type("guest", "1")
		c.Expect("title screen cannot be shown")
		c.Expect("Friday")
		c.Expect(calltest.ToyPrompt)
	}
	if count := strings.Count(d.Logged.String(), "image/gif; save it as ANSI art"); count != 1 {
		t.Errorf("the bad file is logged %d times:\n%s", count, d.Logged)
	}
	if c = calltest.Telnet(t, d.Telnet).LogIn("ada"); !strings.Contains(c.Text(), "Friday") {
		t.Errorf("fresh news is not in:\n%s", c.Text())
	}
}

package config_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"porthole/config"
)

func TestWebSettings(t *testing.T) {
	for line, want := range map[string]string{
		`hosts = [" BBS.Example.org ", "https://play.example.org:8443/door/"]`: "[bbs.example.org play.example.org]",
		`proxies = ["127.0.0.1", " 10.0.0.0/8", "::1"]`:                        "[{127.0.0.1/32} {10.0.0.0/8} {::1/128}]",
		`hosts = ["*"]`:       `line 2: web.hosts: "*" is not a host name`,
		`proxies = ["nginx"]`: `line 2: web.proxies: "nginx" is not a proxy's address`,
	} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "porthole.toml"), []byte("[web]\n"+line), 0o644); err != nil {
			t.Fatal(err)
		}
		settings, err := config.Load("", folder)
		if got := fmt.Sprint(settings.Web, err); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

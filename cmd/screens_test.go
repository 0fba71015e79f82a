//go:build unix

package cmd

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTheSysopsScreensInABrowser(t *testing.T) {
	t.Parallel()
	b, data := openBrowser(t), t.TempDir()
	writeSettings(t, data, "[art]\ntitle = 'title.ans'\nnews = 'news.txt'\ngoodbye = 'goodbye.ans'\n")
	for name, text := range map[string]string{"title.ans": "\x1b[33;44m\xdb\xb2\xb1<b>Lamp", "news.txt": strings.Repeat("League night is on Thursday.\n", 60)} {
		_ = os.WriteFile(filepath.Join(data, name), []byte(text), 0o600)
	}
	s := startServer(t, data, "--ssh", "off", "--web", "0")
	printed(t, s.output.String(), "The goodbye screen cannot be shown")
	_ = os.WriteFile(filepath.Join(data, "goodbye.ans"), []byte("|12Mind the step"), 0o600)

	b.do(phone(), chromedp.Navigate("http://"+s.address["web"]+"/"))
	b.await(`document.querySelector("svg.art").textContent.includes("<b>Lamp")`)
	b.shows("#question", "Handle:")
	b.enter("guest")
	b.await(`document.querySelector("#screen").textContent.includes("Thursday")`)
	b.do(chromedp.KeyEvent("quit" + kb.Enter))
	b.await(`[...document.querySelectorAll("svg.art")].some((art) => art.textContent.includes("Mind") && art.getBoundingClientRect().bottom < innerHeight)`)
}

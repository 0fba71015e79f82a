//go:build unix

package cmd

import (
	"net/http"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestALinkSeatsAGuestWhoComesBackByItAfterARestart(t *testing.T) {
	t.Parallel()
	page, data := openBrowser(t), t.TempDir()
	server, ann := startServer(t, data, "--web", "0"), playSeas(t, data, "--as", "ann", "--seats", "3")
	address := server.address["web"]
	link := "http://" + address + "/?table=" + strings.ToLower(ann.Facts.Table)

	preview := sure(http.Get(link))(t)
	preview.Body.Close()
	if ann.send("look").read(); !strings.Contains(ann.lines.Text(), `"seated":["ann"]`) {
		t.Errorf("a preview took a seat: %s", ann.lines.Text())
	}

	page.do(phone(), chromedp.Navigate(link))
	page.shows("#question", "Handle:")
	page.tap("guest")
	page.value(`document.querySelector("#line").focus()`)
	page.enter("Zed")
	page.shows("body", "http://"+address+"/?table="+ann.Facts.Table)
	page.photograph("table-waiting")
	playSeas(t, data, "--as", "bob", "--table", ann.Facts.Table)
	page.shows("#question", "Your order?")
	page.photograph("table-voyage")
	page.touch(page.find(`document.querySelectorAll("#taps button")[1]`), 1)
	page.tap("3 raid")

	server.stop(syscall.SIGKILL)
	startServer(t, data, "--web", address)
	page.value(`sessionStorage.clear()`)
	page.do(chromedp.Navigate(link))
	page.shows("body", "Your order: raid at Shanghai.")
	page.shows("#question", "[ann,bob")
}

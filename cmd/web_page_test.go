//go:build unix

package cmd

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"porthole/internal/calltest"
)

func TestThePage(t *testing.T) {
	t.Parallel()
	browser := openBrowser(t)
	server := startServer(t, t.TempDir(), "--web", "0").address["web"]
	for name, test := range map[string]func(*browserTab, string){
		"lines typed ahead are answers in order":   typeAhead,
		"what a decision needs is in view":         lookOnAPhone,
		"a question is redrawn under a busy hand":  crossARedraw,
		"it is played behind nginx, through HTTPS": playBehindNginx,
	} {
		t.Run(name, func(t *testing.T) { test(browser.window(t), server) })
	}
}

func typeAhead(b *browserTab, server string) {
	network := startRelay(b.t, server)
	b.do(chromedp.EmulateViewport(1280, 720), chromedp.Navigate("http://"+network.address+"/?game=taipan"))
	b.shows("#question", "Handle:")
	b.enter("bea", "y")
	network.setRoundTrip(500 * time.Millisecond)
	b.do(chromedp.KeyEvent("open sesame" + kb.Enter + "open sesame" + kb.Enter))
	b.shows("#question", "Sail or trade?")
	b.do(chromedp.KeyEvent("6" + kb.Enter + "1" + kb.Enter + "2" + kb.Enter))
	b.await(`[...document.querySelectorAll(".echo .key")].map((line) => line.textContent).join() === "6,1,2"`)
	b.shows("#screen", "Bought 1 Rice")
	b.do(chromedp.KeyEvent(kb.ArrowUp + kb.ArrowUp + kb.ArrowUp + kb.ArrowUp))
	b.await(`document.activeElement.value === "y"`)

	// After a double click, Enter is still for the line.
	network.setRoundTrip(0)
	b.value(`document.activeElement.value = ""`)
	b.enter("quit", "taipan routes")
	at := b.find(buttonFor("retire"))
	time.Sleep(readingGap)
	b.do(chromedp.MouseClickXY(at.Left, at.Middle), chromedp.MouseClickXY(at.Left, at.Middle, chromedp.ClickCount(2)))
	b.shows("#status", "cannot be taken back")
	b.enter("")
	b.shows("#question", "Another game?")
}

func lookOnAPhone(b *browserTab, server string) {
	saying := func(selector, text string) string {
		return fmt.Sprintf("[...document.querySelectorAll(%q)].findLast((e) => e.offsetParent && e.textContent.includes(%q))", selector, text)
	}
	b.do(chromedp.Navigate("http://" + server + "/?game=league"))
	b.shows("#question", "Handle:")
	b.enter("ada", "y", "open sesame", "open sesame")
	b.do(phone())
	b.enter("offer 10 food", "offers food")
	b.find(saying(".turn td", "whoever takes it"))

	b.enter("help")
	b.find(`document.querySelector("#more")`)
	b.await(`document.querySelector("#more").getBoundingClientRect().top >= document.querySelector("#dock").getBoundingClientRect().top`)
	b.find(saying("#glance dt", "Cash"))

	b.enter("quit", "kingdom", "0", "0")
	b.find(saying(".turn p", "The people eat"))
}

// crossARedraw puts the page before a stand-in for the server, which redraws its question when the test says.
func crossARedraw(b *browserTab, server string) {
	sockets := make(chan *websocket.Conn, 1)
	routes := http.NewServeMux()
	routes.Handle("/", httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: server}))
	routes.HandleFunc("/call", func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			sockets <- conn
		}
	})
	standIn := httptest.NewServer(routes)
	defer standIn.Close()
	b.do(phone(), chromedp.Navigate(standIn.URL))
	conn := <-sockets
	defer func() { _ = conn.CloseNow() }()
	ctx, cancel := context.WithTimeout(b.t.Context(), 2*calltest.Patience)
	defer cancel()
	type object = map[string]any
	ask := func(number, seconds int, frames ...object) {
		left := fmt.Sprint(seconds, " s left")
		_ = wsjson.Write(ctx, conn, object{
			"token": "t", "frames": append([]object{}, frames...),
			"view":   object{"glance": left, "body": `<button type="button" data-line="raid">` + left + "</button>"},
			"prompt": object{"number": number, "html": left, "taps": []object{{"label": left, "line": "sail"}}, "autocomplete": "off"},
		})
	}
	echo := func(number int) object { return object{"number": number, "kind": "echo", "html": "", "prompt": number} }
	expect := func(number int, line string) {
		b.t.Helper()
		var got struct {
			Prompt int
			Line   string
		}
		for got.Prompt == 0 {
			if err := wsjson.Read(ctx, conn, &got); err != nil {
				b.t.Fatal(err)
			}
		}
		if got.Prompt != number || got.Line != line {
			b.t.Fatalf("got %+v, want %q at question %d", got, line, number)
		}
	}

	ask(1, 60)
	b.shows("#question", "60 s")
	b.do(chromedp.KeyEvent("b"))
	ask(1, 55)
	b.shows("#question", "55 s")
	b.await(`document.activeElement.value === "b" && !document.body.innerText.includes("60 s")`)
	b.do(chromedp.KeyEvent("uy" + kb.Enter + "sell" + kb.Enter))
	ask(1, 50)
	expect(1, "buy")
	ask(2, 45, echo(1))
	expect(2, "sell")

	// A mouse's click is lost if its button is replaced while it is down.
	ask(3, 40, echo(2))
	b.shows("#question", "40 s")
	at := b.find(buttonFor("raid"))
	time.Sleep(readingGap)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, at.Left, at.Middle, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	ask(3, 35)
	time.Sleep(doubleGap)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, at.Left, at.Middle, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	expect(3, "raid")

	// That answer was too late, so what was typed to follow it is dropped.
	b.do(chromedp.KeyEvent("stale" + kb.Enter))
	ask(4, 30)
	b.shows("#question", "30 s")
	b.touch(b.find(buttonFor("sail")), 1)
	expect(4, "sail")
}

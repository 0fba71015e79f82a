//go:build unix

package cmd

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"porthole/internal/calltest"
)

// browserTab is a page in headless Chromium. Any error in its script, or breach of its policy, fails the test.
type browserTab struct {
	t   *testing.T
	ctx context.Context
}

func openBrowser(t *testing.T) *browserTab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(calltest.Program(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(ctx)
	if err := chromedp.Do(ctx); err != nil {
		closeTab()
		t.Fatal(err)
	}
	var watching sync.WaitGroup
	messages := chromedp.Console(ctx)
	watching.Go(func() {
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("the page reports: %s", message)
			}
		}
	})
	t.Cleanup(func() { closeTab(); watching.Wait() })
	return &browserTab{t, ctx}
}

func (b *browserTab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, calltest.Patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatalf("%v, with this on the page:\n%s", err, b.value("document.body.innerText"))
	}
}

// value is that of an expression, as text. While a page is loading it may be empty.
func (b *browserTab) value(expression string) string {
	ctx, cancel := context.WithTimeout(b.ctx, calltest.Patience)
	defer cancel()
	text, _ := chromedp.Run(ctx, chromedp.Evaluate[string]("String("+expression+")"))
	return text
}

func (b *browserTab) await(condition string) {
	b.t.Helper()
	for deadline := time.Now().Add(calltest.Patience); b.value(condition) != "true"; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("waited in vain for %s, with this on the page:\n%s", condition, b.value("document.body.innerText"))
		}
	}
}

func (b *browserTab) shows(selector, text string) {
	b.t.Helper()
	b.await(fmt.Sprintf("[...document.querySelectorAll(%q)].at(-1).innerText.includes(%q)", selector, text))
}

// answer does something, and waits for the server to have taken it.
func (b *browserTab) answer(step chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.value(`document.querySelectorAll(".echo").forEach((echo) => echo.dataset.old = "")`)
	b.do(step)
	b.await(`document.querySelector(".echo:not([data-old])") !== null`)
}

func (b *browserTab) enter(lines ...string) {
	b.t.Helper()
	for _, line := range lines {
		b.answer(chromedp.KeyEvent(line + kb.Enter))
	}
}

// tap touches the button for a key, as a finger would: it must be showing, and not lie under anything else.
func (b *browserTab) tap(key string) {
	b.t.Helper()
	button := fmt.Sprintf(`[...document.querySelectorAll('button[data-key=%q]:enabled')].findLast((b) => b.offsetParent)`, key)
	b.await(button + " !== undefined")
	b.value(button + `.scrollIntoView({block: "center"})`)
	b.answer(chromedp.Tap(chromedp.JSPath(button)))
}

// relay stands between a browser and the server, as a network that can fail.
type relay struct {
	address string

	mu     sync.Mutex
	server string
	conns  []net.Conn
	// deaf loses what the server says.
	deaf bool
}

func startRelay(t *testing.T, server string) *relay {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r := &relay{address: listener.Addr().String(), server: server}
	t.Cleanup(func() { _ = listener.Close(); r.cut("") })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go r.join(conn)
		}
	}()
	return r
}

func (r *relay) join(browser net.Conn) {
	defer browser.Close()
	r.mu.Lock()
	server, err := net.Dial("tcp", r.server)
	r.conns = append(r.conns, browser)
	r.mu.Unlock()
	if err != nil {
		return
	}
	go func() {
		defer server.Close()
		_, _ = io.Copy(server, browser)
	}()
	_, _ = io.Copy(towardsBrowser{r, browser}, server)
}

type towardsBrowser struct {
	relay   *relay
	browser net.Conn
}

func (w towardsBrowser) Write(data []byte) (int, error) {
	w.relay.mu.Lock()
	deaf := w.relay.deaf
	w.relay.mu.Unlock()
	if deaf {
		return 0, io.ErrClosedPipe
	}
	return w.browser.Write(data)
}

// loseNextReply breaks the connection as the server next speaks, and every later one until the next cut.
func (r *relay) loseNextReply() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.deaf = true
}

// cut breaks every connection, and sends new ones to a server.
func (r *relay) cut(server string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, conn := range r.conns {
		_ = conn.Close()
	}
	r.server, r.conns, r.deaf = server, nil, false
}

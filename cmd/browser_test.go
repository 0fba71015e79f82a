//go:build unix

package cmd

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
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
	// touched is the last tap.
	touched touch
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
	return openTab(ctx, t)
}

// window opens another window of the same browser, for another test.
func (b *browserTab) window(t *testing.T) *browserTab {
	t.Helper()
	return openTab(b.ctx, t, chromedp.WithNewWindow(true))
}

func openTab(browser context.Context, t *testing.T, options ...chromedp.ContextOption) *browserTab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser, options...)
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
	return &browserTab{t: t, ctx: ctx}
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
	for deadline := time.Now().Add(calltest.Patience); b.value(condition) != "true"; time.Sleep(40 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("waited in vain for %s, with this on the page:\n%s", condition, b.value("document.body.innerText"))
		}
	}
}

func (b *browserTab) shows(selector, text string) {
	b.t.Helper()
	b.await(fmt.Sprintf("[...document.querySelectorAll(%q)].at(-1).innerText.includes(%q)", selector, text))
}

// answering does something, and waits for the server to have taken it and replied.
func (b *browserTab) answering(act func()) {
	b.t.Helper()
	b.value(`window.echoed = false, new MutationObserver((changes) => window.echoed ||= changes.some((c) => [...c.addedNodes].some((frame) => frame.matches(".echo"))))
		.observe(document.querySelector("#screen"), {childList: true})`)
	act()
	b.await(`window.echoed && document.querySelector(":not([hidden]).waiting") === null`)
}

func (b *browserTab) enter(lines ...string) {
	b.t.Helper()
	for _, line := range lines {
		b.answering(func() { b.do(chromedp.KeyEvent(line + kb.Enter)) })
	}
}

// photograph writes the page to the folder that PORTHOLE_SCREENS names, if it names one.
func (b *browserTab) photograph(name string) {
	b.t.Helper()
	folder := os.Getenv("PORTHOLE_SCREENS")
	if folder == "" {
		return
	}
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = errors.Join(os.MkdirAll(folder, 0o755), os.WriteFile(filepath.Join(folder, "web-"+name+".png"), picture, 0o644))
	}
	if err != nil {
		b.t.Fatal(err)
	}
}

//go:build unix

package cmd

import (
	"fmt"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// One browser makes the whole journey, as starting it is most of the cost.
func TestInABrowser(t *testing.T) {
	t.Parallel()
	b, data := openBrowser(t), t.TempDir()
	server := startServer(t, data, "--web", "0")
	network := startRelay(t, server.address["web"])
	month := func(number int) { t.Helper(); b.shows("#glance .heading", fmt.Sprintf(", %d of 12", number)) }
	noSideways := func() { t.Helper(); b.await("document.documentElement.scrollWidth <= 360") }

	t.Log("a newcomer registers, with a password that stays hidden")
	b.do(chromedp.EmulateViewport(1000, 800), chromedp.Navigate("http://"+network.address))
	b.shows("#question", "Handle:")
	b.enter("<b>x</b>")
	b.shows(".echo", "<b>x</b>")
	b.enter("ada", "y")
	b.await(`document.activeElement.matches("[type=password][autocomplete=new-password]") && document.activeElement.form.username.value === "ada"`)
	b.enter("open sesame", "open sesame")
	b.shows("#taps", "Hall of fame")
	b.do(chromedp.KeyEvent(kb.ArrowUp))
	b.await(`document.activeElement.value === "y" && !document.body.innerHTML.includes("sesame")`)
	b.do(chromedp.KeyEvent(kb.ArrowDown))

	t.Log("with nobody on the dyke, a flood runs and comes to rest")
	b.value(`new MutationObserver((changes) => window.moved ||= changes.some((c) => c.target.matches("g:not(.unseen, [data-from='0'])"))).observe(document, {subtree: true, attributes: true})`)
	b.enter("kingdom", "0", "0")
	b.await(`window.moved && document.querySelector("g[data-from='0']:not(.unseen)") === null`)
	b.enter("quit")

	t.Log("an answer whose reply is lost is made once")
	b.enter("business")
	network.loseNextReply()
	b.do(chromedp.KeyEvent("o" + kb.Enter))
	b.shows("#status", "dropped")
	network.cut(server.address["web"])
	month(2)

	t.Log("a drop keeps what is being typed, and a reload keeps the prompt")
	b.enter("b")
	b.do(chromedp.KeyEvent("q"))
	network.cut("")
	b.shows("#status", "dropped")
	network.cut(server.address["web"])
	b.await(`document.querySelector("#status").innerText === "" && document.activeElement.value === "q"`)
	b.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Reload())
	b.shows("#question", "Buy")
	b.await(`document.querySelector("button[data-line=o]:enabled") === null`)
	b.tap("q")

	t.Log("a restart of the server comes back to the game")
	server.stop(syscall.SIGTERM)
	b.await(`document.querySelector("#asking").hidden`)
	network.cut(startServer(t, data, "--web", "0").address["web"])
	b.await(`document.querySelector(".echo") === null && !document.querySelector("#asking").hidden`)

	t.Log("the game is finished on a phone, by tapping")
	for number := 2; number <= 12; number++ {
		month(number)
		noSideways()
		b.tap("o")
	}
	b.shows(".turn", "ada stands at number 1 of 1")

	t.Log("its replay is public, and the call is still there afterwards")
	b.touch(b.find(`document.querySelector("header nav a")`), 1)
	b.shows(".ranks", "ada")
	noSideways()
	b.value(`document.querySelector(".ranks a[href^=replay]").click()`)
	b.shows(".replay", "Year's end")
	noSideways()
	b.do(chromedp.Navigate("http://" + network.address))
	b.shows("#question", "Another game?")
	b.tap("no")
	b.enter("quit")
	b.shows("#again", "Call again")

	t.Log("the next caller finds nothing of the last")
	b.value(`document.querySelector("#again").click()`)
	b.shows("#question", "Handle:")
	b.value(`document.querySelector("#line").focus()`)
	b.enter("guest")
	b.do(chromedp.KeyEvent(kb.ArrowUp + kb.ArrowUp))
	b.await(`document.activeElement.value === "guest"`)

	t.Log("Play in the hall of fame leads to that game, once")
	b.do(chromedp.Navigate("http://" + network.address + "/fame?game=mines"))
	b.value(`document.querySelector("a[aria-label^=Play]").click()`)
	b.shows("#question", "Sell how much ore?")
	b.tapOn(`document.querySelector("#leave")`)
	b.do(chromedp.Reload())
	b.shows("#question", "Your choice:")
}

//go:build unix

package cmd

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/security"
	"github.com/chromedp/chromedp"

	"porthole/internal/calltest"
)

// startNginx runs the manual's recipe in a folder of a site with HTTPS, and gives that folder's address.
func startNginx(t *testing.T, server string) string {
	t.Helper()
	program, folder := calltest.Program(t, "nginx"), t.TempDir()
	manual, err := os.ReadFile("../docs/browser.md")
	if err != nil {
		t.Fatal(err)
	}
	recipe := strings.NewReplacer("127.0.0.1:8080", server, "location /", "location /door/").Replace(regexp.MustCompile("(?s)```nginx\n(.*?)```").FindStringSubmatch(string(manual))[1])
	// A test server lends its certificate, and leaves a port free.
	lender := httptest.NewTLSServer(nil)
	address, certificate := lender.Listener.Addr().String(), lender.TLS.Certificates[0]
	lender.Close()
	key, _ := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	for name, content := range map[string][]byte{
		"site.pem": append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...),
		"nginx.conf": fmt.Appendf(nil, `daemon off; master_process off; pid nginx.pid; events {}
			http {
				access_log off; client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
				server { listen %s ssl; ssl_certificate site.pem; ssl_certificate_key site.pem; %s }
			}`, address, recipe),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	nginx, output := exec.Command(program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"), &calltest.Log{}
	nginx.Stderr = output
	if err := nginx.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = nginx.Process.Kill(); _ = nginx.Wait() })
	calltest.Eventually(t, "nginx listens", func() bool {
		if strings.Contains(output.String(), "[emerg]") {
			t.Fatalf("nginx failed:\n%s", output)
		}
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return "https://" + address + "/door/"
}

func playBehindNginx(b *browserTab, server string) {
	site := startNginx(b.t, server)
	if _, err := chromedp.Call(b.ctx, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true}); err != nil {
		b.t.Fatal(err)
	}
	b.do(phone(), chromedp.Navigate(site+"no/such/page"))
	b.touch(b.find(`document.querySelector("main a:last-child")`), 1)
	b.shows("h1", "Hall of fame")
	b.value(`document.querySelector("a[href$='game=business'][aria-label]").click()`)
	b.shows("#question", "Handle:")
	b.tap("guest")
	b.tap("o")
	b.do(chromedp.Reload())
	b.shows("#glance", "2 of 12")
	b.await(fmt.Sprintf("location.href === %q", site))
}

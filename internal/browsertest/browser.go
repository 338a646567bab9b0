// Package browsertest drives a real Chromium from tests. A test binary has one browser, which
// [Main] closes, and each [Page] has a context of its own: its own cookies and storage.
//
// Three environment variables steer it. DICEBOUT_BROWSER is the browser to run, if it is not on the
// PATH. DICEBOUT_BROWSER_TESTS=required turns a skip into a failure. DICEBOUT_SHOTS is a folder for
// screenshots.
package browsertest

import (
	"context"
	"errors"
	"flag"
	"net"
	"net/url"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// schoolHost is a name that the browser maps to loopback. Unlike localhost it is not a secure context,
// so pages there behave as they do over plain HTTP on a school's network.
const schoolHost = "school.test"

// OnHost is a loopback address, such as an httptest.Server's URL, with [schoolHost] for its host name.
func OnHost(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		panic(err)
	}
	u.Host = net.JoinHostPort(schoolHost, u.Port())
	return u.String()
}

var errNoBrowser = errors.New("no Chromium or Chrome was found: install one (on Debian, apt-get install chromium) " +
	"or set DICEBOUT_BROWSER to its path")

var browser struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

// Main runs the tests and then closes the browser. Call it from TestMain.
func Main(m *testing.M) { os.Exit(RunAll(m)) }

// RunAll is [Main] for a TestMain that has more to clear up. It returns the exit status.
func RunAll(m *testing.M) int {
	code := m.Run()
	if browser.stop != nil {
		browser.stop()
	}
	return code
}

// Need starts the browser, or skips the test if there is none. [New] calls it, so only tests with
// costly set-up need to.
func Need(t testing.TB) {
	t.Helper()
	if testing.Short() {
		skip(t, "browser tests do not run with -short")
	}
	browser.once.Do(start)
	if errors.Is(browser.err, errNoBrowser) {
		skip(t, browser.err.Error())
	}
	if browser.err != nil {
		t.Fatalf("starting the browser: %v", browser.err)
	}
}

func skip(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("DICEBOUT_BROWSER_TESTS") == "required" {
		t.Fatal(why)
	}
	t.Skip(why)
}

func start() {
	path := findBrowser()
	if path == "" {
		browser.err = errNoBrowser
		return
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		// The address bar would start renderers of its own for each visitor, which cost more than most tests.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"+
			"InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		// Every other name fails at once, so no test can reach beyond this computer.
		chromedp.Flag("host-resolver-rules", "MAP "+schoolHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	if flag.Lookup("test.bench").Value.String() == "" {
		// A test's tab is gone before optimising its WebAssembly could pay.
		options = append(options, chromedp.Flag("js-flags", "--no-wasm-tier-up --no-wasm-dynamic-tiering"))
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stopBrowser := chromedp.NewContext(allocator)
	browser.ctx, browser.err = ctx, chromedp.Do(ctx)
	browser.stop = func() {
		stopBrowser()
		stopAllocator()
	}
}

func findBrowser() string {
	if path := os.Getenv("DICEBOUT_BROWSER"); path != "" {
		return path
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

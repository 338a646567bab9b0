package browsertest

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// sharedChromium is the test binary's one Chromium, in which each visitor has a browser context.
var sharedChromium struct {
	once sync.Once
	chromium
}

// A chromium is a running browser, or the reason why it did not start.
type chromium struct {
	ctx  context.Context
	stop func()
	err  error
}

func findChromium() string {
	if path := os.Getenv("DICEBOUT_BROWSER"); path != "" {
		return path
	}
	return findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`)
}

func startChromium(more ...chromedp.ExecAllocatorOption) chromium {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium()),
		chromedp.WSURLReadTimeout(timeout),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		// Pages follow the browser's language, which must not be this computer's.
		chromedp.Flag("accept-lang", "en-GB"),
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
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	ctx, stopBrowser := chromedp.NewContext(allocator)
	stop := func() {
		stopBrowser()
		stopAllocator()
	}
	return chromium{ctx, stop, chromedp.Do(ctx)}
}

func stopChromium() {
	if sharedChromium.stop != nil {
		sharedChromium.stop()
	}
}

// A chromiumTab is driven through the DevTools protocol.
type chromiumTab struct {
	ctx       context.Context
	cancel    func()
	noScripts bool
}

func openChromium(t testing.TB, o Options, console *console) (driver, error) {
	if o.Profile != "" {
		own := startChromium(chromedp.UserDataDir(o.Profile))
		if t.Cleanup(own.stop); own.err != nil {
			return nil, own.err
		}
		return openChromiumTab(own.ctx, o.NoScripts, console)
	}
	if sharedChromium.once.Do(func() { sharedChromium.chromium = startChromium() }); sharedChromium.err != nil {
		return nil, sharedChromium.err
	}
	return openChromiumTab(sharedChromium.ctx, o.NoScripts, console, chromedp.WithNewBrowserContext())
}

func openChromiumTab(parent context.Context, noScripts bool, console *console, how ...chromedp.ContextOption) (driver, error) {
	ctx, cancel := chromedp.NewContext(parent, how...)
	// The first action opens the tab, which lives as long as that action's context.
	if err := chromedp.Do(ctx); err != nil {
		cancel()
		return nil, err
	}
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err == nil && (m.Type == chromedp.ConsoleError || m.IsException()) {
				console.add(m.Text + " " + m.URL)
			}
		}
	}()
	c := &chromiumTab{ctx, cancel, noScripts}
	return c, c.do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: noScripts})
		if err == nil {
			_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
		}
		return err
	}))
}

func runInChromium[T any](c *chromiumTab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(c.ctx, timeout)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (c *chromiumTab) do(action chromedp.Action[chromedp.Void]) error {
	_, err := runInChromium(c, action)
	return err
}

func (c *chromiumTab) newTab(console *console) (driver, error) {
	return openChromiumTab(c.ctx, c.noScripts, console)
}

func (c *chromiumTab) openedTab(console *console) (driver, error) {
	all, err := chromedp.Targets(c.ctx)
	for _, info := range all {
		if info.Type == "page" && info.OpenerID == chromedp.FromContext(c.ctx).Target.TargetID {
			return openChromiumTab(c.ctx, c.noScripts, console, chromedp.WithTargetID(info.TargetID))
		}
	}
	return nil, cmp.Or(err, errNoTab)
}

func (c *chromiumTab) kill() error {
	browser := chromedp.FromContext(c.ctx).Browser
	if err := browser.Process().Kill(); err != nil {
		return err
	}
	<-browser.LostConnection
	return nil
}

func (c *chromiumTab) close()                        { c.cancel() }
func (c *chromiumTab) navigate(address string) error { return c.do(chromedp.Navigate(address)) }
func (c *chromiumTab) reload() error                 { return c.do(chromedp.Reload()) }
func (c *chromiumTab) click(x, y float64) error      { return c.do(chromedp.MouseClickXY(x, y)) }
func (c *chromiumTab) press(keys string) error       { return c.do(chromedp.KeyEvent(keys)) }

func (c *chromiumTab) evaluate(expression string) (json.RawMessage, error) {
	value, err := runInChromium(c, chromedp.Evaluate[*json.RawMessage](expression, chromedp.EvalAwaitPromise))
	if value == nil {
		return json.RawMessage("null"), err
	}
	return *value, err
}

func (c *chromiumTab) execute(statements string) error {
	return c.do(chromedp.Evaluate[chromedp.Void](statements, chromedp.EvalAwaitPromise))
}

func (c *chromiumTab) resize(s Size) (Size, error) {
	var phone []chromedp.EmulateViewportOption
	if s.Touch {
		phone = append(phone, chromedp.EmulateTouch, chromedp.EmulatePortrait, chromedp.EmulateMobile)
	}
	return s, c.do(chromedp.EmulateViewport(s.Width, s.Height, phone...))
}

func (c *chromiumTab) setAppearance(dark, motion bool) error {
	scheme, reduced := "light", "reduce"
	if dark {
		scheme = "dark"
	}
	if motion {
		reduced = "no-preference"
	}
	return c.do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
			{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: reduced},
		}})
		return err
	}))
}

func (c *chromiumTab) screenshot(wholePage bool) ([]byte, error) {
	if wholePage {
		return runInChromium(c, chromedp.FullScreenshot(100))
	}
	return runInChromium(c, chromedp.CaptureScreenshot())
}

func (c *chromiumTab) pdf() ([]byte, error) {
	return runInChromium(c, chromedp.PrintToPDF(chromedp.PDFPreferCSSPageSize()))
}

func (c *chromiumTab) watchRequests(report func(string)) {
	events := chromedp.Events(c.ctx, network.RequestWillBeSent)
	go func() {
		for event, err := range events {
			if err == nil {
				report(event.Request.URL)
			}
		}
	}()
}

package browsertest

import (
	"cmp"
	"errors"
	"runtime/debug"
	"slices"
	"testing"
)

// A Size is a screen's size in CSS pixels. Only Chromium can imitate a touch screen.
type Size struct {
	Width, Height int64
	Touch         bool
}

// The screens that pages are made for.
var (
	Narrow    = Size{320, 568, true}
	Phone     = Size{390, 740, true}
	Desktop   = Size{1280, 800, false}
	Projector = Size{1280, 720, false}
)

// Options describe a visitor. The zero value has the first of [Engines] on a desktop, with scripts on
// and a light theme, and asks for reduced motion, so that tests do not wait for animations.
type Options struct {
	Engine                  Engine
	Size                    Size
	NoScripts, Dark, Motion bool
	// Profile, if set, is a folder in which storage outlasts the browser, which [Page.Kill] can then end.
	// WebKit keeps nothing under automation, and ignores it.
	Profile string
}

// A Page is one tab. Its methods end the test when they fail, and skip the rest of it when the engine
// cannot do what is asked. The test also fails if the page writes an error to the console that
// [Page.Expect] has not allowed.
type Page struct {
	t       testing.TB
	driver  driver
	options Options
	console *console
}

// New opens a blank tab that shares nothing with any other. It closes when the test ends.
func New(t testing.TB, o Options) *Page {
	t.Helper()
	o.Engine, o.Size = cmp.Or(o.Engine, Engines()[0]), cmp.Or(o.Size, Desktop)
	need(t, o.Engine)
	return open(t, o, func(c *console) (driver, error) {
		switch o.Engine {
		case Firefox:
			return openFirefox(t, o, c)
		case WebKit:
			return openWebKit(t, o, c)
		default:
			return openChromium(t, o, c)
		}
	})
}

// Tab opens another tab for the same visitor, with the same cookies and storage. In Firefox its
// console errors count as the first tab's.
func (p *Page) Tab() *Page {
	p.t.Helper()
	return open(p.t, p.options, p.driver.newTab)
}

// OpenedTab waits for the page to open another tab or window, as a link with a target does.
//
// Under the race detector it skips the rest of the test, which the ordinary run still covers.
func (p *Page) OpenedTab() *Page {
	p.t.Helper()
	if build, ok := debug.ReadBuildInfo(); ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		p.t.Skip("chromedp 0.24 races with itself when it attaches to a page that is changing")
	}
	return open(p.t, p.options, func(c *console) (tab driver, err error) {
		err = retry(func() error {
			tab, err = p.driver.openedTab(c)
			return err
		})
		return tab, err
	})
}

// Kill ends the browser with no warning, as a crash would. It needs [Options.Profile].
func (p *Page) Kill() {
	p.t.Helper()
	if p.options.Profile == "" {
		p.t.Fatal("only a browser with its own profile can be killed")
	}
	p.check(p.driver.kill())
}

func open(t testing.TB, o Options, start func(*console) (driver, error)) *Page {
	t.Helper()
	p := &Page{t: t, options: o, console: &console{}}
	// Registered first, so that it runs once the browser has closed and has nothing more to report.
	t.Cleanup(func() {
		for _, message := range p.console.unexpected() {
			t.Errorf("console error: %s", message)
		}
	})
	var err error
	if p.driver, err = start(p.console); err != nil {
		t.Fatalf("opening a tab in %s: %v", o.Engine, err)
	}
	t.Cleanup(p.driver.close)
	p.Resize(o.Size)
	p.SetDark(o.Dark)
	return p
}

func (p *Page) check(err error) {
	p.t.Helper()
	if errors.Is(err, errors.ErrUnsupported) {
		p.t.Skipf("the driver of %s cannot do this", p.options.Engine)
	}
	if err != nil {
		p.t.Fatal(err)
	}
}

// Engine is the engine that shows the page.
func (p *Page) Engine() Engine { return p.options.Engine }

// Expect allows console errors that contain this text, such as "status of 404".
func (p *Page) Expect(text string) { p.console.expect(text) }

// Resize changes the screen. WebKit's window cannot be narrower than about 450 px.
func (p *Page) Resize(s Size) {
	p.t.Helper()
	var err error
	p.options.Size, err = p.driver.resize(s)
	p.check(err)
}

// SetDark changes the visitor's preferred colour scheme. WebKit keeps the one that it started with.
func (p *Page) SetDark(dark bool) {
	p.t.Helper()
	p.options.Dark = dark
	p.check(p.driver.setAppearance(dark, p.options.Motion))
}

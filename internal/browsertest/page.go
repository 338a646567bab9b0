package browsertest

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// patience is how long a step may take. It is generous because it only matters when a test fails.
const patience = 30 * time.Second

// A Size is a screen's size in CSS pixels.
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

// Options describe a visitor. The zero value has a desktop with scripts on and a light theme, and
// asks for reduced motion, so that tests do not wait for animations.
type Options struct {
	Size                    Size
	NoScripts, Dark, Motion bool
}

// A Page is one tab. Its methods end the test when they fail, and the test also fails if the page
// writes an error to the console that [Page.Expect] has not allowed.
type Page struct {
	t       testing.TB
	ctx     context.Context
	options Options

	mu               sync.Mutex
	errors, expected []string
}

// New opens a blank tab that shares nothing with any other. It closes when the test ends.
func New(t testing.TB, o Options) *Page {
	t.Helper()
	Need(t)
	return open(t, browser.ctx, o, chromedp.WithNewBrowserContext())
}

// Tab opens another tab for the same visitor, with the same cookies and storage.
func (p *Page) Tab() *Page {
	p.t.Helper()
	return open(p.t, p.ctx, p.options)
}

func open(t testing.TB, parent context.Context, o Options, how ...chromedp.ContextOption) *Page {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent, how...)
	p := &Page{t: t, ctx: ctx, options: o}
	t.Cleanup(func() {
		cancel()
		p.reportErrors()
	})
	// The first action opens the tab, which lives as long as that action's context.
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err == nil && (m.Type == chromedp.ConsoleError || m.IsException()) {
				p.mu.Lock()
				p.errors = append(p.errors, m.Text+" "+m.URL)
				p.mu.Unlock()
			}
		}
	}()
	if o.Size == (Size{}) {
		o.Size = Desktop
	}
	p.Resize(o.Size)
	p.SetDark(o.Dark)
	p.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: o.NoScripts})
		if err == nil {
			_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
		}
		return err
	}))
	return p
}

// Expect allows console errors that contain this text, such as "status of 404".
func (p *Page) Expect(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.expected = append(p.expected, text)
}

func (p *Page) reportErrors() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, message := range p.errors {
		if !slices.ContainsFunc(p.expected, func(text string) bool { return strings.Contains(message, text) }) {
			p.t.Errorf("console error: %s", message)
		}
	}
}

// Do runs chromedp actions.
func (p *Page) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	Run(p, chromedp.Steps(steps...))
}

// Run runs a chromedp action that has a value.
func Run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	value, err := try(p, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return value
}

func try[T any](p *Page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Resize changes the screen.
func (p *Page) Resize(s Size) {
	p.t.Helper()
	p.options.Size = s
	var phone []chromedp.EmulateViewportOption
	if s.Touch {
		phone = append(phone, chromedp.EmulateTouch, chromedp.EmulatePortrait, chromedp.EmulateMobile)
	}
	p.Do(chromedp.EmulateViewport(s.Width, s.Height, phone...))
}

// SetDark changes the visitor's preferred colour scheme.
func (p *Page) SetDark(dark bool) {
	p.t.Helper()
	p.options.Dark = dark
	scheme, motion := "light", "reduce"
	if dark {
		scheme = "dark"
	}
	if p.options.Motion {
		motion = "no-preference"
	}
	p.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
			{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion},
		}})
		return err
	}))
}

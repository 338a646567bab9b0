package browsertest

// This file has what only Chromium can do. In another engine it skips the rest of the test.

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	devtools "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// Do runs chromedp actions, in Chromium only.
func (p *Page) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	Run(p, chromedp.Steps(steps...))
}

// Run runs a chromedp action that has a value, in Chromium only.
func Run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	tab, ok := p.driver.(*chromiumTab)
	if !ok {
		p.check(errors.ErrUnsupported)
	}
	value, err := runInChromium(tab, action)
	p.check(err)
	return value
}

// Download clicks the first match of a selector, and is the text of the file that this saves under
// a name. It works in Chromium only.
func (p *Page) Download(selector, name string) string {
	p.t.Helper()
	dir := p.t.TempDir()
	p.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.CallBrowser(ctx, devtools.SetDownloadBehavior, devtools.SetDownloadBehaviorParams{
			Behavior: devtools.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir, BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
		})
		return err
	}))
	p.Click(selector)
	var text []byte
	err := retry(func() (err error) {
		// The browser may reserve the name with an empty file.
		if text, err = os.ReadFile(filepath.Join(dir, name)); err == nil && len(text) == 0 {
			return errors.New("the file is empty")
		}
		return err
	})
	if err != nil {
		p.t.Fatalf("%s did not save %s: %v", selector, name, err)
	}
	return string(text)
}

// Prepare runs a script in each page that is opened from now on, before the page's own. It works in
// Chromium only.
func (p *Page) Prepare(script string) {
	p.t.Helper()
	Run(p, func(ctx context.Context, _ *chromedp.Target) (page.AddScriptToEvaluateOnNewDocumentResult, error) {
		return chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	})
}

// Workers identifies the visitor's running workers, in Chromium only.
func (p *Page) Workers() []target.ID {
	p.t.Helper()
	return Run(p, func(ctx context.Context, _ *chromedp.Target) (workers []target.ID, err error) {
		all, err := chromedp.Targets(ctx)
		for _, info := range all {
			if info.Type == "worker" && info.BrowserContextID == chromedp.FromContext(ctx).BrowserContextID {
				workers = append(workers, info.TargetID)
			}
		}
		return workers, err
	})
}

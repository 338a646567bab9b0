package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	devtools "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// WatchRequests starts to note what the page asks for, apart from blobs and data that it holds. It
// returns a function that lists the addresses so far, each once.
func (p *Page) WatchRequests() func() []string {
	var mu sync.Mutex
	var addresses []string
	events := chromedp.Events(p.ctx, network.RequestWillBeSent)
	go func() {
		for event, err := range events {
			if err != nil || strings.HasPrefix(event.Request.URL, "blob:") || strings.HasPrefix(event.Request.URL, "data:") {
				continue
			}
			mu.Lock()
			addresses = append(addresses, event.Request.URL)
			mu.Unlock()
		}
	}()
	return func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Compact(slices.Sorted(slices.Values(addresses)))
	}
}

// Download clicks the first match of a selector, and is the text of the file that this saves under
// a name.
func (p *Page) Download(selector, name string) string {
	p.t.Helper()
	dir := p.t.TempDir()
	Run(p, func(ctx context.Context, _ *chromedp.Target) (struct{}, error) {
		_, err := chromedp.CallBrowser(ctx, devtools.SetDownloadBehavior, devtools.SetDownloadBehaviorParams{
			Behavior: devtools.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir, BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
		})
		return struct{}{}, err
	})
	p.Click(selector)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		// The browser may reserve the name with an empty file.
		if text, _ := os.ReadFile(filepath.Join(dir, name)); len(text) > 0 {
			return string(text)
		}
	}
	p.t.Fatalf("%s did not save %s", selector, name)
	return ""
}

// Prepare runs a script in each page that is opened from now on, before the page's own.
func (p *Page) Prepare(script string) {
	p.t.Helper()
	Run(p, func(ctx context.Context, _ *chromedp.Target) (page.AddScriptToEvaluateOnNewDocumentResult, error) {
		return chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	})
}

// Workers identifies the visitor's running workers.
func (p *Page) Workers() []target.ID {
	p.t.Helper()
	all := Run(p, func(ctx context.Context, _ *chromedp.Target) ([]*target.Info, error) { return chromedp.Targets(ctx) })
	var workers []target.ID
	for _, info := range all {
		if info.Type == "worker" && info.BrowserContextID == chromedp.FromContext(p.ctx).BrowserContextID {
			workers = append(workers, info.TargetID)
		}
	}
	return workers
}

package casual_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp/kb"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/host/server"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
	"github.com/dicebout/dicebout/internal/ui/web/casual/casualtest"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const (
	heavyBoxing = "/play/boxing?seed=1&rounds=60&punches=10&corner-advice=true&opens=1&chances=on"
	longFencing = "/play/fencing?seed=1&touches=500&opens=1&chances=on"
)

func TestTheFileIsSmall(t *testing.T) {
	t.Parallel()
	if size := len(singleFile(t)); size >= 10_000_000 {
		t.Errorf("the file is %d bytes", size)
	}
}

func TestTheFileHasTheServersPages(t *testing.T) {
	on(t, []site{onDisk}, browsertest.Options{}, func(t *testing.T, v visitor) {
		v.visit("/")
		v.Wait("a[href='#/events']")
		v.Axe()
		server := casual.New(casual.Config{Catalogue: newConfig().Catalogue, Languages: translations.All(), Events: "/events"})
		paths := []string{"/print/nothing/judo", "/nowhere"}
		for _, kind := range paper.Menu(lang.English) {
			paths = append(paths, "/print/"+kind.Name+"/fencing?seed=1")
		}
		for _, kind := range casualtest.Kinds[1:] {
			paths = append(paths, kind.Path)
		}
		for _, path := range paths {
			v.visit(path)
			v.Wait("#app:not(:has([data-later]))")
			if strings.Contains(path, "moves=") {
				path += "&wait=on"
			}
			_, html := getFrom(server, path)
			// Only the program can write a workbook.
			words := `((page) => (page.querySelector("a[href^='/lab/'][href*='.xlsx']")?.remove(), page.querySelector("main").textContent.trim()))`
			want := browsertest.Eval[string](v.Page, words+`(new DOMParser().parseFromString(`+browsertest.Quote(html)+`, "text/html"))`)
			if got := browsertest.Eval[string](v.Page, words+"(document)"); got != want {
				t.Errorf("%s says\n%s\nbut from the server\n%s", path, got, want)
			}
			if v.Has("a[href^='/']") {
				t.Errorf("%s has a link that would leave the file in a new tab", path)
			}
		}
		v.tap("a.brand")
		v.visit("/print/rules/judo")
		v.Axe()
		v.tap("#back")
		v.Wait(".hero")
	})
}

func TestPlayGoesOnDuringAHeavySolve(t *testing.T) {
	// Left alone, the server would be done with these rules before the tap.
	onBusyServer := site{name: "server", start: func(t testing.TB) string {
		// The hold-up ends before a page would give up, so a roll that did wait gets its answer.
		ctx, cancel := context.WithTimeout(t.Context(), components.WorkPatience-5*time.Second)
		t.Cleanup(cancel)
		config := busyConfig(ctx, t)
		return serve(t, server.Guard(config, casual.New(config)))
	}}
	on(t, []site{onBusyServer, onDisk}, browsertest.Options{}, func(t *testing.T, v visitor) {
		v.visit(heavyBoxing)
		v.tap("#go")
		if !v.Has("[data-later]") || v.moves() != "1" {
			t.Errorf("the roll waited for the chances, or was lost")
		}
	})
}

func TestALongSimulationCanBeStopped(t *testing.T) {
	on(t, []site{onDisk}, browsertest.Options{Size: browsertest.Phone}, func(t *testing.T, v visitor) {
		v.visit("/lab/fencing?touches=120")
		working := v.Workers()
		v.Click("#runs a:last-child")
		v.Wait("#stop")
		v.Shot("stop")
		v.Press(kb.Escape)
		v.WaitText("#notice", "Stopped")
		alive := func(worker target.ID) bool { return slices.Contains(v.Workers(), worker) }
		for deadline := time.Now().Add(30 * time.Second); !slices.ContainsFunc(working, func(w target.ID) bool { return !alive(w) }); {
			if time.Sleep(50 * time.Millisecond); time.Now().After(deadline) {
				t.Fatalf("the workers %v all ran on", working)
			}
		}
		v.tap("#runs a:first-child")
		v.sees("#shares thead", "Played10exact")
	})
}

func TestABrowserThatCannotRunTheFileIsTold(t *testing.T) {
	on(t, []site{onDisk}, browsertest.Options{Size: browsertest.Phone}, func(t *testing.T, v visitor) {
		v.Prepare("delete window.WebAssembly")
		v.Open(v.base + "/lab")
		v.WaitText(".unable:not([hidden])", "This browser cannot run dicebout")
		v.Axe()
		v.Shot("unable")

		p := browsertest.New(t, browsertest.Options{NoScripts: true})
		p.Open(v.base)
		if shown := browsertest.Eval[string](p, "document.body.innerText"); !strings.Contains(shown, "needs JavaScript") {
			t.Errorf("with scripts off the page says %q", shown)
		}
	})
}

// The start of the file is also all that a slow connection has for a while.
func TestHalfAFileShowsTheHomePageAndSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	p, path := browsertest.New(t, browsertest.Options{}), filepath.Join(t.TempDir(), "half.html")
	if err := os.WriteFile(path, singleFile(t)[:400_000], 0o644); err != nil {
		t.Fatal(err)
	}
	p.Open(fileURL(path))
	p.WaitText(".game", "Play judo")
	p.WaitText(".unable:not([hidden])", "incomplete")
}

// BenchmarkFileStart times the single file from being opened to having Roll on the screen.
func BenchmarkFileStart(b *testing.B) {
	browsertest.Need(b)
	var times []float64
	for range b.N {
		v := onDisk.arrive(b, browsertest.Options{})
		v.Prepare(`document.addEventListener("dicebout:shown", () => (window.readyAt ??= performance.now()))`)
		v.visit("/play/judo?seed=1&opens=1")
		times = append(times, browsertest.Eval[float64](v.Page, "readyAt"))
		v.Open("about:blank")
	}
	report(b, times)
	b.ReportMetric(float64(len(singleFile(b)))/1e6, "MB")
}

// BenchmarkFileRoll times each of a match's first rolls, from the press to the changed page.
func BenchmarkFileRoll(b *testing.B) {
	const press = `new Promise((done) => {
		const moves = () => document.querySelector("#board").dataset.moves, before = moves(), start = performance.now();
		document.addEventListener("dicebout:shown", () => moves() !== before && done(performance.now() - start));
		document.querySelector("#controls button").click();
	})`
	for _, match := range []struct{ name, path string }{
		{"boxing", "/play/boxing?seed=3&opens=1"},
		{"boxing-chances", "/play/boxing?seed=3&opens=1&chances=on"},
		{"60-rounds-advice", heavyBoxing},
		{"500-touches", longFencing},
	} {
		b.Run(match.name, func(b *testing.B) {
			v := onDisk.arrive(b, browsertest.Options{})
			v.visit(match.path)
			time.Sleep(time.Second) // a player looks before rolling
			var times []float64
			for len(times) < b.N && !v.Has(".over") {
				times = append(times, browsertest.Eval[float64](v.Page, press))
				v.settle()
			}
			report(b, times)
		})
	}
}

func report(b *testing.B, milliseconds []float64) {
	slices.Sort(milliseconds)
	b.ReportMetric(0, "ns/op") // the time is measured in the page
	b.ReportMetric(milliseconds[len(milliseconds)/2], "median-ms")
	b.ReportMetric(slices.Max(milliseconds), "worst-ms")
}

package casual_test

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/host/server"
	"github.com/dicebout/dicebout/internal/host/singlefile"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
)

// folder is where the single file is built. Its own folder has a space in it, as a teacher's would.
var folder string

const fileInFolder = "/year 5/dicebout.html"

func TestMain(m *testing.M) {
	var err error
	if folder, err = os.MkdirTemp("", "dicebout-test"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	// Much of a browser test is waiting, as between taps, so more can run than there are cores.
	_ = flag.Set("test.parallel", strconv.Itoa(runtime.GOMAXPROCS(0)+2)) // the testing package has this flag
	code := browsertest.RunAll(m)
	os.RemoveAll(folder)
	os.Exit(code)
}

var buildFile = sync.OnceValues(func() ([]byte, error) {
	page, err := singlefile.Build(context.Background())
	if err == nil {
		err = os.MkdirAll(filepath.Dir(folder+fileInFolder), 0o755)
	}
	if err != nil {
		return nil, err
	}
	return page, os.WriteFile(folder+fileInFolder, page, 0o644)
})

func singleFile(t testing.TB) []byte {
	page, err := buildFile()
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func serve(t testing.TB, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return browsertest.OnHost(server.URL)
}

// A site is one way to deliver the app.
type site struct {
	name string
	// start makes the site ready, and returns what comes before a path in the browser's address.
	start func(t testing.TB) string
	// single marks the single file, which needs scripts and may ask for nothing but itself.
	single bool
}

var (
	onServer = site{name: "server", start: func(t testing.TB) string { return serve(t, server.Guard(newConfig(), casual.New(newConfig()))) }}
	onDisk   = site{name: "file", single: true, start: func(t testing.TB) string {
		singleFile(t)
		return fileURL(folder+fileInFolder) + "#"
	}}
	onHost = site{name: "host", single: true, start: func(t testing.TB) string {
		singleFile(t)
		return serve(t, http.FileServer(http.Dir(folder))) + (&url.URL{Path: fileInFolder}).String() + "#"
	}}
)

// A visitor is a browser tab on a site.
type visitor struct {
	*browsertest.Page
	t      testing.TB
	base   string
	single bool
}

func (s site) arrive(t testing.TB, o browsertest.Options) visitor {
	browsertest.Need(t)
	base := s.start(t)
	v := visitor{browsertest.New(t, o), t, base, s.single}
	if s.single {
		requests := v.WatchRequests()
		t.Cleanup(func() {
			if got := requests(); !slices.Equal(got, []string{strings.TrimSuffix(base, "#")}) {
				t.Errorf("the browser asked for %q, want only the file", got)
			}
		})
	}
	return v
}

func on(t *testing.T, sites []site, o browsertest.Options, test func(t *testing.T, v visitor)) {
	t.Parallel()
	for _, s := range sites {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			test(t, s.arrive(t, o))
		})
	}
}

func onEachSite(t *testing.T, o browsertest.Options, test func(t *testing.T, v visitor)) {
	on(t, []site{onServer, onDisk}, o, test)
}

func (v visitor) visit(path string) {
	v.t.Helper()
	if v.single && strings.HasPrefix(v.URL(), strings.TrimSuffix(v.base, "#")) {
		// As when an address is pasted over the last: the file is not loaded again.
		v.after(func() { v.Exec("scrollTo(0, 0); location.hash = " + browsertest.Quote(path)) })
		return
	}
	v.Open(v.base + path)
	v.settle()
}

func (v visitor) reload() {
	v.t.Helper()
	v.Reload()
	v.settle()
}

// settle waits until a page is on show and ready for the next tap.
func (v visitor) settle() {
	v.t.Helper()
	v.Wait("html:not([data-busy]) #main")
}

// after does something that changes the page, and waits until it has.
func (v visitor) after(act func()) {
	v.t.Helper()
	v.Exec(`window.unchanged = true; document.addEventListener("dicebout:shown", () => { window.unchanged = false })`)
	act()
	v.WaitUntil(`!window.unchanged && document.readyState === "complete"`)
	v.settle()
}

func (v visitor) tap(selector string) {
	v.t.Helper()
	v.after(func() { v.Click(selector) })
}

func (v visitor) key(keys string) {
	v.t.Helper()
	v.after(func() { v.Press(keys) })
}

func (v visitor) sees(selector, want string) {
	v.t.Helper()
	if got := v.Text(selector); got != want {
		v.t.Errorf("%s says %q, want %q", selector, got, want)
	}
}

func (v visitor) moves() string {
	v.t.Helper()
	return v.Attribute("#board", "data-moves")
}

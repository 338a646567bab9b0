package web

import (
	"net/http/httptest"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/listen"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// A site is one way to deliver the app. The browser tests run against each.
type site struct {
	name string
	// start makes the site ready, and returns the address at which the browser opens a path.
	start func(t *testing.T) (address func(path string) string)
	// needsScripts means that nothing works with scripts off.
	needsScripts bool
}

var sites = []site{{name: "server", start: func(t *testing.T) func(string) string {
	server := httptest.NewServer(listen.Guard(New(Config{})))
	t.Cleanup(server.Close)
	return func(path string) string { return browsertest.OnHost(server.URL) + path }
}}}

// A visitor is a browser tab on a site.
type visitor struct {
	*browsertest.Page
	t       *testing.T
	address func(path string) string
}

func onEachSite(t *testing.T, o browsertest.Options, test func(t *testing.T, v visitor)) {
	t.Parallel()
	for _, s := range sites {
		if o.NoScripts && s.needsScripts {
			continue
		}
		t.Run(s.name, func(t *testing.T) {
			browsertest.Need(t)
			address := s.start(t)
			test(t, visitor{browsertest.New(t, o), t, address})
		})
	}
}

func (v visitor) visit(path string) {
	v.t.Helper()
	v.Open(v.address(path))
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

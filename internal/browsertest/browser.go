// Package browsertest drives real browsers from tests: Chromium, Firefox and WebKit, behind one API.
// Each [Page] is a separate visitor, with its own cookies and storage. A test binary that opens pages
// must call [Main].
//
// Environment variables:
//
//	DICEBOUT_ENGINES        the engines to test, such as "chromium,firefox,webkit"; Chromium if unset.
//	                        [InEachEngine] uses them all, and other tests use the first.
//	DICEBOUT_BROWSER        the path of Chromium or Chrome, if it is not on the PATH
//	DICEBOUT_BROWSER_TESTS  "required" makes a missing browser a failure instead of a skip
//	DICEBOUT_SHOTS          a folder for screenshots and PDFs
package browsertest

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// An Engine is a kind of browser.
type Engine string

// The engines. WebKit is the one that Safari and every browser on an iPad use.
const (
	Chromium Engine = "chromium"
	Firefox  Engine = "firefox"
	WebKit   Engine = "webkit"
)

// Engines lists the engines that DICEBOUT_ENGINES asks for.
func Engines() []Engine {
	var engines []Engine
	for name := range strings.SplitSeq(cmp.Or(os.Getenv("DICEBOUT_ENGINES"), string(Chromium)), ",") {
		engines = append(engines, Engine(strings.TrimSpace(name)))
	}
	return engines
}

// InEachEngine runs a subtest for each of [Engines]. The test passes the engine on in its [Options].
func InEachEngine(t *testing.T, test func(t *testing.T, engine Engine)) {
	t.Helper()
	for _, engine := range Engines() {
		t.Run(string(engine), func(t *testing.T) {
			need(t, engine)
			test(t, engine)
		})
	}
}

// NewProfile makes a folder for [Options.Profile], which is removed when the test ends.
func NewProfile(t testing.TB) string {
	t.Helper()
	dir, err := profileDir(t)
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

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

// Main runs the tests and then closes the browser. Call it from TestMain.
func Main(m *testing.M) { os.Exit(RunAll(m)) }

// RunAll is [Main] for a TestMain that has more to clear up. It returns the exit status.
func RunAll(m *testing.M) int {
	defer stopChromium()
	return m.Run()
}

// Need skips the test if the first of [Engines] is not installed. [New] does the same, so only tests
// with costly set-up need to call it.
func Need(t testing.TB) {
	t.Helper()
	need(t, Engines()[0])
}

func need(t testing.TB, engine Engine) {
	t.Helper()
	if testing.Short() {
		skip(t, "browser tests do not run with -short")
	}
	var installed bool
	var packages string
	switch engine {
	case Chromium:
		installed, packages = findChromium() != "", "chromium, or set DICEBOUT_BROWSER to its path"
	case Firefox:
		installed, packages = findFirefox() != "", "firefox-esr"
	case WebKit:
		installed, packages = findProgram("WebKitWebDriver") != "" && findProgram("Xvfb") != "", "webkit2gtk-driver and xvfb"
	default:
		t.Fatalf("DICEBOUT_ENGINES names %q: the engines are chromium, firefox and webkit", engine)
	}
	if !installed {
		skip(t, fmt.Sprintf("%s was not found: on Debian, install %s", engine, packages))
	}
}

func skip(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("DICEBOUT_BROWSER_TESTS") == "required" {
		t.Fatal(why)
	}
	t.Skip(why)
}

// findProgram is the path of the first of these programs that is installed, or empty.
func findProgram(names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

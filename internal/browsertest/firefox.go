package browsertest

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func findFirefox() string {
	return findProgram("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
}

// firefoxPreferences takes the proxy's port twice, and whether scripts are on.
const firefoxPreferences = `
user_pref("marionette.port", 0);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %s);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %s);
user_pref("network.proxy.allow_hijacking_localhost", true);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
user_pref("network.dns.disabled", true);
user_pref("javascript.enabled", %t);
user_pref("intl.accept_languages", "en-GB");

// Automation would turn this off, but users have it on.
user_pref("security.fileuri.strict_origin_policy", true);
user_pref("devtools.console.stdout.content", true);
user_pref("devtools.console.stdout.chrome", false);
user_pref("browser.dom.window.dump.enabled", true);

// Nothing runs in the background.
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("dom.security.https_first", false);
user_pref("toolkit.telemetry.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("app.normandy.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.newtab.preload", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
// A page that has been left is closed, and not kept for the Back button.
user_pref("browser.sessionhistory.max_total_viewers", 0);
user_pref("browser.sessionstore.resume_from_crash", false);
user_pref("toolkit.startup.max_resumed_crashes", -1);
user_pref("browser.link.open_newwindow", 2);
user_pref("fission.autostart", false);
`

// firefoxPageError matches the errors of pages. Firefox's own have a prefix or a resource: address.
var firefoxPageError = regexp.MustCompile(`^(console\.error: "|JavaScript error: (http|file|blob):)`)

// A firefoxWindow belongs to a Firefox that was started for one visitor.
type firefoxWindow struct {
	window
	process *os.Process
}

func openFirefox(t testing.TB, o Options, console *console) (driver, error) {
	profile, err := profileDir(t)
	if err != nil {
		return nil, err
	}
	profile = cmp.Or(o.Profile, profile)
	portFile := filepath.Join(profile, "MarionetteActivePort")
	_ = os.Remove(portFile) // a killed browser leaves one behind
	proxy := startProxy(t)
	_, port, _ := net.SplitHostPort(proxy.address) // a listener's address has a port
	if err := os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxPreferences, port, port, !o.NoScripts), 0o600); err != nil {
		return nil, err
	}
	// System access lets a test size the page and set the theme, which WebDriver cannot.
	cmd := exec.Command(findFirefox(), "--headless", "--marionette", "--remote-allow-system-access", "--no-remote", "--profile", profile)
	cmd.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1")
	err = startProcess(t, cmd, func(line string) {
		if firefoxPageError.MatchString(line) {
			console.add(line)
		}
	})
	if err != nil {
		return nil, err
	}
	var connection *marionette
	err = retry(func() error {
		port, err := os.ReadFile(portFile)
		if err == nil {
			connection, err = dialMarionette("127.0.0.1:" + strings.TrimSpace(string(port)))
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	t.Cleanup(func() { connection.conn.Close() })
	if err := connection.send(command{name: "WebDriver:NewSession"}, object{"timeouts": object{"script": timeout.Milliseconds()}}, nil); err != nil {
		return nil, err
	}
	first, err := (&session{send: connection.send, proxy: proxy, noScripts: o.NoScripts}).firstWindow()
	return firefoxWindow{first, cmd.Process}, err
}

func (f firefoxWindow) newTab(*console) (driver, error) {
	opened, err := f.openAnother()
	return firefoxWindow{opened, f.process}, err
}

func (f firefoxWindow) openedTab(*console) (driver, error) {
	opened, err := f.unknownWindow()
	return firefoxWindow{opened, f.process}, err
}

func (f firefoxWindow) kill() error {
	if err := f.process.Kill(); err != nil {
		return err
	}
	return retry(func() error { // its connection fails once it has gone
		if f.execute("") == nil {
			return errors.New("it is still running")
		}
		return nil
	})
}

// runInBrowser runs a script in Firefox's own interface, instead of the page.
func (f firefoxWindow) runInBrowser(script string) error {
	setContext := command{name: "Marionette:SetContext"}
	if err := f.call(setContext, object{"value": "chrome"}, nil); err != nil {
		return err
	}
	return errors.Join(f.execute(script), f.call(setContext, object{"value": "content"}, nil))
}

// resize sizes the page within a larger window, because a window cannot be as narrow as a phone.
func (f firefoxWindow) resize(s Size) (Size, error) {
	const room = 200
	if err := f.call(setWindowRect, object{"width": s.Width + room, "height": s.Height + room}, nil); err != nil {
		return s, err
	}
	err := f.runInBrowser(fmt.Sprintf(`Object.assign(window.gBrowser.selectedBrowser.style, {width: "%dpx", height: "%dpx"})`, s.Width, s.Height))
	if err != nil {
		return s, err
	}
	return s, retry(func() error { return f.checkViewport(s) })
}

func (f firefoxWindow) setAppearance(dark, motion bool) error {
	return f.runInBrowser(fmt.Sprintf(`
		Services.prefs.setIntPref("layout.css.prefers-color-scheme.content-override", %t ? 0 : 1);
		Services.prefs.setIntPref("ui.prefersReducedMotion", %t ? 0 : 1)`, dark, motion))
}

func (f firefoxWindow) screenshot(wholePage bool) (png []byte, err error) {
	err = f.call(takeScreenshot, object{"full": wholePage, "hash": false}, &png)
	return png, err
}

// pdf has to name the paper, because Firefox's driver ignores the size in an @page rule.
func (f firefoxWindow) pdf() (pdf []byte, err error) {
	var letter bool
	err = f.run(`return [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])
		.some((rule) => /^@page.*size: letter/is.test(rule.cssText))`, &letter)
	if err != nil {
		return nil, err
	}
	centimetres := object{"width": 21.0, "height": 29.7}
	if letter {
		centimetres = object{"width": 21.59, "height": 27.94}
	}
	err = f.call(command{name: "WebDriver:Print"}, object{"page": centimetres}, &pdf)
	return pdf, err
}

package browsertest

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

// A webKitWindow belongs to a MiniBrowser, WebKitGTK's own browser, that was started for one visitor.
type webKitWindow struct {
	window
	options Options
	console *console
}

func openWebKit(t testing.TB, o Options, console *console) (driver, error) {
	environment, err := webKitEnvironment(t, o)
	if err != nil {
		return nil, err
	}
	proxy := startProxy(t)
	server, err := startWebKit(t, environment, object{
		"proxy":    object{"proxyType": "manual", "httpProxy": proxy.address, "sslProxy": proxy.address},
		"timeouts": object{"script": timeout.Milliseconds()},
		"webkitgtk:browserOptions": object{
			"binary": findMiniBrowser(), "args": []string{"--automation", fmt.Sprint("--enable-javascript-markup=", !o.NoScripts)},
		},
	})
	if err != nil {
		return nil, err
	}
	first, err := (&session{send: server.send, proxy: proxy, noScripts: o.NoScripts}).firstWindow()
	return webKitWindow{first, o, console}, err
}

// startWebKit starts a driver and its browser, and returns the address of their session. On a busy
// machine the driver sometimes never finds the browser that it started, so it has several tries.
func startWebKit(t testing.TB, environment []string, capabilities object) (webDriverServer, error) {
	const tries = 4
	for try := 1; ; try++ {
		port, err := freePort()
		if err != nil {
			return "", err
		}
		cmd := exec.Command("WebKitWebDriver", "--port="+port)
		cmd.Env = environment
		if err := startProcess(t, cmd, func(string) {}); err != nil {
			return "", err
		}
		server := webDriverServer("http://127.0.0.1:" + port)
		if err := retry(func() error { return server.send(command{method: "GET", path: "/status"}, nil, nil) }); err != nil {
			return "", err
		}
		var created struct{ SessionID string }
		newSession := command{method: "POST", path: "/session"}
		err = server.sendWithin(time.Duration(try)*timeout/4, newSession, object{"capabilities": object{"alwaysMatch": capabilities}}, &created)
		if err == nil {
			server += webDriverServer("/session/" + created.SessionID)
			t.Cleanup(func() { _ = server.send(command{method: "DELETE"}, nil, nil) }) // if this fails, its process is still ended
			return server, nil
		}
		if try == tries {
			return "", err
		}
	}
}

func findMiniBrowser() string {
	installed, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser") // the pattern is well formed
	return findProgram(append(installed, "MiniBrowser")...)
}

// webKitEnvironment gives the browser a screen, a theme, and a home whose GTK settings choose the motion.
func webKitEnvironment(t testing.TB, o Options) ([]string, error) {
	home, err := profileDir(t)
	if err != nil {
		return nil, err
	}
	if err := os.Mkdir(filepath.Join(home, "gtk-3.0"), 0o700); err != nil {
		return nil, err
	}
	settings := fmt.Appendf(nil, "[Settings]\ngtk-enable-animations=%t\n", o.Motion)
	if err := os.WriteFile(filepath.Join(home, "gtk-3.0", "settings.ini"), settings, 0o600); err != nil {
		return nil, err
	}
	theme := "Adwaita"
	if o.Dark {
		theme += ":dark"
	}
	display, err := startDisplay(t)
	return append(os.Environ(), "DISPLAY="+display, "GDK_BACKEND=x11", "HOME="+home, "XDG_CONFIG_HOME="+home,
		"GTK_THEME="+theme, "NO_AT_BRIDGE=1", "LC_ALL=C.UTF-8", "LANGUAGE=en"), err
}

// startDisplay starts a virtual screen, because MiniBrowser has no headless mode.
func startDisplay(t testing.TB) (string, error) {
	numbers := make(chan string, 1)
	cmd := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "2000x4000x24", "-nolisten", "tcp")
	err := startProcess(t, cmd, func(line string) {
		if _, err := strconv.Atoi(line); err == nil {
			numbers <- line
		}
	})
	if err != nil {
		return "", err
	}
	err = retry(func() error {
		if len(numbers) == 0 {
			return errors.New("no display was opened by Xvfb")
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return ":" + <-numbers, nil
}

func freePort() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	_, port, err := net.SplitHostPort(listener.Addr().String())
	return port, errors.Join(err, listener.Close())
}

func (w webKitWindow) newTab(console *console) (driver, error) {
	opened, err := w.openAnother()
	return webKitWindow{opened, w.options, console}, err
}

func (w webKitWindow) openedTab(console *console) (driver, error) {
	opened, err := w.unknownWindow()
	return webKitWindow{opened, w.options, console}, err
}

func (webKitWindow) kill() error { return errors.ErrUnsupported }

// collectErrors takes the errors that the page has had since the last call, and listens for more.
// WebKit keeps no console under automation, so errors while a page is loading are missed.
func (w webKitWindow) collectErrors() error {
	var messages []string
	err := w.run(`if (!window.errorsForTest) {
		const errors = window.errorsForTest = [];
		console.error = (...values) => errors.push(values.join(" "));
		addEventListener("error", (event) => errors.push(event.message));
		addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
		addEventListener("securitypolicyviolation", (event) => errors.push("refused by " + event.violatedDirective));
	}
	return window.errorsForTest.splice(0)`, &messages)
	for _, message := range messages {
		w.console.add(message)
	}
	return err
}

func (w webKitWindow) navigate(address string) error {
	return errors.Join(w.collectErrors(), w.window.navigate(address), w.collectErrors())
}

func (w webKitWindow) reload() error {
	return errors.Join(w.collectErrors(), w.window.reload(), w.collectErrors())
}

func (w webKitWindow) close() { _ = w.collectErrors() } // a page that has gone has nothing to report

func (w webKitWindow) resize(s Size) (Size, error) {
	const narrowest = 450 // the toolbar needs this much
	s.Width = max(s.Width, narrowest)
	// The toolbar's height is found by measuring, which can be out of date while the window is changing.
	return s, retry(func() error {
		var toolbar int64
		if err := w.run("return window.outerHeight - window.innerHeight", &toolbar); err != nil {
			return err
		}
		if err := w.call(setWindowRect, object{"width": s.Width, "height": s.Height + toolbar}, nil); err != nil {
			return err
		}
		return w.checkViewport(s)
	})
}

func (w webKitWindow) setAppearance(dark, _ bool) error {
	if dark != w.options.Dark {
		return errors.ErrUnsupported
	}
	return nil
}

func (w webKitWindow) screenshot(bool) (png []byte, err error) {
	w.awaitDrawing()
	err = w.call(takeScreenshot, nil, &png)
	return png, err
}

func (webKitWindow) pdf() ([]byte, error) { return nil, errors.ErrUnsupported }

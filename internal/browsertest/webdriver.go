package browsertest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/chromedp/chromedp/kb"
)

// An object is a JSON object in a WebDriver command.
type object = map[string]any

// A command is a WebDriver command, by its name in Firefox's Marionette and its route over HTTP.
type command struct{ name, method, path string }

var (
	navigateTo     = command{"WebDriver:Navigate", "POST", "/url"}
	refresh        = command{"WebDriver:Refresh", "POST", "/refresh"}
	executeScript  = command{"WebDriver:ExecuteScript", "POST", "/execute/sync"}
	performActions = command{"WebDriver:PerformActions", "POST", "/actions"}
	currentWindow  = command{"WebDriver:GetWindowHandle", "GET", "/window"}
	listWindows    = command{"WebDriver:GetWindowHandles", "GET", "/window/handles"}
	newWindow      = command{"WebDriver:NewWindow", "POST", "/window/new"}
	switchToWindow = command{"WebDriver:SwitchToWindow", "POST", "/window"}
	setWindowRect  = command{"WebDriver:SetWindowRect", "POST", "/window/rect"}
	takeScreenshot = command{"WebDriver:TakeScreenshot", "GET", "/screenshot"}
)

// A response is the answer to a command.
type response[T any] struct {
	Value T `json:"value"`
}

// A webDriverError is a command's failure.
type webDriverError struct {
	Code    string `json:"error"`
	Message string `json:"message"`
}

func (e *webDriverError) Error() string { return e.Code + ": " + e.Message }

// A session is one running browser. It takes one command at a time, for its current window.
type session struct {
	// send decodes the command's value into result, unless that is nil.
	send      func(c command, parameters object, result any) error
	proxy     *proxy
	noScripts bool

	mu      sync.Mutex
	current string
	// known has the handle of each window that a driver has been made for.
	known []string
}

// A window is the part of [driver] that WebDriver defines, which Firefox and WebKit share.
type window struct {
	*session
	handle string
}

func (s *session) firstWindow() (window, error) {
	err := s.send(currentWindow, nil, &s.current)
	return s.adopt(s.current), err
}

func (w window) call(c command, parameters object, result any) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.current != w.handle {
		if err := w.send(switchToWindow, object{"handle": w.handle}, nil); err != nil {
			return err
		}
		w.current = w.handle
	}
	return w.send(c, parameters, result)
}

func (w window) openAnother() (window, error) {
	var opened struct{ Handle string }
	err := w.call(newWindow, object{"type": "window"}, &opened)
	return w.adopt(opened.Handle), err
}

// unknownWindow is one that a page has opened.
func (w window) unknownWindow() (window, error) {
	var handles []string
	err := w.call(listWindows, nil, &handles)
	for _, handle := range handles {
		if !slices.Contains(w.known, handle) {
			return w.adopt(handle), nil
		}
	}
	return window{}, cmp.Or(err, errNoTab)
}

func (s *session) adopt(handle string) window {
	s.known = append(s.known, handle)
	return window{s, handle}
}

// close does nothing, because the window goes with its browser at the end of the test.
func (window) close() {}

func (w window) navigate(address string) error {
	return w.call(navigateTo, object{"url": address}, nil)
}

func (w window) reload() error { return w.call(refresh, object{}, nil) }

func (w window) run(body string, result any) error {
	return w.call(executeScript, object{"script": body, "args": []string{}}, result)
}

func (w window) evaluate(expression string) (json.RawMessage, error) {
	value := json.RawMessage("null")
	err := w.run("return (\n"+expression+"\n)", &value)
	return value, err
}

func (w window) execute(statements string) error { return w.run(statements, nil) }

// awaitDrawing waits until the page has been drawn as it now is, or has gone. A hidden page is never drawn.
func (w window) awaitDrawing() {
	if !w.noScripts {
		_ = w.run(`return new Promise((done) => {
			const after = (frames) => frames ? window.requestAnimationFrame(() => after(frames - 1)) : done();
			after(3);
			window.setTimeout(done, 2000);
		})`, nil)
	}
}

func (w window) click(x, y float64) error {
	w.awaitDrawing() // the browser aims at what it drew last, which may be from before a scroll
	return w.call(performActions, object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}}}}, nil)
}

// webDriverKeys gives WebDriver's code for each key that has no character.
var webDriverKeys = map[string]string{
	kb.Backspace: "\ue003", kb.Tab: "\ue004", kb.Enter: "\ue006", kb.Escape: "\ue00c", kb.End: "\ue010", kb.Home: "\ue011",
	kb.ArrowLeft: "\ue012", kb.ArrowUp: "\ue013", kb.ArrowRight: "\ue014", kb.ArrowDown: "\ue015", kb.Delete: "\ue017",
}

func (w window) press(keys string) error {
	defer w.awaitDrawing() // typing scrolls its field into view a moment later
	var strokes []object
	for _, character := range keys {
		key := string(character)
		if code, ok := webDriverKeys[key]; ok {
			key = code
		}
		strokes = append(strokes, object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
	return w.call(performActions, object{"actions": []object{{"type": "key", "id": "keyboard", "actions": strokes}}}, nil)
}

func (w window) watchRequests(report func(string)) { w.proxy.watcher.Store(&report) }

// checkViewport returns an error until a change of size has reached the page.
func (w window) checkViewport(want Size) error {
	var got Size
	err := w.run("return {Width: window.innerWidth, Height: window.innerHeight}", &got)
	if err == nil && (got.Width != want.Width || got.Height != want.Height) {
		return fmt.Errorf("the page is %d by %d px, want %d by %d", got.Width, got.Height, want.Width, want.Height)
	}
	return err
}

package browsertest

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

// Open loads an address.
func (p *Page) Open(address string) {
	p.t.Helper()
	p.Do(chromedp.Navigate(address))
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.Do(chromedp.Reload())
}

// Back goes back some pages. It does not wait for what follows.
func (p *Page) Back(pages int) {
	p.t.Helper()
	_, err := try(p, chromedp.Evaluate[chromedp.Void](fmt.Sprintf("history.go(%d)", -pages)))
	// The page may be gone before it can answer.
	if err != nil && !strings.Contains(err.Error(), "target navigated") {
		p.t.Fatal(err)
	}
}

// URL is the address in the address bar.
func (p *Page) URL() string {
	p.t.Helper()
	return Eval[string](p, "location.href")
}

// Eval is the value of a JavaScript expression, or of the promise that it gives. It works with the
// page's own scripts off, too.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return Run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Exec runs JavaScript for its effect.
func (p *Page) Exec(script string) {
	p.t.Helper()
	Eval[chromedp.Void](p, script)
}

// Quote writes text as a JavaScript string.
func Quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always marshals
	return string(quoted)
}

func find(selector string) string { return "document.querySelector(" + Quote(selector) + ")" }

// poll evaluates an expression until it is not null. It rides out page loads.
func poll[T any](p *Page, expression, what string) T {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(5 * time.Millisecond) {
		value, err := try(p, chromedp.Evaluate[*T](expression))
		if err == nil && value != nil {
			return *value
		}
		if time.Now().After(deadline) {
			shown, _ := try(p, chromedp.Evaluate[string](`location.href + "\n" + document.body.innerText.slice(0, 1500)`))
			p.t.Fatalf("gave up waiting for %s (last error: %v) at %s", what, err, shown)
		}
	}
}

// WaitUntil waits for a JavaScript expression to be truthy.
func (p *Page) WaitUntil(expression string) {
	p.t.Helper()
	poll[bool](p, "("+expression+") ? true : null", expression)
}

// Wait waits for a CSS selector to match.
func (p *Page) Wait(selector string) {
	p.t.Helper()
	p.WaitUntil(find(selector))
}

// WaitText waits for the first match of a selector to contain some text.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	p.WaitUntil(find(selector) + "?.textContent.replace(/\\s+/g, ' ').includes(" + Quote(text) + ")")
}

// Text waits for a selector to match, and is the text of its first match with spaces collapsed.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return poll[string](p, find(selector)+"?.textContent.replace(/\\s+/g, ' ').trim() ?? null", selector)
}

// Attribute waits for the first match of a selector to have an attribute, and is its value.
func (p *Page) Attribute(selector, name string) string {
	p.t.Helper()
	return poll[string](p, find(selector)+"?.getAttribute("+Quote(name)+") ?? null", selector+" with "+name)
}

// Count is the number of elements that match a selector now.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return Eval[int](p, "document.querySelectorAll("+Quote(selector)+").length")
}

// Has reports whether anything matches a selector now.
func (p *Page) Has(selector string) bool {
	p.t.Helper()
	return p.Count(selector) > 0
}

// Centre waits until the first match of a selector is enabled and uncovered, scrolls to it if need
// be, and says where it is.
func (p *Page) Centre(selector string) (x, y float64) {
	p.t.Helper()
	at := poll[[2]float64](p, fmt.Sprintf(`(() => {
		const target = %s;
		if (!target || target.disabled || document.readyState !== "complete") return null;
		const reach = () => {
			const box = target.getClientRects()[0] ?? target.getBoundingClientRect();
			const at = [box.x + box.width / 2, box.y + box.height / 2];
			const top = document.elementFromPoint(...at);
			return target.contains(top) || top?.closest("label")?.control === target ? at : null;
		};
		return reach() ?? (target.scrollIntoView({block: "center", behavior: "instant"}), reach());
	})()`, find(selector)), selector+" to be clickable")
	return at[0], at[1]
}

// Click clicks the first match of a selector with the mouse. It does not wait for what follows.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.Do(chromedp.MouseClickXY(p.Centre(selector)))
}

// Press types keys, such as " " or kb.Tab, into whatever has the focus.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.Do(chromedp.KeyEvent(keys))
}

// Fill gives a field or a list a value, as if it were pasted or picked.
func (p *Page) Fill(selector, value string) {
	p.t.Helper()
	p.Wait(selector)
	p.Exec(fmt.Sprintf(`{
		const field = %s;
		field.focus();
		field.value = %s;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true}));
	}`, find(selector), Quote(value)))
}

package browsertest

import "fmt"

// Open loads an address.
func (p *Page) Open(address string) {
	p.t.Helper()
	p.check(p.driver.navigate(address))
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.check(p.driver.reload())
}

// Back goes back some pages. It does not wait for what follows.
func (p *Page) Back(pages int) {
	p.t.Helper()
	// Any error is the page leaving before it could answer, and the test's next wait shows a real one.
	_ = p.driver.execute(fmt.Sprintf("history.go(%d)", -pages))
}

// URL is the address in the address bar.
func (p *Page) URL() string {
	p.t.Helper()
	return Eval[string](p, "location.href")
}

// WaitUntil waits for a JavaScript expression to be truthy, or to give a promise of something that is.
func (p *Page) WaitUntil(expression string) {
	p.t.Helper()
	// A promise is made only if there is one already, because with scripts off Firefox settles none.
	const orNull = `((value, check = (v) => v ? true : null) => value?.then ? value.then(check) : check(value))`
	poll[bool](p, orNull+"("+expression+")", expression)
}

// Wait waits for a selector to match. Here and elsewhere, a selector is CSS or comes from [Labelled].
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
	return Eval[int](p, findAll(selector)+".length")
}

// Has reports whether anything matches a selector now.
func (p *Page) Has(selector string) bool {
	p.t.Helper()
	return p.Count(selector) > 0
}

// takingPresses is false while the app ignores presses on a control that has only just appeared.
const takingPresses = `!document.documentElement.hasAttribute("data-held")`

// Centre waits until the first match of a selector is enabled and uncovered, scrolls to it if need
// be, and says where it is.
func (p *Page) Centre(selector string) (x, y float64) {
	p.t.Helper()
	at := poll[[2]float64](p, fmt.Sprintf(`(() => {
		const target = %s;
		if (!target || target.disabled || document.readyState !== "complete" || !(%s)) return null;
		const reach = () => {
			const box = target.getClientRects()[0] ?? target.getBoundingClientRect();
			const at = [box.x + box.width / 2, box.y + box.height / 2];
			const top = document.elementFromPoint(...at);
			return target.contains(top) || top?.closest("label")?.control === target ? at : null;
		};
		return reach() ?? (target.scrollIntoView({block: "center", behavior: "instant"}), reach());
	})()`, find(selector), takingPresses), selector+" to be clickable")
	return at[0], at[1]
}

// Click clicks the first match of a selector with the mouse. It does not wait for what follows.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.ClickAt(p.Centre(selector))
}

// ClickAt clicks a point on the screen at once, whatever is there.
func (p *Page) ClickAt(x, y float64) {
	p.t.Helper()
	p.check(p.driver.click(x, y))
}

// Press types keys, such as " " or kb.Tab, into whatever has the focus.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.WaitUntil(takingPresses)
	p.check(p.driver.press(keys))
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

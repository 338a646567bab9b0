package browsertest

import (
	"encoding/json"
	"errors"
	"strings"
)

// Eval is the value of a JavaScript expression, or of the promise that it gives. It works with the
// page's own scripts off, too.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	value, err := evaluate[T](p, expression)
	p.check(err)
	return value
}

func evaluate[T any](p *Page, expression string) (value T, err error) {
	encoded, err := p.driver.evaluate(expression)
	if err == nil {
		err = json.Unmarshal(encoded, &value)
	}
	return value, err
}

// Exec runs JavaScript for its effect. To leave a value for later, set it on window.
func (p *Page) Exec(script string) {
	p.t.Helper()
	p.check(p.driver.execute(script))
}

// Quote writes text as a JavaScript string.
func Quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always marshals
	return string(quoted)
}

// poll evaluates an expression until it is not null. It carries on across page loads.
func poll[T any](p *Page, expression, what string) T {
	p.t.Helper()
	var value *T
	err := retry(func() (err error) {
		if value, err = evaluate[*T](p, expression); err == nil && value == nil {
			return errors.New("it did not happen")
		}
		return err
	})
	if err != nil {
		shown, _ := evaluate[string](p, `location.href + "\n" + document.body.innerText.slice(0, 1500)`)
		p.t.Fatalf("waiting for %s: %v\nat %s", what, err, shown)
	}
	return *value
}

const labelPrefix = "label="

// Labelled is a selector for the controls that a user would know by these words: buttons, links and
// folds whose text starts with them, and fields whose label does. Exact matches come first.
func Labelled(words string) string { return labelPrefix + words }

const findLabelled = `((words) => {
	const label = (e) => (e.getAttribute("aria-label") ?? e.textContent).replace(/\s+/g, " ").trim();
	const shown = [...document.querySelectorAll("button, a[href], summary, label, input[aria-label]")]
		.filter((e) => e.getClientRects().length && !e.closest("details:not([open]) > :not(summary)"));
	const found = new Set([...shown.filter((e) => label(e) === words), ...shown.filter((e) => label(e).startsWith(words))]);
	return [...found].map((e) => e.control ?? e);
})`

// findAll is JavaScript for the matches of a CSS selector, or of one from [Labelled].
func findAll(selector string) string {
	if words, ok := strings.CutPrefix(selector, labelPrefix); ok {
		return findLabelled + "(" + Quote(words) + ")"
	}
	return "document.querySelectorAll(" + Quote(selector) + ")"
}

func find(selector string) string { return findAll(selector) + "[0]" }

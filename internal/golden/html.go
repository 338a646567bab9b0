package golden

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// Text is what a page says and offers, without its markup. Each block is a line, a table's cells are
// parted by "|", and the rest is written like this:
//
//	# Heading      [Link → /address]      [Button do=throw]      {field=value}      (a picture's label)
//
// A star marks what is current, chosen or pressed. Hidden fields, scripts and styles are left out.
func Text(page string) string {
	root, err := parse(page)
	if err != nil {
		return err.Error()
	}
	var lines []string
	for line := range strings.Lines(strings.ReplaceAll(contents(root), "\u2060", "")) {
		if line = squeeze(line); line != "" {
			lines = append(lines, line+"\n")
		}
	}
	return strings.Join(lines, "")
}

var blocks = strings.Fields(`address article aside blockquote br caption dd details dialog div dl dt fieldset figcaption figure
	footer form header hr legend li main nav ol p pre section summary table title ul`)

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

func contents(n *html.Node) string {
	var text strings.Builder
	for child := range n.ChildNodes() {
		switch child.Type {
		case html.TextNode:
			text.WriteString(strings.ReplaceAll(child.Data, "\n", " "))
		case html.ElementNode:
			text.WriteString(element{child}.text())
		}
	}
	return text.String()
}

type element struct{ *html.Node }

func (e element) has(name string) bool {
	return slices.ContainsFunc(e.Attr, func(a html.Attribute) bool { return a.Key == name })
}

func (e element) get(name string) string {
	for _, a := range e.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// state is the marks of a control or an item.
func (e element) state() string {
	marks := ""
	if e.has("aria-current") || e.has("checked") || e.has("selected") || e.get("aria-pressed") == "true" {
		marks = "*"
	}
	if e.has("disabled") || e.get("aria-disabled") == "true" {
		marks += "disabled: "
	}
	return marks
}

func (e element) text() string {
	switch tag := e.Data; {
	case tag == "script", tag == "style", tag == "template", e.has("hidden"), e.get("type") == "hidden":
		return ""
	case e.get("role") == "img":
		return " (" + e.get("aria-label") + ") "
	case tag == "a":
		return " [" + e.state() + e.label() + " → " + e.get("href") + "] "
	case tag == "button" && e.has("name"):
		return " [" + e.state() + e.label() + " " + e.get("name") + "=" + e.get("value") + "] "
	case tag == "button", tag == "option":
		return " [" + e.state() + e.label() + "] "
	case tag == "input":
		return " {" + e.state() + e.get("name") + "=" + e.get("value") + "} "
	case tag == "select", tag == "textarea":
		return " {" + e.get("name") + "=" + squeeze(contents(e.Node)) + "} "
	case tag == "tr":
		return "\n" + e.state() + e.row() + "\n"
	case len(tag) == 2 && tag[0] == 'h' && tag[1] >= '1' && tag[1] <= '6':
		return "\n" + strings.Repeat("#", int(tag[1]-'0')) + " " + squeeze(contents(e.Node)) + "\n"
	case slices.Contains(blocks, tag):
		return "\n" + e.state() + contents(e.Node) + "\n"
	case tag == "label", tag == "span", tag == "small", tag == "text":
		return " " + contents(e.Node) + " " // styles set these apart, with or without a space
	}
	return contents(e.Node)
}

func (e element) label() string { return cmp.Or(e.get("aria-label"), squeeze(contents(e.Node))) }

func (e element) row() string {
	var cells []string
	for cell := range e.ChildNodes() {
		if cell.Type == html.ElementNode {
			cells = append(cells, squeeze(contents(cell)))
		}
	}
	return strings.Join(cells, " | ")
}

// Words is all that a page gives a person to read or hear, in no useful order: its text, and the
// labels and hints in its attributes.
func Words(page string) string {
	root, err := parse(page)
	if err != nil {
		return err.Error()
	}
	var words []string
	for n := range root.Descendants() {
		if n.Type == html.TextNode && n.Parent.Data != "script" && n.Parent.Data != "style" {
			words = append(words, n.Data)
		}
		for _, name := range []string{"aria-label", "alt", "title", "placeholder"} {
			words = append(words, element{n}.get(name))
		}
	}
	return squeeze(strings.Join(words, " "))
}

// parse reads a page as a browser without scripts would, so that what is in <noscript> is markup and not text.
func parse(page string) (*html.Node, error) {
	return html.ParseWithOptions(strings.NewReader(page), html.ParseOptionEnableScripting(false))
}

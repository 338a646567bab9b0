package released

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// A page is what can be read from HTML without knowing its layout.
type page struct {
	// wanted names the facts to record.
	wanted             []string
	text               string
	dice, cells, moves []string
}

// A fact is one thing that a page shows.
type fact struct {
	read func(*page) []string
	// compare lists what is wrong with today's values. If it is nil, they must be the same.
	compare func(was, now []string) []string
}

var facts = map[string]fact{
	// The faces of the dice that are drawn, as a screen reader hears them.
	"dice": {read: func(p *page) []string { return p.dice }},
	// The moves that the page's form will send on.
	"moves": {read: func(p *page) []string { return p.moves }},
	// The first number after each player's name. The records' players are always Ann and Ben.
	"score": {read: func(p *page) []string {
		return []string{"Ann=" + p.find(`\bAnn\b\D*(\d+)`), "Ben=" + p.find(`\bBen\b\D*(\d+)`)}
	}},
	// Who wins the match, or the toss.
	"winner": {read: func(p *page) []string { return []string{p.find(`\b(Ann|Ben) wins?\b`)} }},
	"coin":   {read: func(p *page) []string { return []string{p.find(`\b(Heads|Tails)\b`)} }},
	// Percentages, decimals and fractions, anywhere and in any order.
	"figures": {read: (*page).figures, compare: absent},
	// The numbers in tables, in order. Others may come between them.
	"cells": {read: func(p *page) []string { return p.cells }, compare: absentInOrder},
}

var (
	wholeNumber = regexp.MustCompile(`^\d+$`)
	// A figure with a sign is a difference between two others, and is left out.
	figure = regexp.MustCompile(`(?:^|[^\d+−.])(\d+/\d+|\d+\.\d+%?|\d+%)`)
)

func newPage(markup string, wanted []string) *page {
	p := &page{wanted: wanted}
	root, _ := html.Parse(strings.NewReader(markup)) // it fails only if the reader does
	for node := range root.Descendants() {
		if node.Type == html.ElementNode && node.Data == "main" {
			root = node
			break
		}
	}
	p.text = textOf(root)
	for node := range root.Descendants() {
		switch {
		case node.Type != html.ElementNode:
		case attribute(node, "role") == "img" && wholeNumber.MatchString(attribute(node, "aria-label")):
			p.dice = append(p.dice, attribute(node, "aria-label"))
		case attribute(node, "name") == "moves":
			p.moves = strings.Fields(attribute(node, "value"))
		case node.Data == "td" && wholeNumber.MatchString(textOf(node)):
			p.cells = append(p.cells, textOf(node))
		}
	}
	return p
}

func attribute(node *html.Node, name string) string {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func textOf(root *html.Node) string {
	var words []string
	for node := range root.Descendants() {
		if node.Type == html.TextNode && node.Parent.Data != "script" && node.Parent.Data != "style" {
			words = append(words, strings.Fields(node.Data)...)
		}
	}
	return strings.Join(words, " ")
}

func (p *page) find(pattern string) string {
	if match := regexp.MustCompile(pattern).FindStringSubmatch(p.text); match != nil {
		return match[1]
	}
	return "none"
}

func (p *page) figures() (figures []string) {
	for _, match := range figure.FindAllStringSubmatch(p.text, -1) {
		if !slices.Contains(figures, match[1]) {
			figures = append(figures, match[1])
		}
	}
	return figures
}

func absentInOrder(was, now []string) []string {
	for i, item := range was {
		at := slices.Index(now, item)
		if at < 0 {
			return []string{"from here on they are gone: " + strings.Join(was[i:], " ")}
		}
		now = now[at+1:]
	}
	return nil
}

func (p *page) record() string {
	var text strings.Builder
	for _, name := range p.wanted {
		text.WriteString(strings.Join(append([]string{name + ":"}, facts[name].read(p)...), " ") + "\n")
	}
	return text.String()
}

func (p *page) missing(record string) (missing []string) {
	for line := range strings.Lines(record) {
		name, values, _ := strings.Cut(line, ":")
		f := facts[name]
		was, now := strings.Fields(values), f.read(p)
		switch {
		case f.compare != nil:
			for _, problem := range f.compare(was, now) {
				missing = append(missing, name+": "+problem)
			}
		case !slices.Equal(was, now):
			missing = append(missing, changed(name, strings.Join(was, " "), strings.Join(now, " ")))
		}
	}
	return missing
}

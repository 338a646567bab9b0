package paper_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/net/html"

	"github.com/dicebout/dicebout/internal/lang"
)

// A keyPart is a cell, a line to complete or a model answer. Its place on a key is the same in every
// language, but the order of what is inside it is not.
type keyPart struct {
	page          *html.Node
	text          string
	shaded, model bool
	// figures has its numbers and fractions, sorted, and words its answers that are words.
	figures, words []string
}

func hasClass(n *html.Node, class string) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "class" && slices.Contains(strings.Fields(a.Val), class) })
}

func textOf(n *html.Node) string {
	var text strings.Builder
	for inner := range n.Descendants() {
		if inner.Type == html.TextNode {
			text.WriteString(inner.Data)
		}
	}
	return strings.TrimSpace(text.String())
}

// figuresIn finds numbers and fractions, and writes them as English does without its commas.
func figuresIn(p *lang.Printer, text string) []string {
	point, group := strings.Trim(p.Float(0, 1), "0"), strings.Trim(p.Number(10000), "10")
	text = regexp.MustCompile(`(\d)`+regexp.QuoteMeta(group)+`(\d{3})\b`).ReplaceAllString(text, "$1$2")
	text = regexp.MustCompile(`(\d)`+regexp.QuoteMeta(point)+`(\d)`).ReplaceAllString(text, "$1.$2")
	return figure.FindAllString(fractionBar.ReplaceAllString(text, "/"), -1)
}

var (
	figure      = regexp.MustCompile(`−?\d+(\.\d+)?(/\d+)?½?|½`)
	fractionBar = regexp.MustCompile(`\s*/\s*`)
)

func keyParts(t *testing.T, p *lang.Printer, path string) (parts []keyPart) {
	t.Helper()
	root, err := html.Parse(get(path + "&lang=" + p.Code()).Body)
	if err != nil {
		t.Fatal(err)
	}
	for page := range root.Descendants() {
		if !hasClass(page, "key") {
			continue
		}
		for n := range page.Descendants() {
			if n.Type == html.ElementNode && (n.Data == "td" || n.Data == "p" || hasClass(n, "line")) {
				parts = append(parts, readKeyPart(p, page, n))
			}
		}
	}
	return parts
}

func readKeyPart(p *lang.Printer, page, n *html.Node) keyPart {
	part := keyPart{page: page, text: textOf(n), shaded: hasClass(n, "shaded"), model: hasClass(n, "model")}
	if part.model {
		part.figures = figuresIn(p, part.text)
	}
	for answer := range n.Descendants() {
		if !hasClass(answer, "answer") {
			continue
		}
		text := textOf(answer)
		if part.figures = append(part.figures, figuresIn(p, text)...); strings.ContainsFunc(text, unicode.IsLetter) {
			part.words = append(part.words, text)
		}
	}
	slices.Sort(part.figures)
	slices.Sort(part.words)
	return part
}

// agrees compares a part with the English one. A model answer is prose, so it may write a word as a
// figure, or the smallest figures as words.
func (part keyPart) agrees(english keyPart) bool {
	if part.model {
		return !slices.ContainsFunc(english.figures, func(n string) bool {
			return !slices.Contains(part.figures, n) && !slices.Contains([]string{"0", "1", "2"}, n)
		})
	}
	return part.shaded == english.shaded && len(part.words) == len(english.words) && slices.Equal(part.figures, english.figures)
}

// A glossary holds a page to one word for each English answer, and to a different one for each.
type glossary struct{ own, english map[string]string }

func (g glossary) add(english, own string) error {
	if known, ok := g.own[english]; ok && known != own {
		return fmt.Errorf("%q is both %q and %q", english, known, own)
	}
	if known, ok := g.english[own]; ok && known != english {
		return fmt.Errorf("%q stands for both %q and %q", own, known, english)
	}
	g.own[english], g.english[own] = own, english
	return nil
}

func TestEachLanguagesKeysHaveTheEnglishAnswers(t *testing.T) {
	for _, path := range []string{
		"answers/judo?seed=1", "answers/boxing?seed=1", "answers/fencing?seed=1", "unit/wrestling?seed=1", "answers/archery?seed=2",
		"answers/judo?rolls=4&hold-down&chart=waza-ari=9&seed=2", "answers/boxing?rounds=3&three-knockdowns&uppercut&no-draws&seed=3",
		"answers/fencing?touches=5&riposte&time-limit=6&seed=4", fileLink(t, "answers", race(`"4d6"`, `products = ["odd"]`)),
	} {
		english := keyParts(t, lang.English, path)
		for _, p := range languages[1:] {
			parts := keyParts(t, p, path)
			if len(parts) != len(english) || len(parts) == 0 {
				t.Fatalf("%.60s has %d parts in %s, and %d in English", path, len(parts), p.Name(), len(english))
			}
			var words glossary
			for i, part := range parts {
				if i == 0 || part.page != parts[i-1].page {
					words = glossary{map[string]string{}, map[string]string{}}
				}
				if !part.agrees(english[i]) {
					t.Errorf("%.60s in %s has\n%q %v for\n%q %v", path, p.Name(), part.text, part.figures, english[i].text, english[i].figures)
				} else if err := words.add(strings.Join(english[i].words, "; "), strings.Join(part.words, "; ")); err != nil {
					t.Errorf("%.60s in %s: %v", path, p.Name(), err)
				}
			}
		}
	}
}

package paper_test

import (
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/a-h/templ"
	"golang.org/x/net/html"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/host/messages"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/lang/po"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/paper/eventpaper"
)

// inlined is a page's style and script, as a browser reads them.
func inlined(t *testing.T, page string) []string {
	t.Helper()
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	var sources []string
	for n := range root.Descendants() {
		if n.Type == html.ElementNode && (n.Data == "style" || n.Data == "script") {
			sources = append(sources, n.FirstChild.Data)
		}
	}
	if len(sources) != 2 {
		t.Fatalf("the page has %d styles and scripts, want one of each", len(sources))
	}
	return sources
}

func TestThePolicyAllowsStylesWithWindowsLineEndings(t *testing.T) {
	d := paper.NewDocument(lang.English, paper.Kind{}, "", paper.A4)
	d.CSS = "p { color: red }\r\nb { color: blue }\r\n"
	w := httptest.NewRecorder()
	d.Serve(w, httptest.NewRequest(http.MethodGet, "/", nil))
	for _, source := range inlined(t, w.Body.String()) {
		sum := sha256.Sum256([]byte(source))
		if !strings.Contains(w.Header().Get("Content-Security-Policy"), base64.StdEncoding.EncodeToString(sum[:])) {
			t.Errorf("the policy does not allow %.40q", source)
		}
	}
}

func TestPaperIsASCII(t *testing.T) {
	names := []string{"Zoë", "長谷川", "عبد الرحمن", "Ana 🥋"}
	e := draw(t, event.Spec{Rules: rules(t, "judo"), Roster: listed(names...), Rounds: 1})
	for page, phrases := range map[string][]string{eventPage(e, "pairings"): names, get("pack/fencing").Body.String(): {"Touché", "−2", "15–14"}} {
		if i := strings.IndexFunc(page, func(r rune) bool { return r > unicode.MaxASCII }); i >= 0 {
			t.Errorf("this is not ASCII: %.20s", page[i:])
		}
		says(t, "the page", page, phrases...)
		for _, source := range inlined(t, page) {
			if strings.Contains(source, "&#") {
				t.Errorf("a browser does not read character references in %.40q", source)
			}
		}
	}
}

func TestPaperNamesItsLanguageAndStaysASCII(t *testing.T) {
	for _, p := range languages {
		page := get("rules/darts?lang=" + p.Code()).Body.String()
		if !strings.Contains(page, `<html lang="`+p.Tag()+`"`) || strings.ContainsFunc(page, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("in %s: %.200s", p.Name(), page)
		}
	}
}

// Some schools multiply with a dot, so no sign may be written outside a message.
func TestSignsGoThroughThePrinter(t *testing.T) {
	for _, path := range []string{"pack/boxing?", "design/judo?", fileLink(t, "answers", race(`"4d6"`, `gaps = [0]`)), fileLink(t, "answers", race(`"2d6"`, `products = ["odd"]`))} {
		if text := words(get(path + "&lang=" + pseudo.Code()).Body.String()); !strings.Contains(text, "×") || strings.ContainsAny(lang.Unmarked(text), "×÷") {
			t.Errorf("%.40s has no sign, or one that bypasses the printer", path)
		}
	}
}

func TestAnotherFrameCanHoldTheBody(t *testing.T) {
	frame := func(_ *lang.Printer, d *paper.Document) templ.Component { return d.Body() }
	for path, want := range map[string]string{"/print/rules/judo": "How to play", "/print/rules/chess": "no game"} {
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, httptest.NewRequestWithContext(paper.WithFrame(t.Context(), frame), http.MethodGet, path, nil))
		if page := w.Body.String(); !strings.HasPrefix(page, `<header class="toolbar">`) || !strings.Contains(page, want) {
			t.Errorf("%s: %.200s", path, page)
		}
	}
}

// untranslated is what is the same in every language: the product's name, the French
// that one worksheet teaches, letters that label things, and the test's own names.
var untranslated = regexp.MustCompile(`dicebout|Year 7 Cup|en garde|touché|piste|allez|halte|moins|zéro|` +
	`\b(un|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|[A-Ja-f])\b|à`)

// markedIfListed is [lang.Marked] for only the messages that translators are given.
func markedIfListed(t *testing.T) *lang.Printer {
	t.Helper()
	listed, err := messages.Extract(os.DirFS("../../.."))
	if err != nil {
		t.Fatal(err)
	}
	for i, m := range listed {
		for _, form := range style.Present(m.English, m.EnglishPlural) {
			listed[i].Forms = append(listed[i].Forms, lang.MarkOpen+form+lang.MarkClose)
		}
	}
	return lang.Translated("en", func() string { return po.Write(listed) })
}

func TestEveryWordGoesThroughThePrinter(t *testing.T) {
	p := markedIfListed(t)
	check := func(name string, d *paper.Document, err error) {
		var page strings.Builder
		if err == nil {
			err = d.Write(t.Context(), &page)
		}
		if err != nil {
			t.Fatal(err)
		}
		if stray := regexp.MustCompile(`\pL+`).FindAllString(untranslated.ReplaceAllString(lang.Unmarked(words(page.String())), ""), 20); stray != nil {
			t.Errorf("%s: these words bypass the printer: %q", name, stray)
		}
	}
	pack, _ := paper.FindKind(paper.Menu(p), "pack")
	for _, link := range []string{"judo?hold-down&team&rolls=4", "boxing?rounds=3&uppercut&no-draws&team", "fencing?team&riposte&time-limit=9", "wrestling", "archery"} {
		d, err := paper.Make(t.Context(), p, paper.Order{Kind: pack, Rules: rules(t, link), Size: paper.A4, Version: 1})
		check(link, d, err)
	}
	unit, _ := paper.FindKind(paper.Menu(p), "unit")
	d, err := paper.Make(t.Context(), p, paper.Order{Kind: unit, Rules: rules(t, "judo"), Size: paper.A4})
	check("unit", d, err)
	drawn := draw(t, event.Spec{Rules: rules(t, "judo"), Roster: listed("A", "B", "C", "D", "E"), Schedule: event.PoolsKnockout})
	for _, e := range []*event.Event{drawn, played(t, drawn)} {
		for _, kind := range eventpaper.MenuFor(p, e) {
			d, err := eventpaper.Make(t.Context(), p, e, eventpaper.Order{Kind: kind, Size: paper.A4})
			check(kind.Name, d, err)
		}
	}
}

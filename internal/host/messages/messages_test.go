package messages

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/dicebout/dicebout/internal/lang/po"
)

const printer = `package x
func (p *Printer) Sprintf(format string, values ...any) string
func (p *Printer) PluralSense(meaning string, n int, one, other string, values ...any) string
func Errorf(format string, values ...any) error
func refuse(kind error, format string, values ...any) error { return p.Sprintf(format, values...) }
`

func checkout(calls string) fstest.MapFS {
	return fstest.MapFS{
		"gamefile/printer.go":     {Data: []byte(printer)},
		"internal/page_templ.go":  {Data: []byte("package x\nfunc f() {\n" + calls + "\n}")},
		"internal/ignore_test.go": {Data: []byte(`package x; var _ = p.Sprintf("only in a test")`)},
	}
}

func TestMessagesAreFoundThroughAnyWordingFunction(t *testing.T) {
	found, err := Extract(checkout(`
		t.Sprintf("%s "+"wins", match.Winner())
		fmt.Sprintf("for programs")
		t.Errorf("for developers")
		refuse(errFull, "it is full")
		p.PluralSense("boxing", n, "%d round", "%d rounds", n)
		p.Sprintf("%s wins", name)`))
	if err != nil {
		t.Fatal(err)
	}
	var keys []po.Key
	for _, m := range found {
		keys = append(keys, m.Key)
	}
	if want := []po.Key{{English: "%s wins"}, {English: "it is full"}, {Meaning: "boxing", English: "%d round", EnglishPlural: "%d rounds"}}; !slices.Equal(keys, want) {
		t.Fatalf("got %v, want %v", keys, want)
	}
	if m := found[0]; !slices.Equal(m.Hints, []string{"1: match.Winner()", "1: name"}) || !slices.Equal(m.Files, []string{"internal/page.templ"}) {
		t.Errorf("got %+v", m)
	}
}

func TestAMessageMustBeALiteral(t *testing.T) {
	for _, call := range []string{`p.Sprintf("Hello " + name)`, `refuse(errFull, why)`, `p.PluralSense(sport, n, "a", "b")`} {
		if _, err := Extract(checkout(call)); err == nil || !strings.Contains(err.Error(), "page_templ.go:3") {
			t.Errorf("%s gives %v", call, err)
		}
	}
}

func TestUpdateKeepsTranslationsAndDropsWhatHasGone(t *testing.T) {
	const old = `msgid ""
msgstr "Language: fr"

msgid "Gone"
msgstr "Parti"

# A verb.
#: old.go
msgid "Roll"
msgstr "Lancer"
`
	const want = `msgid ""
msgstr "Language: fr"

msgid "point"
msgid_plural "points"
msgstr[0] ""
msgstr[1] ""

# A verb.
#: new.go
msgid "Roll"
msgstr "Lancer"
`
	got, err := Update("fr", old, []po.Entry{{Key: po.Key{English: "point", EnglishPlural: "points"}}, {Key: po.Key{English: "Roll"}, Files: []string{"new.go"}}})
	if got != want || err != nil {
		t.Errorf("got %v and\n%s", err, got)
	}
}

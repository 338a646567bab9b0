package released

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/dicebout/dicebout/internal/ui/cli"
)

var recordFrom = flag.String("record", "", "fill in the empty records from the dicebout program at this `path`")

// asProduct is the environment variable that makes the test binary run as dicebout.
const asProduct = "DICEBOUT_TEST_AS_PRODUCT"

func TestMain(m *testing.M) {
	if os.Getenv(asProduct) != "" {
		os.Exit(cli.Main())
	}
	os.Exit(m.Run())
}

// An answer is what the product gave for one entry.
type answer interface {
	// record writes the part of the answer that is promised.
	record() string
	// missing lists the parts of a record that the answer no longer has.
	missing(record string) []string
}

func TestTodaysAnswersContainTheRecords(t *testing.T) {
	paths, err := filepath.Glob("testdata/records/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no records: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			checkFile(t, path)
		})
	}
}

func checkFile(t *testing.T, path string) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	archive := txtar.Parse([]byte(strings.ReplaceAll(string(data), "\r\n", "\n")))
	p := newProduct(t, *recordFrom)
	for i, entry := range archive.Files {
		got, record := p.answer(entry.Name), withoutNotes(string(entry.Data))
		switch {
		case *recordFrom != "" && record == "":
			archive.Files[i].Data = []byte(string(entry.Data) + got.record())
		case *recordFrom != "": // it may have been corrected since
		case record == "":
			t.Errorf("%s: %s has no record; see doc.go", path, entry.Name)
		default:
			if missing := got.missing(record); len(missing) > 0 {
				t.Errorf("%s: %s\n%s\nPrograms rely on this. If the released answer was wrong, see doc.go.",
					path, entry.Name, strings.Join(missing[:min(len(missing), 12)], "\n"))
			}
		}
	}
	if *recordFrom != "" {
		if err := os.WriteFile(path, txtar.Format(archive), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func withoutNotes(text string) string {
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "#") && strings.TrimSpace(line) != "" {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

func changed(what, was, now string) string {
	return fmt.Sprintf("%s was %.200s and is now %.200s", what, was, now)
}

func TestOnlyAdditionsAreAllowed(t *testing.T) {
	const page = `<main>Ann 2 Ben 1 <svg role="img" aria-label="6"></svg> Ann wins. 51.4% <td>7</td></main>`
	for _, c := range []struct {
		got    answer
		record string
		passes bool
	}{
		{jsonAnswer{text: `{"a": [{"b": 1, "c": 2}], "d": null}`}, `{"a": [{"b": 1}]}`, true},
		{jsonAnswer{text: `{"a": [{"c": 1}]}`}, `{"a": [{"b": 1}]}`, false},
		{jsonAnswer{text: `{"a": "1"}`}, `{"a": 1}`, false},
		{jsonAnswer{text: `{"a": [1, 2]}`}, `{"a": [1]}`, false},
		{jsonAnswer{text: `{}`}, `{"a": null}`, false},
		{csvAnswer("a,b,c\n1,2,3\n"), "a,b\n1,*\n", true},
		{csvAnswer("a,c,b\n1,3,2\n"), "a,b\n1,2\n", false},
		{csvAnswer("a\n1\n2\n"), "a\n1\n", false},
		{wordsAnswer{"--a", "--b"}, "--b\n", true},
		{wordsAnswer{"--a"}, "--b\n", false},
		{newPage(page, nil), "dice: 6\nscore: Ann=2 Ben=1\nwinner: Ann\nfigures: 51.4%\n", true},
		{newPage(page, nil), "dice: 5\n", false},
		{newPage(page, nil), "winner: Ben\n", false},
		{newPage(page, nil), "figures: 1.4%\n", false},
	} {
		if missing := c.got.missing(c.record); (len(missing) == 0) != c.passes {
			t.Errorf("%v against %q: got %q", c.got, c.record, missing)
		}
	}
}

package casual_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
)

func TestReferencePagesWordEverythingThroughThePrinter(t *testing.T) {
	pages := casual.New(casual.Config{Catalogue: newConfig().Catalogue, Languages: lang.Languages{lang.Marked()}})
	// Addresses and fields are for programs.
	forPrograms, word := regexp.MustCompile(`→ [^\]]*\]|[\w.-]+=[^\s\]}⟦]*`), regexp.MustCompile(`\pL{2,}`)
	for name, paths := range referencePages {
		for _, path := range paths {
			if name == "game-files" || strings.Contains(path, "saw-hold-down") {
				continue // these have a file's or a link's own words
			}
			_, page := getFrom(pages, path)
			if words := word.FindAllString(forPrograms.ReplaceAllString(lang.Unmarked(mainText(page)), ""), 8); words != nil {
				t.Errorf("%s has words that no printer saw: %q", path, words)
			}
		}
	}
}

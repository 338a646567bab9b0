// Package translations holds a catalogue for each language but English. A file added here is a language.
package translations

import (
	"embed"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
)

//go:embed *.po
var files embed.FS

// All is English, and then every language that has a catalogue.
func All() lang.Languages {
	all := lang.Languages{lang.English}
	entries, _ := files.ReadDir(".") // embedded files cannot fail to open
	for _, entry := range entries {
		all = append(all, lang.Translated(strings.TrimSuffix(entry.Name(), ".po"), func() string {
			file, _ := files.ReadFile(entry.Name())
			return string(file)
		}))
	}
	return all
}

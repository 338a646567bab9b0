package messages

import (
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/lang/po"
)

// Folder is where the catalogues are in a checkout.
const Folder = "internal/lang/translations"

// Update is a language's catalogue with exactly these messages. It keeps the translations and comments
// of those that it had, and leaves the rest empty. An empty file starts a new language.
func Update(code, file string, messages []po.Entry) (string, error) {
	old, err := po.Read(file)
	if err != nil {
		return "", err
	}
	header := fmt.Sprintf("Language: %s\nContent-Type: text/plain; charset=UTF-8\nX-Language-Name: \n", code)
	known := map[po.Key]po.Entry{{}: {Forms: []string{header}}}
	for _, e := range old {
		known[e.Key] = e
	}
	entries, plurals := slices.Concat([]po.Entry{{}}, messages), lang.PluralForms(code)
	for i := range entries {
		e := &entries[i]
		switch had, ok := known[e.Key]; {
		case ok:
			e.Forms, e.Comments, e.Fuzzy = had.Forms, had.Comments, had.Fuzzy
		case e.EnglishPlural == "":
			e.Forms = []string{""}
		default:
			e.Forms = make([]string, plurals)
		}
	}
	return po.Write(entries), nil
}

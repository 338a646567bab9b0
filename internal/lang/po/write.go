package po

import (
	"fmt"
	"strings"
)

// Write is the file that has these entries.
func Write(entries []Entry) string {
	var b strings.Builder
	for i, e := range entries {
		if i > 0 {
			b.WriteByte('\n')
		}
		for _, comment := range e.Comments {
			fmt.Fprintln(&b, strings.TrimSpace("# "+comment))
		}
		for _, hint := range e.Hints {
			fmt.Fprintln(&b, "#.", hint)
		}
		if e.Files != nil {
			fmt.Fprintln(&b, "#:", strings.Join(e.Files, " "))
		}
		if e.Fuzzy {
			fmt.Fprintln(&b, "#, fuzzy")
		}
		if e.Meaning != "" {
			fmt.Fprintln(&b, "msgctxt", quote(e.Meaning))
		}
		fmt.Fprintln(&b, "msgid", quote(e.English))
		if e.EnglishPlural == "" {
			fmt.Fprintln(&b, "msgstr", quote(e.Forms[0]))
			continue
		}
		fmt.Fprintln(&b, "msgid_plural", quote(e.EnglishPlural))
		for i, form := range e.Forms {
			fmt.Fprintf(&b, "msgstr[%d] %s\n", i, quote(form))
		}
	}
	return b.String()
}

// escapes are only those that gettext knows. A text's own line break also starts a line of the file.
var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\t", `\t`, "\n", `\n"`+"\n"+`"`)

func quote(text string) string {
	quoted := `"` + escapes.Replace(text) + `"`
	if strings.Contains(text, "\n") {
		return `""` + "\n" + strings.TrimSuffix(quoted, "\n"+`""`)
	}
	return quoted
}

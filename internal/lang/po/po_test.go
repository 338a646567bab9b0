package po

import (
	"reflect"
	"strings"
	"testing"
)

var entries = []Entry{
	{Forms: []string{"Language: fr\nX-Class-eight: ^8\\b\n"}, Comments: []string{"French.", "", "Terms."}},
	{Key: Key{Meaning: "tie", English: `a "draw"`}, Forms: []string{"un\u00a0nul\nou\tdeux"}, Fuzzy: true},
	{Key: Key{English: "%d roll", EnglishPlural: "%d rolls"}, Forms: []string{"%d lancer", ""}},
}

func TestAFileReadsAsItWasWrittenHoweverItIsSaved(t *testing.T) {
	file := Write(entries)
	for name, saved := range map[string]string{
		"as written":        file,
		"by Notepad":        "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n"),
		"with no gaps":      strings.TrimSpace(strings.ReplaceAll(file, "\n\n", "\n")),
		"wrapped":           strings.ReplaceAll(file, `"%d lancer"`, "\"\"\n\"%d \"\n  \"lancer\""),
		"with an old entry": strings.ReplaceAll(file, "msgid \"%d roll\"", "#, fuzzy\n#~ msgid \"x\"\n#~ msgstr \"y\"\n\nmsgid \"%d roll\""),
	} {
		if got, err := Read(saved); err != nil || !reflect.DeepEqual(got, entries) {
			t.Errorf("%s: got %#v, %v", name, got, err)
		}
		if got := ReadHeader(saved)["X-Class-eight"]; got != `^8\b` {
			t.Errorf("%s: the header's field is %q", name, got)
		}
	}
}

func TestAFaultNamesItsLine(t *testing.T) {
	for _, line := range []string{`msgstr "open`, `msgstr bare`, `mgsstr "typo"`, `msgstr[1] "early"`, `msgstr`} {
		if _, err := Read("\nmsgid \"a\"\n" + line); err == nil || !strings.Contains(err.Error(), "line 3") {
			t.Errorf("%s gives %v", line, err)
		}
	}
}

package cli

import (
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/lang/translations"
)

func TestTheLanguageIsTheFlagsOrATerminalsLocale(t *testing.T) {
	for _, c := range []struct {
		flag       string
		atTerminal bool
		env, want  string
	}{
		{"", true, "LANG=fr_CA.UTF-8", "fr"},
		{"", false, "LANG=fr_CA.UTF-8", "en"},
		{"ES", false, "LANG=fr_CA.UTF-8", "es"},
		{"en", true, "LANG=fr_CA.UTF-8", "en"},
		{"tlh", true, "LANG=fr_CA.UTF-8", "en"},
		{"", true, "LANG=fr_FR LC_MESSAGES=de_AT@euro", "de"},
		{"", true, "LANG=fr_FR LC_MESSAGES=de_AT LC_ALL=es_MX", "es"},
		{"", true, "LANG=fr_FR LC_ALL=it_IT", "en"},
		{"", true, "LANG=fr_FR LANGUAGE=ca:es:de", "es"},
		{"", true, "LANG=fr_FR LANGUAGE=ca", "fr"},
		{"", true, "LANG=fr_FR LANGUAGE=en:fr", "en"},
		{"", true, "LC_ALL=C.UTF-8 LANGUAGE=de", "en"},
	} {
		env := map[string]string{}
		for pair := range strings.FieldsSeq(c.env) {
			name, value, _ := strings.Cut(pair, "=")
			env[name] = value
		}
		f := langFlag{translations.All(), c.flag}
		if got := f.choose(c.atTerminal, func(name string) string { return env[name] }).Code(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

package lang

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/dicebout/dicebout/internal/lang/po"
)

const testHeader = `msgid ""
msgstr ""
"X-Language-Name: Français\n"
"X-Class-vowel: ^[AEIOUÉ]\n"
"X-Class-feminine: ^(partie|touche)$\n"
`

const testMessages = `
msgid "%s%%"
msgstr "%s %%"

msgid "%s beat %s"
msgstr "%[2]s perd contre %[1]s"

msgid "%s's turn"
msgstr "au tour {1 vowel:d’|de }%s"

msgid "%d left in this %s"
msgstr "%d {1 one:restant|restants} dans {2 feminine:cette|ce} %s"

msgctxt "tie"
msgid "Draw"
msgstr "Nul"

msgid "%d roll"
msgid_plural "%d rolls"
msgstr[0] "%d lancer"
msgstr[1] "%d lancers"

#, fuzzy
msgid "Guessed"
msgstr "Deviné"

msgctxt "darts"
msgid "100% hit"
msgstr ""
`

func translated(code, file string) *Printer {
	return Translated(code, func() string { return file })
}

func TestATranslationIsWorded(t *testing.T) {
	p := translated("fr", testHeader+testMessages)
	rolls := func(n int) string { return p.Plural(n, "%d roll", "%d rolls", n) }
	for _, c := range [][2]string{
		{p.Name(), "Français"},
		{p.Sprintf("%s beat %s", "Ann", "Ben"), "Ben perd contre Ann"},
		{p.Sprintf("%s's turn", "Émile"), "au tour d’Émile"},
		{p.Sprintf("%s's turn", "{1 vowel:a|b}%d"), "au tour de {1 vowel:a|b}%d"},
		{p.Sprintf("%s's turn", StandIn{"#", "Ann"}), "au tour d’#"},
		{p.Sprintf("%d left in this %s", 0, "partie"), "0 restant dans cette partie"},
		{p.Sprintf("%d left in this %s", int64(2000), "combat"), "2\u00a0000 restants dans ce combat"},
		{p.Sense("tie", "Draw"), "Nul"},
		{p.Sense("pairing", "Draw"), "Draw"},
		{p.Sprintf("Guessed"), "Guessed"},
		{p.Shipped("darts", "100% hit"), "100% hit"},
		{rolls(0), "0 lancer"},
		{rolls(2), "2 lancers"},
		{rolls(10_000_001), "10\u00a0000\u00a0001 lancers"},
		{p.Percent(big.NewRat(1, 8), 1), "12,5 %"},
		{p.Percent(big.NewRat(1, 8000), 1), "<0,1 %"},
		{p.Decimal(big.NewRat(7, 2), 2), "3,50"},
		{p.Lower("Relancer"), "relancer"},
		{translated("de", testHeader+`"X-Capital-Nouns: yes\n"`).Lower("Runde"), "Runde"},
		{Capital("¿quién?"), "¿Quién?"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestALanguageMayHaveMorePluralForms(t *testing.T) {
	p := translated("pl", `msgid "roll"
msgid_plural "rolls"
msgstr[0] "rzut"
msgstr[1] "rzuty"
msgstr[2] "rzutów"`)
	for n, want := range map[int]string{1: "rzut", 3: "rzuty", 5: "rzutów", 12: "rzutów", 22: "rzuty"} {
		if got := p.Plural(n, "roll", "rolls"); got != want {
			t.Errorf("%d is %q, and not %q", n, got, want)
		}
	}
}

func TestCheckNamesEachFault(t *testing.T) {
	const english = "{player} has %d in %s"
	entry := func(translation string) string { return fmt.Sprintf("msgid %q\nmsgstr %q\n", english, translation) }
	good := entry("{player} a %d dans %s")
	for file, want := range map[string]string{
		good: "",
		entry("dans %[2]s, {player} a {1 one:un|%[1]d}"): "",
		"":                  "is missing",
		entry(""):           "is missing",
		"#, fuzzy\n" + good: "is missing",
		good + good:         "twice",
		good + "msgid \"Gone\"\nmsgstr \"Parti\"": `"Gone" is stale`,
		entry("{player} a %s dans %d"):            "in the English",
		entry("{player} a %d dans %s %s"):         "value 3",
		entry("{player} a %d dans %s, 5 %"):       "value 3",
		entry("{player} a %[1]d"):                 "value 2 is left out",
		entry("{player} a {1 one:un|%d} dans %s"): "must number",
		entry("{joueur} a %d dans %s"):            "braces",
		entry("{player} a %d {1 one:x| dans %s"):  "braces",
		entry("{player} a %d {2 neuter:x|y} %s"):  `"neuter" is neither`,
		entry("{player} a %d {3 one:x|y} %s"):     "number of a value",
		"msgid unquoted":                          "line 6",
	} {
		faults := Check("fr", testHeader+file, []po.Entry{{Key: po.Key{English: english}}})
		if got := fmt.Sprint(faults); want == "" && faults != nil || !strings.Contains(got, want) {
			t.Errorf("%s\nhas the faults %s, want %q", file, got, want)
		}
	}
}

func TestALanguageIsFoundByAnyOfItsNames(t *testing.T) {
	all := Languages{English, translated("de", ""), translated("fr", "")}
	for name, want := range map[string]string{"fr": "fr", "FR-ca": "fr", "de_AT.UTF-8": "de", "de@euro": "de", "frr": "en", "C": "en", "": "en"} {
		if p, found := all.Find(name); p.Code() != want || found != (want != "en") {
			t.Errorf("%q finds %s (%t), want %s", name, p.Code(), found, want)
		}
	}
	for header, want := range map[string]string{"fr-CH, fr;q=0.9": "fr", "cy, de;q=0.5, fr;q=0.7": "fr", "en-US,de": "en", "cy": "en", "fr;q=0": "en", ";;;": "en"} {
		if got := all.Preferred(header).Code(); got != want {
			t.Errorf("%q prefers %s, want %s", header, got, want)
		}
	}
}

func TestThePseudoLanguageIsLonger(t *testing.T) {
	const format = "Throw the dice %[2]d times, and look them up on %[1]s chart. It is 100%% fair."
	english, pseudo := English.Sprintf(format, "a", 3), Pseudo().Sprintf(format, "a", 3)
	if 10*utf8.RuneCountInString(pseudo) < 14*len(english) || strings.Contains(pseudo, "%!") || Unmarked(pseudo) != "" {
		t.Errorf("%q became %q", english, pseudo)
	}
}

package paper_test

import (
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

var (
	catalogue = sport.NewCatalogue(analysis.New())
	pseudo    = lang.Pseudo()
	languages = append(translations.All(), pseudo)
	handler   = paper.NewHandler(catalogue, languageOf)
)

func languageOf(r *http.Request) *lang.Printer {
	p, _ := languages.Find(r.URL.Query().Get("lang"))
	return p
}

// rules reads "judo?rolls=8".
func rules(t *testing.T, link string) *sport.Rules {
	t.Helper()
	name, query, _ := strings.Cut(link, "?")
	s, err := catalogue.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	q, _ := url.ParseQuery(query)
	r, err := s.Rules(s.Settings(q)...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

var tags = regexp.MustCompile(`(?s)<style>.*</style>|<script>.*</script>|<[^>]*>`)

// words is what a page says.
func words(page string) string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(page, " "))), " ")
}

func get(path string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/print/"+path, nil))
	return w
}

func says(t *testing.T, name, page string, phrases ...string) {
	t.Helper()
	text := words(page)
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%s does not say %q", name, phrase)
		}
	}
}

func TestAnswersFollowTheRules(t *testing.T) {
	for path, phrases := range map[string][]string{
		"answers/judo": {"I shaded 24 squares out of 36", "Ways 1 2 3 4 5 6 5 4 3 2 1", "Ways in 36 1 5 24 5 1",
			"Chance 26% 45% 17% 7% 5%", "Expected in 20 5.2 9 3.4 1.4 1", "5 × ½ + 1 × 1 = 3½ points"},
		"answers/judo?chart=waza-ari=9":           {"I shaded 20 squares out of 36", "Ways in 36 1 5 20 9 1", "9 × ½ + 1 × 1 = 5½ points"},
		"answers/boxing":                          {"1 / 36 × 1 / 6 = 1 / 216", "a knockout ends 15% of fights", "In 30 fights, the usual number of knockouts is 1 to 9"},
		"answers/boxing?chart=knockdown=11":       {"3 / 36 × 1 / 6 = 3 / 216", "a knockout ends 40% of fights"},
		"answers/boxing?knockout-faces=2":         {"1 / 36 × 2 / 6 = 2 / 216", "I expected to be out 10 times"},
		"answers/fencing":                         {"10 differ by 1", "Ways in 36 10 10 10 6", "Chance 22% 18% 16% 14% 11% 19%"},
		"answers/fencing?touch-margin=3":          {"10 differ by 1", "Ways in 36 6 6 18 6", "when it is −3 or less"},
		"plan/judo":                               {"rolled 12 26% 1 to 7", "two waza-ari 45% 3 to 11", "time for 2 matches each", "7.SP.C.8", "36–40"},
		"plan/fencing?team":                       {"more than a 40-minute lesson has", "teams of 3"},
		"rules/boxing?chart=hook=9&points=hook=3": {"9–11 Hook 3 points", "5–8 Jab"},
		"rules/judo?hold-down":                    {"Today's extra rules Hold-down.", "never in golden score"},
		"plan/boxing":                             {"12 copies of the score sheets", "worksheet 4, on both sides"},
		"tally/judo":                              {"rolled 12", "one-all in golden score"},
		"sheet/fencing?team":                      {"1: to 5 3 6 2: to 10 1 5", "9: to 45 3 5"},
		"sheet/boxing?team&no-draws":              {"Fight 3 of 3", "Only if the teams are level", "6 Extra Extra Total"},
	} {
		says(t, path, get(path).Body.String(), phrases...)
	}
}

func TestOddRulesMakeWholePacks(t *testing.T) {
	for _, game := range []string{
		"judo?chart=ippon=2-12", "judo?chart=shido=2-12&shido-limit=1", "judo?chart=counter=2-12&hold-down&rolls=2",
		"boxing?chart=jab=2-12", "boxing?chart=knockdown=2-12&knockout-faces=6", "boxing?rounds=1&punches=1&corner-advice",
		"boxing?chart=knockdown=2-12&three-knockdowns&uppercut", "boxing?points=jab=0 hook=0 knockdown=0&no-draws",
		"fencing?touches=1", "fencing?touch-margin=1&time-limit=1", "fencing?touch-margin=5&riposte&right-of-way",
	} {
		w := get("pack/" + strings.ReplaceAll(game, " ", "+"))
		if text := words(w.Body.String()); w.Code != http.StatusOK || strings.ContainsAny(text, "{}\ufffc") || strings.Contains(text, "%!") {
			t.Errorf("%s: status %d, or markup shows: %.200s", game, w.Code, text)
		}
	}
}

func TestRulesTooLargeToSolveStillHaveCardsAndSheets(t *testing.T) {
	const huge = "boxing?rounds=60&punches=10&corner-advice&three-knockdowns"
	says(t, "card", get("rules/"+huge).Body.String(), "After 60 rounds")
	says(t, "sheet", get("sheet/"+huge).Body.String(), "59 60 Total", "Carry on to the next sheet")
	says(t, "tally", get("tally/"+huge).Body.String(), "three knockdowns")
	says(t, "pack", get("pack/"+huge).Body.String(), "too large to solve", "would work", "can still be printed")
}

func TestBadAddressesAreExplained(t *testing.T) {
	for path, want := range map[string]struct {
		status int
		phrase string
	}{
		"":                         {http.StatusNotFound, "/print/pack/judo"},
		"answer/judo":              {http.StatusNotFound, "did you mean answers?"},
		"pack/<i>chess":            {http.StatusNotFound, `no game "<i>chess"`},
		"pack/judo?paper=a3":       {http.StatusBadRequest, "use a4 or letter"},
		"pack/judo?seed=-1":        {http.StatusBadRequest, "whole number"},
		"pack/judo?rolls=7":        {http.StatusBadRequest, "an even number"},
		"pack/judo?rolls=%zz":      {http.StatusBadRequest, "damaged"},
		"worksheet/judo?only=five": {http.StatusBadRequest, "a worksheet's number"},
		"worksheet/judo?only=5":    {http.StatusUnprocessableEntity, "judo has 1 to 4"},
	} {
		w := get(path)
		if w.Code != want.status || !strings.HasPrefix(w.Header().Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: status %d, want %d and a policy", path, w.Code, want.status)
		}
		says(t, path, w.Body.String(), want.phrase)
	}
}

func BenchmarkPack(b *testing.B) {
	for _, game := range catalogue.Names() {
		b.Run(game, func(b *testing.B) {
			for b.Loop() {
				get("pack/" + game)
			}
		})
	}
}

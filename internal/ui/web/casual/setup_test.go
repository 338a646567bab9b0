package casual_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"unicode"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
)

func TestSetUpKeepsWhatWasTyped(t *testing.T) {
	onEachSite(t, browsertest.Options{Size: browsertest.Phone}, func(t *testing.T, v visitor) {
		kept := func(when string) {
			t.Helper()
			if got := browsertest.Eval[string](v.Page, `[...new FormData(document.querySelector("#setup"))].slice(0, 3).join(" ")`); got != "mode,real one,Ann two," {
				t.Errorf("%s the form has %s", when, got)
			}
		}
		v.visit("/setup/judo")
		v.tap("[value=real]")
		v.after(func() { v.Fill("[name=one]", "Ann") })
		v.tap(".tabs a[href*='/setup/boxing']")
		kept("after a change of sport")
		v.tap("[name=uppercut]")
		v.tap("#start")
		v.after(func() { v.Back(1) })
		kept("after Back")
		v.reload()
		kept("after a reload")
		v.Wait("[name=uppercut]:checked")
	})
}

func TestTeamsTypedAsTheHintShowsPlayAsTeams(t *testing.T) {
	w := httptest.NewRecorder()
	query := url.Values{"one": {"Owls: Ann, Bo and Cy"}, "two": {"Foxes"}}
	newHandler().ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/play/boxing?"+query.Encode(), nil))
	if _, page := get(w.Header().Get("Location")); !strings.Contains(golden.Text(page), "Cy v Foxes 3") {
		t.Errorf("the match at %q is\n%s", w.Header().Get("Location"), golden.Text(page))
	}
}

func TestABadNameIsExplainedBesideIt(t *testing.T) {
	status, page := get("/play/judo?one=Ann&two=" + strings.Repeat("o", 81))
	if status != http.StatusBadRequest || !strings.Contains(page, `aria-describedby="problem-two"`) || !strings.Contains(page, `value="Ann"`) {
		t.Errorf("status %d:\n%s", status, golden.Text(page))
	}
}

func TestTheComputerDoesNotGuessPastTheBudget(t *testing.T) {
	const rules = "/play/boxing?mode=computer&rounds=60&punches=10&corner-advice=true"
	handler := newHandler()
	if status, page := getFrom(handler, rules); status != http.StatusBadRequest || !strings.Contains(page, "The computer cannot play, because these rules are too large") {
		t.Errorf("a new match has status %d:\n%s", status, golden.Text(page))
	}
	_, page := getFrom(handler, rules+"&seed=1&opens=2&moves=1-2&do=throw")
	if !strings.Contains(page, `data-moves="1"`) || strings.Contains(page, "data-auto") || !strings.Contains(page, "Change the rules") {
		t.Errorf("at its choice the page is\n%s", golden.Text(page))
	}
}

func TestABoutsWinnerFitsOnAPhone(t *testing.T) {
	on(t, []site{onServer}, browsertest.Options{Size: browsertest.Narrow}, func(t *testing.T, v visitor) {
		v.visit("/play/judo?seed=1&team=true&one=Owls:+Maximiliana,Bo&two=Foxes&moves=first+5-5+3-4+5-5")
		v.WaitText(".words", "Maximiliana wins")
		v.WaitText(".side.first strong", "win")
		v.Shot("bout-over")
		if hidden := browsertest.Eval[int](v.Page, `(words => words.scrollHeight - words.clientHeight)(document.querySelector(".words"))`); hidden > 1 {
			t.Errorf("%d px of the call are cut off", hidden)
		}
	})
}

func TestThePlayPagesSayEverythingThroughThePrinter(t *testing.T) {
	handler := casual.New(casual.Config{Catalogue: sport.NewCatalogue(analysis.New()), Languages: lang.Languages{lang.Marked()}})
	// Names are not messages, and nor are the words of a game file.
	typed := strings.NewReplacer("Dice wrestling", "", "Dice darts", "", "Dice handball", "", "Dice archery", "",
		"dicebout", "", "Ann", "", "Bo", "", "Cy", "", "Owls", "", "Foxes", "", "A", "", "B", "")
	for _, paths := range playPages {
		for _, path := range paths {
			_, page := getFrom(handler, path)
			if left := typed.Replace(lang.Unmarked(golden.Words(page))); strings.ContainsFunc(left, unicode.IsLetter) {
				t.Errorf("%s has words that bypass the printer: %s", path, strings.Join(strings.FieldsFunc(left, func(r rune) bool { return !unicode.IsLetter(r) }), " "))
			}
		}
	}
}

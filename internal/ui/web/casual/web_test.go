package casual_test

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
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
	"github.com/dicebout/dicebout/internal/ui/web/casual/casualtest"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

func newConfig() casual.Config {
	return casual.Config{Catalogue: sport.NewCatalogue(analysis.New()), Languages: lang.Languages{lang.English}}
}

func newHandler() http.Handler { return casual.New(newConfig()) }

func get(path string) (status int, body string) { return getFrom(newHandler(), path) }

func getFrom(handler http.Handler, path string) (status int, body string) {
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
	return w.Code, w.Body.String()
}

func TestPagesAreSmallAndTheirLinksWork(t *testing.T) {
	assets := len(components.Styles().Text) + len(components.Script().Text)
	links, seen, largest := regexp.MustCompile(`<a [^>]*href="(/[^"]*)`), map[string]bool{}, 0
	for _, kind := range casualtest.Kinds {
		status, body := get(kind.Path)
		if status != http.StatusOK && kind.Name != "failure" {
			t.Fatalf("%s: status %d: %.300s", kind.Path, status, body)
		}
		if largest = max(largest, len(body)+assets); largest >= 125_000 {
			t.Fatalf("%s is %d bytes with its styles and script", kind.Path, largest)
		}
		for _, found := range links.FindAllStringSubmatch(body, -1) {
			link, _, _ := strings.Cut(html.UnescapeString(found[1]), "#")
			if seen[link] || strings.Contains(link, "matches=1000000") {
				continue
			}
			seen[link] = true
			if status, body := get(link); status >= http.StatusBadRequest {
				t.Errorf("%s links to %s: status %d: %.200s", kind.Path, link, status, body)
			}
		}
	}
	t.Logf("the largest page is %d bytes, of which %d are the styles and the script", largest, assets)
}

func TestBadAddressesSayWhy(t *testing.T) {
	for path, want := range map[string]string{
		"/nowhere":                                  "There is nothing at",
		"/play/chess":                               "judo",
		"/play/judo?rolls=7":                        "Rolls cannot be 7",
		"/play/judo?seed=x":                         "The seed cannot be",
		"/play/judo?seed=1&mode=x":                  "Mode cannot be",
		"/play/judo?seed=1&moves=6-6+1-1":           "1-1",
		"/replay/judo?moves=6-6&step=2":             "from 0 to 1",
		"/lab/judo?matches=1000001":                 "1,000,000",
		"/lab/fencing?touches=501":                  `value="501"`,
		"/lab/judo/odds.csv?rolls=1":                "Rolls cannot be 1",
		"/lesson/judo?saw-ippon=-1":                 "from 0 to 9,999",
		"/rules/judo?rolls=%zz":                     "garbled",
		"/teachers/judo?paper=a9":                   "letter",
		"/tools?dice=7":                             "from 1 to 6",
		"/play/judo?one=" + strings.Repeat("a", 81): "80",
	} {
		if status, body := get(path); status/100 != 4 || !strings.Contains(body, want) {
			t.Errorf("%s: status %d, want 4xx and %q", path, status, want)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	name := url.QueryEscape(`"><img src=x>`)
	for _, path := range []string{"/setup/judo?", "/play/judo?seed=1&chances=on&moves=6-6&", "/replay/judo?team=true&moves=first&"} {
		if _, body := get(path + "one=" + name); strings.Contains(body, "<img") || !strings.Contains(body, "&lt;img") {
			t.Errorf("%s does not show the name as text", path)
		}
	}
}

func TestYouCallItGivesNothingAway(t *testing.T) {
	_, body := get("/play/judo?seed=1&quiz=on&asking=1&chances=on&moves=6-6")
	for _, secret := range []string{"Ippon!", "Winner", "100%", `aria-current="true"><b>12`} {
		if strings.Contains(body, secret) {
			t.Errorf("the question comes with %q", secret)
		}
	}
}

func TestTheTossWinnerGetsTheCornerThatTheyPick(t *testing.T) {
	const match = "/play/boxing?seed=1&one=Ann&two=Bo"
	_, body := get(match + "&do=throw")
	red := regexp.MustCompile(`name="opens" value="(.)">Red corner`).FindStringSubmatch(body)
	if red == nil || !strings.Contains(body, "Bo wins the toss") {
		t.Fatal("Bo was not asked to pick a corner")
	}
	if _, body = get(match + "&opens=" + red[1]); !strings.Contains(body, "Bo punches") {
		t.Error("Bo picked red, but does not open")
	}
}

func TestARollDoesNotWaitForAHeavySolve(t *testing.T) {
	status, body := get("/play/boxing?seed=1&rounds=60&punches=10&corner-advice=true&opens=1&chances=on&do=throw")
	if status != http.StatusOK || !strings.Contains(body, `data-moves="1"`) || !strings.Contains(body, "data-later") {
		t.Errorf("status %d, without the roll or without a link to the chances", status)
	}
}

func TestTheBoardShowsTheRoundSoFar(t *testing.T) {
	_, body := get("/play/boxing?seed=1&moves=5-6+3-4+3-4")
	for _, want := range []string{"3 this round", "1 this round", `class="controls second"`} {
		if !strings.Contains(body, want) {
			t.Errorf("the board lacks %q", want)
		}
	}
}

// A single thread reuses its last figures, which must not outlive an undo or a change of rules.
func TestASingleThreadGivesTheSameFigures(t *testing.T) {
	single := casual.NewSingleThreaded(newConfig())
	for _, step := range []struct {
		query string
		later bool
	}{
		{"moves=3-4", true}, {"moves=3-4+5-5", false}, {"moves=3-4", false}, {"moves=3-4+1-2", false}, {"moves=5-5+1-2", false},
		{"moves=5-5+1-2+6-6", true}, {"moves=5-5+1-2+6-6", false}, {"moves=5-5+1-2&rolls=4", true},
	} {
		path := "/play/judo?seed=1&chances=on&" + step.query
		_, got := getFrom(single, path)
		if later := strings.Contains(got, "data-later"); later != step.later {
			t.Errorf("%s: the figures come later: %t", path, later)
		} else if later {
			_, got = getFrom(single, path+"&wait=on")
		}
		if _, want := get(path + "&wait=on"); got != want {
			t.Errorf("%s differs from the server's page", path)
		}
	}
}

func BenchmarkRoll(b *testing.B) {
	handler := casual.New(newConfig())
	request := httptest.NewRequest(http.MethodGet, "/play/boxing?seed=1&moves=3-4+1-2+5-6+4-4+2-5+1-1+3-3&do=throw", nil)
	for b.Loop() {
		handler.ServeHTTP(httptest.NewRecorder(), request)
	}
}

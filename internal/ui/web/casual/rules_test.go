package casual_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
)

func TestTheRulesLeadBackToAMatchUnderWay(t *testing.T) {
	const match = "/play/judo?moves=3-4+5-5&one=Zo%C3%AB&seed=1"
	back := "back=" + url.QueryEscape(match)
	says(t, "/rules/judo?"+back, "[Back to the match → "+match+"]", "/rules/boxing?"+back, "/rules/judo?"+back+"&hold-down=true", "/dice/judo?"+back, "/lab/judo?"+back)
	says(t, "/dice/judo?"+back, "[Back to the match → "+match+"]")
	says(t, "/lab/judo?"+back, "[Back to the match → "+match+"]", "/rules/judo?"+back)
	says(t, "/rules/judo?back=/replay/boxing", "[Back to the match → /replay/boxing]")
	for _, other := range []string{"https://example.org/play/judo", "//example.org/play/judo", "/play/judo/../../events", "/play/chess", "/lab/judo", "javascript:0", "/play/judo?%zz"} {
		lacks(t, "/rules/judo?back="+url.QueryEscape(other), "Back to the match", "back=")
	}
}

func TestJudosRulesLeadToWeightClasses(t *testing.T) {
	_, page := getFrom(casual.New(casual.Config{Catalogue: newConfig().Catalogue, Languages: newConfig().Languages, Events: "/events"}), "/rules/judo?rolls=8")
	_, variations, _ := strings.Cut(mainText(page), "## Variations")
	variations, _, _ = strings.Cut(variations, "##")
	if !strings.Contains(variations, "Weight classes") || !strings.Contains(variations, "→ /events/new?by-group=on&game=judo&rolls=8]") {
		t.Errorf("the variations are\n%s", variations)
	}
	says(t, "/rules/judo", "Weight classes", "Events need the dicebout program")
}

func TestTeachersKeepsItsPaperOnChangingGame(t *testing.T) {
	says(t, "/teachers/judo?paper=letter&seed=7", "[Boxing → /teachers/boxing?paper=letter&seed=7]")
	says(t, "/teachers/judo?paper=letter&seed=2.5", "[Boxing → /teachers/boxing?paper=letter]", "{seed=2.5}\n“2.5” is not a whole number")
}

// busyConfig is a site on which no large solve ends before the context does.
func busyConfig(ctx context.Context, t testing.TB) casual.Config {
	config := newConfig()
	boxing, err := config.Catalogue.Find("boxing")
	if err != nil {
		t.Fatal(err)
	}
	rules, err := boxing.Rules(sport.Setting{Name: "rounds", Value: "40"}, sport.Setting{Name: "corner-advice", Value: "true"})
	if err != nil {
		t.Fatal(err)
	}
	// This solve stands still once it has left the quick lane, and so holds up every other that does.
	started := make(chan struct{})
	markStarted := sync.OnceFunc(func() { close(started) })
	go rules.Odds().Solve(analysis.WithProgress(ctx, func(positions int) { //nolint:errcheck // it ends with the context
		if positions > 2*analysis.QuickStates {
			markStarted()
			<-ctx.Done()
		}
	}))
	<-started
	return config
}

func TestThoseWhoWaitAreToldSo(t *testing.T) {
	t.Parallel()
	pages := casual.New(busyConfig(t.Context(), t))
	for _, path := range []string{"/lab/boxing?corner-advice=true&rounds=20", "/rules/boxing?corner-advice=true&rounds=21"} {
		w := httptest.NewRecorder()
		pages.ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
		text := mainText(w.Body.String())
		if w.Code != http.StatusAccepted || !strings.Contains(text, "ahead of yours") || !strings.Contains(text, "[Look again now → "+path) ||
			!strings.Contains(w.Body.String(), `<noscript><meta http-equiv="refresh" content="1; url=`+strings.ReplaceAll(path, "&", "&amp;")+`"`) {
			t.Errorf("%s: status %d:\n%s", path, w.Code, w.Body)
		}
	}
}

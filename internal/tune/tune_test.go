package tune_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/tune"
)

const lopsided = `title = "Lopsided"
dice = "1d6"
throwing = "together"
score = "points"
[counters.points]
wins-at = 3
[[chart]]
call = "low"
totals = [1]
first = { points = 1 }
[[chart]]
call = "middle"
totals = [2]
[[chart]]
call = "high"
second = { points = 1 }
`

// It takes two changes to make race fair, but a small head start comes near.
const race = `title = "Race"
dice = "2d6"
score = "points"
[counters.points]
wins-at = 16
[[chart]]
call = "score"
player = { points = "total" }
`

// request is for a game by its name, or for a game file's text, with a service of its own.
func request(t testing.TB, game, wants, vary string) tune.Request {
	t.Helper()
	games := sport.NewCatalogue(analysis.New())
	s, err := games.Find(game)
	if strings.Contains(game, "\n") {
		s, err = games.ReadGame([]byte(game))
	}
	if err != nil {
		t.Fatal(err)
	}
	req := tune.Request{Rules: s.Standard(), Vary: strings.Fields(vary)}
	for _, typed := range strings.Fields(wants) {
		want, err := tune.ParseWant(typed)
		if err != nil {
			t.Fatal(err)
		}
		req.Wants = append(req.Wants, want)
	}
	return req
}

// The outcomes are pinned, because a search must repeat exactly. Each figure is also solved afresh.
func TestSearches(t *testing.T) {
	var text strings.Builder
	for _, c := range [][3]string{
		{"boxing", "endings.knockout=25% averages.rolls<20", ""},
		{"judo", "result.first=51%", ""},
		{"judo", "result.first=result.second", "chart"},
		{"judo", "endings.hold-down>30%", "hold-down hold-down-faces"},
		{"judo", "averages.rolls>50", "shido-limit"},
		{"judo", "endings.hold-down>10%", ""},
		{"judo", "endings.ippon<0", "chart"},
		{"boxing", "result.draw=0", ""},
		{"fencing", "averages.rolls<15", ""},
		{"fencing", "result.first>0.6", "touch-margin"},
		{race, "result.first=result.second", ""},
		{lopsided, "result.first=1/2", ""},
		{lopsided, "result.first=1/2 averages.rolls>5", "chart"},
	} {
		out, err := tune.Search(t.Context(), request(t, c[0], c[1], c[2]))
		if err != nil {
			t.Fatal(c[1], err)
		}
		name, _, _ := strings.Cut(c[0], "\n")
		fmt.Fprintf(&text, "== %s, wanting %s, varying %q: %d tried\n", name, c[1], c[2], out.Tried)
		for _, candidate := range append(out.Found, out.Nearest...) {
			report, err := candidate.Rules.Words(lang.English).Report(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintf(&text, "met %t:", candidate.Met)
			for _, f := range candidate.Figures {
				if fmt.Fprintf(&text, " %.4f", figure.Float(f.Value)); f.Value.Cmp(report.Figure(f.Key)) != 0 {
					t.Errorf("%s: %s is %s, not %s", candidate.Rules, f.Key, report.Figure(f.Key), f.Value)
				}
			}
			for _, change := range candidate.Changes {
				text.WriteString(" " + change.Say(lang.English))
			}
			text.WriteByte('\n')
		}
	}
	golden.Check(t, "testdata/searches.txt", text.String())
}

func TestANumberIsOfferedOnceAndChangedNoFurtherThanNeeded(t *testing.T) {
	for _, c := range [][4]string{
		{"boxing", "result.draw<5%", "rounds", "boxing --rounds 21"},
		{"fencing", "averages.rolls<15", "time-limit", "fencing --time-limit 14"},
		{"judo", "endings.hold-down>30%", "hold-down hold-down-faces", "judo --hold-down --hold-down-faces 2"},
	} {
		out, err := tune.Search(t.Context(), request(t, c[0], c[1], c[2]))
		if err != nil || len(out.Found) != 1 || out.Found[0].Rules.String() != c[3] {
			t.Errorf("%s: got %v, %v; want only %s", c[1], out.Found, err, c[3])
		}
	}
}

// Fencing's first side wins exactly half, and a bout has 30.98 rolls.
func TestTheEdgesOfAWant(t *testing.T) {
	for want, met := range map[string]bool{
		"result.first=51%": true, "result.first=49%": true, "result.first=51.001%": false,
		"result.first<50%": false, "result.first>.5": false, "result.first>0.499": true,
		"averages.rolls=32.5": true, "averages.rolls=32.8": false,
	} {
		out, err := tune.Search(t.Context(), request(t, "fencing", want, "touch-margin"))
		if err != nil || out.Start.Met != met {
			t.Errorf("%s: got %t, %v", want, out.Start.Met, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, typed := range []string{"", "rolls=8", "a.b", "a.b<=1", "a.b=1e999999", "a.b=1/0", "a.b=-1"} {
		if _, err := tune.ParseWant(typed); err == nil {
			t.Errorf("%q was accepted", typed)
		}
	}
	for want, c := range map[string][2]string{
		"did you mean endings.ippon?": {"endings.ipon=5%", "shido-limit"},
		"did you mean result.first?":  {"results.first=5%", ""},
		"did you mean rolls?":         {"result.first=5%", "rols"},
		"is a chance":                 {"result.first=50", ""},
		"is an average":               {"averages.rolls=5%", ""},
		"cannot be compared":          {"result.first=averages.rolls", ""},
		"say what to aim for":         {"", ""},
	} {
		_, err := tune.Search(t.Context(), request(t, "judo", c[0], c[1]))
		if _, ok := errors.AsType[*tune.RequestError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASearchStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	req := request(t, "boxing", "result.first>99%", "")
	req.Progress = func(int) { cancel() }
	if _, err := tune.Search(ctx, req); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		if out, err := tune.Search(b.Context(), request(b, "boxing", "endings.knockout=25% averages.rolls<20", "")); err != nil || out.Found == nil {
			b.Fatal(out, err)
		}
	}
}

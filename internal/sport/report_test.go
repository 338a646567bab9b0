package sport_test

import (
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

func report(t testing.TB, r *sport.Rules) sport.Report {
	t.Helper()
	all, err := r.Words(lang.English).Report(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestExactOdds(t *testing.T) {
	cases, typed := map[string]map[string]string{}, ""
	for _, line := range lines(t, "odds.txt") {
		path, value, _ := strings.Cut(line, " ")
		if path == "==" {
			typed, cases[value] = value, map[string]string{}
		} else {
			cases[typed][path] = value
		}
	}
	for typed, want := range cases {
		for _, table := range report(t, rules(t, typed)) {
			for _, row := range table.Rows {
				path := table.Key + "." + row.Key
				if got := row.Value.RatString(); got != want[path] && (got != "0" || want[path] != "") {
					t.Errorf("%s: %s is %s, want %s", typed, path, got, want[path])
				}
				delete(want, path)
			}
		}
		if len(want) > 0 {
			t.Errorf("%s lacks %v", typed, want)
		}
	}
}

func TestPublishedOdds(t *testing.T) {
	for typed, want := range map[string]string{
		"judo":    "ippon 26%, two-waza-ari 45%, time 17%, hansoku-make 7%, golden-score 5%",
		"boxing":  "knockout 15%, points 71%, draw 14%",
		"fencing": "by-1 22%, by-2 18%, by-3 16%, by-4 14%, by-5 11%, by-6-or-more 19%",
	} {
		rows, err := rules(t, typed).Words(lang.English).CategoryOdds(t.Context())
		var got []string
		for _, row := range rows {
			got = append(got, row.Key+" "+lang.English.Percent(row.Value, 0))
		}
		if err != nil || strings.Join(got, ", ") != want {
			t.Errorf("%s: got %v, %v", typed, got, err)
		}
	}
}

// A table lists only the endings that the sport's wording knows, so one that it missed would leak.
func TestTablesAddUpToOne(t *testing.T) {
	house := []*sport.Rules{
		rules(t, "judo --chart no-score=12 --hold-down"), rules(t, "judo --chart shido=2-12"),
		rules(t, "boxing --knockout-faces 0 --three-knockdowns"), rules(t, "boxing --knockout-faces 6 --three-knockdowns"),
		rules(t, "fencing --touches 1 --time-limit 1"), rules(t, "fencing --touch-margin 1 --touches 3 --time-limit 3"),
	}
	for _, r := range append(everyCombination(t), house...) {
		for _, table := range report(t, r) {
			if !slices.Contains([]string{"chart", "result", "endings", "scores", "round"}, table.Key) {
				continue
			}
			var all, shown big.Rat
			for _, row := range table.Rows {
				all.Add(&all, row.Value)
			}
			for _, row := range table.Shown() {
				shown.Add(&shown, row.Value)
			}
			if all.RatString() != "1" || len(table.Shown()) > 0 && shown.RatString() != "1" {
				t.Errorf("%s: %s adds up to %s, and as shown to %s", r, table.Key, &all, &shown)
			}
		}
	}
}

func TestLengthAgreesWithTheExactAverage(t *testing.T) {
	for _, r := range everyCombination(t) {
		length, err := r.Odds().Length(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		charted := 0.0
		for _, span := range length.Spans(20) {
			charted += span.Chance
		}
		exact := figure.Float(report(t, r).Figure("averages.rolls"))
		if mean := length.Slowest(1); math.Abs(mean-exact) > 1e-6 || math.Abs(charted-1) > 1e-8 {
			t.Errorf("%s: %v rolls, want %v; the chart adds up to %v", r, mean, exact, charted)
		}
	}
}

// Rules that always take the same number of rolls have a chart of one bar.
func TestFixedLength(t *testing.T) {
	length, err := rules(t, "boxing --knockout-faces 0").Odds().Length(t.Context())
	if spans := length.Spans(20); err != nil || len(spans) != 1 || spans[0].From != 36 || length.Within(0.95) != 36 {
		t.Errorf("got %v, %v", spans, err)
	}
}

func TestAdviceInATeamIsForTheFight(t *testing.T) {
	team, single := rules(t, "boxing --corner-advice --rounds 1 --team"), rules(t, "boxing --corner-advice --rounds 1")
	advise := func(r *sport.Rules, moves string) sport.Advice {
		m, _ := game.Replay(r.Game, moves)
		a, err := r.Odds().Advise(t.Context(), m)
		if err != nil {
			t.Fatal(err)
		}
		return a
	}
	inTeam, alone := advise(team, "first 6-6 1 first 6-6 1 second 1-1"), advise(single, "1-1")
	if inTeam.Best != game.Word("reroll") || alone.Best != inTeam.Best || inTeam.Options[1][game.Second].Cmp(alone.Options[1][game.First]) != 0 {
		t.Errorf("got %v in the team, and %v alone", inTeam, alone)
	}
}

// BenchmarkSolve goes from options to every table, with nothing cached.
func BenchmarkSolve(b *testing.B) {
	for _, typed := range []string{
		"judo", "fencing", "fencing --touches 45", "fencing --touches 150",
		"boxing", "boxing --rounds 12", "boxing --corner-advice", "boxing --corner-advice --rounds 12",
	} {
		b.Run(typed, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				r, err := parseIn(sport.NewCatalogue(analysis.New()), typed)
				if err != nil {
					b.Fatal(err)
				}
				report(b, r)
			}
		})
	}
}

func TestAReportIsTheCallersOwn(t *testing.T) {
	r := rules(t, "judo")
	report(t, r).Figure("result.first").SetInt64(0)
	if report(t, r).Figure("result.first").Sign() == 0 {
		t.Error("one caller's change reached the next")
	}
}

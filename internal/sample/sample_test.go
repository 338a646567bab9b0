package sample_test

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/sim"
)

var catalogue = sport.NewCatalogue(analysis.New())

// rules reads a game and its settings: "judo rolls=8".
func rules(t *testing.T, typed string) *sport.Rules {
	t.Helper()
	fields := strings.Fields(typed)
	s, err := catalogue.Find(fields[0])
	if err != nil {
		t.Fatal(err)
	}
	var settings []sport.Setting
	for _, field := range fields[1:] {
		name, value, _ := strings.Cut(field, "=")
		settings = append(settings, sport.Setting{Name: name, Value: value})
	}
	r, err := s.Rules(settings...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func compare(t *testing.T, typed string, counts sample.Counts) sample.Class {
	t.Helper()
	class, err := sample.Compare(t.Context(), lang.English, rules(t, typed), counts)
	if err != nil {
		t.Fatal(err)
	}
	return class
}

func lines(c sample.Comparison) string {
	var rows []string
	for _, row := range c.Rows {
		rows = append(rows, strings.Join([]string{row.Label, row.ChanceText, lang.English.Number(row.Seen), row.ExpectedText, row.UsualText}, " "))
	}
	return strings.Join(rows, "; ")
}

func TestWhoWonIsCountedBesideHowItEnded(t *testing.T) {
	class := compare(t, "boxing team=true", sample.Counts{Endings: map[string]int64{"knockout": 5, "points": 15}, Winners: [3]int64{6, 3, 1}})
	if got, want := lines(class.Endings), "knockout 15% 5 3.1 0–6; on points 71% 15 14.2 10–18; draw 14% 0 2.7 0–6"; got != want {
		t.Errorf("endings: %s, want %s", got, want)
	}
	if got, want := lines(*class.Winners), "red corner 43% 6 4.3 1–7; blue corner 43% 3 4.3 1–7; draw 14% 1 1.4 0–4"; got != want {
		t.Errorf("winners: %s, want %s", got, want)
	}
	if note := class.Winners.Note; !strings.Contains(note, "“red corner”, but a sample of 10 is too small") {
		t.Errorf("the note is %q", note)
	}
	if class := compare(t, "boxing", sample.Counts{}); class.Winners != nil {
		t.Error("winners that nobody counted are compared")
	}
}

func TestAnImpossibleCountIsNeverDropped(t *testing.T) {
	class := compare(t, "judo", sample.Counts{Endings: map[string]int64{"ippon": 3, "hold-down": 2, "nothing": 0}, Winners: [3]int64{2, 2, 1}})
	for _, c := range []sample.Comparison{class.Endings, *class.Winners} {
		if last := c.Rows[len(c.Rows)-1]; c.Total != 5 || last.Seen == 0 || last.Chance.Sign() != 0 || !strings.Contains(c.Verdict, "cannot") {
			t.Errorf("%s: %s", lines(c), c.Verdict)
		}
	}
}

func TestAsFarOffIsSmallOnlyForSurprisingCounts(t *testing.T) {
	usual := compare(t, "boxing", sample.Counts{Endings: map[string]int64{"knockout": 3, "points": 14, "draw": 3}}).Endings
	odd := compare(t, "boxing", sample.Counts{Endings: map[string]int64{"knockout": 20}}).Endings
	if usual.AsFarOff() < 0.9 || odd.AsFarOff() > 0.01 {
		t.Errorf("got %v and %v", usual.AsFarOff(), odd.AsFarOff())
	}
}

func TestWaysAreThoseOfEveryThrow(t *testing.T) {
	dice, want := [][]int{{1, 2, 3, 4}, {1, 1, 2, 9}, {1, 3, 3, 20}}, make([]int64, 34)
	for throw := range 4 * 4 * 4 {
		want[dice[0][throw%4]+dice[1][throw/4%4]+dice[2][throw/16]]++
	}
	for i, row := range sample.TotalRows(lang.English, dice, nil) {
		if row.Chance.Cmp(big.NewRat(want[3+i], 64)) != 0 {
			t.Errorf("%s has chance %v, want %d in 64", row.Label, row.Chance, want[3+i])
		}
	}
	seven := sample.Totals(lang.English, rules(t, "judo"), map[int]int64{7: 10, 2: 62}).Rows[5]
	if seven.Key != "7" || seven.Seen != 10 || seven.ChanceText != "6 in 36" || seven.Expected != 12 {
		t.Errorf("the row for 7 is %+v", seven)
	}
}

// simulated counts the results that pass a test, in a simulation of its own.
func simulated(t *testing.T, r *sport.Rules, seed game.Seed, matches int64, test func(game.Result) bool) (n int64) {
	t.Helper()
	tally, err := sim.Run(t.Context(), sim.Plan{Game: r.Game, Matches: matches, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	for result, times := range tally.Results {
		if test(result) {
			n += times
		}
	}
	return n
}

func TestARunStartsFromTheClassAndCarriesOn(t *testing.T) {
	class := compare(t, "judo", sample.Counts{Endings: map[string]int64{"ippon": 11, "two-waza-ari": 4}, Winners: [3]int64{9, 5}})
	for key, test := range map[string]struct {
		start    sample.Point
		happened func(game.Result) bool
	}{
		"":           {sample.Point{Matches: 15, Count: 4}, func(r game.Result) bool { return r.Ending == "two-waza-ari" }},
		"won-second": {sample.Point{Matches: 14, Count: 5}, func(r game.Result) bool { return r.Winner == game.Second }},
	} {
		run, err := class.CarryOn(t.Context(), lang.English, key, 7)
		if err != nil {
			t.Fatal(err)
		}
		want := []sample.Point{test.start}
		for _, n := range []int64{100, 1000, 10_000} {
			want = append(want, sample.Point{Matches: n, Count: test.start.Count + simulated(t, class.Rules, 7, n-test.start.Matches, test.happened)})
		}
		if points := run.Points(); !slices.Equal(append(points[:1:1], sample.Milestones(points)...), want) {
			t.Errorf("%q: got %v, want them to include %v", key, points, want)
		}
	}
}

func TestALargeClassIsCarriedOnToo(t *testing.T) {
	run, err := compare(t, "judo", sample.Counts{Endings: map[string]int64{"ippon": 9999, "time": 9999}}).CarryOn(t.Context(), lang.English, "", 1)
	if err != nil {
		t.Fatal(err)
	}
	if points := run.Points(); points[len(points)-1].Matches != 29_998 {
		t.Errorf("the run is %v", points)
	}
}

func TestNineteenRunsInTwentyLieInTheBand(t *testing.T) {
	all, err := sample.ExactOutcomes(t.Context(), lang.English, rules(t, "judo rolls=2"))
	if err != nil {
		t.Fatal(err)
	}
	const runs, matches = 400, 300
	inside := 0
	for seed := range game.Seed(runs) {
		run, err := all.Simulate(t.Context(), "ippon", seed, matches)
		if err != nil {
			t.Fatal(err)
		}
		points := run.Points()
		low, high := run.Band(matches)
		if share := points[len(points)-1].Share(); low <= share && share <= high {
			inside++
		}
	}
	if inside < 370 || inside > 394 {
		t.Errorf("%d runs of %d ended in the band", inside, runs)
	}
}

func TestATeamRunPlaysTeamMatches(t *testing.T) {
	r := rules(t, "judo team=true")
	all, err := sample.ExactOutcomes(t.Context(), lang.English, r)
	if err != nil {
		t.Fatal(err)
	}
	run, err := all.Simulate(t.Context(), "5-0", 3, 500)
	if err != nil {
		t.Fatal(err)
	}
	points := run.Points()
	want := simulated(t, r, 3, 500, func(result game.Result) bool { return result.Score[0]*result.Score[1] == 0 })
	// Each match has its own toss, so each is an even chance, and a sweep is 2 ways in 32.
	if got := points[len(points)-1]; got.Count != want || want == 0 || run.Followed.Chance.Cmp(big.NewRat(2, 32)) != 0 {
		t.Errorf("5–0 has chance %v and happened %+v, want %d times", run.Followed.Chance, got, want)
	}
}

package boxing

import (
	"testing"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func rulesOf(t testing.TB, rounds, punches int, noDraws bool) rules {
	t.Helper()
	o := boxing.Standard()
	o.Rounds, o.Punches, o.NoDraws = rounds, punches, noDraws
	g, err := o.Game()
	if err != nil {
		t.Fatal(err)
	}
	return rules{o, g}
}

func TestPossibleScoresAreThoseThatFightsEndWith(t *testing.T) {
	r := rulesOf(t, 3, 2, false)
	finals, c := style.Finals(r.g), r.competition()
	for _, ending := range c.Endings {
		for n := range 33 * 33 {
			score := [2]int{n/33 - 1, n%33 - 1}
			if got := c.Possible(ending, score); got != finals[style.End{Ending: ending, Score: score}] {
				t.Errorf("%s at %v: got %t", ending, score, got)
			}
		}
	}
}

func TestPossibleScoresOfLongFights(t *testing.T) {
	longest, extra := rulesOf(t, 60, 3, false).competition(), rulesOf(t, 6, 3, true).competition()
	for _, c := range []struct {
		style.Competition
		ending string
		score  [2]int
		want   bool
	}{
		{longest, boxing.Points, [2]int{600, 540}, true},
		{longest, boxing.Points, [2]int{600, 359}, false},
		{longest, boxing.Points, [2]int{601, 600}, false},
		{extra, boxing.ExtraRounds, [2]int{67, 66}, true},
		{extra, boxing.ExtraRounds, [2]int{200, 196}, true},
		{extra, boxing.ExtraRounds, [2]int{200, 195}, false},
		{extra, boxing.Knockout, [2]int{77, 77}, true},
		{extra, boxing.Knockout, [2]int{77, 76}, false},
	} {
		if got := c.Possible(c.ending, c.score); got != c.want {
			t.Errorf("%s at %v: got %t", c.ending, c.score, got)
		}
	}
}

func BenchmarkPossibleInTheLongestFight(b *testing.B) {
	c := rulesOf(b, 60, 10, false).competition()
	for b.Loop() {
		c.Possible(boxing.Points, [2]int{580, 570})
	}
}

package style_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/dicebout/dicebout/internal/sport/style"
)

func TestPupilsArithmetic(t *testing.T) {
	for _, c := range [][2]string{
		{style.PercentOf(26, 20), "5.2"}, {style.PercentOf(50, 20), "10"}, {style.PercentOf(0, 20), "0"},
		{style.PercentOf(15, 15), "2.25"}, {style.Share(1, 8), "13%"}, {style.Fraction(24, 36), "2/3"},
		{style.Gap(style.WholePercent(big.NewRat(1, 216))), "[0]"}, {style.Range(3, 3), "3"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestMatchingPointsAtTheRightMeanings(t *testing.T) {
	words := []style.Term{{Label: "a", Meaning: "one"}, {Label: "b", Meaning: "two"}, {Label: "c", Meaning: "three"}}
	for seed := range 10 {
		rows := style.Matching(words, style.Materials{}.Seed.Rand(seed)).Rows
		for i, word := range words {
			want := rows[i][1][1:2] + ". " + word.Meaning
			if !slices.ContainsFunc(rows, func(row []string) bool { return row[2] == want }) {
				t.Errorf("%v has no meaning %q", rows, want)
			}
		}
	}
}

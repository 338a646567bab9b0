package lesson_test

import (
	"reflect"
	"testing"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/lesson"
)

var english = lesson.Materials{P: lang.English}

func TestPupilsArithmetic(t *testing.T) {
	for _, c := range [][2]string{
		{english.PercentOf(26, 20), "5.2"}, {english.PercentOf(50, 20), "10"}, {english.PercentOf(0, 20), "0"},
		{english.PercentOf(15, 15), "2.25"}, {english.Share(1, 8), "13%"}, {english.Share(1, 216), "0%"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestGapsSurviveReorderingAndUsersWords(t *testing.T) {
	const usersWords = "[5] {3-4} 1/2 \ufffc0\ufffc %s"
	got := english.Say("%[3]s had %[2]d, not %[1]s.", lesson.NumberGap(5), 1200, usersWords)
	want := lesson.Sequence{lesson.Words(usersWords), lesson.Words(" had 1,200, not "), lesson.NumberGap(5), lesson.Words(".")}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

package lesson_test

import (
	"testing"

	"github.com/dicebout/dicebout/internal/sport/lesson"
)

func TestPace(t *testing.T) {
	for roundMinutes, want := range map[float64]lesson.Pace{
		0.2:  {RoundMinutes: 1, Rounds: 4, Matches: 60, Minutes: 4},
		5.6:  {RoundMinutes: 6, Rounds: 3, Matches: 45, Minutes: 22},
		11:   {RoundMinutes: 11, Rounds: 2, Matches: 30, Minutes: 22},
		13:   {RoundMinutes: 13, Rounds: 1, Matches: 15, Minutes: 13},
		35.4: {RoundMinutes: 35, Rounds: 1, Matches: 15, Minutes: 35},
	} {
		want.Tables = 15
		if got := lesson.NewPace(15, roundMinutes); got != want {
			t.Errorf("rounds of %v minutes: got %+v, want %+v", roundMinutes, got, want)
		}
	}
}

package fencing_test

import (
	"testing"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/rulestest"
)

var suite = rulestest.Suite{
	Standard: func() game.Options { return fencing.Standard() },
	Small:    []string{"--touches 9", "--touches 9 --time-limit 10"},
	OnScore:  []string{fencing.Touches, fencing.Time, fencing.ExtraTime},
}

func TestPlaythroughs(t *testing.T) { suite.Playthroughs(t) }

func TestConformance(t *testing.T) { suite.Conformance(t) }

func TestOdds(t *testing.T) {
	suite.Odds(t, "standard", "--riposte", "--right-of-way", "--team", "--riposte --right-of-way --time-limit 20")
}

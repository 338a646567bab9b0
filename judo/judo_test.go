package judo_test

import (
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/rulestest"
	"github.com/dicebout/dicebout/judo"
)

var suite = rulestest.Suite{
	Standard: func() game.Options { return judo.Standard() },
	Small:    []string{"--rolls 4"},
	OnScore:  []string{judo.TwoWazaAri, judo.Time, judo.GoldenScore, game.MoreBouts},
}

func TestPlaythroughs(t *testing.T) { suite.Playthroughs(t) }

func TestConformance(t *testing.T) { suite.Conformance(t) }

func TestOdds(t *testing.T) {
	suite.Odds(t, "standard", "--hold-down", "--rolls 8", "--team", "--shido-limit 1 --chart ippon=11")
}

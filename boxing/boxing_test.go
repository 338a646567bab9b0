package boxing_test

import (
	"testing"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/rulestest"
)

var suite = rulestest.Suite{
	Standard: func() game.Options { return boxing.Standard() },
	Small:    []string{"--rounds 2 --punches 1"},
	Larger:   []string{"--rounds 2 --punches 2", "--rounds 1"},
	OnScore:  []string{boxing.Points, boxing.ExtraRounds, game.Draw, game.MoreBouts},
}

func TestPlaythroughs(t *testing.T) { suite.Playthroughs(t) }

func TestConformance(t *testing.T) { suite.Conformance(t) }

func TestOdds(t *testing.T) {
	suite.Odds(t, "standard", "--rounds 12", "--uppercut", "--three-knockdowns", "--no-draws", "--rounds 3 --team --no-draws",
		"--corner-advice", "--corner-advice --rounds 3 --three-knockdowns --uppercut --no-draws",
		"--corner-advice --rounds 4 --punches 2 --knockout-faces 0 --chart knockdown=7")
}

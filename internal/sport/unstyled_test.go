package sport

import (
	"strings"
	"testing"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

// Unstyled is a game that has rules and a catalogue line, and nothing else.
func Unstyled() *Sport { return plainSport("unstyled", judo.Standard) }

func TestAKnockoutRefusesAGameThatCanOnlyBeLeftDrawn(t *testing.T) {
	if _, err := plainSport("unstyled", boxing.Standard).Standard().Competition().ForKnockout(); err == nil || !strings.Contains(err.Error(), "draw") {
		t.Errorf("got %v", err)
	}
	if _, err := Unstyled().Standard().Competition().ForKnockout(); err != nil {
		t.Error(err)
	}
}

// lateChoice has a choice only from its second step on, so its shortest match has none.
type lateChoice struct{ steps int }

func (o *lateChoice) List() []game.Option {
	return []game.Option{{Name: "steps", Number: &o.steps, Min: 1, Max: 9, Size: true}}
}

func (o *lateChoice) Game() (*game.Game, error) { return game.New[int](o), nil }
func (*lateChoice) Start() int                  { return 0 }

func (o *lateChoice) Turn(step int) game.Turn {
	switch step {
	case o.steps:
		return game.Turn{Result: game.Result{Ending: "home"}}
	case 0:
		return game.Turn{Throw: game.NewThrow(game.Roll, 1, 6)}
	}
	return game.Turn{Choice: []game.Move{game.Word("on")}}
}

func (*lateChoice) Step(step int, _ game.Move, _ *game.Referee) int { return step + 1 }

func TestBestPlayFindsChoicesThatANumberBrings(t *testing.T) {
	s := plainSport("late", func() *lateChoice { return &lateChoice{1} })
	for steps, has := range map[int]bool{1: false, 2: true} {
		best, err := must(s.Rules(number("steps", steps))).Odds().BestPlay(t.Context())
		if err != nil || (best != nil) != has {
			t.Errorf("%d steps: a coach is %v (%v), want %v", steps, best != nil, err, has)
		}
	}
}

func plainSport[O game.Options](name string, standard func() O) *Sport {
	return newSport(NewCatalogue(analysis.New()), name, standard, style.Style[O]{}, nil)
}

package boxing

import (
	"slices"

	"github.com/dicebout/dicebout/game"
)

// TeamSize is the number of boxers a side in team boxing.
const TeamSize = 3

// Options are the variations and house rules. Start from [Standard]: the zero value is not valid.
type Options struct {
	Rounds          int
	ThreeKnockdowns bool
	Uppercut        bool
	CornerAdvice    bool
	NoDraws         bool
	Team            bool
	Punches         int
	KnockoutFaces   int
	// Points is what a blocked punch, a jab, a hook, a knockdown and an uppercut score.
	Points [len(punches)]int
	Chart  game.Chart
}

// Standard is the standard rules.
func Standard() *Options {
	return &Options{Rounds: 6, Punches: 3, KnockoutFaces: 1, Points: [...]int{0, 1, 2, 2, 3}, Chart: game.Chart{
		2: Blocked, 3: Blocked, 4: Blocked,
		5: Jab, 6: Jab, 7: Jab, 8: Jab, 9: Jab,
		10: Hook, 11: Hook,
		12: Knockdown,
	}}
}

// List describes the options.
func (o *Options) List() []game.Option {
	calls := punches // a copy, so that callers cannot rename them
	return []game.Option{
		{Name: "rounds", Help: "rounds; 3 is the quick fight, 12 the title fight",
			Number: &o.Rounds, Min: 1, Max: 60, Size: true},
		{Name: "three-knockdowns", Help: "going down three times in a round loses", Switch: &o.ThreeKnockdowns},
		{Name: "uppercut", Help: "five and five is an uppercut", Switch: &o.Uppercut},
		{Name: "corner-advice", Help: "once a fight each boxer may roll a punch again", Switch: &o.CornerAdvice},
		{Name: "no-draws", Help: "a level fight goes to extra rounds", Switch: &o.NoDraws},
		{Name: "team", Help: "three a side, one fight each", Switch: &o.Team},
		{Name: "punches", Help: "punches each in a round", Number: &o.Punches, Min: 1, Max: 10},
		{Name: "knockout-faces", Help: "faces that lose at a count, from 1 up",
			Number: &o.KnockoutFaces, Min: 0, Max: 6},
		{Name: "points", Help: "punch points for each call", Points: o.Points[:], Calls: calls[:], Min: 0, Max: 10},
		{Name: "chart", Help: "the call for each total", Chart: &o.Chart, Calls: calls[:uppercut]},
	}
}

// Game checks the options and makes the game. A refusal is a [*game.OptionError].
func (o *Options) Game() (*game.Game, error) {
	if err := game.Check(o.List()); err != nil {
		return nil, err
	}
	r := newRound(*o)
	if !o.Team {
		return newFight(r, o.NoDraws), nil
	}
	var decider *game.Game
	if o.NoDraws {
		decider = newFight(r, true)
	}
	return game.Team(newFight(r, false), TeamSize, decider), nil
}

// Worth is the punch points for one of the chart's calls.
func (o *Options) Worth(call string) int {
	if i := slices.Index(punches[:], call); i >= 0 {
		return o.Points[i]
	}
	return 0
}

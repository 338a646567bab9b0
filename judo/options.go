package judo

import "github.com/dicebout/dicebout/game"

// TeamSize is the number of players a side in a team match.
const TeamSize = 5

// Options are the variations and house rules. Start from [Standard]: the zero value is not valid.
type Options struct {
	Rolls         int
	HoldDown      bool
	Team          bool
	ShidoLimit    int
	HoldDownFaces int
	Chart         game.Chart
}

// Standard is the standard rules.
func Standard() *Options {
	return &Options{Rolls: 12, ShidoLimit: 3, HoldDownFaces: 1, Chart: game.Chart{
		2: Counter,
		3: Shido, 4: Shido,
		5: NoScore, 6: NoScore, 7: NoScore, 8: NoScore, 9: NoScore,
		10: WazaAri, 11: WazaAri,
		12: Ippon,
	}}
}

// List describes the options.
func (o *Options) List() []game.Option {
	return []game.Option{
		{Name: "rolls", Help: "rolls of regular time; 8 is the short match",
			Number: &o.Rolls, Min: 2, Max: 200, Step: 2, Size: true},
		{Name: "hold-down", Help: "a waza-ari earns one die, which can pin the opponent", Switch: &o.HoldDown},
		{Name: "team", Help: "five a side, one match each", Switch: &o.Team},
		{Name: "shido-limit", Help: "shido that lose the match", Number: &o.ShidoLimit, Min: 1, Max: 10},
		{Name: "hold-down-faces", Help: "faces that make a hold-down, from 6 down",
			Number: &o.HoldDownFaces, Min: 1, Max: 6, Needs: "hold-down"},
		{Name: "chart", Help: "the call for each total",
			Chart: &o.Chart, Calls: []string{Counter, Shido, NoScore, WazaAri, Ippon}},
	}
}

// Game checks the options and makes the game. A refusal is a [*game.OptionError].
func (o *Options) Game() (*game.Game, error) {
	if err := game.Check(o.List()); err != nil {
		return nil, err
	}
	match := game.New[state](newRules(*o))
	if o.Team {
		return game.Team(match, TeamSize, nil), nil
	}
	return match, nil
}

package fencing

import (
	"fmt"

	"github.com/dicebout/dicebout/game"
)

// TeamSize is the number of fencers a side in a relay.
const TeamSize = 3

const (
	legs         = TeamSize * TeamSize
	boutTouches  = 15
	relayTouches = 45
)

// Options are the variations and house rules. Start from [Standard]: the zero value is not valid.
type Options struct {
	// Touches wins the bout. Zero is the usual target: 15, or 45 in a relay.
	Touches    int
	Riposte    bool
	RightOfWay bool
	// TimeLimit is counted in rolls. Zero is no limit.
	TimeLimit    int
	Team         bool
	TouchMargin  int
	RiposteFaces int
}

// Standard is the standard rules.
func Standard() *Options { return &Options{TouchMargin: 2, RiposteFaces: 2} }

// Target is the number of touches that wins.
func (o *Options) Target() int {
	switch {
	case o.Touches != 0:
		return o.Touches
	case o.Team:
		return relayTouches
	}
	return boutTouches
}

// Legs is the order of a relay: for each leg, the two fencers' places in their teams, from 0.
func Legs() [][2]int {
	// The sport numbers one team 1 to 3 and the other 4 to 6.
	order := [][2]int{{3, 6}, {1, 5}, {2, 4}, {1, 6}, {3, 4}, {2, 5}, {1, 4}, {2, 6}, {3, 5}}
	for i, leg := range order {
		order[i] = [2]int{leg[0] - 1, leg[1] - 1 - TeamSize}
	}
	return order
}

// List describes the options.
func (o *Options) List() []game.Option {
	touches := game.Option{Name: "touches", Help: "touches to win; 5 is a pool bout, 45 a relay",
		Number: &o.Touches, Min: 1, Max: 500, Size: true, Usual: boutTouches}
	if o.Team {
		touches.Min, touches.Max, touches.Step, touches.Usual = legs, touches.Max/legs*legs, legs, relayTouches
	}
	return []game.Option{
		touches,
		{Name: "riposte", Help: "after a parry the higher die throws again for a touch", Switch: &o.Riposte},
		{Name: "right-of-way", Help: "equal dice are a touch to whoever scored last", Switch: &o.RightOfWay},
		{Name: "time-limit", Help: "rolls after which the higher score wins",
			Number: &o.TimeLimit, Min: 1, Max: 200, Optional: true},
		{Name: "team", Help: "a relay: three a side share one score, in nine legs", Switch: &o.Team},
		{Name: "touch-margin", Help: "gap between the dice that makes a touch",
			Number: &o.TouchMargin, Min: 1, Max: 5},
		{Name: "riposte-faces", Help: "faces that land a riposte, from 6 down",
			Number: &o.RiposteFaces, Min: 1, Max: 6, Needs: "riposte"},
	}
}

// Game checks the options and makes the game. A refusal is a [*game.OptionError] or a [*RelayError].
func (o *Options) Game() (*game.Game, error) {
	if o.Team && o.Target()%legs != 0 {
		return nil, &RelayError{Touches: o.Touches}
	}
	if err := game.Check(o.List()); err != nil {
		return nil, err
	}
	return game.New[state](newRules(*o)), nil
}

// A RelayError is a number of touches that cannot be shared equally among a relay's [Legs].
type RelayError struct{ Touches int }

func (e *RelayError) Error() string {
	return fmt.Sprintf("touches cannot be %d in a relay: its %d legs need a multiple of %d, such as %d",
		e.Touches, legs, legs, relayTouches)
}

// Unwrap gives the same refusal as a [*game.OptionError].
func (e *RelayError) Unwrap() error {
	return game.Check((&Options{Touches: e.Touches, Team: true}).List())
}

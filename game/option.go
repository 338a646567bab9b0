package game

import (
	"fmt"
	"slices"
)

// Options are the settings of a family of games. Flags, rules files, links and forms are all made
// from the list.
type Options interface {
	// List describes each option and points at its value.
	List() []Option
	// Game checks the values and makes the game that they describe.
	Game() (*Game, error)
}

// An Option is one setting. Exactly one of Switch, Number, Chart and Points is set.
type Option struct {
	// Name is the flag, the key in a rules file and the field in a link.
	Name string
	// Help says what it does, in a phrase.
	Help string

	Switch *bool
	Number *int
	// Chart gives each total of two dice one of Calls.
	Chart *Chart
	// Points has a number for each of Calls, in the same order.
	Points []int
	Calls  []string

	// Min and Max bound a Number or Points. With Step, a Number must be a multiple of it.
	Min, Max, Step int
	// Optional allows a Number of 0, which turns its rule off.
	Optional bool
	// Usual, if set, is what a Number of 0 stands for: a default that depends on other options.
	Usual int
	// Size marks the Number that sets the length of a match.
	Size bool
	// Needs names a Switch without which this option does nothing.
	Needs string
}

// A Chart holds the call for each total of two dice, at index 2 to 12.
type Chart [13]string

// Totals lists the totals that have this call.
func (c *Chart) Totals(call string) []int {
	var totals []int
	for total := 2; total < len(c); total++ {
		if c[total] == call {
			totals = append(totals, total)
		}
	}
	return totals
}

// Check reports the first option whose value is out of range, as an [*OptionError].
func Check(options []Option) error {
	for _, o := range options {
		if err := o.check(); err != nil {
			return err
		}
	}
	return nil
}

// Range says in words which numbers the option takes.
func (o Option) Range() string {
	kind := "a whole number"
	switch {
	case o.Step == 2:
		kind = "an even number"
	case o.Step > 2:
		kind = fmt.Sprintf("a multiple of %d", o.Step)
	}
	return fmt.Sprintf("%s from %d to %d", kind, o.Min, o.Max)
}

func (o Option) check() error {
	if o.Number != nil && !o.allows(*o.Number) {
		return &OptionError{Option: o, Value: *o.Number}
	}
	for i, n := range o.Points {
		if !o.allows(n) {
			return &OptionError{Option: o, Value: n, Call: o.Calls[i]}
		}
	}
	for total := 2; o.Chart != nil && total < len(o.Chart); total++ {
		if call := o.Chart[total]; !slices.Contains(o.Calls, call) {
			return &OptionError{Option: o, Value: total, Call: call}
		}
	}
	return nil
}

func (o Option) allows(n int) bool {
	return n == 0 && (o.Optional || o.Usual != 0) || n >= o.Min && n <= o.Max && n%max(o.Step, 1) == 0
}

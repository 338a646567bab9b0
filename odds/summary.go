package odds

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/dicebout/dicebout/game"
)

// Summary sets out the odds as plain English text: who wins, how matches end, and how many of each
// throw and call an average match has. Each figure is rounded, with the exact fraction beside it if
// that is short. The text is for people, and its layout may change.
func (s *Solution) Summary() string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	row := func(label, rounded string, exact *big.Rat) {
		const longestFraction = 24
		fmt.Fprintf(w, "  %s\t%7s", label, rounded)
		if fraction := exact.RatString(); !exact.IsInt() && len(fraction) <= longestFraction {
			fmt.Fprintf(w, "  %s", fraction)
		}
		fmt.Fprintln(w)
	}

	heading := "Who wins"
	if s.HasChoices() {
		heading += ", with best play"
	}
	fmt.Fprintln(w, heading)
	for side := range game.Nobody + 1 {
		if chance := s.Chance(func(r game.Result) bool { return r.Winner == side }); side != game.Nobody || chance.Sign() > 0 {
			row(side.String(), percent(chance), chance)
		}
	}

	fmt.Fprintln(w, "How it ends")
	endings := Table(s, func(r game.Result) string { return r.Ending })
	for _, ending := range slices.Sorted(maps.Keys(endings)) {
		row(ending, percent(endings[ending]), endings[ending])
	}

	averages := func(heading string, names map[string]bool, average func(string) *big.Rat) {
		if len(names) > 0 {
			fmt.Fprintln(w, heading)
		}
		for _, name := range slices.Sorted(maps.Keys(names)) {
			n := average(name)
			row(name, twoPlaces(n), n)
		}
	}
	throws, calls := map[string]bool{}, map[string]bool{}
	s.collectNames(throws, calls)
	averages("Throws in an average match", throws, s.Throws)
	averages("Calls in an average match", calls, s.Calls)
	w.Flush()
	return text.String()
}

// collectNames adds the names of the throws and the calls in the game and its parts.
func (s *Solution) collectNames(throws, calls map[string]bool) {
	for _, k := range s.kinds {
		if k.turn.Throw != nil {
			throws[k.turn.Throw.Name()] = true
		}
		for _, c := range k.calls {
			calls[c.Name] = true
		}
	}
	for _, part := range s.parts() {
		part.collectNames(throws, calls)
	}
}

// twoPlaces never rounds something to nothing.
func twoPlaces(x *big.Rat) string {
	if text := x.FloatString(2); text != "0.00" || x.Sign() == 0 {
		return text
	}
	return "<0.01"
}

// percent never rounds a doubt to a certainty.
func percent(chance *big.Rat) string {
	if text := twoPlaces(new(big.Rat).Mul(chance, big.NewRat(100, 1))); text != "100.00" || chance.IsInt() {
		return text + "%"
	}
	return ">99.99%"
}

// Package rulestest has the tests that every built-in game runs on its own rules.
package rulestest

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
)

// A Suite describes a game to the tests.
type Suite struct {
	// Standard makes the game's standard options.
	Standard func() game.Options
	// Small lists flags that keep a match short. Each is tried with every set of switches.
	Small []string
	// Larger lists flags that are tried with every set of switches but team, which would be slow.
	Larger []string
	// OnScore lists the endings in which the winner must be ahead on the sheet.
	OnScore []string
}

// Game makes the game that some flags describe, such as "--rolls 8 --hold-down --chart ippon=11".
func (s Suite) Game(t testing.TB, flags string) *game.Game {
	t.Helper()
	options := s.Standard()
	for _, flag := range strings.Split(flags, "--")[1:] {
		name, value, _ := strings.Cut(strings.TrimSpace(flag), " ")
		list := options.List()
		i := slices.IndexFunc(list, func(o game.Option) bool { return o.Name == name })
		if i < 0 {
			t.Fatalf("there is no option %q", name)
		}
		set(t, list[i], value)
	}
	g, err := options.Game()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func set(t testing.TB, o game.Option, value string) {
	t.Helper()
	call, amount, _ := strings.Cut(value, "=")
	switch {
	case o.Switch != nil:
		*o.Switch = true
	case o.Number != nil:
		*o.Number = number(t, value)
	case o.Chart != nil:
		o.Chart[number(t, amount)] = call
	default:
		o.Points[slices.Index(o.Calls, call)] = number(t, amount)
	}
}

func number(t testing.TB, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// combinations is the flags for each size under every set of switches.
func (s Suite) combinations() []string {
	all := slices.Concat(s.Small, s.Larger)
	for _, o := range s.Standard().List() {
		if o.Switch == nil {
			continue
		}
		for _, without := range all {
			if o.Name != "team" || slices.ContainsFunc(s.Small, func(small string) bool { return strings.HasPrefix(without, small) }) {
				all = append(all, without+" --"+o.Name)
			}
		}
	}
	return all
}

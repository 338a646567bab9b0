package casual_test

import (
	"math/big"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/odds"
	"github.com/dicebout/dicebout/sim"
)

// These help tests to read a page, and to work its figures out again from the public packages alone.

// says fetches a page, checks that its text has each of some pieces, and returns its HTML.
func says(t *testing.T, path string, pieces ...string) (page string) {
	t.Helper()
	status, page := get(path)
	text := mainText(page)
	for _, piece := range pieces {
		if !strings.Contains(text, piece) {
			t.Errorf("%s (%d) lacks %q:\n%s", path, status, piece, text)
		}
	}
	if status >= http.StatusInternalServerError {
		t.Errorf("%s: status %d", path, status)
	}
	return page
}

// lacks checks that a page's text has none of some pieces.
func lacks(t *testing.T, path string, pieces ...string) {
	t.Helper()
	_, page := get(path)
	for _, piece := range pieces {
		if strings.Contains(mainText(page), piece) {
			t.Errorf("%s has %q", path, piece)
		}
	}
}

// numbersIn reads the first group of each match of a pattern.
func numbersIn(page, pattern string) (numbers []float64) {
	for _, found := range regexp.MustCompile(pattern).FindAllStringSubmatch(page, -1) {
		for field := range strings.FieldsSeq(found[1]) {
			n, _ := strconv.ParseFloat(strings.ReplaceAll(field, ",", ""), 64)
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func gameOf(t *testing.T, options game.Options) *game.Game {
	t.Helper()
	g, err := options.Game()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func solved(t *testing.T, options game.Options) *odds.Solution {
	t.Helper()
	solution, err := odds.Solve(t.Context(), gameOf(t, options))
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

// happens counts the simulated matches that pass a test.
func happens(t *testing.T, options game.Options, seed game.Seed, matches int64, test func(game.Result) bool) (n int64) {
	t.Helper()
	tally, err := sim.Run(t.Context(), sim.Plan{Game: gameOf(t, options), Matches: matches, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	for result, times := range tally.Results {
		if test(result) {
			n += times
		}
	}
	return n
}

func ends(ending string) func(game.Result) bool {
	return func(r game.Result) bool { return r.Ending == ending }
}

func wonBy(side game.Side) func(game.Result) bool {
	return func(r game.Result) bool { return r.Winner == side }
}

func percent(chance *big.Rat) string { return lang.English.Percent(chance, 1) }

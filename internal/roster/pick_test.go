package roster

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func numbers(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

func TestOrderIsFairAndLeavesTheListAlone(t *testing.T) {
	rng, players, seen := rand.New(rand.NewPCG(1, 2)), numbers(3), map[string]int{}
	for range 6000 {
		seen[fmt.Sprint(Order(rng, players))]++
	}
	for order, n := range seen {
		if n < 880 || n > 1120 {
			t.Errorf("%s came %d times in 6,000", order, n)
		}
	}
	if len(seen) != 6 || !slices.IsSorted(players) {
		t.Errorf("%d orders; the list is now %v", len(seen), players)
	}
}

func TestTeamSizes(t *testing.T) {
	pairs := func(rng *rand.Rand, players []int, _ int) ([][]int, error) { return Pairs(rng, players) }
	for i, c := range []struct {
		draw       func(*rand.Rand, []int, int) ([][]int, error)
		players, n int
		want       []int
	}{
		{pairs, 4, 0, []int{2, 2}},
		{pairs, 7, 0, []int{2, 2, 3}},
		{pairs, 1, 0, nil},
		{Teams[int], 10, 3, []int{4, 3, 3}},
		{Teams[int], 3, 4, nil},
		{Teams[int], 3, 0, nil},
		{TeamsOf[int], 10, 4, []int{4, 3, 3}},
		{TeamsOf[int], 9, 3, []int{3, 3, 3}},
		{TeamsOf[int], 5, 2, []int{2, 3}},
		{TeamsOf[int], 3, 4, nil},
		{TeamsOf[int], 3, 0, nil},
	} {
		teams, err := c.draw(rand.New(rand.NewPCG(1, 2)), numbers(c.players), c.n)
		var sizes []int
		for _, team := range teams {
			sizes = append(sizes, len(team))
		}
		if !slices.Equal(sizes, c.want) || (err != nil) != (c.want == nil) {
			t.Errorf("case %d: sizes %v, error %v; want %v", i, sizes, err, c.want)
		}
		if drawn := slices.Sorted(slices.Values(slices.Concat(teams...))); err == nil && !slices.Equal(drawn, numbers(c.players)) {
			t.Errorf("case %d: drew %v", i, drawn)
		}
	}
}

func TestLabels(t *testing.T) {
	for _, e := range []example{
		{"Ada,Ben,Ada,Ada", "Ada,Ben,Ada (2),Ada (3)"},
		{"Ada,ADA,ada", "Ada,ADA (2),ada (3)"},
		{"Ada,Ada,ada (2),Ada", "Ada,Ada (3),ada (2),Ada (4)"},
		{"Ada (2),Ada (2),Ada,Ada", "Ada (2),Ada (2) (2),Ada,Ada (3)"},
		{"Groß,GROSS,Νίκος,ΝΊΚΟΣ", "Groß,GROSS (2),Νίκος,ΝΊΚΟΣ (2)"},
	} {
		var players []Player
		for name := range strings.SplitSeq(e.in, ",") {
			players = append(players, Player{Name: name})
		}
		if got := strings.Join(Labels(players), ","); got != e.want {
			t.Errorf("%s: got %s, want %s", e.in, got, e.want)
		}
	}
}

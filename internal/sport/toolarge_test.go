package sport

import "testing"

func TestOnlySizesFarPastTheBudgetGoUntried(t *testing.T) {
	cubes := growth{{3, 27_000}, {6, 216_000}}
	for _, c := range []struct {
		sizes  growth
		budget int
		want   bool
	}{
		{cubes, 1_000_000, true},
		{cubes, 1_700_000, false}, // 1,728,000 is past it, but the guess may be out by that much
		{cubes[1:], 1, false},
		{growth{{3, 500}, {6, 500}}, 500, false},
	} {
		if got := c.sizes.farPast(c.budget, 12); got != c.want {
			t.Errorf("%v against %d: got %t", c.sizes, c.budget, got)
		}
	}
}

package sample

import (
	"context"
	"slices"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// CompareAPair sets the endings of two players' matches beside the odds. Its verdict is for them,
// and not for a class.
func CompareAPair(ctx context.Context, p *lang.Printer, r *sport.Rules, endings map[string]int64) (Comparison, error) {
	class, err := Compare(ctx, p, r, Counts{Endings: endings})
	c := class.Endings
	c.Verdict = p.Sprintf("Every count is in its usual range. The more you play, the closer the shares tend to come to the odds.")
	if slices.ContainsFunc(c.Rows, func(row Row) bool { return !row.Usual() }) {
		c.Verdict = p.Sprintf("A count outside its usual range is marked. Luck alone does that now and then.")
	}
	return c, err
}

package paper

import (
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// AddTally adds the sheet on which a class counts how its matches ended.
func (d *Document) AddTally(r *sport.Rules) {
	const barSquares = 2 * style.UsualClass
	add(d, "tally", struct {
		style.About
		Caption string
		ByBout  bool
		Rows    []style.Term
		Squares int
	}{r.About(), r.Caption(), r.HasBouts(), r.Categories(), barSquares})
}

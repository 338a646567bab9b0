package paper

import (
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/stats"
)

// A bar has squares in groups of five. More than mostSquares would be too narrow to shade.
const fewestSquares, mostSquares, squaresInGroup = 30, 60, 5

// mostBars is how many bars fit under their rows.
const mostBars = 7

// A tally is the sheet on which a class counts its matches. Pupils see it before the odds are
// revealed, so it has nothing that depends on them.
type tally struct {
	style.About
	Caption string
	// ByBout means that a team match counts as its separate bouts.
	ByBout bool
	// Endings is empty if there is only one. Bars is empty if there is no room for them.
	Endings, Winners, Bars []style.Term
	// Played is the number of matches expected. Each of a bar's Squares stands for PerSquare of them.
	Played, Squares, PerSquare int
	RowsClass                  string
}

// AddTally adds the sheet on which a class counts how so many matches ended, and who won them.
func (d *Document) AddTally(r *sport.Rules, matches int) {
	words := r.Words(d.p)
	t := tally{About: words.About(), Caption: words.Caption(), ByBout: r.HasBouts(), Endings: words.Categories(), Played: matches}
	t.Winners = []style.Term{{Label: t.SideTitles[game.First]}, {Label: t.SideTitles[game.Second]}}
	if r.Bout(0).Competition().CanDraw() {
		t.Winners = append(t.Winners, style.Term{Label: d.p.Sense("tie", "Draw")})
	}
	switch t.Bars = t.Endings; {
	case len(t.Endings) < 2:
		t.Endings, t.Bars = nil, t.Winners
	case len(t.Endings) > mostBars:
		t.Bars = nil
	}
	if totalHeight(t.rowNeeds(), writingRow) > Letter.height()-t.frameHeight(d.p) { // the rules card has the meanings too
		for i := range t.Endings {
			t.Endings[i].Meaning = ""
		}
	}
	t.Squares, t.PerSquare = barFor(matches)
	t.RowsClass = d.fillingRows(d.Size.height()-t.frameHeight(d.p), t.rowNeeds(), 6)
	d.Add(tallyPage(d.p, t))
}

// frameHeight is the millimetres that everything takes but the rows to tally in, as paper.css has them.
func (t tally) frameHeight(p *lang.Printer) float64 {
	const headingsAndGaps, barRow, width = 95, 6.5, 186
	return headingsAndGaps + barRow*float64(len(t.Bars)) + textHeight(t.instructions(p), 11, width) + textHeight(t.caution(p), 10, width)
}

// rowNeeds is the millimetres that each row's label and meaning take.
func (t tally) rowNeeds() []float64 {
	const width, padding = 57, 1.5
	var needs []float64
	for _, row := range slices.Concat(t.Endings, t.Winners) {
		needs = append(needs, textHeight(row.Label, 12, width)+textHeight(row.Meaning, 7, width)+padding)
	}
	return needs
}

// barFor makes a bar long enough for every match to end the same way. A square stands for 1, 2, 5,
// 10, 20 and so on.
func barFor(matches int) (squares, perSquare int) {
	for scale := 1; ; scale *= 10 {
		for _, perSquare := range []int{scale, 2 * scale, 5 * scale} {
			if groups := ceilDiv(matches, perSquare*squaresInGroup); groups*squaresInGroup <= mostSquares {
				return max(groups*squaresInGroup, fewestSquares), perSquare
			}
		}
	}
}

func ceilDiv(n, by int) int { return (n + by - 1) / by }

func (t tally) heading(p *lang.Printer) string {
	if t.Endings == nil {
		return p.Sprintf("Who won our %s?", t.Matches)
	}
	return p.Sprintf("How did our %s end?", t.Matches)
}

func (t tally) instructions(p *lang.Printer) string {
	if t.Endings == nil {
		return p.Sprintf("Before you play, count hands for who is most likely to win. Then make one mark for every finished %s.", t.Match)
	}
	if t.ByBout {
		return p.Sprintf("Before you play, count hands for the most likely row in each table. "+
			"Then make one mark in each table for every finished %s, not for every team match.", t.Match)
	}
	return p.Sprintf("Before you play, count hands for the most likely row in each table. "+
		"Then make one mark in each table for every finished %s.", t.Match)
}

// caution says how little a class's count of winners can show, in figures that hold for any game.
func (t tally) caution(p *lang.Printer) string {
	needed := func(percent int64) int64 {
		return stats.NewEdge(big.NewRat(percent, 100), big.NewRat(100-percent, 100), 0).Needed
	}
	usual, played, matches := lesson.UsualRange(p, t.Played, big.NewRat(1, 2)), t.Played, t.Matches
	return p.Sprintf("Even between equal sides, %s wins out of %d is ordinary luck. A side that wins 55 %s in 100 "+
		"needs about %d of them to come out ahead 19 times in 20. One that wins 51 in 100 needs about %d.",
		usual, played, matches, needed(55), needed(51))
}

func (t tally) shading(p *lang.Printer) string {
	if t.PerSquare == 1 {
		return p.Sprintf("Shade one square for each %s", t.Match)
	}
	return p.Sprintf("Shade one square for every %d %s", t.PerSquare, t.Matches)
}

package components

import (
	"context"
	"math"
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
)

// A RunningShare is what [RunningChart] draws: the share of matches in which one outcome has happened
// so far, as more and more are played.
type RunningShare struct {
	Title string
	// Choices are the outcomes that can be followed.
	Choices []OutcomeChoice

	axes
	line, band string
	// exact is the height of the exact chance, and exactText is empty if that is not known.
	exact     float64
	exactText string
	// class is where the class's own matches end, if there are any.
	class *spot
	rows  []runningRow
}

// An OutcomeChoice is an outcome that a running share can follow.
type OutcomeChoice struct {
	Key, Label string
	Current    bool
}

// OutcomeChoices lists the endings and then the winners. Current is the key of the one that is chosen.
func OutcomeChoices(p *lang.Printer, all sample.Outcomes, current string) []OutcomeChoice {
	var choices []OutcomeChoice
	for _, o := range all.Endings {
		choices = append(choices, OutcomeChoice{o.Key, o.Label, o.Key == current})
	}
	for i, o := range all.Winners {
		choice := OutcomeChoice{o.Key, o.Label, o.Key == current}
		if side := o.Label; game.Side(i) != game.Nobody {
			choice.Label = p.Sprintf("winner: %s", side)
		} else if !choice.Current && slices.ContainsFunc(all.Endings, func(o sample.Outcome) bool { return o.Key == game.Draw }) {
			continue // a draw is among the endings already
		}
		choices = append(choices, choice)
	}
	return choices
}

type runningRow struct{ played, count, share, band string }

// NewRunningShare carries on from a class's own matches through simulated ones. It follows the outcome
// with a key, or the most likely ending. Give it a fresh seed, never a chosen one.
func NewRunningShare(ctx context.Context, p *lang.Printer, class sample.Class, key string, seed game.Seed) (*RunningShare, error) {
	run, err := class.CarryOn(ctx, p, key, seed)
	if err != nil {
		return nil, err
	}
	return RunningShareOf(p, run), nil
}

// RunningShareOf charts a run that has been played.
func RunningShareOf(p *lang.Printer, run *sample.Run) *RunningShare {
	s := &RunningShare{Choices: OutcomeChoices(p, run.Outcomes, run.Followed.Key)}
	outcome, matches := s.Choices[slices.IndexFunc(s.Choices, func(c OutcomeChoice) bool { return c.Current })].Label, run.Nouns(p)
	s.Title = p.Sprintf("The share of “%s” as more %s are played", outcome, matches)
	s.xTitle = lang.Capital(p.Sprintf("%s played (each step is ten times as many)", matches))
	s.yTitle = p.Sprintf("Share so far")
	if chance := run.Followed.Chance; chance != nil {
		s.exactText = p.Percent(chance, 1)
	}
	points := run.Points()
	s.draw(p, run, points)
	s.tabulate(p, run, points)
	return s
}

func (s *RunningShare) draw(p *lang.Printer, run *sample.Run, points []sample.Point) {
	var line, floor, ceiling []spot
	x := logAxisFor(points[0].Matches, points[len(points)-1].Matches)
	for _, pt := range points {
		at := x.place(pt.Matches)
		line = append(line, spot{at, pt.Share()})
		if run.Followed.Chance != nil {
			low, high := run.Band(pt.Matches)
			floor, ceiling = append(floor, spot{at, low}), append(ceiling, spot{at, high})
		}
	}
	slices.Reverse(floor)
	band := slices.Concat(ceiling, floor)
	highest := 0.0
	for _, at := range slices.Concat(line, band) {
		highest = max(highest, at.y)
	}
	if band != nil {
		s.exact = figure.Float(run.Followed.Chance)
	}
	y := scaleTo(max(highest, s.exact), 0.01)
	for _, spots := range [][]spot{line, band} {
		for i := range spots {
			spots[i].y = y.place(spots[i].y)
		}
	}
	s.x, s.y, s.line, s.exact = x.ticks(p), y.percentTicks(p), pathThrough(line), y.place(s.exact)
	if band != nil {
		s.band = pathThrough(band) + "Z"
	}
	if run.Start.Matches > 0 {
		s.class = &line[0]
	}
}

func (s *RunningShare) tabulate(p *lang.Printer, run *sample.Run, points []sample.Point) {
	shown := sample.Milestones(points)
	if run.Start.Matches > 0 {
		shown = slices.Insert(sample.Milestones(points[1:]), 0, run.Start)
	}
	for _, pt := range shown {
		row := runningRow{played: p.Number(pt.Matches), count: p.Number(pt.Count), share: p.Percent(big.NewRat(pt.Count, pt.Matches), 1)}
		if matches := pt.Matches; pt == run.Start {
			row.played = p.Sprintf("%d (our class)", matches)
		}
		if run.Followed.Chance != nil {
			low, high := run.Band(pt.Matches)
			from, to := p.Percent(new(big.Rat).SetFloat64(low), 1), p.Percent(new(big.Rat).SetFloat64(high), 1)
			row.band = p.Sprintf("%s to %s", from, to)
		}
		s.rows = append(s.rows, row)
	}
	last := s.rows[len(s.rows)-1]
	played, share := last.played, last.share
	s.summary = p.Sprintf("A line chart. After %s the share is %s. The table has the figures.", played, share)
}

// A logAxis runs from a power of ten to a number of matches. Equal steps along it multiply alike.
type logAxis struct{ from, to int64 }

func logAxisFor(first, last int64) logAxis {
	a := logAxis{from: 1}
	for a.from*10 <= first {
		a.from *= 10
	}
	a.to = max(last, a.from*10)
	return a
}

func (a logAxis) place(matches int64) float64 {
	return math.Log(float64(matches)/float64(a.from)) / math.Log(float64(a.to)/float64(a.from))
}

func (a logAxis) ticks(p *lang.Printer) []tick {
	const roomFor = 4
	var ticks []tick
	for n := a.from; n <= a.to; n *= 10 {
		ticks = append(ticks, tick{at: a.place(n), label: p.Number(n)})
	}
	for i := len(ticks) - 2; i >= 0 && len(ticks) > roomFor; i -= 2 {
		ticks[i].minor = true
	}
	return ticks
}

package workshop

import (
	"context"
	"math"
	"math/big"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/stats"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/sim"
)

// An estimate rests on so many batches of matches, whose spread gives the range of the average length.
const batches, batchSize = stats.Batches, 500

// estimate simulates a game. Unsolvable means that even the full effort could not solve it.
func estimate(ctx context.Context, p *lang.Printer, rules *sport.Rules, unsolvable bool) (*results, error) {
	sizes := make([]int64, batches)
	for i := range sizes {
		sizes[i] = int64(i+1) * batchSize
	}
	stages, err := rules.Odds().Estimate(ctx, sizes)
	if err != nil {
		return nil, err
	}
	words, tally := rules.Words(p), stages[batches-1]
	matches := tally.Matches
	if tally.Unfinished == matches {
		return nil, lang.Errorf("no match had ended after %d throws, so this game may never end: add a time limit, or lower a number to reach", sport.EstimateThrows)
	}
	r := &results{notes: estimateNotes(p, rules, tally, unsolvable)}
	if !unsolvable {
		r.nextEffort = "full"
	}
	r.chart(p, words, func(o outcome) (components.Bar, bool) {
		n := count(tally, o.happened)
		low, high := stats.Interval(n, matches)
		share, from, to := p.Percent(big.NewRat(n, matches), 0), int(math.Floor(100*low)), int(math.Ceil(100*high))
		return components.Bar{Text: p.Sprintf("≈ %s", share), Note: p.Sprintf("%d%% to %d%%", from, to), Chance: float64(n) / float64(matches)}, n > 0
	})
	r.judgeEstimate(p, words, tally)

	var means [batches]float64
	for i, stage := range stages {
		if means[i] = float64(stage.Rolls) / batchSize; i > 0 {
			means[i] -= float64(stages[i-1].Rolls) / batchSize
		}
	}
	mean, margin := stats.MeanOfBatches(means)
	from, to := mean-margin, mean+margin
	r.length = p.Sprintf("Rolls in a match, on average: about %.1f (%.1f to %.1f).", mean, from, to)
	return r, nil
}

func count(tally sim.Tally, happened func(game.Result) bool) (n int64) {
	for result, times := range tally.Results {
		if happened(result) {
			n += times
		}
	}
	return n
}

// judgeEstimate calls a game fair or unfair only if the whole range of the gap between the sides says so.
func (r *results) judgeEstimate(p *lang.Printer, words *sport.Words, tally sim.Tally) {
	first, second := count(tally, wonBy(game.First)), count(tally, wonBy(game.Second))
	lead, margin := stats.Lead(first, second, tally.Matches)
	favourite := lang.Capital(words.SideLabel(game.First))
	if lead < 0 {
		lead, favourite = -lead, lang.Capital(words.SideLabel(game.Second))
	}
	switch {
	case lead+margin <= components.NearlyFair:
		r.answer = p.Sprintf("Is it fair? Probably, or nearly.")
	case lead-margin > components.NearlyFair:
		r.answer = p.Sprintf("Is it fair? Probably not.")
	default:
		r.answer = p.Sprintf("Is it fair? It is too close to call.")
	}
	points, doubt := 100*lead, 100*margin
	r.why = p.Sprintf("“%s” was ahead by %.1f percentage points, give or take %.1f.", favourite, points, doubt)
}

func estimateNotes(p *lang.Printer, rules *sport.Rules, tally sim.Tally, unsolvable bool) []string {
	matches, unfinished := tally.Matches, int(tally.Unfinished)
	notes := []string{p.Sprintf("These are estimates from %d simulated matches, because the game is too large to solve quickly. Each range holds the true figure about 19 times in 20.", matches)}
	if unsolvable {
		notes[0] = p.Sprintf("These are estimates from %d simulated matches, because the game is too large to solve exactly. Each range holds the true figure about 19 times in 20.", matches)
	}
	if rules.Sport.File().File().Rerolls > 0 {
		notes = append(notes, p.Sprintf("Nobody rolled again in these matches."))
	}
	if unfinished > 0 {
		notes = append(notes, p.Plural(unfinished, "%d match had not ended after %d throws. It was stopped, and has no result.",
			"%d matches had not ended after %d throws. They were stopped, and have no result.", unfinished, sport.EstimateThrows))
	}
	return notes
}

package cli

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
)

func writeComparisons(ctx context.Context, b *strings.Builder, w event.Words) error {
	comparisons, err := report.Comparisons(ctx, w)
	for _, c := range comparisons {
		if c.Endings.Total > 0 || c.Unsorted > 0 {
			writeEndings(ctx, b, c)
		}
		if c.Winners != nil {
			writeWinners(b, c)
		}
	}
	return err
}

func writeEndings(ctx context.Context, b *strings.Builder, c report.Comparison) {
	b.WriteByte('\n')
	hang(b, "", "The class against the odds: "+c.Sample+ifAny(", ", c.RulesName))
	if c.Empty != "" {
		hang(b, "  ", c.Empty)
		return
	}
	// The seed is fixed, so that the larger run carries on from the smaller and the output repeats.
	const seed = 36
	rows := comparisonRows(c.Endings)
	for places, matches := range [...]int64{100, 10_000} {
		tally, err := c.Rules.Odds().Simulate(ctx, seed, matches)
		if err != nil {
			continue // its column is left out
		}
		counts := c.Rules.Competition().CountCategories(tally.Results)
		for i, row := range c.Endings.Rows {
			rows[1+i][simulatedColumn+places] = lang.English.Percent(big.NewRat(counts[row.Key], matches), places)
		}
	}
	writeComparison(b, rows, "100 and 10,000 are simulated "+c.Rules.Words(lang.English).About().Matches+".")
	hang(b, "  ", strings.Join(append([]string{c.Endings.Verdict}, c.Notes...), " "))
}

func writeWinners(b *strings.Builder, c report.Comparison) {
	about := c.Rules.Words(lang.English).About()
	b.WriteByte('\n')
	hang(b, "", c.Winners.Title+": "+withNoun(int(c.Winners.Total), about.Match, about.Matches)+" whose opener is known")
	writeComparison(b, comparisonRows(*c.Winners), "")
	hang(b, "  ", c.Winners.Verdict+" "+c.Winners.Note)
}

// The places in a row of the mark for an unusual count, and of the first simulation.
const unusualColumn, simulatedColumn = 4, 6

func comparisonRows(c sample.Comparison) [][]string {
	p, rows := lang.English, [][]string{{"", "seen", "expected", "usual", "", "class", "100", "10,000", "exact"}}
	for _, r := range c.Rows {
		row := []string{r.Label, p.Number(r.Seen), r.ExpectedText, r.UsualText, "", p.Percent(big.NewRat(r.Seen, c.Total), 0), "", "", p.Percent(r.Chance, 1)}
		if !r.Usual() {
			row[unusualColumn] = "*"
		}
		rows = append(rows, row)
	}
	return rows
}

func writeComparison(b *strings.Builder, rows [][]string, key string) {
	writeColumns(b, "  ", "lrrrlrrrr", rows)
	if slices.ContainsFunc(rows, func(row []string) bool { return row[unusualColumn] != "" }) {
		key += " * is outside its usual range."
	}
	if key != "" {
		hang(b, "  ", key)
	}
}

func writeDiceTotals(b *strings.Builder, w event.Words) {
	dice := report.Dice(w)
	if dice == nil {
		return
	}
	throws := int64(len(w.Event.Rules().Roll().Moves()))
	rows := [][]string{{"total", fmt.Sprint("ways in ", throws), "expected", "seen", ""}}
	most := slices.MaxFunc(dice.Rows, func(a, b sample.Row) int { return int(a.Seen - b.Seen) }).Seen
	for _, r := range dice.Rows {
		ways := new(big.Rat).Mul(r.Chance, big.NewRat(throws, 1))
		rows = append(rows, []string{r.Key, ways.RatString(), r.ExpectedText, w.Printer.Number(r.Seen), bar(float64(r.Seen)/float64(most), 30)})
	}
	line(b, "\nThe dice: "+withNoun(int(dice.Total), "roll", "rolls"))
	writeColumns(b, "  ", "rrrrl", rows)
}

package sample

import (
	"context"
	"maps"
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/stats"
)

// Counts are what a class saw. The two need not add up alike: a result may not say who opened.
type Counts struct {
	// Endings is by the key of a category, as in [sport.Competition.Categories].
	Endings map[string]int64
	// Winners is by [game.Side]: the side that opened, the other side, and draws.
	Winners [3]int64
}

// A Class is a class's matches beside the odds.
type Class struct {
	// Rules are those of one match or, in a team match of separate bouts, of one bout.
	Rules   *sport.Rules
	Endings Comparison
	// Winners is nil if none were counted.
	Winners *Comparison
}

// Compare sets a class's counts beside the odds. A count of something that has no chance is never
// dropped: it gets a row, and the verdict says so.
func Compare(ctx context.Context, p *lang.Printer, r *sport.Rules, counts Counts) (Class, error) {
	r = r.Bout(0)
	outcomes, err := ExactOutcomes(ctx, p, r)
	if err != nil {
		return Class{}, r.Odds().Explain(ctx, err)
	}
	words := r.Words(p)
	matches := words.About().Matches
	class := Class{Rules: r, Endings: compare(p, p.Sprintf("How our %s ended", matches), endingRows(words, outcomes.Endings, counts.Endings))}
	if counts.Winners == [3]int64{} {
		return class, nil
	}
	var rows []Row
	for side, seen := range counts.Winners {
		row := Row{Row: stats.Row{Seen: seen}, Key: WinnerKey(game.Side(side)), Label: words.SideLabel(game.Side(side)), Chance: new(big.Rat)}
		if side < len(outcomes.Winners) {
			row.Chance = outcomes.Winners[side].Chance
		} else if seen == 0 {
			continue
		}
		rows = append(rows, row)
	}
	winners := compare(p, p.Sprintf("Who won"), rows)
	winners.Note = outcomes.Edge(p, winners.Total)
	class.Winners = &winners
	return class, nil
}

func endingRows(words *sport.Words, endings []Outcome, seen map[string]int64) []Row {
	var rows []Row
	left := maps.Clone(seen)
	for _, o := range endings {
		rows = append(rows, Row{Row: stats.Row{Seen: seen[o.Key]}, Key: o.Key, Label: o.Label, Chance: o.Chance})
		delete(left, o.Key)
	}
	for _, key := range slices.Sorted(maps.Keys(left)) {
		if seen[key] > 0 {
			rows = append(rows, Row{Row: stats.Row{Seen: seen[key]}, Key: key, Label: words.CategoryLabel(key), Chance: new(big.Rat)})
		}
	}
	return rows
}

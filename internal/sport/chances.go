package sport

import (
	"context"
	"math/big"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// Chances is a sentence such as "Ann 43%, Ben 43%, draw 14%.", to so many decimal places.
func (w *Words) Chances(names [2]string, c odds.Chances, places int) string {
	first, second := names[game.First], names[game.Second]
	firstChance, secondChance := w.p.Percent(c[game.First], places), w.p.Percent(c[game.Second], places)
	if c[game.Nobody].Sign() == 0 {
		return w.p.Sprintf("%s %s, %s %s.", first, firstChance, second, secondChance)
	}
	drawChance := w.p.Percent(c[game.Nobody], places)
	return w.p.Sprintf("%s %s, %s %s, draw %s.", first, firstChance, second, secondChance, drawChance)
}

// Rarity says how often a match ends as this finished one did.
func (w *Words) Rarity(ctx context.Context, m game.Match) (string, error) {
	s, err := w.r.Odds().Solve(ctx)
	if err != nil {
		return "", err
	}
	category := w.r.Competition().Category
	if w.r.HasBouts() {
		category = func(r game.Result) string { return w.p.Score(r.Score) }
	}
	key := category(m.Turn().Result)
	chance := s.Chance(func(other game.Result) bool { return category(other) == key })
	if chance.Sign() == 0 {
		return w.p.Sprintf("With best play it would never end this way."), nil
	}
	often := style.Often(w.p, w.wholeMatch(), chance)
	if w.r.Competition().ByScore() {
		score := w.CategoryLabel(key)
		return w.p.Sprintf("Ending %s happens in %s.", score, often), nil
	}
	return w.p.Sprintf("Ending this way happens in %s.", often), nil
}

// Often is a chance in plain words and as a percentage: "about 1 fight in 7 (15%)".
func (w *Words) Often(chance *big.Rat) string { return style.Often(w.p, w.About(), chance) }

// CategoryOdds words [Odds.Categories].
func (w *Words) CategoryOdds(ctx context.Context) ([]style.Row, error) {
	chances, err := w.r.Odds().Categories(ctx)
	var rows []style.Row
	for _, c := range chances {
		rows = append(rows, style.Row{Key: c.Key, Label: w.CategoryLabel(c.Key), Value: c.Chance})
	}
	return rows, err
}

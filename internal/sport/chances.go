package sport

import (
	"context"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// Chances is a sentence such as "Ann 43%, Ben 43%, draw 14%.", to so many decimal places.
func (w *Words) Chances(names [2]string, c odds.Chances, places int) string {
	first, second := w.p.BeforeNumber(names[game.First]), w.p.BeforeNumber(names[game.Second])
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
		category = style.ScoreKey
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

// CategoryOdds words [Odds.Categories].
func (w *Words) CategoryOdds(ctx context.Context) ([]style.Row, error) {
	chances, err := w.r.Odds().Categories(ctx)
	var rows []style.Row
	for _, c := range chances {
		rows = append(rows, style.Row{Key: c.Key, Label: w.CategoryLabel(c.Key), Value: c.Chance})
	}
	return rows, err
}

// WinnerOdds has the chance that each side wins and then, if there can be one, the chance of a draw.
func (w *Words) WinnerOdds(ctx context.Context) ([]style.Row, error) {
	s, err := w.r.Odds().Solve(ctx)
	if err != nil {
		return nil, err
	}
	var rows []style.Row
	for _, side := range []game.Side{game.First, game.Second, game.Nobody} {
		if chance := style.Wins(s, side); side != game.Nobody || chance.Sign() > 0 {
			rows = append(rows, style.Row{Key: side.String(), Label: w.SideLabel(side), Value: chance})
		}
	}
	return rows, nil
}

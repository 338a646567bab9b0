package sport

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// Guide is the rules in force, in words, with every figure computed for them. Rules that are too
// large to solve get their guide without the figures. In a team match, figures are for one bout.
func (w *Words) Guide(ctx context.Context) (style.Guide, error) {
	s, err := w.r.Bout(0).Odds().Solve(ctx)
	if err != nil && !errors.Is(err, odds.ErrTooLarge) {
		return style.Guide{}, err
	}
	g := w.wording(s)
	var common []style.Answer
	if s != nil {
		duration, err := w.duration(ctx, s)
		if err != nil {
			return style.Guide{}, err
		}
		common = []style.Answer{
			{Question: "How long does it take?", Text: duration},
			{Question: "Does the toss matter?", Text: w.tossMatters(s)},
		}
	}
	g.Questions = slices.Concat(common, g.Questions, w.middleTotals())
	return g, nil
}

// HowToPlay is the guide without its figures, which takes no solving.
func (w *Words) HowToPlay() style.Guide { return w.wording(nil) }

func (w *Words) wording(s *odds.Solution) style.Guide {
	g := w.voice.Guide(s)
	for _, list := range []*[]string{&g.Steps, &g.Rulings, &g.Customs, &g.Tips} {
		*list = slices.DeleteFunc(*list, func(text string) bool { return text == "" })
	}
	g.Questions = slices.DeleteFunc(g.Questions, func(a style.Answer) bool { return a.Text == "" })
	for _, v := range g.Variations {
		if v.On {
			g.Rulings = append(g.Rulings, v.Rulings...)
		}
	}
	if w.r.TeamSize() > 1 {
		g.Needs += fmt.Sprintf(" For teams, you need %d players a side.", w.r.TeamSize())
	}
	return g
}

func (w *Words) duration(ctx context.Context, s *odds.Solution) (string, error) {
	standard, err := w.r.Sport.Standard().Odds().Solve(ctx)
	if err != nil {
		return "", err
	}
	rolls, about := s.Throws(game.Roll), w.About()
	minutes := float64(about.Minutes)
	if usual := figure.Float(standard.Throws(game.Roll)); usual > 0 {
		minutes *= figure.Float(rolls) / usual
	}
	return fmt.Sprintf("A %s lasts %s rolls on average: about %s with real dice.", about.Match,
		figure.Decimal(rolls, 1), figure.Count(max(1, int(math.Round(minutes))), "minute", "minutes")), nil
}

func (w *Words) tossMatters(s *odds.Solution) string {
	first, second := style.Wins(s, game.First), style.Wins(s, game.Second)
	gap, better := new(big.Rat).Sub(first, second), game.First
	if gap.Sign() == 0 {
		return fmt.Sprintf("No. Each side wins exactly as often as the other: %s.", figure.Percent(first, 0))
	}
	if gap.Sign() < 0 {
		first, second, better = second, first, game.Second
	}
	verdict, places := "Yes.", 1
	switch size := math.Abs(figure.Float(gap)); {
	case size < 0.001:
		verdict, places = "Hardly.", 2
	case size < 0.05:
		verdict = "Yes, a little."
	}
	about := w.About()
	who := fmt.Sprintf("%s (%s)", about.Sides[better], about.Roles[better])
	if strings.HasPrefix(about.Roles[better], strings.ToLower(about.Sides[better])) {
		who = "The " + about.Roles[better]
	}
	return fmt.Sprintf("%s %s wins %s of %s, against %s for the other side.", verdict, who,
		figure.Percent(first, places), about.Matches, figure.Percent(second, places))
}

func (w *Words) middleTotals() []style.Answer {
	roll := w.r.Roll()
	if roll.Dice() < 2 {
		return nil
	}
	ways := style.WaysBy(roll, game.Move.Total)
	low, high := roll.Dice(), roll.Dice()*roll.Faces()
	middle := (low + high) / 2
	return []style.Answer{{
		Question: "Why are the middle totals the most common?",
		Text: fmt.Sprintf("The dice can fall in %d ways, all equally likely, and more of them add up to the middle: "+
			"%d make %d, but only %d makes %d and only %d makes %d.",
			len(roll.Moves()), ways[middle], middle, ways[low], low, ways[high], high) +
			style.If(w.About().OwnDice, " This game goes by the gap between the dice, where small gaps are the common ones."),
	}}
}

// Rarity says how often a match ends as this finished one did.
func (w *Words) Rarity(ctx context.Context, m game.Match) (string, error) {
	s, err := w.r.Odds().Solve(ctx)
	if err != nil {
		return "", err
	}
	result, about, category := m.Turn().Result, w.About(), w.r.Competition().categoriser()
	if w.r.HasBouts() {
		about.Match, about.Matches = "team match", "team matches"
		category = func(res game.Result) string { return figure.Score(res.Score) }
	}
	key := category(result)
	chance := s.Chance(func(other game.Result) bool { return category(other) == key })
	if chance.Sign() == 0 {
		return "With best play it would never end this way.", nil
	}
	way := "this way"
	if w.r.competition.ByScore {
		way = w.Categories()[slices.IndexFunc(w.Categories(), func(t style.Term) bool { return t.Key == key })].Label
	}
	return fmt.Sprintf("Ending %s happens in %s.", way, about.Often(chance)), nil
}

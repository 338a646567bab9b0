package sport

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/big"
	"slices"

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
		fair := w.p.Sprintf("Does the toss matter?")
		if w.About().NoToss {
			fair = w.p.Sprintf("Does it matter which side you take?")
		}
		common = []style.Answer{
			{Question: w.p.Sprintf("How long does it take?"), Text: duration},
			{Question: fair, Text: w.tossMatters(s)},
		}
	}
	g.Questions = slices.Concat(common, g.Questions, w.middleTotals())
	return g, nil
}

// HowToPlay is the guide without its figures, which takes no solving.
func (w *Words) HowToPlay() style.Guide { return w.wording(nil) }

// InForce states every rule in force in plain sentences, with no odds in them: the steps of play, and
// then each variation that is on. Only the chart is needed beside them.
func (w *Words) InForce() []string {
	guide := w.HowToPlay()
	size, _ := w.r.size()
	rules := guide.Steps
	for _, v := range guide.Variations {
		// The steps have given the length of a match already.
		if v.On && v.Setting.Name != size.Name {
			rules = append(rules, w.p.Sprintf("%s: %s", v.Name, v.Rule))
		}
	}
	return rules
}

func (w *Words) wording(s *odds.Solution) style.Guide {
	g := w.voice.Guide(s)
	for _, list := range []*[]string{&g.Steps, &g.Rulings, &g.Customs, &g.Tips} {
		*list = style.Present(*list...)
	}
	g.Questions = slices.DeleteFunc(g.Questions, func(a style.Answer) bool { return a.Text == "" })
	for _, v := range g.Variations {
		if v.On {
			g.Rulings = append(g.Rulings, v.Rulings...)
		}
	}
	if size := w.r.TeamSize(); size > 1 {
		g.Needs = style.Paragraph(g.Needs, w.p.Plural(size, "For teams, you need %d player a side.", "For teams, you need %d players a side.", size))
	}
	return g
}

func (w *Words) duration(ctx context.Context, s *odds.Solution) (string, error) {
	standard, err := w.r.Sport.Standard().Odds().Solve(ctx)
	if err != nil {
		return "", err
	}
	average, about := s.Throws(game.Roll), w.About()
	estimate := float64(about.Minutes)
	if usual := figure.Float(standard.Throws(game.Roll)); usual > 0 {
		estimate *= figure.Float(average) / usual
	}
	rolls, minutes := w.p.Decimal(average, 1), max(1, int(math.Round(estimate)))
	duration := w.p.Plural(minutes, "%d minute", "%d minutes", minutes)
	if average.Cmp(big.NewRat(1, 1)) == 0 {
		return w.p.Sprintf("A %s lasts one roll: about %s with real dice.", about.Match, duration), nil
	}
	return w.p.Sprintf("A %s lasts %s rolls on average: about %s with real dice.", about.Match, rolls, duration), nil
}

func (w *Words) tossMatters(s *odds.Solution) string {
	p, about := w.p, w.About()
	more, less, better := style.Wins(s, game.First), style.Wins(s, game.Second), game.First
	switch more.Cmp(less) {
	case 0:
		share := p.Percent(more, 0)
		return p.Sprintf("No. Each side wins exactly as often as the other: %s.", share)
	case -1:
		more, less, better = less, more, game.Second
	}
	verdict, places := p.Sprintf("Yes."), 1
	switch gap := figure.Float(new(big.Rat).Sub(more, less)); {
	case gap < 0.001:
		verdict, places = p.Sprintf("Hardly."), 2
	case gap < 0.05:
		verdict = p.Sprintf("Yes, a little.")
	}
	side, share, otherShare := about.Subjects[better], p.Percent(more, places), p.Percent(less, places)
	if share == otherShare {
		return style.Paragraph(verdict, p.Sprintf("%s has an edge that is too small to show: each side wins about %s of %s.", side, share, about.Matches))
	}
	return style.Paragraph(verdict, p.Sprintf("%s wins %s of %s, against %s for the other side.", side, share, about.Matches, otherShare))
}

// middleTotals explains a roll whose middle total is more common than its lowest and its highest.
func (w *Words) middleTotals() []style.Answer {
	reads := w.About().Reads
	if reads != "total" && reads != "gap" {
		return nil
	}
	ways, outcomes := style.WaysBy(w.r.Roll(), game.Move.Total), len(w.r.Roll().Moves())
	totals := slices.Sorted(maps.Keys(ways))
	low, middle, high := totals[0], totals[(len(totals)-1)/2], totals[len(totals)-1]
	if ways[low] != 1 || ways[high] != 1 || ways[middle] == 1 {
		return nil
	}
	middleWays := ways[middle]
	return []style.Answer{{
		Question: w.p.Sprintf("Why are the middle totals the most common?"),
		Text: style.Paragraph(
			w.p.Sprintf("The dice can fall in %d ways, all equally likely, and more of them add up to the middle: %d make %d, but only 1 makes %d and only 1 makes %d.",
				outcomes, middleWays, middle, low, high),
			style.If(reads == "gap", w.p.Sprintf("This game goes by the gap between the dice, where small gaps are the common ones.")),
		),
	}}
}

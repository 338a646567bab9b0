package casual

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"net/url"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/odds"
)

const (
	// mostSwept is the most values that a sweep solves, besides the one in force.
	mostSwept = 16
	// A sweep stops once its solutions add up to sweepBytes. That bounds its work even in the single
	// file, where no timer can interrupt it.
	sweepBytes = 64 << 20
	// rollsFigure is the key of the average length of a match, among the keys of outcomes.
	rollsFigure = "average-rolls"
)

// A labSweep charts one figure across the values of one option.
type labSweep struct {
	// asked is false until a chart is asked for.
	asked bool
	// justDrawn is set after a press of its button, so that a page that loads afresh opens at the chart.
	justDrawn bool
	// option is the one to vary. Its Name is empty if the sport has no option that is a number.
	option   game.Option
	from, to numberField
	figure   string

	options, figures []choice
	trend            components.Trend
	// cutShort says why the chart stops early, if it does.
	cutShort, problem string
	wait              *wait
}

func readSweep(p *lang.Printer, r *sport.Rules, query url.Values) labSweep {
	all := r.Options()
	numbers := slices.DeleteFunc(slices.Clone(all), func(o game.Option) bool {
		switchedOff := func(needed game.Option) bool { return needed.Name == o.Needs && !*needed.Switch }
		return o.Number == nil || slices.ContainsFunc(all, switchedOff)
	})
	if len(numbers) == 0 {
		return labSweep{}
	}
	chosen := slices.IndexFunc(numbers, func(o game.Option) bool { return o.Name == query.Get("sweep") })
	s := labSweep{asked: chosen >= 0, justDrawn: query.Has("draw"), option: numbers[max(chosen, 0)], figure: query.Get("figure")}
	for _, o := range numbers {
		s.options = append(s.options, choice{Key: o.Name, Label: r.Words(p).OptionLabel(o), Current: o.Name == s.option.Name})
	}
	// Each option has fields of its own, so that one's range is never taken for another's.
	o := s.option
	s.from = readNumberField(p, query, "from-"+o.Name, o.Min, o.Min, o.Max)
	s.to = readNumberField(p, query, "to-"+o.Name, usualEnd(r.Words(p), o, s.from.value), s.from.value, o.Max)
	s.from.placeholder, s.to.placeholder = strconv.Itoa(s.from.value), strconv.Itoa(s.to.value)
	return s
}

// valueOf is the number in force. An option that is left empty has its usual one, or 0 if it is then off.
func valueOf(o game.Option) int { return cmp.Or(*o.Number, o.Usual) }

// usualEnd is where a sweep ends unless told: twice the value in force or that of a variation, and at
// least a few steps on.
func usualEnd(words *sport.Words, o game.Option, from int) int {
	const leastSteps = 7
	typical := valueOf(o)
	for _, v := range words.HowToPlay().Variations {
		if n, err := strconv.Atoi(v.Setting.Value); err == nil && v.Setting.Name == o.Name && typical == 0 {
			typical = n
		}
	}
	return min(max(2*typical, from+leastSteps*max(o.Step, 1)), o.Max)
}

func (s labSweep) fields() url.Values {
	if !s.asked {
		return url.Values{}
	}
	return with(nil, "sweep", s.option.Name, "figure", s.figure, s.from.name, s.from.text, s.to.name, s.to.text)
}

// values is evenly spaced over the range, with its end and the value in force.
func (s labSweep) values() []int {
	step := max(s.option.Step, 1)
	first, last := (s.from.value+step-1)/step*step, s.to.value/step*step
	stride := step * ((last-first)/step/(mostSwept-1) + 1)
	var values []int
	for value := first; value < last; value += stride {
		values = append(values, value)
	}
	values = append(values, max(first, last))
	if current := valueOf(s.option); first <= current && current <= last {
		values = append(values, current)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// work lists the figures that can be charted and, if a chart was asked for, works it out.
func (s *labSweep) work(ctx context.Context, p *lang.Printer, r *sport.Rules) error {
	outcomes, err := sample.ExactOutcomes(ctx, p, r)
	if err != nil {
		return err
	}
	if s.figure != rollsFigure {
		s.figure = outcomes.Find(s.figure).Key
	}
	s.figures = append(components.OutcomeChoices(p, outcomes, s.figure), choice{Key: rollsFigure, Label: p.Sprintf("rolls on average"), Current: s.figure == rollsFigure})
	if !s.asked || s.from.problem != "" || s.to.problem != "" {
		return nil
	}
	if err := s.solve(ctx, p, r); len(s.trend.Points) == 0 || !errors.Is(err, odds.ErrTooLarge) && err != nil {
		return err
	} else if last := s.trend.Points[len(s.trend.Points)-1].At; err != nil {
		s.cutShort = p.Sprintf("The chart stops at %d, because larger values are too much to work out at once.", last)
	}
	figure, option := s.figures[slices.IndexFunc(s.figures, func(c choice) bool { return c.Current })].Label, r.Words(p).OptionLabel(s.option)
	// The same margin has another name when the target moves: 15–14 becomes 5–4.
	renamed := func(point components.TrendPoint) bool {
		return point.Figure.Label != "" && point.Figure.Label != outcomes.Find(s.figure).Label
	}
	if r.Competition().ByScore() && slices.ContainsFunc(s.trend.Points, renamed) {
		figure = p.Sprintf("the same margin as %s", figure)
	}
	s.trend.Title, s.trend.Option, s.trend.Figure = p.Sprintf("How “%s” depends on “%s”", figure, option), lang.Capital(option), lang.Capital(figure)
	return nil
}

// solve adds a point for each value, and returns [odds.ErrTooLarge] if the budget runs out first.
func (s *labSweep) solve(ctx context.Context, p *lang.Printer, r *sport.Rules) error {
	spent := 0
	for _, value := range s.values() {
		if spent > sweepBytes {
			return odds.ErrTooLarge
		}
		varied, err := r.With(sport.Setting{Name: s.option.Name, Value: strconv.Itoa(value)})
		if err != nil {
			return err
		}
		solution, err := varied.Odds().Solve(ctx)
		if err != nil {
			return err
		}
		spent += solution.Bytes()
		point := components.TrendPoint{At: value, Current: value == valueOf(s.option), Figure: style.Row{Value: new(big.Rat)}}
		if s.figure == rollsFigure {
			point.Figure = style.Row{Value: solution.Throws(game.Roll), Average: true}
		} else if outcomes, err := sample.ExactOutcomes(ctx, p, varied); err != nil {
			return err
		} else if o := outcomes.Find(s.figure); o.Key == s.figure {
			point.Figure = style.Row{Label: o.Label, Value: o.Chance}
		}
		s.trend.Points = append(s.trend.Points, point)
	}
	return nil
}

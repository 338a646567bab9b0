package sport

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// Rules are a sport with all its options settled. They never change, and are safe to share.
type Rules struct {
	Sport *Sport
	Game  *game.Game
	// Style has the sport's own wording. The methods of Rules add team play and fill in defaults.
	Style style.Style

	options game.Options
	// given is the settings that made these rules, so that With keeps a default a default.
	given   []Setting
	bout    func() *Rules
	decider func() *Rules
	endings func() []style.Term
	roll    func() *game.Throw
	chart   func() []style.ChartRow
}

// Standard is the sport's standard rules.
func (s *Sport) Standard() *Rules { return must(s.Rules()) }

func must(r *Rules, err error) *Rules {
	if err != nil {
		panic("sport: the catalogue has rules that it refuses: " + err.Error())
	}
	return r
}

// Rules applies settings to the standard rules, in order. It refuses values out of range, and
// house rules under which a match cannot end.
func (s *Sport) Rules(settings ...Setting) (*Rules, error) {
	r, err := s.build(settings)
	if err == nil {
		err = r.checkEnds()
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

func (s *Sport) build(settings []Setting) (*Rules, error) {
	options := s.standard()
	for _, setting := range settings {
		if err := s.apply(options.List(), setting); err != nil {
			return nil, err
		}
	}
	g, err := options.Game()
	if err != nil {
		return nil, err
	}
	r := &Rules{Sport: s, Game: g, options: options, given: slices.Clone(settings)}
	r.Style = s.dress(options, style.Plain{Name: s.Name, Game: g})
	r.bout = sync.OnceValue(func() *Rules { return must(r.with(r.Style.Team().Bout...)) })
	r.decider = sync.OnceValue(func() *Rules { return must(r.with(r.Style.Team().Decider...)) })
	r.endings, r.chart = sync.OnceValue(r.Style.Endings), sync.OnceValue(r.fillChart)
	r.roll = sync.OnceValue(func() *game.Throw { return style.MainRoll(g) })
	return r, nil
}

// With is these rules with further settings.
func (r *Rules) With(settings ...Setting) (*Rules, error) {
	return r.Sport.Rules(slices.Concat(r.given, settings)...)
}

func (r *Rules) with(settings ...Setting) (*Rules, error) {
	return r.Sport.build(slices.Concat(r.given, settings))
}

// checkEnds solves the shortest match under house rules. What keeps a match from ending is in its
// chart and not in its length, and such a chart leaves few positions, so a small budget finds it.
func (r *Rules) checkEnds() error {
	const fewPositions = 20_000
	shortest, house := []Setting{}, false
	for _, o := range r.changed() {
		house = house || o.Switch == nil && !o.Size
	}
	if o, ok := r.size(); ok {
		shortest = append(shortest, number(o.Name, o.Min))
	}
	if !house {
		return nil
	}
	short, err := r.with(shortest...)
	if err != nil {
		return err
	}
	if _, err := (odds.Solver{States: fewPositions}).Solve(context.Background(), short.Game); errors.Is(err, odds.ErrEndless) {
		return errors.New("with this chart a match could go on for ever: give some total a call that can decide it")
	}
	return nil
}

// About is what the sport is called and how a match opens.
func (r *Rules) About() style.About { return r.Style.About() }

// Options lists the options, pointing at their values in force. Do not change those.
func (r *Rules) Options() []game.Option { return r.options.List() }

// size is the option that sets a match's length.
func (r *Rules) size() (game.Option, bool) {
	for _, o := range r.Options() {
		if o.Size {
			return o, true
		}
	}
	return game.Option{}, false
}

// TeamSize is the number of players a side.
func (r *Rules) TeamSize() int { return max(1, r.Style.Team().Size) }

// HasBouts reports whether a match is a series of separate bouts. A relay is not.
func (r *Rules) HasBouts() bool { return r.Style.Team().Bout != nil }

// Bout is the rules of bout i of a team match, counted from 0; otherwise it is these rules.
func (r *Rules) Bout(i int) *Rules {
	switch {
	case !r.HasBouts():
		return r
	case i >= r.TeamSize():
		return r.decider()
	}
	return r.bout()
}

// Endings lists the ways that a match can end. For those of a team match's bouts, ask [Rules.Bout].
func (r *Rules) Endings() []style.Term {
	if !r.HasBouts() {
		return r.endings()
	}
	endings := []style.Term{{Key: game.MoreBouts, Label: "more wins", Meaning: "One team wins more " + r.About().Matches + "."}}
	if r.Bout(0).CanDraw() && (r.Style.Team().Decider == nil || r.decider().CanDraw()) {
		endings = append(endings, style.Term{Key: game.Draw, Label: "draw", Meaning: "The teams have equal wins."})
	}
	return endings
}

// CanDraw reports whether a match can end without a winner.
func (r *Rules) CanDraw() bool {
	return slices.ContainsFunc(r.Endings(), func(t style.Term) bool { return t.Key == game.Draw })
}

// Roll is the main throw: its Call gives the chart's row for any dice.
func (r *Rules) Roll() *game.Throw { return r.roll() }

// Chart lists the calls that the main roll can give, with their dice and their ways.
func (r *Rules) Chart() []style.ChartRow { return slices.Clone(r.chart()) }

func (r *Rules) fillChart() []style.ChartRow {
	roll := r.Roll()
	var chart []style.ChartRow
	for _, row := range r.Style.Chart() {
		var totals []int
		for _, m := range roll.Moves() {
			if roll.Call(m).Name == row.Key {
				row.Ways++
				totals = append(totals, m.Total())
			}
		}
		if row.Of = len(roll.Moves()); row.Dice == "" {
			slices.Sort(totals)
			row.Dice = strings.Join(figure.Runs(slices.Compact(totals)), ", ")
		}
		if row.Ways > 0 {
			chart = append(chart, row)
		}
	}
	return chart
}

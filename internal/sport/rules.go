package sport

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// Rules are a sport with all its options settled, in no language. They never change, and are safe
// to share.
type Rules struct {
	Sport *Sport
	Game  *game.Game

	options game.Options
	// given is the settings that made these rules, so that With keeps a default a default.
	given        []Setting
	competition  style.Competition
	key          func() string
	bout         func() *Rules
	decider      func() *Rules
	endings      func() []string
	roll         func() *game.Throw
	categoryOdds memo[map[string]*big.Rat]
	// words has a *Words for each *lang.Printer that has asked.
	words sync.Map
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
	if s.file != nil {
		return s.file.withSettings(settings)
	}
	key := []byte(s.Name)
	for _, setting := range settings {
		key = strconv.AppendQuote(strconv.AppendQuote(key, setting.Name), setting.Value)
	}
	if r, ok := s.catalogue.recentRules.find(string(key)); ok {
		return r, nil
	}
	r, err := s.build(settings)
	if err == nil {
		err = r.checkEnds()
	}
	if err != nil {
		return nil, err
	}
	const ordinaryKey = 4096
	s.catalogue.recentRules.keep(string(key), r, 1+len(key)/ordinaryKey)
	return r, nil
}

func (s *Sport) build(settings []Setting) (*Rules, error) {
	options := s.standard()
	for _, setting := range settings {
		if err := s.apply(options.List(), setting); err != nil {
			name, _, _ := strings.Cut(setting.Name, ".")
			return nil, &SettingError{name, refusal{err}}
		}
	}
	g, err := options.Game()
	if err != nil {
		return nil, s.outOfRange(err)
	}
	r := &Rules{Sport: s, Game: g, options: options, given: slices.Clone(settings)}
	r.competition = s.style.Competition(options, g)
	r.bout = sync.OnceValue(func() *Rules { return must(r.with(r.competition.Team.Bout...)) })
	r.decider = sync.OnceValue(func() *Rules { return must(r.with(r.competition.Team.Decider...)) })
	r.key, r.endings = sync.OnceValue(r.flags), sync.OnceValue(r.Competition().listEndings)
	r.roll = sync.OnceValue(func() *game.Throw { return style.MainRoll(g) })
	return r, nil
}

// With is these rules with further settings.
func (r *Rules) With(settings ...Setting) (*Rules, error) {
	return r.Sport.Rules(slices.Concat(r.given, settings)...)
}

// with is [Rules.With] without the cache, and without the check that a match can end.
func (r *Rules) with(settings ...Setting) (*Rules, error) {
	return r.Sport.build(slices.Concat(r.given, settings))
}

// checkEnds solves the shortest match under house rules. What keeps a match from ending is in its
// chart and not in its length, and such a chart leaves few positions, so a small budget finds it.
func (r *Rules) checkEnds() error {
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
	if errors.Is(short.Odds().tryQuickly(), odds.ErrEndless) {
		chart, _ := r.chartOption()
		return &SettingError{chart.Name, refusal{lang.Errorf("with this chart a match could go on for ever: give some total a call that can decide it")}}
	}
	return nil
}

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

// chartOption is the option that sets the chart.
func (r *Rules) chartOption() (game.Option, bool) {
	options := r.Options()
	if i := slices.IndexFunc(options, func(o game.Option) bool { return o.Chart != nil }); i >= 0 {
		return options[i], true
	}
	return game.Option{}, false
}

// TeamSize is the number of players a side.
func (r *Rules) TeamSize() int { return max(1, r.competition.Team.Size) }

// HasBouts reports whether a match is a series of separate bouts. A relay is not.
func (r *Rules) HasBouts() bool { return r.competition.Team.Bout != nil }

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

// Roll is the main throw: its Call gives the chart's row for any dice.
func (r *Rules) Roll() *game.Throw { return r.roll() }

func (r *Rules) sizeValue() int {
	size, ok := r.size()
	if !ok {
		return 1
	}
	n, _ := strconv.Atoi(Value(size)) // a size is always a number
	return n
}

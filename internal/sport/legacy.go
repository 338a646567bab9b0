package sport

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// These serve callers that do not take a [Catalogue] and a [lang.Printer] yet.

var legacy = NewCatalogue(analysis.New())

func All() []*Sport                    { return legacy.All() }
func Names() []string                  { return legacy.Names() }
func Find(name string) (*Sport, error) { return legacy.Find(name) }
func Label(o game.Option) string       { return style.Words(o.Name) }
func WithProgress(ctx context.Context, report func(int)) context.Context {
	return analysis.WithProgress(ctx, report)
}
func SayChances(names [2]string, c odds.Chances, places int) string {
	return legacy.sports[0].Standard().Words(lang.English).Chances(names, c, places)
}
func (b Beside) Change() string { return b.Difference(lang.English) }
func (s Span) Label() string    { return s.Say(lang.English) }

type legacyStyle struct{ r *Rules }

func (s legacyStyle) Team() style.Team          { return s.r.Competition().Team() }
func (s legacyStyle) Events() style.Competition { return s.r.competition }
func (s legacyStyle) Chart() []style.ChartRow   { return s.r.Words(lang.English).Calls() }
func (s legacyStyle) Guide(*odds.Solution) style.Guide {
	return s.r.Words(lang.English).voice.Guide(nil)
}

// withFlags is a refusal as it used to be worded.
func withFlags(err error) error {
	e, ok := errors.AsType[*TooLargeError](err)
	if !ok {
		return err
	}
	cause := e.cause
	if inner, ok := errors.AsType[*TooLargeError](cause); ok {
		cause = inner.cause
	}
	lead := strings.TrimSuffix(err.Error(), e.Error())
	switch {
	case e.Smaller == nil:
		return cause
	case e.Setting.Name == "":
		return fmt.Errorf("%s%w; %s would work", lead, cause, e.Smaller)
	}
	return fmt.Errorf("%s%w; --%s %s would work", lead, cause, e.Setting.Name, e.Setting.Value)
}

func flagged[T any](v T, err error) (T, error) { return v, withFlags(err) }

func (r *Rules) Explain(ctx context.Context, err error) error {
	return withFlags(r.Odds().Explain(ctx, err))
}
func (r *Rules) About() style.About            { return r.Words(lang.English).About() }
func (r *Rules) Chart() []style.ChartRow       { return r.Words(lang.English).Chart() }
func (r *Rules) Endings() []style.Term         { return r.Words(lang.English).Endings() }
func (r *Rules) EndingLabel(key string) string { return r.Words(lang.English).EndingLabel(key) }
func (r *Rules) Categories() []style.Term      { return r.Words(lang.English).Categories() }
func (r *Rules) CategoryOdds(ctx context.Context) ([]style.Row, error) {
	return flagged(r.Words(lang.English).CategoryOdds(ctx))
}
func (r *Rules) Groupings(results []game.Result) []Grouping {
	return r.Words(lang.English).Groupings(results)
}
func (r *Rules) View(m game.Match, players Players) View {
	return r.Words(lang.English).View(m, players)
}
func (r *Rules) Named(players Players) Players { return r.Words(lang.English).Named(players) }
func (r *Rules) Guide(ctx context.Context) (style.Guide, error) {
	return flagged(r.Words(lang.English).Guide(ctx))
}
func (r *Rules) HowToPlay() style.Guide { return r.Words(lang.English).HowToPlay() }
func (r *Rules) Report(ctx context.Context) (Report, error) {
	return flagged(r.Words(lang.English).Report(ctx))
}
func (r *Rules) Caption() string { return r.Words(lang.English).Caption() }
func (r *Rules) Summary() string { return r.Words(lang.English).Summary() }
func (r *Rules) Notes() []string { return r.Words(lang.English).Notes() }
func (r *Rules) Rarity(ctx context.Context, m game.Match) (string, error) {
	return flagged(r.Words(lang.English).Rarity(ctx, m))
}
func (r *Rules) Solve(ctx context.Context) (*odds.Solution, error) {
	return flagged(r.Odds().Solve(ctx))
}
func (r *Rules) Chances(ctx context.Context, m game.Match) (odds.Chances, error) {
	return flagged(r.Odds().Chances(ctx, m))
}
func (r *Rules) Advise(ctx context.Context, m game.Match) (Advice, error) {
	return flagged(r.Odds().Advise(ctx, m))
}
func (r *Rules) Coach(ctx context.Context) (func(game.Position) game.Move, error) {
	return flagged(r.Odds().Coach(ctx))
}
func (r *Rules) BestPlay(ctx context.Context) (func(game.Position) game.Move, error) {
	return flagged(r.Odds().BestPlay(ctx))
}
func (r *Rules) Autoplay(ctx context.Context, m game.Match, seed game.Seed) (game.Match, error) {
	return flagged(r.Odds().Autoplay(ctx, m, seed))
}
func (r *Rules) Length(ctx context.Context) (Length, error) { return flagged(r.Odds().Length(ctx)) }
func (r *Rules) RoundMinutes(ctx context.Context, tables int) (float64, error) {
	return flagged(r.Odds().RoundMinutes(ctx, tables))
}
func (r *Rules) CanDraw() bool                      { return r.Competition().CanDraw() }
func (r *Rules) Category(result game.Result) string { return r.Competition().Category(result) }
func (r *Rules) CountCategories(results map[game.Result]int64) map[string]int64 {
	return r.Competition().CountCategories(results)
}
func (r *Rules) ForKnockout() (*Rules, error) { return r.Competition().ForKnockout() }
func (r *Rules) ForPools() (*Rules, error)    { return r.Competition().ForPools() }
func (r *Rules) RankingScore(ending string, score *[2]int) ([2]int, bool) {
	return r.Competition().RankingScore(ending, score)
}
func (r *Rules) CheckResult(ctx context.Context, draw bool, ending string, score *[2]int) (string, error) {
	return flagged(r.Competition().CheckResult(ctx, draw, ending, score))
}

func (r *Rules) ForNames(names string) *Rules {
	teams, _ := r.TeamsIfNamed(names)
	return cmp.Or(teams, r)
}
func (r *Rules) ForPlayers(sides ...string) *Rules {
	teams, _ := r.TeamsIfListed(sides...)
	return cmp.Or(teams, r)
}

func SideBySide(t style.Table, other Report) []Beside {
	return legacy.sports[0].Standard().Words(lang.English).SideBySide(t, other)
}

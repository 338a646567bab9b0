package sport

import (
	"context"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Competition is how a set of rules behaves in tournaments and lessons: its teams, its valid results
// and how they count. It deals in keys and numbers; [Words] has their labels.
type Competition struct{ r *Rules }

// Competition is how these rules behave in tournaments and lessons.
func (r *Rules) Competition() Competition { return Competition{r} }

// Team describes team play. It is zero for one player a side.
func (c Competition) Team() style.Team { return c.r.competition.Team }

// Endings lists the ways that a match can end. For those of a team match's bouts, ask [Rules.Bout].
func (c Competition) Endings() []string { return slices.Clone(c.r.endings()) }

func (c Competition) listEndings() []string {
	if c.r.HasBouts() {
		drawn := c.r.Bout(0).Competition().CanDraw() && (c.Team().Decider == nil || c.r.decider().Competition().CanDraw())
		return style.Present(game.MoreBouts, style.If(drawn, game.Draw))
	}
	listed := c.r.competition.Endings
	if listed != nil && (!c.r.competition.SomeEndingsImpossible || c.r.Odds().tryQuickly() != nil) {
		return listed
	}
	s, err := c.r.Odds().Solve(context.Background())
	if err != nil {
		return listed
	}
	var happen []string
	for _, result := range s.Results() {
		if !slices.Contains(happen, result.Ending) {
			happen = append(happen, result.Ending)
		}
	}
	if listed == nil {
		return happen
	}
	return slices.DeleteFunc(slices.Clone(listed), func(ending string) bool { return !slices.Contains(happen, ending) })
}

// HasTieBreak reports whether the sport has its own way to settle a draw, which [Competition.ForKnockout]
// turns on. Without one, a knockout must replay a drawn match: see [Odds.CheckReplays].
func (c Competition) HasTieBreak() bool { return c.r.competition.Knockout != nil }

// CanDraw reports whether a match can end without a winner.
func (c Competition) CanDraw() bool { return slices.Contains(c.r.endings(), game.Draw) }

// Categories are what a class tallies: endings, or in fencing margins. Teams count by bout.
func (c Competition) Categories() []string {
	bout := c.r.Bout(0)
	if own := bout.competition.Categories; own != nil {
		return slices.Clone(own)
	}
	return bout.Competition().Endings()
}

// ByScore reports whether a result's category comes from its score, and not from its ending.
func (c Competition) ByScore() bool { return c.r.competition.ByScore }

// HasOutrightWins reports whether [Competition.RankingScore] counts some endings as a set score.
func (c Competition) HasOutrightWins() bool {
	return c.r.competition.Outright != nil && !c.r.HasBouts()
}

// UsualRoundMinutes is how long the slowest of 15 tables takes over a standard match with real dice.
func (c Competition) UsualRoundMinutes() float64 { return c.r.competition.RoundMinutes }

// Category is the key of the category that a match, or one bout of a team match, falls in.
func (c Competition) Category(result game.Result) string {
	if own := c.r.competition.Category; own != nil {
		return own(result)
	}
	return result.Ending
}

// CountCategories adds up a simulation's results by [Competition.Category].
func (c Competition) CountCategories(results map[game.Result]int64) map[string]int64 {
	counts := map[string]int64{}
	for result, n := range results {
		counts[c.Category(result)] += n
	}
	return counts
}

// ForKnockout is these rules, changed if need be so that every match has a winner.
func (c Competition) ForKnockout() (*Rules, error) {
	deciding, err := c.r.With(c.r.competition.Knockout...)
	if err == nil && deciding.Competition().CanDraw() {
		return nil, lang.Errorf("these rules can end in a draw: use a rotation or pools")
	}
	return deciding, err
}

// ForPools is these rules as pools before a knockout play them. What the organiser set stays, so
// call it on rules made from the organiser's settings, and not on stored, resolved ones.
func (c Competition) ForPools() (*Rules, error) {
	return c.r.Sport.Rules(slices.Concat(c.r.competition.Pool, c.r.given)...)
}

// RankingScore is the score that a result counts as in a ranking, winner first, if it has one.
// Score is the one recorded, winner first, or nil.
func (c Competition) RankingScore(ending string, score *[2]int) ([2]int, bool) {
	if outright := c.r.competition.Outright; outright != nil && ending != "" && !c.r.HasBouts() {
		if counted, ok := outright(ending); ok {
			return counted, true
		}
	}
	if score == nil {
		return [2]int{}, false
	}
	return *score, true
}

package sport

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// Result is how a finished match ended, with the score from its sheet.
func Result(m game.Match) game.Result {
	r := m.Turn().Result
	r.Score = m.Score()
	return r
}

// Categories are what a class tallies: endings, or in fencing margins. Teams count by bout.
func (r *Rules) Categories() []style.Term {
	r = r.Bout(0)
	if own := r.Style.Events().Categories; own != nil {
		return own
	}
	return r.Endings()
}

// Category is the key of the category that a match, or one bout of a team match, falls in.
func (r *Rules) Category(result game.Result) string { return r.categoriser()(result) }

func (r *Rules) categoriser() func(game.Result) string {
	if own := r.Style.Events().Category; own != nil {
		return own
	}
	return func(result game.Result) string { return result.Ending }
}

// CountCategories adds up a simulation's results by [Rules.Category].
func (r *Rules) CountCategories(results map[game.Result]int64) map[string]int64 {
	category, counts := r.categoriser(), map[string]int64{}
	for result, n := range results {
		counts[category(result)] += n
	}
	return counts
}

// CategoryOdds has the exact chance of each of [Rules.Categories] that can happen, in order.
func (r *Rules) CategoryOdds(ctx context.Context) ([]style.Row, error) {
	s, err := r.Bout(0).Solve(ctx)
	if err != nil {
		return nil, err
	}
	return style.Rows(r.Categories(), odds.Table(s, r.categoriser())), nil
}

// ForKnockout is these rules, changed if need be so that every match has a winner.
func (r *Rules) ForKnockout() (*Rules, error) {
	deciding, err := r.With(r.Style.Events().Knockout...)
	if err == nil && deciding.CanDraw() {
		return nil, errors.New("these rules can end in a draw: use a rotation or pools")
	}
	return deciding, err
}

// ForPools is these rules as pools before a knockout play them. What the organiser set stays, so
// call it on rules made from the organiser's settings, and not on stored, resolved ones.
func (r *Rules) ForPools() (*Rules, error) {
	return r.Sport.Rules(slices.Concat(r.Style.Events().Pool, r.given)...)
}

// RankingScore is the score that a result counts as in a ranking, winner first, if it has one.
// Score is the one recorded, winner first, or nil.
func (r *Rules) RankingScore(ending string, score *[2]int) ([2]int, bool) {
	if outright := r.Style.Events().Outright; outright != nil && ending != "" && !r.HasBouts() {
		if counted, ok := outright(ending); ok {
			return counted, true
		}
	}
	if score == nil {
		return [2]int{}, false
	}
	return *score, true
}

// RoundMinutes is how long the slowest of so many tables takes with real dice.
func (r *Rules) RoundMinutes(ctx context.Context, tables int) (float64, error) {
	const usualTables = 15
	standard := r.Sport.Standard()
	usual, err := standard.Length(ctx)
	if err != nil {
		return 0, err
	}
	minutes := r.Style.Events().RoundMinutes
	length, err := r.Length(ctx)
	if errors.Is(err, odds.ErrTooLarge) {
		return minutes * float64(r.sizeValue()) / float64(standard.sizeValue()), nil
	}
	return minutes * length.Slowest(max(tables, 1)) / max(usual.Slowest(usualTables), 1), err
}

func (r *Rules) sizeValue() int {
	size, ok := r.size()
	if !ok {
		return 1
	}
	n, _ := strconv.Atoi(Value(size)) // a size is always a number
	return n
}

// CheckResult refuses a typed-in result that the rules cannot produce. The ending may be empty and
// the score, winner first, nil. It returns the ending, filled in if only one fits.
func (r *Rules) CheckResult(ctx context.Context, draw bool, ending string, score *[2]int) (string, error) {
	s, err := r.Solve(ctx)
	if err != nil && !errors.Is(err, odds.ErrTooLarge) {
		return "", err
	}
	var keys []string
	for _, t := range r.Endings() {
		happens := func(res game.Result) bool { return res.Ending == t.Key && draw == (res.Winner == game.Nobody) }
		if s == nil && draw == (t.Key == game.Draw) || s != nil && slices.ContainsFunc(s.Results(), happens) {
			keys = append(keys, t.Key)
		}
	}
	noun := r.About().Match
	if r.HasBouts() {
		noun = "team match"
	}
	switch {
	case keys == nil && draw:
		return "", fmt.Errorf("a %s cannot be drawn under these rules: name the winner", noun)
	case keys == nil:
		return "", fmt.Errorf("a %s cannot be won under these rules: enter a draw", noun)
	case ending != "" && !slices.Contains(keys, ending):
		how := map[bool]string{true: "drawn", false: "won"}[draw]
		return "", fmt.Errorf("a %s cannot be %s by %.40q under these rules: %s", noun, how, ending, suggest(ending, keys))
	case ending != "":
		keys = []string{ending}
	}
	if score != nil {
		fitting := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !r.possible(s, key, *score) })
		if len(fitting) == 0 {
			return "", fmt.Errorf("a %s cannot end %d–%d%s under these rules: give the winner's score first%s",
				noun, score[0], score[1], style.If(ending != "", " by "+ending), r.exampleScore(keys))
		}
		keys = fitting
	}
	if len(keys) == 1 {
		return keys[0], nil
	}
	return "", nil
}

// exampleScore plays a few matches to find a score that goes with one of these endings.
func (r *Rules) exampleScore(endings []string) string {
	const tries = 100
	for seed := range game.Seed(tries) {
		m := game.NewMatch(r.Game)
		for !m.Over() {
			if choice := m.Turn().Choice; choice != nil {
				m, _ = m.Play(choice[0]) // the turn offered it
			}
			m = m.Throw(seed)
		}
		if result := Result(m); slices.Contains(endings, result.Ending) {
			score := result.Under(result.Winner).Score
			return fmt.Sprintf(", as in %d-%d", score[0], score[1])
		}
	}
	return ""
}

func (r *Rules) possible(s *odds.Solution, ending string, score [2]int) bool {
	if own := r.Style.Events().Possible; own != nil && !r.HasBouts() {
		return own(ending, score)
	}
	scored := func(res game.Result) bool { return res.Score != [2]int{} }
	if s == nil || !slices.ContainsFunc(s.Results(), scored) {
		// Little is known of these rules' scores.
		return score[1] >= 0 && (s != nil || (score[0] > score[1]) != (ending == game.Draw))
	}
	return slices.ContainsFunc(s.Results(), func(res game.Result) bool {
		return res.Ending == ending && res.Under(res.Winner).Score == score
	})
}

// Rarity says how often a match ends as this finished one did.
func (r *Rules) Rarity(ctx context.Context, m game.Match) (string, error) {
	s, err := r.Solve(ctx)
	if err != nil {
		return "", err
	}
	result, about, category := m.Turn().Result, r.About(), r.categoriser()
	if r.HasBouts() {
		about.Match, about.Matches = "team match", "team matches"
		category = func(res game.Result) string { return figure.Score(res.Score) }
	}
	key := category(result)
	chance := s.Chance(func(other game.Result) bool { return category(other) == key })
	if chance.Sign() == 0 {
		return "With best play it would never end this way.", nil
	}
	way := "this way"
	if r.Style.Events().ByScore {
		way = r.Categories()[slices.IndexFunc(r.Categories(), func(t style.Term) bool { return t.Key == key })].Label
	}
	return fmt.Sprintf("Ending %s happens in %s.", way, about.Often(chance)), nil
}

package sport

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/odds"
)

// Result is how a finished match ended, with the score from its sheet.
func Result(m game.Match) game.Result {
	r := m.Turn().Result
	r.Score = m.Score()
	return r
}

// CheckResult refuses, with a [*ResultError], a typed-in result that the rules cannot produce. The
// ending may be empty and the score, winner first, nil. It returns the ending, filled in if only one fits.
func (c Competition) CheckResult(ctx context.Context, draw bool, ending string, score *[2]int) (string, error) {
	s, err := c.r.Odds().Solve(ctx)
	if err != nil && !errors.Is(err, odds.ErrTooLarge) {
		return "", err
	}
	keys := slices.DeleteFunc(c.Endings(), func(key string) bool {
		if s == nil {
			return draw != (key == game.Draw)
		}
		return !slices.ContainsFunc(s.Results(), func(r game.Result) bool { return r.Ending == key && draw == (r.Winner == game.Nobody) })
	})
	if err := c.checkEnding(keys, draw, ending); err != nil {
		return "", err
	}
	if ending != "" {
		keys = []string{ending}
	}
	if score != nil {
		fitting := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !c.possible(s, key, *score) })
		if len(fitting) == 0 {
			return "", &ResultError{"score", refusal{c.impossibleScore(keys, ending, *score)}}
		}
		keys = fitting
	}
	if len(keys) == 1 {
		return keys[0], nil
	}
	return "", nil
}

// checkEnding refuses an ending that is not among those that a win, or a draw, can have.
func (c Competition) checkEnding(possible []string, draw bool, ending string) error {
	match := matchNoun{rules: c.r}
	switch {
	case len(possible) == 0 && draw:
		return &ResultError{"winner", refusal{lang.Errorf("a %s cannot be drawn under these rules: name the winner", match)}}
	case len(possible) == 0:
		return &ResultError{"winner", refusal{lang.Errorf("a %s cannot be won under these rules: enter a draw", match)}}
	case ending == "" || slices.Contains(possible, ending):
		return nil
	case draw:
		return &ResultError{"ending", refusal{lang.Errorf("a %s cannot be drawn by %.40q under these rules: %s", match, ending, suggest(ending, possible))}}
	}
	return &ResultError{"ending", refusal{lang.Errorf("a %s cannot be won by %.40q under these rules: %s", match, ending, suggest(ending, possible))}}
}

func (c Competition) impossibleScore(endings []string, ending string, score [2]int) error {
	match, typed, advice := matchNoun{rules: c.r}, fmt.Sprintf("%d–%d", score[0], score[1]), lang.Errorf("give the winner's score first")
	if example, ok := c.exampleScore(endings); ok {
		advice = lang.Errorf("give the winner's score first, as in %d-%d", example[0], example[1])
	}
	if ending == "" {
		return lang.Errorf("a %s cannot end %s under these rules: %v", match, typed, advice)
	}
	return lang.Errorf("a %s cannot end %s by %s under these rules: %v", match, typed, c.endingName(ending), advice)
}

func (c Competition) endingName(key string) typedName {
	return typedName{key, func(p *lang.Printer) string { return c.r.Words(p).EndingLabel(key) }}
}

// A matchNoun is what a whole match is called under some rules: "fight", or "team match".
type matchNoun struct{ rules *Rules }

func (n matchNoun) Say(p *lang.Printer) string { return n.rules.Words(p).wholeMatch().Match }

// exampleScore plays a few matches to find a score that goes with one of these endings.
func (c Competition) exampleScore(endings []string) ([2]int, bool) {
	const tries = 100
	for seed := range game.Seed(tries) {
		m, err := playOut(game.NewMatch(c.r.Game), seed, func(p game.Position) (game.Move, error) { return takeDefault(p), nil })
		if err != nil {
			break
		}
		if result := Result(m); slices.Contains(endings, result.Ending) {
			return result.Under(result.Winner).Score, true
		}
	}
	return [2]int{}, false
}

func (c Competition) possible(s *odds.Solution, ending string, score [2]int) bool {
	if own := c.r.competition.Possible; own != nil && !c.r.HasBouts() {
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

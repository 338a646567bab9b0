package event

import (
	"context"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
)

// adoptRules settles every stage's rules, so that none can fail once the class is playing.
func (e *Event) adoptRules(chosen *sport.Rules) error {
	schedule := e.Format.Schedule
	deciding, err := decidingRules(chosen)
	// A rotation can do without: it only loses its play-offs.
	if err != nil && (schedule == Knockout || schedule == PoolsKnockout) {
		return FieldSchedule.refuse("a knockout needs a winner, but %v", err)
	}
	e.opening, e.deciding = chosen, deciding
	switch schedule {
	case Knockout:
		e.opening = deciding
	case PoolsKnockout:
		if e.opening, err = chosen.Competition().ForPools(); err != nil {
			return FieldSchedule.refuse("in the pools, %v", err)
		}
	}
	e.Format.Game, e.Format.Opening = chosen.Sport.Name, e.opening.Resolved()
	if deciding != nil {
		e.Format.Deciding = deciding.Resolved()
	}
	return nil
}

// decidingRules are the rules for matches that need a winner. A game with no tie-break of its own stays
// as it is, and its drawn matches are played again.
func decidingRules(chosen *sport.Rules) (*sport.Rules, error) {
	if c := chosen.Competition(); c.HasTieBreak() || !c.CanDraw() {
		return c.ForKnockout()
	}
	if err := chosen.Odds().CheckReplays(context.Background()); err != nil {
		return nil, err
	}
	return chosen, nil
}

func (e *Event) resolveRules(games *sport.Catalogue) (err error) {
	e.opening, err = games.Restore(e.Format.Game, e.Format.Opening)
	switch {
	case err != nil || e.Format.Deciding == nil:
	case slices.Equal(e.Format.Opening, e.Format.Deciding):
		e.deciding = e.opening
	default:
		e.deciding, err = games.Restore(e.Format.Game, e.Format.Deciding)
	}
	return err
}

// Rules are those of the event's first stage, and of its friendlies.
func (e *Event) Rules() *sport.Rules { return e.opening }

// RulesIn are the rules of a stage.
func (e *Event) RulesIn(stage Stage) *sport.Rules {
	if stage.decides() && e.deciding != nil {
		return e.deciding
	}
	return e.opening
}

// RulesOf are the rules of a match.
func (e *Event) RulesOf(m *Match) *sport.Rules { return e.RulesIn(m.Stage) }

func (e *Event) teamSize() int { return e.opening.TeamSize() }

// RankingScore is what a finished match counts as in a ranking, by its sides, if it has a score.
func (e *Event) RankingScore(m *Match) (score [2]int, ok bool) {
	r := m.Result
	if r.Outcome != Win && r.Outcome != Draw {
		return score, false
	}
	if score, ok = e.RulesOf(m).Competition().RankingScore(r.Ending, r.winnerFirst()); r.Winner == game.Second {
		score[0], score[1] = score[1], score[0]
	}
	return score, ok
}

// ShownScore is a finished match's score by its sides, if that is known and decided it. The score at
// a win before time says little, and may even favour the loser.
func (e *Event) ShownScore(m *Match) (score [2]int, ok bool) {
	score, _ = e.RankingScore(m)
	return score, m.Result.Score != nil && *m.Result.Score == score
}

// checkResult returns the ending, filled in if only one fits.
func (d *draft) checkResult(m *Match, draw bool, ending string, score *[2]int) (string, error) {
	ending, err := d.RulesOf(m).Competition().CheckResult(d.ctx, draw, ending, score)
	return ending, d.refusalOr(err)
}

// refusalOr makes a refusal of what the sport has refused, unless the action has been given up.
func (d *draft) refusalOr(err error) error {
	if err == nil {
		return nil
	}
	if d.ctx.Err() != nil {
		return d.ctx.Err()
	}
	return refuse("%v", err)
}

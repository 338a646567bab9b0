package desk

import (
	"context"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/sample"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// An oddsView is the tab called The odds: the steps of the reveal, and the totals from paper.
type oddsView struct{ *view }

func (v oddsView) regions(ctx context.Context) []templ.Component {
	return []templ.Component{v.revealSteps(), v.predicting(), v.revealed(v.classOdds(ctx)), v.tallies()}
}

// classOdds is the class against the odds.
type classOdds struct {
	samples []oddsSample
	// dice is nil if no roll was recorded.
	dice *sample.Comparison
	// problem says why the rest is missing, so that the desk stays up.
	problem string
}

// An oddsSample is the matches that were played under one set of rules.
type oddsSample struct {
	report.Comparison
	running *components.RunningShare
}

// classOdds is nil until the reveal, because the desk may be on the projector.
func (v oddsView) classOdds(ctx context.Context) *classOdds {
	if v.e.Settings.Odds != event.Revealed {
		return nil
	}
	comparisons, err := report.Comparisons(ctx, v.w)
	odds := &classOdds{dice: report.Dice(v.w)}
	for _, c := range comparisons {
		s := oddsSample{Comparison: c}
		if err == nil {
			s.running, err = classroom.RunningShare(ctx, v.w, c)
		}
		odds.samples = append(odds.samples, s)
	}
	odds.problem = classroom.Refusal(v.w, err)
	return odds
}

package desk

import (
	"context"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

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
func (v *view) classOdds(ctx context.Context) *classOdds {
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

// A countForm has a field for each way in which a match can end. Its name starts its fields' keys.
type countForm struct {
	name   string
	counts []classroom.Count
}

const (
	handsForm         = "hands"
	tallyForm         = "tally"
	knockoutTallyForm = "knockout-tally"
)

func countField(category string) string { return "count-" + category }
func winsField(side int) string         { return "wins-" + [...]string{"first", "second", "draw"}[side] }

// readCounts reads a [countForm].
func readCounts(r *classroom.Request, refused fieldErrors, formName string, rules *sport.Rules) map[string]int {
	counts := map[string]int{}
	for _, category := range rules.Competition().Categories() {
		field := countField(category)
		if n := refused.number(formName+"-"+field, r.FormValue(field)); n > 0 {
			counts[category] = n
		}
	}
	return counts
}

// A tally is the form for the totals of one stage, as they were counted on paper.
type tally struct {
	countForm
	title string
	// wins are by the side that went first, the other, and draws.
	wins    []classroom.Count
	entered bool
}

func (v *view) tallyForms() []tally {
	p, e := v.p, v.e
	opening := v.newTally(tallyForm, p.Sprintf("Totals from paper"), e.Rules(), e.Progress.Tally, e.Progress.Winners)
	if e.Format.Schedule != event.PoolsKnockout {
		return []tally{opening}
	}
	opening.title = p.Sprintf("Totals from paper: pools")
	return []tally{opening, v.newTally(knockoutTallyForm, p.Sprintf("Totals from paper: knockout"),
		e.RulesIn(event.KnockoutStage), e.Progress.DecidingTally, e.Progress.DecidingWinners)}
}

func (v *view) newTally(name, title string, rules *sport.Rules, counts map[string]int, wins [3]int) tally {
	t := tally{countForm: countForm{name, classroom.Counts(v.p, rules, counts)}, title: title, entered: counts != nil}
	bout := rules.Bout(0)
	for side, n := range wins {
		if game.Side(side) != game.Nobody || bout.Competition().CanDraw() {
			label := lang.Capital(bout.Words(v.p).SideLabel(game.Side(side)))
			t.wins = append(t.wins, classroom.Count{Term: style.Term{Key: winsField(side), Label: label}, N: n})
		}
	}
	return t
}

// countText is what a count's field shows. If any count in its form was refused, all keep what was typed.
func (v *view) countText(formName, field string, stored int) string {
	if v.form.refusedIn(formName + "-") {
		return v.form.sent.Get(field)
	} else if stored == 0 {
		return ""
	}
	return strconv.Itoa(stored)
}

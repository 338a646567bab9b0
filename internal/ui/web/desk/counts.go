package desk

import (
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
)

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

func (v oddsView) tallyForms() []tally {
	p, e := v.p, v.e
	opening := v.newTally(tallyForm, p.Sprintf("Totals from paper"), e.Rules(), e.Progress.Tally, e.Progress.Winners)
	if e.Format.Schedule != event.PoolsKnockout {
		return []tally{opening}
	}
	opening.title = p.Sprintf("Totals from paper: pools")
	return []tally{opening, v.newTally(knockoutTallyForm, p.Sprintf("Totals from paper: knockout"),
		e.RulesIn(event.KnockoutStage), e.Progress.DecidingTally, e.Progress.DecidingWinners)}
}

func (v oddsView) newTally(name, title string, rules *sport.Rules, counts map[string]int, wins [3]int) tally {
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
func (v oddsView) countText(formName, field string, stored int) string {
	if v.form.refusedIn(formName + "-") {
		return v.form.sent.Get(field)
	} else if stored == 0 {
		return ""
	}
	return strconv.Itoa(stored)
}

func tallyFormOf(r *classroom.Request) string {
	if r.FormValue("knockout") != "" {
		return knockoutTallyForm
	}
	return tallyForm
}

func readTally(r *classroom.Request, e *event.Event) (event.Action, error) {
	name, rules, refused := tallyFormOf(r), e.Rules(), fieldErrors{}
	tally := event.Tally{Knockout: name == knockoutTallyForm}
	if tally.Knockout {
		rules = e.RulesIn(event.KnockoutStage)
	}
	if r.FormValue("remove") == "" {
		tally.Counts = readCounts(r, refused, name, rules)
		for side := range tally.Winners {
			tally.Winners[side] = refused.number(name+"-"+winsField(side), r.FormValue(winsField(side)))
		}
	}
	return tally, refused.err()
}

func (d *Desk) countHands(r *classroom.Request, e *event.Event) (outcome, error) {
	refused := fieldErrors{}
	hands := readCounts(r, refused, handsForm, e.Rules())
	if len(refused) > 0 {
		return outcome{}, refused
	}
	e, err := d.config.Venue.Configure(r.Code, func(s *event.Settings) { s.Predictions = hands })
	return changedTo(e, ""), err
}

package classroom

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
)

// A ranking is the standings of a weight class, of a pool, or of everyone.
type ranking struct {
	Title string
	Rows  []rankRow
	// Draws and Scores say which columns have anything in them.
	Draws, Scores bool
}

type rankRow struct {
	event.Standing
	Name    name
	Members string
	// Why is the reason for the place, where the record does not make it plain.
	Why string
}

// Difference is the score made less the score given away.
func (r rankRow) Difference() string {
	if !r.Scored || r.Played == 0 {
		return "–"
	}
	if r.For == r.Against {
		return "0"
	}
	return strings.Replace(fmt.Sprintf("%+d", r.For-r.Against), "-", "−", 1)
}

func newRanking(e *event.Event, title string, standings []event.Standing) ranking {
	r := ranking{Title: title}
	for _, s := range standings {
		row := rankRow{Standing: s, Name: name(e.Shown(s.Entrant)), Members: membersOf(e, s.Entrant)}
		if s.Played > 0 && s.Reason != event.Level || s.Reason == event.Withdrew {
			row.Why = string(s.Reason)
		}
		r.Rows = append(r.Rows, row)
		r.Draws, r.Scores = r.Draws || s.Drawn > 0, r.Scores || s.Scored && s.Played > 0
	}
	return r
}

// rankings has one for each weight class.
func rankings(e *event.Event) []ranking {
	var all []ranking
	for _, class := range e.StandingsByClass() {
		all = append(all, newRanking(e, e.Names[e.Entrant(class[0].Entrant).Class], class))
	}
	return all
}

func poolRankings(e *event.Event) []ranking {
	var all []ranking
	for _, pool := range e.PoolTables() {
		all = append(all, newRanking(e, dotted(e.Names[pool.Class], "Pool "+event.PoolName(pool.Pool)), pool.Standings))
	}
	return all
}

// pieces cuts a ranking into parts of at most so many rows, as even as they can be.
func (r ranking) pieces(most int) []ranking {
	var parts []ranking
	for _, rows := range evenly(r.Rows, most) {
		r.Rows = rows
		parts = append(parts, r)
	}
	return parts
}

// evenly cuts a list into the fewest parts of at most so many.
func evenly[T any](all []T, most int) [][]T {
	if len(all) == 0 {
		return nil
	}
	parts := (len(all) + most - 1) / most
	return slices.Collect(slices.Chunk(all, (len(all)+parts-1)/parts))
}

// A podium is a weight class's medals, gold first.
type podium struct {
	Title string
	Steps []podiumStep
}

type podiumStep struct {
	Medal event.Medal
	Place int
	Rows  []rankRow
	// More is how many share the step beyond those that there is room to name.
	More int
}

// Crowd is a class that says how small to set the names so that all who share the step fit on it.
func (s podiumStep) Crowd() string {
	switch n := len(s.Rows); {
	case n > 8:
		return "crowd"
	case n > 2:
		return "several"
	}
	return "few"
}

func podiums(e *event.Event) []podium {
	const mostOnStep = 20
	var all []podium
	for _, r := range rankings(e) {
		p := podium{Title: r.Title}
		for _, medal := range []event.Medal{event.Gold, event.Silver, event.Bronze} {
			rows := slices.DeleteFunc(slices.Clone(r.Rows), func(row rankRow) bool { return row.Medal != medal })
			if len(rows) > 0 {
				named := min(len(rows), mostOnStep)
				p.Steps = append(p.Steps, podiumStep{medal, rows[0].Place, rows[:named], len(rows) - named})
			}
		}
		if p.Steps != nil {
			all = append(all, p)
		}
	}
	return all
}

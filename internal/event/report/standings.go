package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
)

// A Table is the standings of a weight class, of a pool, or of everyone.
type Table struct {
	// Title has the weight class and the pool. It may be empty.
	Title string
	Class event.NameID
	Pool  int
	// Rows are best first.
	Rows []Row
	// Draws and Scores say which columns have anything in them.
	Draws, Scores bool

	// The rest are for a pool. Matches are in playing order. GridRows is Rows in an order that results
	// do not change, and Grid has what each of them did against each other: "W 5".
	Matches  []*event.Match
	GridRows []Row
	Grid     [][]string
}

// A Row is one entrant's place and record.
type Row struct {
	event.Standing
	Name string
	// Members is nil unless the entrant is a team.
	Members  []string
	PoolName string
	// Why is the reason for the place, where the record does not make it plain.
	Why       string
	MedalName string
	// Score is "7–3" and Difference "+4". Both are empty unless every match has a score.
	Score, Difference string
}

// Standings has a table for each weight class, or one for everyone.
func Standings(w event.Words) []Table {
	var tables []Table
	for _, class := range w.Event.StandingsByClass() {
		tables = append(tables, newTable(w, w.Event.Entrant(class[0].Entrant).Class, class))
	}
	return tables
}

func newTable(w event.Words, class event.NameID, standings []event.Standing) Table {
	t := Table{Title: w.Event.Names[class], Class: class}
	for _, s := range standings {
		row := Row{
			Standing: s, Name: w.Entrant(s.Entrant), Members: w.Members(s.Entrant),
			PoolName: event.PoolName(w.Event.Entrant(s.Entrant).Pool), MedalName: w.Medal(s.Medal),
		}
		// A shared place shows that entrants are level, and one who has yet to play needs no reason.
		if s.Played > 0 && s.Reason != event.Level || s.Reason == event.Withdrew || s.Reason == event.FewMatches && w.Event.Over() {
			row.Why = w.Reason(s.Reason)
		}
		if s.Scored && s.Played > 0 {
			row.Score, row.Difference = w.Printer.ScoreInOrder(s.For, s.Against), signed(s.For-s.Against)
		}
		t.Rows, t.Draws, t.Scores = append(t.Rows, row), t.Draws || s.Drawn > 0, t.Scores || row.Score != ""
	}
	return t
}

func signed(n int) string {
	switch {
	case n > 0:
		return fmt.Sprint("+", n)
	case n < 0:
		return fmt.Sprint("−", -n)
	}
	return "0"
}

// Pools has a table for each pool.
func Pools(w event.Words) []Table {
	var tables []Table
	for _, pool := range w.Event.PoolTables() {
		t := newTable(w, pool.Class, pool.Standings)
		t.Title, t.Pool, t.Matches = dotted(t.Title, w.Pool(pool.Pool)), pool.Pool, pool.Matches
		t.GridRows = slices.SortedFunc(slices.Values(t.Rows), func(a, b Row) int { return cmp.Compare(a.Entrant, b.Entrant) })
		place := map[event.EntrantID]int{}
		for i, row := range t.GridRows {
			place[row.Entrant], t.Grid = i, append(t.Grid, make([]string, len(t.Rows)))
		}
		for _, m := range pool.Matches {
			first, second := place[m.Sides[game.First]], place[m.Sides[game.Second]]
			t.Grid[first][second], t.Grid[second][first] = gridCell(w, m, game.First), gridCell(w, m, game.Second)
		}
		tables = append(tables, t)
	}
	return tables
}

// gridCell is one side's result, with the score that it counts as in the ranking.
func gridCell(w event.Words, m *event.Match, side game.Side) string {
	var letter string
	switch r := m.Result; {
	case r == nil:
		return ""
	case r.Outcome == event.Void:
		return "–"
	case r.Outcome == event.Draw:
		letter = w.Printer.Sense("drew", "D")
	case r.Winner == side:
		letter = w.Printer.Sense("won", "W")
	default:
		letter = w.Printer.Sense("lost", "L")
	}
	if score, ok := w.Event.RankingScore(m); ok {
		return fmt.Sprintf("%s %d", letter, score[side])
	}
	return letter
}

// A Podium is a weight class's medals, gold first.
type Podium struct {
	Title string
	Class event.NameID
	Steps []Step
}

// A Step is those who have one medal.
type Step struct {
	Medal event.Medal
	Place int
	// Label is the medal, or "Joint winners" for a gold that is shared.
	Label string
	Rows  []Row
}

// Podiums has a podium for each weight class that has medals.
func Podiums(w event.Words) []Podium {
	var podiums []Podium
	for _, t := range Standings(w) {
		if podium := t.Podium(w); podium.Steps != nil {
			podiums = append(podiums, podium)
		}
	}
	return podiums
}

// Podium is the medals in one of the tables of [Standings]. It has no steps if there are none.
func (t Table) Podium(w event.Words) Podium {
	podium := Podium{Title: t.Title, Class: t.Class}
	for _, medal := range []event.Medal{event.Gold, event.Silver, event.Bronze} {
		rows := slices.DeleteFunc(slices.Clone(t.Rows), func(row Row) bool { return row.Medal != medal })
		if len(rows) == 0 {
			continue
		}
		step := Step{medal, rows[0].Place, lang.Capital(w.Medal(medal)), rows}
		if step.Joint() {
			step.Label = w.Printer.Sprintf("Joint winners")
		}
		podium.Steps = append(podium.Steps, step)
	}
	return podium
}

// Joint reports whether the step is a gold that is shared.
func (s Step) Joint() bool { return s.Medal == event.Gold && len(s.Rows) > 1 }

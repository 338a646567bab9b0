package classroom

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dicebout/dicebout/internal/event/report"
)

// Older browsers cannot style an element by what it contains, so these work out the classes that say so.

// nameLength is the class that sets a name small enough for its box.
func nameLength(name string) string {
	switch length := utf8.RuneCountInString(name); {
	case length > 26:
		return "longer"
	case length > 16:
		return "long"
	}
	return "short"
}

// SideClass is the class of the element around an [Entrant].
func SideClass(s report.Side) string {
	switch {
	case s.Won:
		return "entrant won"
	case s.Lost:
		return "entrant lost"
	case s.ID == 0:
		return "entrant unknown"
	}
	return "entrant"
}

// maxOnStep is how many of those who share a medal there is room to name.
const maxOnStep = 20

func stepCrowding(step report.Step) string {
	switch n := len(step.Rows); {
	case n > 8:
		return "crowd"
	case n > 2:
		return "several"
	}
	return "few"
}

// hasRoom reports whether a podium has so little text that its steps can be larger.
func hasRoom(podium report.Podium) bool {
	return !slices.ContainsFunc(podium.Steps, func(step report.Step) bool {
		return len(step.Rows) > 1 || nameLength(step.Rows[0].Name) != "short" || len(step.Rows[0].Members) > 0
	})
}

// A column is a round of a bracket as it is drawn.
type column struct {
	report.Column
	// mirrored marks the far half of a folded bracket, and final the column that the bronze match is under.
	mirrored, final bool
}

// layOut folds a bracket, if asked to, by moving the lower half of each round to the far side of the final.
func layOut(b report.Bracket, folded bool) []column {
	columns := make([]column, len(b.Columns))
	for i, c := range b.Columns {
		columns[i] = column{Column: c, final: i == len(b.Columns)-1}
	}
	for i := len(b.Columns) - 2; folded && i >= 0; i-- {
		far, half := columns[i], len(columns[i].Slots)/2
		columns[i].Slots, far.Slots, far.mirrored = far.Slots[:half], far.Slots[half:], true
		columns = append(columns, far)
	}
	return columns
}

// barWidth is a count's share of the largest, as an SVG length.
func barWidth(counts []Count, c Count) string {
	largest := 1
	for _, other := range counts {
		largest = max(largest, other.N)
	}
	return strconv.Itoa(100*c.N/largest) + "%"
}

func memberList(members []string) string { return strings.Join(members, ", ") }

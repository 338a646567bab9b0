package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

const (
	half, most = 0.5, 0.95
	// listed is the share of matches that JSON and CSV list lengths for. The rest has no end.
	listed = 1 - 1e-9
)

type lengthJSON struct {
	Median  int             `json:"median"`
	Within  int             `json:"95-percent"`
	Chances map[int]float64 `json:"rolls"`
}

func newLengthJSON(l sport.Length) lengthJSON {
	j := lengthJSON{l.Within(half), l.Within(most), map[int]float64{}}
	for rolls, chance := range l[:l.Within(listed)+1] {
		if chance > 0 {
			j.Chances[rolls] = chance
		}
	}
	return j
}

// lengthCSV has rows that follow those of a report, with so many columns.
func lengthCSV(own, other sport.Length, columns int) [][]string {
	if own == nil {
		return nil
	}
	a, b := newLengthJSON(own), lengthJSON{}
	if other != nil {
		b = newLengthJSON(other)
	}
	rows := [][]string{
		{"length", "median", "", strconv.Itoa(a.Median), "", strconv.Itoa(b.Median)},
		{"length", "95-percent", "", strconv.Itoa(a.Within), "", strconv.Itoa(b.Within)},
	}
	for rolls := range max(len(own), len(other)) {
		if x, y := a.Chances[rolls], b.Chances[rolls]; x+y > 0 {
			rows = append(rows, []string{"length.rolls", strconv.Itoa(rolls), "", fmt.Sprint(x), "", fmt.Sprint(y)})
		}
	}
	for i := range rows {
		rows[i] = rows[i][:columns]
	}
	return rows
}

func (l *oddsLayout) lengths(own, other sport.Length) {
	l.title("How long it runs, in rolls", other != nil)
	for _, row := range []struct {
		label string
		share float64
	}{{"median", half}, {"95% end within", most}} {
		rolls, was, change := own.Within(row.share), "", ""
		if other != nil {
			was = strconv.Itoa(other.Within(row.share))
			change = strings.NewReplacer("-", "−", "+0", "same").Replace(fmt.Sprintf("%+d", rolls-other.Within(row.share)))
		}
		l.figures(row.label, "", strconv.Itoa(rolls), was, change, 0)
	}

	const bars = 24
	spans, tallest := own.Spans(bars), 0.0
	for _, s := range spans {
		tallest = max(tallest, s.Chance)
	}
	l.title("Rolls in a match", false)
	l.otherName = ""
	for _, s := range spans {
		l.figures(s.Say(lang.English), "", fmt.Sprintf("%.1f%%", 100*s.Chance), "", "", s.Chance/tallest)
	}
}

package lesson

import (
	"slices"

	"github.com/dicebout/dicebout/internal/sport/style"
)

// A Grid is a table. The first cell of each row heads it, except in [Results] and a [Strip].
type Grid struct {
	Kind GridKind
	Head Row
	Rows []Row
}

// A Row is the cells of one row of a grid, or of one column.
type Row []Text

// A GridKind is the shape of a grid's cells.
type GridKind string

// The kinds of grid.
const (
	// Boxes have room for a number or a word.
	Boxes GridKind = ""
	// Tallies have a wide second column.
	Tallies GridKind = "tallies"
	// Outcomes is a square table of all the ways that two dice fall.
	Outcomes GridKind = "outcomes"
	// Squares are small, for shading.
	Squares GridKind = "squares"
	// Results are only for reading.
	Results GridKind = "results"
	// Strip is a reminder of the chart, in small type.
	Strip GridKind = "strip"
	// Wordlist has a word, a gap and a phrase in each row.
	Wordlist GridKind = "wordlist"
)

// OwnRow is a heading and then gaps for the pupil's own results.
func OwnRow(heading Text, gaps int) Row {
	return append(Row{heading}, slices.Repeat(Row{Own}, gaps)...)
}

// Numbered is a heading and then the numbers from 1.
func Numbered(heading Text, to int) Row {
	row := Row{heading}
	for n := 1; n <= to; n++ {
		row = append(row, Number(n))
	}
	return row
}

// ByColumn makes a grid from its columns. Their first cells are its head.
func ByColumn(columns ...Row) Grid {
	rows := make([]Row, len(columns[0]))
	for _, column := range columns {
		for i, cell := range column {
			rows[i] = append(rows[i], cell)
		}
	}
	return Grid{Head: rows[0], Rows: rows[1:]}
}

// WithExample is [ByColumn] with the first question answered, to show how the rest are done. A
// question that stands alone is left to the pupil.
func WithExample(columns ...Row) Grid {
	grid := ByColumn(columns...)
	for _, row := range grid.Rows {
		if len(row) <= 2 {
			break
		}
		if gap, ok := row[1].(Gap); ok {
			row[1] = gap.Answer
		}
	}
	return grid
}

// OwnTally is a tally chart for the pupil's own results, with a row for each label.
func (m Materials) OwnTally(heading Text, labels ...string) Grid {
	grid := Grid{Kind: Tallies, Head: Row{heading, m.Say("Tally"), Words(m.P.Sense("how many", "Count"))}}
	for _, label := range labels {
		grid.Rows = append(grid.Rows, OwnRow(Words(label), 2))
	}
	return grid
}

// Matching is the task that sets words beside their meanings, shuffled and lettered.
func (m Materials) Matching(words []style.Term) Task {
	grid := Grid{Kind: Wordlist, Head: Row{m.Say("Word"), Words(m.P.Sense("alphabet", "Letter")), m.Say("Meanings")}}
	order := m.Rand().Perm(len(words))
	for i, word := range words {
		letter, meaning := string(rune('A'+i)), words[order[i]].Meaning
		grid.Rows = append(grid.Rows, Row{Words(word.Label), WordGap(string(rune('A' + slices.Index(order, i)))), m.Say("%s. %s", letter, meaning)})
	}
	return Task{Verb: WorkOut, Ask: m.Say("Write the letter of each word's meaning."), Grids: []Grid{grid}}
}

// Reminder is the chart as a strip, which shows what each row's dice give. A long chart takes several lines.
func (m Materials) Reminder(gives func(call string) string) Grid {
	var cells Row
	for _, row := range m.Chart {
		cells = append(cells, Words(row.Dice+" → "+gives(row.Key)))
	}
	return Grid{Kind: Strip, Rows: slices.Collect(slices.Chunk(cells, mostColumns))}
}

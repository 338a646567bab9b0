package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/text"
)

const (
	noRow    = -1
	noColumn = -1
	// maxColumns is how far to the right headers and names are looked for.
	maxColumns = 256
	// sampleRows is how many rows are looked at to tell how a list is laid out.
	sampleRows = 200
)

// row is a line of a table. Its cells are clean, and the last is not empty.
type row struct {
	line  int
	cells []string
	// merged has, by column, the text of a workbook's cells that reach down from a higher row.
	merged map[int]string
}

func newRow(line int, raw []string) row {
	for len(raw) > 0 && text.Clean(raw[len(raw)-1]) == "" {
		raw = raw[:len(raw)-1]
	}
	cells := make([]string, len(raw))
	for i, cell := range raw {
		cells[i] = text.Clean(cell)
	}
	return row{line: line, cells: cells}
}

// cell is empty for a column that the row lacks, noColumn included.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// shown is the cell as a spreadsheet shows it, which may be merged with one above.
func (r row) shown(column int) string {
	return cmp.Or(r.cell(column), text.Clean(r.merged[column]))
}

// leading is the cells within maxColumns.
func (r row) leading() []string { return r.cells[:min(len(r.cells), maxColumns)] }

func (r row) filled() int { return count(r.cells, isFilled) }

func (r row) firstFilled() string { return r.cell(slices.IndexFunc(r.cells, isFilled)) }

func (r row) String() string { return joinWords(r.cells...) }

func isFilled(cell string) bool { return cell != "" }

func sample(rows []row) []row { return rows[:min(len(rows), sampleRows)] }

// columnValues returns a sample of the cells in a column that are not empty.
func columnValues(rows []row, column int) []string {
	var values []string
	for _, r := range sample(rows) {
		if cell := r.cell(column); cell != "" {
			values = append(values, cell)
		}
	}
	return values
}

// isMostlyFilled reports whether more than half of the rows have something in a column.
func isMostlyFilled(rows []row, column int) bool {
	return 2*len(columnValues(rows, column)) > len(sample(rows))
}

// usualFill is the number of cells that a well-filled row has.
func usualFill(rows []row) int {
	var fills []int
	for _, r := range sample(rows) {
		fills = append(fills, r.filled())
	}
	if len(fills) == 0 {
		return 0
	}
	slices.Sort(fills)
	return fills[2*len(fills)/3]
}

func joinWords(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func count[T any](items []T, is func(T) bool) int {
	n := 0
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return n
}

// most reports whether more than half of the items pass.
func most[T any](items []T, is func(T) bool) bool { return 2*count(items, is) > len(items) }

// every reports whether there are items, and all of them pass.
func every[T any](items []T, is func(T) bool) bool {
	return len(items) > 0 && !slices.ContainsFunc(items, func(item T) bool { return !is(item) })
}

func countDistinct(values []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(values))))
}

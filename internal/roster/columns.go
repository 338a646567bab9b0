package roster

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

// letter names a column as a spreadsheet does: 0 is A and 26 is AA.
func letter(column int) string {
	if column < 0 {
		return ""
	}
	return letter(column/26-1) + string(rune('A'+column%26))
}

func letters(columns []int) string {
	parts := make([]string, len(columns))
	for i, column := range columns {
		parts[i] = letter(column)
	}
	return strings.Join(parts, ",")
}

func describeColumns(header row, rows []row) []Column {
	width := len(header.cells)
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	columns := make([]Column, min(width, maxColumns))
	for i := range columns {
		columns[i] = Column{Letter: letter(i), Header: shorten(header.cell(i))}
	}
	return columns
}

// namesHeader reports whether the organiser asked for a column by this header.
func (o Options) namesHeader(cell string) bool {
	if !o.choosesColumns() {
		return false
	}
	wanted := append(strings.Split(o.NameColumn, ","), o.NameColumn)
	if !o.noGroup() {
		wanted = append(wanted, o.GroupColumn)
	}
	return slices.ContainsFunc(wanted, func(w string) bool {
		// Anything shorter is a column's letter, and could be a pupil's group.
		return len(key(w)) > 2 && key(w) == key(cell)
	})
}

// findColumns reads a NameColumn option. A header may itself have a comma.
func findColumns(wanted string, header row, columns []Column) ([]int, error) {
	if column, err := findColumn(wanted, header, columns); err == nil && !isList(wanted, header.cell(column)) {
		return []int{column}, nil
	}
	var found []int
	for part := range strings.SplitSeq(wanted, ",") {
		column, err := findColumn(part, header, columns)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(found, column) {
			found = append(found, column)
		}
	}
	return found, nil
}

func isList(wanted, header string) bool {
	return strings.Contains(wanted, ",") && !strings.Contains(header, ",")
}

// findColumn tries a capital letter first, since List and Question give
// columns that way, and then a number, a header and a small letter.
func findColumn(wanted string, header row, columns []Column) (int, error) {
	wanted = text.Clean(wanted)
	wantedKey := key(wanted)
	number, _ := strconv.Atoi(wanted)
	for _, matches := range []func(int) bool{
		func(i int) bool {
			return columns[i].Letter == wanted && (len(wanted) == 1 || !slices.Contains(header.cells, wanted))
		},
		func(i int) bool { return number == i+1 },
		func(i int) bool { return wanted != "" && header.cell(i) == wanted },
		func(i int) bool { return wantedKey != "" && key(header.cell(i)) == wantedKey },
		func(i int) bool { return strings.EqualFold(columns[i].Letter, wanted) },
	} {
		for i := range columns {
			if matches(i) {
				return i, nil
			}
		}
	}
	return noColumn, noSuchColumn(wanted, columns)
}

func noSuchColumn(wanted string, columns []Column) error {
	var headers, described []string
	for _, c := range columns {
		headers = append(headers, c.Header)
		described = append(described, c.String())
	}
	near, isNear := text.Nearest(wanted, headers)
	if wanted = shorten(wanted); isNear && near != "" {
		return lang.Errorf("there is no column “%s”; did you mean “%s”?", wanted, near)
	}
	choices := joinFirst(described, ", ")
	return lang.Errorf("there is no column “%s”; choose from %s", wanted, choices)
}

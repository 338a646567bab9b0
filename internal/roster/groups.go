package roster

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dicebout/dicebout/internal/text"
)

// groupColumn is the column whose heading says that it has teams or classes. Failing that, it is one
// whose heading and cells together suggest so, or whose cells alone are plainly classes.
func (h headed) groupColumn(name []int) int {
	known := h.first(groupField)
	if known != noColumn && h.headings[known].rank > 0 {
		return known
	}
	byCells := noColumn
	for column, cell := range h.header.leading() {
		words, values := headingWords(cell), columnValues(h.rows, column)
		if h.headings[column].field != unknownField || len(values) == 0 || slices.Contains(name, column) ||
			isAboutOthers(words) || notGroupWords.hasAny(words) || idWords.hasAny(words) {
			continue
		}
		isLabels := most(values, isGroupCode) || isRepeatedLabel(values, len(values))
		if (classHeaders.hasAny(words) || teamHeaders.hasAny(words)) && isLabels {
			return column
		}
		if byCells == noColumn && every(values, isClassCode) {
			byCells = column
		}
	}
	if known != noColumn {
		return known
	}
	return byCells
}

// isGroupCode is true of 7A, 10b/2, Y7, U12, -60 kg, Group 3 and Red team.
func isGroupCode(s string) bool {
	if len(s) > 24 || isFigure(s) || !strings.ContainsFunc(s, unicode.IsLetter) {
		return false
	}
	words := keys(s)
	if len(words) == 0 || len(words) > 3 {
		return false
	}
	if len(words) == 2 && groupWords.hasAny(words) {
		return colourWords.hasAny(words) || len(words[1]) == 1 || hasDigit(words[1])
	}
	joined := strings.Join(words, "")
	if hasDigit(joined) && slices.ContainsFunc([]string{"kg", "班", "組", "반"}, func(end string) bool { return strings.HasSuffix(joined, end) }) {
		return true
	}
	afterYear := strings.TrimLeft(strings.TrimLeft(joined, "yu"), digits)
	year := strings.TrimLeft(strings.TrimSuffix(joined, afterYear), "yu")
	const yearAndForm vocabulary = `eme emea emeb emec emed eso esoa esob esoc esod`
	return isNumber(year) && len(year) <= 2 && (len([]rune(afterYear)) <= 3 || yearAndForm.has(strings.TrimLeft(afterYear, "ºª")))
}

// isClassCode is a school year and a form, and not a measure such as 47m or 12 pts.
func isClassCode(s string) bool {
	const units vocabulary = `m s min h hr hrs cm kg pts pt x am pm st nd rd th y yr yrs ans`
	afterYear := strings.TrimLeft(s, digits)
	year := strings.TrimSuffix(s, afterYear)
	return isGroupCode(s) && (len(year) == 1 || len(year) == 2 && year <= "13") && !units.has(strings.TrimSpace(afterYear))
}

// plainNumber makes one group of 3, 3.0, 3E+00 and a full-width ３. It leaves 3.1 and 7E1 alone.
func plainNumber(group string) string {
	if isNumber(group) {
		return text.Fold(group)
	}
	n, err := strconv.ParseFloat(group, 64)
	if err == nil && n == math.Trunc(n) && (strings.HasSuffix(group, ".0") || strings.Contains(strings.ToUpper(group), "E+0")) {
		return strconv.FormatFloat(n, 'f', 0, 64)
	}
	return group
}

// isWrittenOnce is true of a column in which each group is written only on its first row, which is
// how merged cells are saved as CSV.
func isWrittenOnce(rows []row, group, name int) bool {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.cell(name) == "" })
	var labels []string
	alone := 0
	for i, r := range rows {
		if len(r.merged) > 0 {
			return false // the workbook says exactly how far each one reaches
		}
		if r.cell(group) != "" {
			labels = append(labels, r.cell(group))
			if i+1 == len(rows) || rows[i+1].cell(group) != "" {
				alone++
			}
		}
	}
	if len(labels) == 0 || rows[0].cell(group) == "" || countDistinct(labels) < len(labels) {
		return false
	}
	// To the right of the names, an empty cell is more often a pupil without a group.
	return group < name || len(labels) > 1 && 2*alone < len(labels)
}

// hasGroupsAcross is true of a table with a group at the head of each column,
// and its members below.
func hasGroupsAcross(header row, rows []row) bool {
	if header.filled() < 2 || len(rows) == 0 || count(header.cells, isGroupCode) < header.filled() {
		return false
	}
	return count(rows[0].cells, looksLikeName) == rows[0].filled()
}

func collectGroupsAcross(list *List, header row, rows []row, opt Options) error {
	var entries []entry
	for _, r := range rows {
		for column, cell := range r.cells {
			if cell != "" {
				entries = append(entries, entry{line: r.line, text: cell, group: header.cell(column)})
			}
		}
		if len(entries) > maxRows {
			return errTooMany
		}
	}
	return collectEntries(list, entries, opt)
}

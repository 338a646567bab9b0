package roster

import (
	"slices"
	"strings"
)

// wideRows returns a sample of the rows with more than one cell, or nothing if
// they are too few to make a table.
func wideRows(rows []row) []row {
	var wide []row
	narrow := 0
	for _, r := range sample(rows) {
		if count(r.cells, func(cell string) bool { return !isBlank(cell) && !isMarker(cell) }) > 1 {
			wide = append(wide, r)
		} else if s := r.String(); couldBeName(s) && !isTitle(s) {
			narrow++
		}
	}
	if len(wide) <= narrow || len(wide) == 1 && !isRecord(wide[0]) {
		return nil
	}
	return wide
}

// isRecord tells one pupil's row from one line of several names.
func isRecord(r row) bool {
	hasData := slices.ContainsFunc(r.cells, func(cell string) bool { return isAddress(cell) || isGroupCode(cell) })
	return hasData && count(r.cells, looksLikeName) == 1
}

func isTitleRow(r row, full int) bool {
	if r.filled() >= full {
		return false
	}
	s := r.String()
	return isNote(r, s) || !couldBeName(s) || r.filled() == 1 && (full > 2 || hasDigit(s))
}

// guess is what the columns of a table hold, going by their cells alone.
type guess struct {
	rows        []row
	names       []int
	group, role int
	// others counts the columns that hold anything but names.
	others int
	// nameless is set for what is surely a table, but not one of names.
	nameless bool
}

func guessColumns(rows []row, hasHeader bool) guess {
	g := guess{rows: wideRows(rows), group: noColumn, role: noColumn}
	if len(g.rows) == 0 {
		g.rows = sample(rows)
	}
	var loose []int
	for column := range describeColumns(row{}, g.rows) {
		values := g.values(column)
		if len(values) == 0 {
			continue
		}
		switch {
		case most(values, isRole):
			g.role = column
		case most(values, isStatusWord):
		case len(g.names) > 0 && most(values, isRemark) && !most(g.values(g.names[0]), isRemark):
		case most(values, isGroupCode), len(g.names)+len(loose) > 0 && isRepeatedLabel(values, len(g.rows)):
			if g.group == noColumn {
				g.group = column
			}
		case most(values, looksLikeName):
			g.names = append(g.names, column)
			continue
		case most(values, func(v string) bool { return couldBeName(v) && len(v) > 1 && (!hasHeader || hasSpace(v)) }):
			// Names such as "Player 1", or ID codes.
			loose = append(loose, column)
		}
		g.others++
	}
	if len(g.names) == 0 && len(loose) == 1 && g.others > 1 {
		g.names = loose
	}
	g.nameless = len(g.names) == 0 && g.others > len(loose)
	return g
}

func (g guess) values(column int) []string {
	values := columnValues(g.rows, column)
	for i, v := range values {
		if !isGroupCode(v) {
			values[i] = bareName(v)
		}
	}
	return values
}

// isRemark is true of words without a capital, beside names that have one.
func isRemark(s string) bool {
	return len(s) > 1 && s == strings.ToLower(s) && s != strings.ToUpper(s) && !isGroupCode(s) && !colourWords.has(key(s))
}

func isRole(s string) bool {
	return pupilWords.has(key(s)) || staffWords.has(key(s))
}

// isRunningText is true of a line that was written to be read, not filed.
func isRunningText(s string) bool {
	label, _, isLabelled := strings.Cut(s, ": ")
	return isLabelled && !strings.Contains(label, ",") || slices.ContainsFunc(strings.Fields(s), conjunctions.has)
}

// isRepeatedLabel is true of a column such as Red, Blue, Red, Blue.
func isRepeatedLabel(values []string, rows int) bool {
	if 2*len(values) <= rows || most(values, startsWithGivenName) {
		return false
	}
	if most(values, func(v string) bool { return colourWords.has(key(v)) }) {
		return true
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(values)))
	isLabel := func(v string) bool { return couldBeName(v) && !privateValues.has(key(v)) && !isSentence(v) }
	return 2*len(distinct) <= len(values) && len(values) > 2 && most(distinct, isLabel)
}

// nameColumns returns no columns if every cell is a player of its own.
func (g guess) nameColumns(typedCommas bool, columns []Column) ([]int, error) {
	names := g.names
	if g.others > 0 {
		// In a register, a column that is mostly empty holds notes.
		names = slices.DeleteFunc(slices.Clone(names), func(c int) bool {
			return 2*len(columnValues(g.rows, c)) <= len(g.rows)
		})
	}
	switch {
	case len(names) < 2:
		return names, nil
	case g.others == 0 && g.isRagged():
		return nil, nil
	case g.others == 0 && len(names) > 2 && !most(g.rows, func(r row) bool { return len(r.cells) > 2 }):
		names = names[:2]
	}
	if len(names) == 2 {
		return g.pair(names[0], names[1], typedCommas, columns)
	}
	if g.others == 0 && !g.hasSurnames(names) {
		return nil, nil
	}
	a, b := names[0], names[1]
	choices := [][]int{{a, b}, {b, a}, names}
	for _, column := range names {
		choices = append(choices, []int{column})
	}
	return nil, g.withEveryCell(askNameColumn(choices, columns))
}

// isRagged is true if the rows differ in length, as typed lines of names do.
func (g guess) isRagged() bool {
	full := usualFill(g.rows)
	return 4*count(g.rows, func(r row) bool { return r.filled() != full }) > len(g.rows)
}

// hasSurnames is true if, among columns of single words, one is clearly of
// given names and another clearly is not.
func (g guess) hasSurnames(names []int) bool {
	low, high := 1.0, 0.0
	for _, column := range names {
		share := g.share(column, startsWithGivenName)
		low, high = min(low, share), max(high, share)
	}
	return len(g.rows) > 3 && low < 0.15 && high > 0.6 && g.share(names[0], hasSpace) < 0.5
}

func (g guess) share(column int, is func(string) bool) float64 {
	values := g.values(column)
	return float64(count(values, is)) / float64(max(1, len(values)))
}

// pair tells "Ada, Okafor" from "Okafor, Ada" and from "Ada, Ben".
func (g guess) pair(a, b int, typedCommas bool, columns []Column) ([]int, error) {
	givenA, givenB := g.share(a, startsWithGivenName), g.share(b, startsWithGivenName)
	longA, longB := g.share(a, hasSpace) > 0.5, g.share(b, hasSpace) > 0.5
	capitalsA, capitalsB := g.share(a, isInCapitals) > 0.8, g.share(b, isInCapitals) > 0.8
	const clear = 0.25 // the share of known given names that marks a column
	switch {
	case g.share(a, isFamilyFirstHalf) == 1 && g.share(b, isEastAsian) == 1 && !longB:
		return []int{a, b}, nil
	case givenB >= clear && givenB > 2*givenA && (typedCommas || g.share(b, hasSpace) < 1), capitalsA && !capitalsB:
		return []int{b, a}, nil
	case longA && longB:
		if g.others == 0 && typedCommas && min(givenA, givenB) >= 0.5 {
			return nil, nil
		}
	case longA && givenA >= clear && g.share(a, hasSpace) > 0.8:
		// A whole name, and beside it something that is not ours to keep.
		return []int{a}, nil
	case givenA >= clear && givenA > 2*givenB, capitalsB && !capitalsA:
		return []int{a, b}, nil
	case typedCommas && givenA <= 0.5:
		return []int{b, a}, nil
	}
	return nil, g.withEveryCell(askNameOrder(a, b, columns))
}

func (g guess) withEveryCell(q *Question) *Question {
	if g.others == 0 {
		q.Choices = slices.Insert(q.Choices, 2, everyCellChoice())
	}
	return q
}

// isFamilyFirstHalf is true of a Chinese or Korean family name, which is one character.
func isFamilyFirstHalf(s string) bool { return isEastAsian(s) && len([]rune(s)) == 1 }

func isInCapitals(s string) bool {
	return len(s) > 2 && s == strings.ToUpper(s) && s != strings.ToLower(s)
}

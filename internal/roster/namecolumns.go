package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// headed is a table's header with the rows below it.
type headed struct {
	header   row
	rows     []row
	headings []heading
}

func newHeaded(header row, rows []row) headed {
	h := headed{header: header, rows: rows}
	for column, cell := range header.leading() {
		found := readHeading(cell)
		if found.field.isName() && len(columnValues(rows, column)) > 0 && !holdsNames(rows, column, found.field) {
			found = heading{}
		}
		h.headings = append(h.headings, found)
	}
	h.settleBareNames()
	return h
}

// settleBareNames decides whether a column headed just "Name" has the surname (beside "Vorname"), the
// given name (beside "Surname"), or the whole name.
func (h headed) settleBareNames() {
	bare := h.best(nameField)
	if len(bare) == 0 {
		return
	}
	// A column that few pupils have, or that repeats part of the bare one, is not its other half.
	isOtherHalf := func(f field) bool {
		half := h.first(f)
		return half != noColumn && !h.includes(bare[0], half) && (!h.headings[half].preferred || isMostlyFilled(h.rows, half))
	}
	hasGiven, hasFamily := isOtherHalf(givenField), isOtherHalf(familyField)
	meaning := nameField
	switch {
	case hasGiven && (!hasFamily || h.headings[h.first(familyField)].preferred):
		meaning = familyField
	case hasFamily && (!hasGiven || h.headings[h.first(givenField)].preferred):
		meaning = givenField
	}
	for column, found := range h.headings {
		if found.field == nameField {
			h.headings[column].field = meaning
		}
	}
}

// includes reports whether one column already holds the other's part of the name.
func (h headed) includes(whole, part int) bool {
	rows := slices.DeleteFunc(slices.Clone(sample(h.rows)), func(r row) bool { return r.cell(part) == "" })
	return most(rows, func(r row) bool {
		w, p := r.cell(whole), r.cell(part)
		return strings.HasPrefix(w, p+" ") || strings.HasPrefix(w, p+",") || strings.HasSuffix(w, " "+p)
	})
}

// best returns the columns of the highest rank for a field, leaving out
// those with nothing in them.
func (h headed) best(f field) []int {
	var columns []int
	for column, found := range h.headings {
		if found.field != f || !slices.ContainsFunc(h.rows, func(r row) bool { return r.cell(column) != "" }) {
			continue
		}
		if len(columns) > 0 && found.rank > h.headings[columns[0]].rank {
			columns = nil
		}
		if len(columns) == 0 || found.rank == h.headings[columns[0]].rank {
			columns = append(columns, column)
		}
	}
	return columns
}

func (h headed) first(f field) int {
	if columns := h.best(f); len(columns) > 0 {
		return columns[0]
	}
	return noColumn
}

// nameChoices returns the equally good ways to make a name, each as columns
// in speaking order.
func (h headed) nameChoices() (choices [][]int) {
	given, family := h.best(givenField), h.best(familyField)
	for i := range min(len(given), len(family)) {
		parts := []int{given[i], h.first(infixField), family[i], h.first(secondFamilyField)}
		if most(columnValues(h.rows, family[i]), isEastAsian) {
			slices.Reverse(parts)
		}
		choices = append(choices, slices.DeleteFunc(parts, func(c int) bool { return c == noColumn }))
	}
	if len(choices) > 0 {
		return choices
	}
	whole := h.wholeNames()
	if len(whole) == 0 {
		whole = slices.Concat(given, family)
	}
	for _, column := range whole {
		choices = append(choices, []int{column})
	}
	return choices
}

// wholeNames returns the best columns that have all of a name.
func (h headed) wholeNames() []int {
	whole, pupil := h.best(fullField), h.best(pupilField)
	if len(whole) == 0 {
		whole = h.best(nameField)
	}
	if len(whole) == 0 || len(pupil) > 0 && h.headings[whole[0]].rank < 0 {
		return pupil
	}
	return whole
}

// isEastAsian is true of a name in a script that puts the family name first.
func isEastAsian(name string) bool {
	return strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hangul) })
}

// nameSource says where a row's name is.
type nameSource struct {
	// columns are joined in order.
	columns []int
	// variants has, for some of those, the columns to try for each row: a preferred name is used if
	// the pupil has one, and a legal name if the plain one is missing.
	variants map[int][]int
	// whole is used for a pupil who lacks one half of the name.
	whole int
	// inBrackets is set for Zoom's "Name (Original Name)".
	inBrackets bool
}

func plainSource(columns []int) nameSource { return nameSource{columns: columns, whole: noColumn} }

func (h headed) source(columns []int) nameSource {
	s := plainSource(columns)
	s.inBrackets = strings.Contains(strings.ToLower(h.header.cell(columns[0])), "(original")
	if len(columns) == 1 {
		return s
	}
	if whole := h.wholeNames(); len(whole) == 1 {
		s.whole = whole[0]
	}
	s.variants = map[int][]int{}
	for _, column := range columns {
		tried := []int{column}
		for other, found := range h.headings {
			switch {
			case other == column || found.field != h.headings[column].field:
			case found.preferred:
				tried = slices.Insert(tried, 0, other)
			case found.legal:
				tried = append(tried, other)
			}
		}
		s.variants[column] = tried
	}
	return s
}

// read returns the name in a row, and the reason to skip it that a tag such as "(absent)" gives.
func (s nameSource) read(r row) (name string, tagged Reason) {
	var parts []string
	for _, column := range s.columns {
		if at := slices.IndexFunc(s.variants[column], func(c int) bool { return !isBlank(r.cell(c)) }); at >= 0 {
			column = s.variants[column][at]
		}
		if cell := r.cell(column); !isBlank(cell) {
			part, reason := cutTags(bareName(cell))
			parts, tagged = append(parts, part), cmp.Or(tagged, reason)
		}
	}
	if len(parts) < 2 && !isBlank(r.cell(s.whole)) {
		return plainSource([]int{s.whole}).read(r)
	}
	name = joinWords(parts...)
	if _, original, found := strings.Cut(name, " ("); found && s.inBrackets {
		name = strings.TrimSuffix(original, ")")
	}
	if len(s.columns) == 1 && strings.Contains(name, ",") {
		name = givenFirst(name)
	}
	return name, tagged
}

// unheadedHalf reports whether a name's heading was merged over the next column too, with one half
// of the name under each.
func (h headed) unheadedHalf(column int) bool {
	next := columnValues(h.rows, column+1)
	return h.header.cell(column+1) == "" && len(next) > 1 && 4*len(next) > 3*len(sample(h.rows)) &&
		most(next, looksLikeName) && !most(next, isRemark) && !isRepeatedLabel(next, len(next)) &&
		!most(next, isRole) && !most(columnValues(h.rows, column), hasSpace)
}

package roster

import (
	"slices"
	"strings"
	"unicode"
)

const (
	noRow    = -1
	noColumn = -1
)

// field is what a header says its column holds.
type field int

const (
	unknownField field = iota
	givenField
	familyField
	nameField
	fullField
	pupilField
	secondFamilyField
	infixField
	groupField
	roleField
	statusField
	activeField
	otherField
)

func (f field) isName() bool {
	return f >= givenField && f <= pupilField
}

// heading is a header's meaning. Of two for one field, the higher rank is used.
type heading struct {
	field field
	rank  int
}

func readHeading(cell string) heading {
	if len(cell) > 100 {
		return heading{}
	}
	if h := headingOf(keys(cell)); h.field != unknownField {
		return h
	}
	if h := headingOf(keys(splitCamelCase(cell))); h.field != unknownField {
		return h
	}
	// "Surname (required)" and "Nom / Name" are known by their first part.
	if at := strings.IndexAny(cell, "([/"); at > 0 && !staffWords.hasAny(keys(cell[at:])) {
		h := headingOf(keys(cell[:at]))
		h.rank--
		return h
	}
	return heading{}
}

// headingOf sets aside the words that only say whose name it is. Any other
// extra word makes the header unknown, which keeps out "Parent's surname".
func headingOf(words []string) heading {
	if h := headingOfKey(strings.Join(words, "")); h.field != unknownField {
		return h
	}
	core := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return fillerWords.has(word) || pupilWords.has(word) || otherNameWords.has(word)
	})
	joined := strings.Join(core, "")
	ofPupil := pupilWords.hasAny(words)
	if joined == "" && ofPupil && len(words) <= 3 {
		return heading{field: pupilField}
	}
	h := headingOfKey(joined)
	if h.field == unknownField {
		h, ofPupil = headingOfCompound(joined), true
	}
	if ofPupil && h.field.isName() {
		h.rank++
	}
	if otherNameWords.hasAny(words) {
		h.rank -= 2
	}
	return h
}

// headingOfCompound reads "Schülername" and "studentfirstname".
func headingOfCompound(joined string) heading {
	for at := 4; at < min(len(joined)-3, 13); at++ {
		if h := headingOfKey(joined[at:]); h.field.isName() && pupilWords.has(joined[:at]) {
			return h
		}
	}
	return heading{}
}

func headingOfKey(key string) heading {
	known := [...]struct {
		words vocabulary
		heading
	}{
		{givenHeaders, heading{givenField, 0}},
		{familyHeaders, heading{familyField, 0}},
		{nameHeaders, heading{nameField, 0}},
		{fullHeaders, heading{fullField, 0}},
		{secondFamilyHeaders, heading{secondFamilyField, 0}},
		{infixHeaders, heading{infixField, 0}},
		{teamHeaders, heading{groupField, 4}},
		{classHeaders, heading{groupField, 2}},
		{cohortHeaders, heading{groupField, 0}},
		{roleHeaders, heading{roleField, 0}},
		{statusHeaders, heading{statusField, 0}},
		{activeHeaders, heading{activeField, 0}},
		{otherHeaders, heading{otherField, 0}},
	}
	for _, k := range known {
		if k.words.has(key) {
			return k.heading
		}
	}
	return heading{}
}

func splitCamelCase(s string) string {
	var out strings.Builder
	previous := ' '
	for _, r := range s {
		if unicode.IsLower(previous) && unicode.IsUpper(r) {
			out.WriteByte(' ')
		}
		out.WriteRune(r)
		previous = r
	}
	return out.String()
}

// maxColumns is how far to the right headers and names are looked for.
const maxColumns = 256

// findHeader returns the row near the top that names the most fields, one of
// them a name with names below it, and how clearly it is a header.
func findHeader(rows []row, opt Options) (at, clarity int) {
	const nearTop = 50
	at = noRow
	for i, r := range rows[:min(len(rows), nearTop)] {
		score := headerScore(r, rows[i+1:], opt)
		// A later, fuller header begins a second table, unless it follows at once.
		if score > clarity && (clarity < 2 || i <= at+2) {
			at, clarity = i, score
		}
	}
	return at, clarity
}

func headerScore(r row, below []row, opt Options) int {
	if isTestAccount(r.String()) {
		return 0
	}
	fields := map[field]bool{}
	hasNames, emptyNames, chosen := false, false, 0
	for column, cell := range r.cells[:min(len(r.cells), maxColumns)] {
		if opt.namesHeader(cell) {
			chosen++
		}
		f := readHeading(cell).field
		if f == unknownField {
			continue
		}
		fields[f] = true
		hasNames = hasNames || f.isName() && holdsNames(below, column, f)
		emptyNames = emptyNames || f.isName() && len(columnValues(below, column)) == 0
	}
	if isEmptyTable := emptyNames && len(fields) > 1; !hasNames && !isEmptyTable && chosen == 0 {
		return 0
	}
	return len(fields) + 2*chosen
}

// holdsNames keeps a column of ID numbers, or of the role "student", from
// being taken for names on the strength of its first cell.
func holdsNames(rows []row, column int, f field) bool {
	values := columnValues(rows[:min(len(rows), 20)], column)
	return most(values, func(v string) bool {
		if f == pupilField && staffWords.has(key(v)) {
			return false
		}
		return couldBeName(v) && !pupilWords.has(key(v))
	})
}

// columnValues returns a sample of the cells in a column that are not empty.
func columnValues(rows []row, column int) []string {
	var values []string
	for _, r := range rows[:min(len(rows), sampleRows)] {
		if cell := r.cell(column); cell != "" {
			values = append(values, cell)
		}
	}
	return values
}

// headed is a table's header with the rows below it.
type headed struct {
	header   row
	rows     []row
	headings []heading
}

func newHeaded(header row, rows []row) headed {
	h := headed{header: header, rows: rows}
	for column, cell := range header.cells[:min(len(header.cells), maxColumns)] {
		found := readHeading(cell)
		if found.field.isName() && !holdsNames(rows, column, found.field) {
			found = heading{}
		}
		h.headings = append(h.headings, found)
	}
	return h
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
func (h headed) nameChoices() [][]int {
	given, family, bare := h.best(givenField), h.best(familyField), h.best(nameField)
	whole := h.best(fullField)
	if len(whole) == 0 && (len(given) == 0 || len(family) == 0) && len(bare) > 0 {
		half := slices.Concat(given, family)
		switch {
		case len(half) == 0 || h.includes(bare[0], half[0]):
			whole = bare
		case len(given) > 0:
			family = bare
		default:
			given = bare
		}
	}
	var choices [][]int
	for i := range min(len(given), len(family)) {
		parts := []int{given[i], h.first(infixField), family[i], h.first(secondFamilyField)}
		choices = append(choices, slices.DeleteFunc(parts, func(c int) bool { return c == noColumn }))
	}
	if len(choices) > 0 {
		return choices
	}
	if pupil := h.best(pupilField); len(whole) == 0 {
		whole = firstFilled(pupil, given, family)
	} else if len(pupil) > 0 && h.headings[whole[0]].rank < 0 {
		whole = pupil
	}
	for _, column := range whole {
		choices = append(choices, []int{column})
	}
	return choices
}

// includes reports whether one column already holds the other's part of the name.
func (h headed) includes(whole, part int) bool {
	return most(h.rows[:min(len(h.rows), sampleRows)], func(r row) bool {
		w, p := r.cell(whole), r.cell(part)
		return strings.HasPrefix(w, p+" ") || strings.HasPrefix(w, p+",") || strings.HasSuffix(w, " "+p)
	})
}

func firstFilled(lists ...[]int) []int {
	for _, list := range lists {
		if len(list) > 0 {
			return list
		}
	}
	return nil
}

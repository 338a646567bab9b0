package roster

import (
	"slices"
	"strings"
)

// findHeader returns the row near the top that names the most fields, one of
// them a name with names below it, and how clearly it is a header.
func findHeader(rows []row, opt Options) (at, clarity int) {
	const nearTop = 50
	at = noRow
	for i, r := range rows[:min(len(rows), nearTop)] {
		score := headerScore(r, rows[i+1:], opt)
		if score > 0 && !opt.choosesColumns() && looksLikeItsNeighbours(rows, i, score) {
			continue
		}
		// A later, fuller header begins a second table, unless it follows at once.
		if score > clarity && (clarity < 2 || i <= at+2) {
			at, clarity = i, score
		}
	}
	return at, clarity
}

// looksLikeItsNeighbours is true of a pupil whose name happens to be a heading in some language.
// The row has the same kinds of cell as the next, and either data in it or such a row above.
func looksLikeItsNeighbours(rows []row, i, score int) bool {
	isAlike := func(other int) bool {
		return other >= 0 && other < len(rows) && slices.EqualFunc(rows[i].leading(), rows[other].leading(), func(a, b string) bool {
			return kindOf(a) == kindOf(b)
		})
	}
	if !isAlike(i + 1) {
		return false
	}
	if score == 1 && isAlike(i-1) && !isTitle(rows[i-1].String()) && !strings.Contains(rows[i-1].String(), ":") {
		return rows[i].filled() > 1
	}
	return slices.ContainsFunc(rows[i].leading(), func(cell string) bool { return isGroupCode(cell) || isAddress(cell) })
}

func headerScore(r row, below []row, opt Options) int {
	if isTestAccount(r.String()) {
		return 0
	}
	fields := map[field]bool{}
	hasNames, emptyNames, chosen := false, false, 0
	for column, cell := range r.leading() {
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
	const enough = 20
	values := columnValues(rows, column)
	return most(values[:min(len(values), enough)], func(v string) bool {
		if f == pupilField && staffWords.has(key(v)) {
			return false
		}
		return couldBeName(v) && !pupilWords.has(key(v))
	})
}

// wholeHeader joins the header at a row with the row above or below, if they are one header in two
// tiers: "Name" merged over "Last" and "First". It returns the first and last of the header's rows.
func wholeHeader(rows []row, at int, opt Options) (header row, first, last int) {
	clarity := headerScore(rows[at], rows[at+1:], opt)
	if at+1 < len(rows) && couldBeLowerTier(rows[at], rows[at+1]) {
		lower := rows[at+1]
		joined := joinTiers(rows[at], lower)
		score := headerScore(joined, rows[at+2:], opt)
		if score > clarity || score == clarity && count(lower.leading(), isHeading) > 1 && !slices.Equal(lower.cells, rows[at].cells) {
			return joined, at, at + 1
		}
	}
	if at > 0 && slices.ContainsFunc(rows[at-1].leading(), isHeading) && !strings.Contains(rows[at-1].String(), ":") {
		joined := joinTiers(rows[at-1], rows[at])
		score := headerScore(joined, rows[at+1:], opt)
		onlyHeadings := every(rows[at-1].leading(), func(cell string) bool { return cell == "" || isHeading(cell) || isAboutOthers(keys(cell)) })
		if score > clarity || score == clarity && onlyHeadings {
			return joined, at - 1, at
		}
	}
	return rows[at], at, at
}

// couldBeLowerTier keeps the first pupil out of the header. A lower tier fills a gap that a merged cell
// leaves in the upper one, or else says all of it again in another language.
func couldBeLowerTier(upper, lower row) bool {
	fillsGap, namesField := false, false
	for column, cell := range lower.leading() {
		f := readHeading(cell).field
		fillsGap = fillsGap || cell != "" && upper.cell(column) == ""
		namesField = namesField || f != unknownField && f != pupilField && f <= groupField
	}
	isTranslation := lower.filled() > 1 && count(lower.leading(), isHeading) == lower.filled()
	return namesField && (fillsGap || isTranslation) && !slices.ContainsFunc(lower.leading(), isAddress)
}

func isHeading(cell string) bool { return readHeading(cell).field != unknownField }

// joinTiers takes each column's lower heading, or failing that its upper. An upper heading reaches
// right until the next, and matters if it says that the columns below are about somebody else.
func joinTiers(upper, lower row) row {
	joined := row{line: lower.line, cells: make([]string, max(len(upper.leading()), len(lower.leading())))}
	over := ""
	for column := range joined.cells {
		if upper.cell(column) != "" {
			over = upper.cell(column)
		}
		switch cell := lower.cell(column); {
		case cell == "":
			joined.cells[column] = upper.cell(column)
		case isAboutOthers(keys(over)):
			joined.cells[column] = over + " " + cell
		case !isHeading(cell) && isHeading(upper.cell(column)) && lower.cell(column+1) == "":
			joined.cells[column] = upper.cell(column) // a translation or a hint
		default:
			joined.cells[column] = cell
		}
	}
	return joined
}

// isUnknownHeader is true of a row of words over a column of figures, class
// codes or addresses.
func isUnknownHeader(r row, below []row) bool {
	isData := func(s string) bool { return isFigure(s) || isAddress(s) || isGroupCode(s) }
	if hasGroupsAcross(r, below) {
		return true
	}
	if len(below) < 2 || slices.ContainsFunc(r.cells, isData) {
		return false
	}
	for column, cell := range r.leading() {
		values := columnValues(below, column)
		overData := len(values) > 1 && every(values, isData)
		known := len(cell) > 2 && readHeading(cell).field >= groupField && !slices.Contains(values, cell) && !isMark(cell)
		if known || overData && looksLikeName(cell) && !startsWithGivenName(r.cells[0]) && !staffWords.has(key(cell)) {
			return true
		}
	}
	return false
}

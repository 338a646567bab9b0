package roster

import "slices"

// splitBlocks finds lists that stand side by side, and returns each with the other lists' cells
// emptied. It is not sure if nothing but the names comes again: the second might be a parent's.
func splitBlocks(whole parts) (blocks []parts, isSure bool) {
	var starts []int
	if len(whole.header.cells) > 0 {
		starts, isSure = startsByHeader(whole)
	} else {
		starts, isSure = startsByCells(whole.body)
	}
	const mostBlocks = 12
	if len(starts) < 2 || len(starts) > mostBlocks {
		return nil, false
	}
	for i, start := range starts {
		end := maxColumns
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		// Columns before the first block, such as a class, belong to all.
		only := func(rows []row, shared int) (kept []row) {
			for _, r := range rows {
				cells := slices.Clone(r.cells[:min(len(r.cells), end)])
				clear(cells[min(shared, len(cells)):min(start, len(cells))])
				if part := newRow(r.line, cells); len(part.cells) > start || i == 0 && len(part.cells) > 0 {
					part.merged = r.merged
					kept = append(kept, part)
				}
			}
			return kept
		}
		block := parts{titles: only(whole.titles, 0), body: only(whole.body, starts[0])}
		if header := only([]row{whole.header}, starts[0]); len(header) > 0 {
			block.header = header[0]
		}
		blocks = append(blocks, block)
	}
	return blocks, isSure
}

// startsByHeader returns the columns at which the header begins again, with the same headings for names.
func startsByHeader(whole parts) (starts []int, isSure bool) {
	header := whole.header.leading()
	for first, cell := range header {
		if cell != "" && slices.Contains(header[first+1:], cell) {
			for column := first; column < len(header); column++ {
				if header[column] == cell {
					starts = append(starts, column)
				}
			}
			break
		}
	}
	if len(starts) < 2 {
		return startsByGaps(header)
	}
	sameField := func(a, b string) bool { return readHeading(a).field == readHeading(b).field }
	names := nameHeadingsIn(row{cells: header[starts[0]:starts[1]]})
	for i, start := range starts[1:] {
		block := header[start:]
		if i+2 < len(starts) {
			block = header[start:starts[i+2]]
		}
		if !slices.EqualFunc(names, nameHeadingsIn(row{cells: block}), sameField) {
			return nil, false
		}
	}
	first := header[starts[0]:starts[1]]
	if len(names) == 0 {
		// In a language that we do not know, only an exact repeat will do.
		labels := slices.DeleteFunc(slices.Clone(first), func(cell string) bool { return cell == "" })
		isRepeat := len(labels) > 1 && len(nameHeadingsIn(whole.header)) == 0 &&
			slices.Equal(labels, header[starts[1]:min(starts[1]+len(labels), len(header))])
		if !isRepeat {
			return nil, false
		}
		return starts, true
	}
	hasMore := slices.ContainsFunc(first, func(cell string) bool {
		return cell == "" || !slices.Contains(names, cell) && slices.Contains(header[starts[1]:], cell)
	})
	hasTitles := slices.ContainsFunc(whole.titles, func(r row) bool { return isGroupCode(r.cell(starts[0])) && isGroupCode(r.cell(starts[1])) })
	return starts, hasMore || hasTitles
}

// startsByGaps is for a header of nothing but "Boys" and "Girls", or the like.
func startsByGaps(header []string) (starts []int, isSure bool) {
	for column, cell := range header {
		if cell == "" {
			continue
		} else if readHeading(cell).field != pupilField {
			return nil, false
		}
		starts = append(starts, column)
	}
	return starts, len(starts) > 1 && starts[1] > starts[0]+1
}

// startsByCells looks for a pattern of columns that comes again, such as a number and a name.
func startsByCells(rows []row) (starts []int, isSure bool) {
	var columns []int
	var kinds []cellKind
	for column := range describeColumns(row{}, sample(rows)) {
		values := columnValues(rows, column)
		if len(values) == 0 {
			continue
		}
		kind := kindOf(values[0])
		if !most(values, func(v string) bool { return kindOf(v) == kind && (kind != figureCell || len(v) <= 4) }) {
			return nil, false
		}
		columns, kinds = append(columns, column), append(kinds, kind)
	}
	for width := 1; 2*width <= len(kinds); width++ {
		if len(kinds)%width != 0 || !slices.Equal(kinds[width:], kinds[:len(kinds)-width]) || !slices.Contains(kinds, wordsCell) {
			continue
		}
		starts = nil
		for i := 0; i < len(columns); i += width {
			starts = append(starts, columns[i])
		}
		hasGap := columns[width] > columns[width-1]+1
		hasWholeNames := width > 1 || most(columnValues(rows, columns[0]), hasSpace) && most(columnValues(rows, columns[1]), hasSpace)
		if hasGap && hasWholeNames || slices.Contains(kinds, figureCell) || slices.Contains(kinds, groupCell) {
			return starts, true
		}
	}
	return nil, false
}

// cellKind is what a cell looks like at a glance.
type cellKind int

const (
	emptyCell cellKind = iota
	figureCell
	addressCell
	groupCell
	wordsCell
)

func kindOf(cell string) cellKind {
	switch {
	case cell == "":
		return emptyCell
	case isFigure(cell):
		return figureCell
	case isAddress(cell):
		return addressCell
	case isGroupCode(cell):
		return groupCell
	}
	return wordsCell
}

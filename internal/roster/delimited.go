package roster

import (
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
)

// maxCells is the width of a spreadsheet.
const maxCells = 16384

var errTooWide = lang.Errorf("a line has more than 16,384 parts, and the limit is 2,000 players; split the list into shorter ones")

// readText reads s as a table if it is one, and otherwise line by line.
func readText(s string, opt Options) (List, error) {
	s, declared := cutDeclaration(s)
	lines, err := splitLines(s)
	if err != nil {
		return List{}, err
	}
	if opt.forbidsTable() {
		return readLines(lines, opt)
	}
	separator, found := chooseSeparator(s, declared, opt)
	if !found && !opt.choosesColumns() {
		return readLines(lines, opt)
	}
	rows, err := splitRows(s, separator, maxRows+1)
	if err != nil {
		return List{}, err
	}
	if len(rows) > maxRows {
		return List{}, errTooMany
	}
	typed := separator == "," && 2*strings.Count(s, ", ") >= len(rows)
	if list, isTable, err := (tabular{rows: rows, typedCommas: typed}).read(opt); isTable {
		return list, err
	}
	return readLines(lines, opt)
}

// cutDeclaration blanks Excel's "sep=;" line, and returns what it declares.
func cutDeclaration(s string) (rest, separator string) {
	first, after, _ := strings.Cut(strings.TrimLeft(s, "\n"), "\n")
	first = strings.TrimLeft(first, `"`)
	if len(first) < len("sep=;") || !strings.EqualFold(first[:4], "sep=") {
		return s, ""
	}
	return strings.Repeat("\n", strings.Count(s[:len(s)-len(after)], "\n")) + after, first[4:5]
}

// chooseSeparator prefers the one that brings out the clearest header, and
// then the first that divides most of the lines.
func chooseSeparator(s, declared string, opt Options) (separator string, found bool) {
	candidates := []string{"\t", ";", "|", ",", "  ", " - ", " – "}
	if declared != "" {
		candidates = append([]string{declared}, candidates...)
	}
	separator = "\t"
	best := 0
	for _, candidate := range candidates {
		if !strings.Contains(s, candidate) {
			continue
		}
		rows, err := splitRows(s, candidate, sampleRows)
		if err != nil {
			continue
		}
		score := 0
		if at, clarity := findHeader(rows, opt); at != noRow && len(rows[at].cells) > 1 {
			score = 1 + clarity
		} else if len(wideRows(rows)) > 0 && (candidate != "  " || strings.Contains(s, "   ")) {
			// Two spaces may be a slip, but three line up a column.
			score = 1
		}
		if score > best {
			separator, best = candidate, score
		}
	}
	return separator, best > 0
}

// splitRows returns the first limit rows that are not empty. It stands in for
// encoding/csv, in which one stray quotation mark swallows the pupils below.
func splitRows(s, separator string, limit int) ([]row, error) {
	var rows []row
	for number := 1; s != "" && len(rows) < limit; {
		cells, rest, err := cutRecord(s, separator)
		if err != nil {
			return nil, err
		}
		if r := newRow(number, cells); len(r.cells) > 0 {
			rows = append(rows, r)
		}
		number += strings.Count(s[:len(s)-len(rest)], "\n")
		s = rest
	}
	return rows, nil
}

func cutRecord(s, separator string) (cells []string, rest string, err error) {
	for len(cells) <= maxCells {
		if separator == "  " {
			s = strings.TrimLeft(s, " ")
		}
		cell, after, quoted := cutQuoted(s, separator)
		if !quoted {
			end := 0
			for !endsCell(s[end:], separator) {
				end++
			}
			cell, after = s[:end], s[end:]
		}
		cells = append(cells, withoutTextFormula(cell))
		if after == "" || after[0] == '\n' {
			return cells, strings.TrimPrefix(after, "\n"), nil
		}
		s = after[len(separator):]
	}
	return nil, "", errTooWide
}

func endsCell(rest, separator string) bool {
	return rest == "" || rest[0] == '\n' || strings.HasPrefix(rest, separator)
}

// cutQuoted takes a cell as quoted only if its closing mark also ends it.
func cutQuoted(s, separator string) (cell, rest string, ok bool) {
	inside, ok := strings.CutPrefix(strings.TrimLeft(s, " "), `"`)
	for end := 0; ok && end < len(inside); end++ {
		if inside[end] != '"' {
			continue
		}
		if strings.HasPrefix(inside[end:], `""`) {
			end++
			continue
		}
		rest = inside[end+1:]
		if !endsCell(rest, separator) {
			rest = strings.TrimLeft(rest, " ")
		}
		return strings.ReplaceAll(inside[:end], `""`, `"`), rest, endsCell(rest, separator)
	}
	return "", "", false
}

// withoutTextFormula undoes ="7E1", with which exports keep Excel from
// reading text as a number.
func withoutTextFormula(cell string) string {
	if strings.HasPrefix(cell, `="`) && strings.HasSuffix(cell, `"`) && strings.Count(cell, `"`) == 2 {
		return cell[2 : len(cell)-1]
	}
	return cell
}

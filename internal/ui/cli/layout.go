package cli

import (
	"math"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// width is the most columns that text for people takes.
const width = 80

// widthOf is the columns that text takes in a terminal, where a Chinese or Japanese letter takes two.
// A width in a format, such as %-8s, counts letters instead, so it will not do for a user's words.
func widthOf(s string) int { return ansi.StringWidth(s) }

func flushLeft(s string, columns int) string { return s + padding(s, columns) }

func flushRight(s string, columns int) string { return padding(s, columns) + s }

func padding(s string, columns int) string { return strings.Repeat(" ", max(columns-widthOf(s), 0)) }

// line writes a row without the spaces that empty cells leave at its end.
func line(b *strings.Builder, row string) { b.WriteString(strings.TrimRight(row, " ") + "\n") }

// hang writes lead and then a paragraph, wrapped to line up under its first word.
func hang(b *strings.Builder, lead, paragraph string) {
	if paragraph == "" {
		line(b, lead)
		return
	}
	indent := widthOf(lead)
	b.WriteString(lead)
	column := indent
	for word := range strings.FieldsFuncSeq(paragraph, breaksLine) {
		n := widthOf(word)
		if column > indent && column+1+n > width {
			b.WriteString("\n" + strings.Repeat(" ", indent))
			column = indent
		} else if column > indent {
			b.WriteByte(' ')
			column++
		}
		b.WriteString(word)
		column += n
	}
	b.WriteByte('\n')
}

// breaksLine leaves out the spaces that French puts before a colon or a per cent sign.
func breaksLine(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' && r != '\u202f' }

// bar draws a share of so many columns, to an eighth of a column.
func bar(share float64, columns int) string {
	eighths := int(math.Round(share * float64(8*columns)))
	if eighths == 0 && share > 0 {
		eighths = 1
	}
	return strings.Repeat("█", eighths/8) + [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

// writeColumns lines rows up, each column to the left or right as its letter in align says. A column
// that is empty below its heading is left out.
func writeColumns(b *strings.Builder, indent, align string, rows [][]string) {
	widths, used := make([]int, len(align)), make([]bool, len(align))
	for r, row := range rows {
		for i, cell := range row {
			widths[i], used[i] = max(widths[i], widthOf(cell)), used[i] || r > 0 && cell != ""
		}
	}
	for _, row := range rows {
		var cells []string
		for i, cell := range row {
			switch {
			case !used[i]:
			case align[i] == 'r':
				cells = append(cells, flushRight(cell, widths[i]))
			default:
				cells = append(cells, flushLeft(cell, widths[i]))
			}
		}
		line(b, indent+strings.Join(cells, "  "))
	}
}

// alignRight lays out a table, with narrower gaps if it would not otherwise fit.
func alignRight(cells [][]string) []string {
	widths, total := make([]int, len(cells[0])), 0
	for column := range widths {
		for _, row := range cells {
			widths[column] = max(widths[column], widthOf(row[column]))
		}
		total += widths[column]
	}
	gap := strings.Repeat(" ", min(max((width-total)/len(widths), 1), 2))
	lines := make([]string, len(cells))
	for i, row := range cells {
		padded := make([]string, len(row))
		for column, cell := range row {
			padded[column] = flushRight(cell, widths[column])
		}
		lines[i] = strings.Join(padded, gap)
	}
	return lines
}

// widest is the width of a column: what its rows need, but not so much that one long row squeezes the next column.
func widest[Row any](least int, rows []Row, cell func(Row) string) int {
	const mostExtra = 10
	width := least
	for _, row := range rows {
		if n := widthOf(cell(row)); n <= least+mostExtra {
			width = max(width, n)
		}
	}
	return width
}

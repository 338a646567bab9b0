package cli

import (
	"encoding/json"
	"io"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/spreadsheet"
	"github.com/dicebout/dicebout/internal/text"
)

// width is the most columns that text for people takes.
const width = 80

func printJSON[T any](cmd *cobra.Command, value T) error {
	e := json.NewEncoder(cmd.OutOrStdout())
	e.SetIndent("", "  ")
	e.SetEscapeHTML(false)
	return e.Encode(value)
}

func printCSV(cmd *cobra.Command, rows [][]string) error {
	return text.WriteCSV(cmd.OutOrStdout(), rows)
}

func printXLSX(cmd *cobra.Command, sheets ...spreadsheet.Sheet) error {
	return spreadsheet.Write(cmd.OutOrStdout(), sheets...)
}

// printTable prints rows as CSV, or as a workbook in which the columns with some headings are numbers.
func printTable(cmd *cobra.Command, format, name string, rows [][]string, numbers ...string) error {
	if format == formatXLSX {
		return printXLSX(cmd, spreadsheet.Sheet{Name: name, Rows: slices.Values(rows), Numbers: numbers})
	}
	return printCSV(cmd, rows)
}

func printText(cmd *cobra.Command, s string) error {
	_, err := io.WriteString(cmd.OutOrStdout(), s)
	return err
}

// hang writes lead and then a paragraph, wrapped to line up under its first word.
func hang(b *strings.Builder, lead, paragraph string) {
	if paragraph == "" {
		line(b, lead)
		return
	}
	indent := utf8.RuneCountInString(lead)
	b.WriteString(lead)
	column := indent
	for word := range strings.FieldsFuncSeq(paragraph, breaksLine) {
		n := utf8.RuneCountInString(word)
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

// line writes a row without the spaces that empty cells leave at its end.
func line(b *strings.Builder, row string) { b.WriteString(strings.TrimRight(row, " ") + "\n") }

// printAs prints whichever form of a small result was asked for.
func printAs[T any](cmd *cobra.Command, format, text string, json T, csv [][]string) error {
	switch format {
	case formatJSON:
		return printJSON(cmd, json)
	case formatCSV:
		return printCSV(cmd, csv)
	}
	return printText(cmd, text)
}

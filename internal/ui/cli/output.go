package cli

import (
	"encoding/json"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/spreadsheet"
	"github.com/dicebout/dicebout/internal/text"
)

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

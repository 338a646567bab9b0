package text

import (
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// WriteCSV writes rows as UTF-8 CSV. A cell that a spreadsheet would run as a
// formula gets an apostrophe in front; plain numbers such as -3 do not.
func WriteCSV(w io.Writer, rows [][]string) error {
	return writeRows(csv.NewWriter(w), slices.Values(rows))
}

// WriteExcelCSV is WriteCSV with CRLF line ends and the byte order mark
// without which Excel garbles accents.
func WriteExcelCSV(w io.Writer, rows [][]string) error {
	return StreamExcelCSV(w, slices.Values(rows))
}

// StreamExcelCSV is WriteExcelCSV for tables too large to hold. It keeps no row,
// and asks for no more once writing has failed.
func StreamExcelCSV(w io.Writer, rows iter.Seq[[]string]) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return fmt.Errorf("writing CSV: %w", err)
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return writeRows(out, rows)
}

func writeRows(out *csv.Writer, rows iter.Seq[[]string]) error {
	var safe []string
	for row := range rows {
		safe = safe[:0]
		for _, cell := range row {
			safe = append(safe, safeCell(cell))
		}
		if out.Write(safe) != nil {
			break // Error reports it
		}
	}
	out.Flush()
	if err := out.Error(); err != nil {
		return fmt.Errorf("writing CSV: %w", err)
	}
	return nil
}

// safeCell also guards what follows a semicolon or a tab, where Excel in many
// countries starts a new cell.
func safeCell(cell string) string {
	if isPlainNumber(cell) {
		return cell
	}
	var out strings.Builder
	atStart := true
	for _, r := range cell {
		if unicode.IsControl(r) && r != '\t' && r != '\n' && r != '\r' {
			continue
		}
		leadingBreak := out.Len() == 0 && (r == '\t' || r == '\r')
		if leadingBreak || atStart && strings.ContainsRune("=+-@", r) {
			out.WriteByte('\'')
		}
		out.WriteRune(r)
		atStart = r == ';' || r == '\t' || atStart && (r == '"' || unicode.IsSpace(r))
	}
	return out.String()
}

func isPlainNumber(cell string) bool {
	if strings.HasPrefix(cell, "+") || strings.Trim(cell, "0123456789.eE+-") != "" {
		return false
	}
	_, err := strconv.ParseFloat(cell, 64)
	return err == nil
}

// Package spreadsheet writes tables as .xlsx workbooks. Unlike CSV, a workbook says which cells are
// text, so Excel cannot take 1/36 or 15-12 for a date, and it opens alike in every country.
package spreadsheet

import "iter"

// MediaType is a workbook's Content-Type.
const MediaType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

// A Sheet is one table.
type Sheet struct {
	// Name is on its tab. It has at most 25 characters.
	Name string
	// Rows starts with the headings. A row may be reused once the next is asked for.
	Rows iter.Seq[[]string]
	// Numbers has the headings of the columns that hold numbers. All other cells are text, even a
	// name such as "007".
	Numbers []string
}

//go:build !js

package spreadsheet

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// Available reports whether this build can write workbooks.
const Available = true

// Write writes a workbook. A table with more rows than a sheet can hold carries on in further sheets.
func Write(w io.Writer, sheets ...Sheet) error { return write(w, sheets, excelize.TotalRows) }

func write(w io.Writer, sheets []Sheet, mostRows int) error {
	book := workbook{File: excelize.NewFile(), mostRows: mostRows}
	defer book.Close() // it only removes the library's own temporary files
	var err error
	if book.bold, err = book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}}); err != nil {
		return err
	}
	for _, sheet := range sheets {
		if err := book.add(sheet); err != nil {
			return fmt.Errorf("sheet %s: %w", sheet.Name, err)
		}
	}
	return book.Write(w)
}

type workbook struct {
	*excelize.File
	bold, mostRows, tabs int
}

func (b *workbook) add(sheet Sheet) (err error) {
	var (
		headings []string
		tab      *excelize.StreamWriter
		line     int
	)
	part := 1
	for row := range sheet.Rows {
		if headings == nil {
			headings, line = slices.Clone(row), 1
			if tab, err = b.newTab(sheet.Name, headings); err != nil {
				return err
			}
			continue
		}
		if line++; line > b.mostRows {
			if err := tab.Flush(); err != nil {
				return err
			}
			part, line = part+1, 2
			if tab, err = b.newTab(fmt.Sprintf("%s (%d)", sheet.Name, part), headings); err != nil {
				return err
			}
		}
		cells := make([]any, len(row))
		for i, text := range row {
			cells[i] = cell(text, i < len(headings) && slices.Contains(sheet.Numbers, headings[i]))
		}
		if err := tab.SetRow("A"+strconv.Itoa(line), cells); err != nil {
			return err
		}
	}
	if tab == nil {
		return nil
	}
	return tab.Flush()
}

func (b *workbook) newTab(name string, headings []string) (tab *excelize.StreamWriter, err error) {
	const columnWidth = 18
	if b.tabs++; b.tabs == 1 {
		err = b.SetSheetName(b.GetSheetName(0), name)
	} else {
		_, err = b.NewSheet(name)
	}
	if err != nil {
		return nil, err
	}
	if tab, err = b.NewStreamWriter(name); err != nil {
		return nil, err
	}
	if err := tab.SetColWidth(1, max(len(headings), 1), columnWidth); err != nil {
		return nil, err
	}
	if err := tab.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return nil, err
	}
	cells := make([]any, len(headings))
	for i, heading := range headings {
		cells[i] = excelize.Cell{StyleID: b.bold, Value: heading}
	}
	return tab, tab.SetRow("A1", cells)
}

// cell is a value as the library takes it, which is by its type.
func cell(text string, numeric bool) any {
	if n, err := strconv.ParseFloat(text, 64); numeric && err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) {
		return n
	}
	switch {
	case text == "":
		return nil
	case len(text) > excelize.TotalCellChars: // the library would cut a long fraction short, and so make it wrong
		return "too long for a cell: the CSV has it"
	}
	return text
}

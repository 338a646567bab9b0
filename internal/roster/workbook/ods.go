package workbook

import (
	"cmp"
	"strings"
)

func (r *reader) readODS() ([]Sheet, error) {
	var sheets []Sheet
	hiddenStyles, style := map[string]bool{}, ""
	isSpreadsheet := false
	err := r.parse("content.xml", func(e element) error {
		switch {
		case e.is("style"):
			style = e.attribute("name")
		case e.is("table-properties"):
			hiddenStyles[style] = e.attribute("display") == "false"
		case e.is("spreadsheet"):
			isSpreadsheet = true
		case e.is("table") && isSpreadsheet:
			rows, err := r.readODSRows(e)
			sheets = append(sheets, Sheet{e.attribute("name"), hiddenStyles[e.attribute("style-name")], rows})
			return cmp.Or(err, r.spend(costOfSheet))
		}
		return errDescend
	})
	if err == nil && len(sheets) == 0 {
		err = ErrNotWorkbook
	}
	return sheets, err
}

func (r *reader) readODSRows(table element) ([]Row, error) {
	var rows []Row
	var merges []merge
	next := 1
	err := table.walk(func(e element) error {
		if e.is("shapes") {
			return e.skip()
		} else if !e.is("table-row") {
			return errDescend
		}
		spent := r.extent
		row, err := r.readODSRow(e, next, &merges)
		repeats, extent := e.number("number-rows-repeated", 1), r.extent-spent
		for i := 0; i < repeats && len(row.Cells) > 0 && len(rows) < r.maxRows && err == nil; i++ {
			rows = append(rows, Row{Number: next + i, Cells: row.Cells})
			err = r.spend(min(i, 1) * extent)
		}
		next += repeats
		return err
	}, nil)
	return rows, cmp.Or(err, r.applyMerges(rows, merges))
}

func (r *reader) readODSRow(e element, number int, merges *[]merge) (Row, error) {
	row, column := Row{Number: number}, 0
	err := e.walk(func(cell element) error {
		text, err := odsText(cell)
		if cell.is("covered-table-cell") {
			text = "" // a merged cell hides it
		}
		if span := cell.number("number-rows-spanned", 1); span > 1 {
			*merges = append(*merges, merge{column, number, number + span - 1})
		}
		repeats := cell.number("number-columns-repeated", 1)
		for i := 0; i < repeats && text != "" && err == nil; i++ {
			err = r.put(&row, column+i, text)
		}
		column += repeats
		return err
	}, nil)
	return row, err
}

// odsText is a cell's paragraphs, without its comments and drawings.
func odsText(cell element) (string, error) {
	var text strings.Builder
	err := cell.walk(func(paragraph element) error {
		if !paragraph.is("p") && !paragraph.is("h") {
			return paragraph.skip()
		}
		text.WriteByte(' ')
		return paragraph.walk(func(e element) error {
			switch e.Name.Local {
			case "s", "tab", "line-break":
				text.WriteByte(' ')
			case "annotation", "ruby-text":
				return e.skip()
			}
			return errDescend
		}, &text)
	}, nil)
	return strings.TrimSpace(text.String()), err
}

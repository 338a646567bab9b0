package spreadsheet

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestTextStaysTextAndLongTablesCarryOn(t *testing.T) {
	rows := [][]string{{"name", "value"}, {"1/36", "0.25"}, {"=1+1", "NaN"}, {"007", ""}, {strings.Repeat("7", 40_000), "3"}}
	var file bytes.Buffer
	if err := write(&file, []Sheet{{Name: "Odds", Rows: slices.Values(rows), Numbers: []string{"value"}}}, 3); err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(&file)
	if err != nil {
		t.Fatal(err)
	}
	defer book.Close()
	for _, c := range []struct {
		tab, cell, want string
		text            bool
	}{
		{"Odds", "A2", "1/36", true}, {"Odds", "B2", "0.25", false}, {"Odds", "A3", "=1+1", true}, {"Odds", "B3", "NaN", true},
		{"Odds (2)", "A1", "name", true}, {"Odds (2)", "A2", "007", true}, {"Odds (2)", "A3", "too long for a cell: the CSV has it", true},
	} {
		got, _ := book.GetCellValue(c.tab, c.cell)
		kind, _ := book.GetCellType(c.tab, c.cell)
		formula, _ := book.GetCellFormula(c.tab, c.cell)
		if got != c.want || (kind == excelize.CellTypeInlineString) != c.text || formula != "" {
			t.Errorf("%s!%s is %.40q of type %d with formula %q, want %q", c.tab, c.cell, got, kind, formula, c.want)
		}
	}
}

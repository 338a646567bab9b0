package roster

import "errors"

// openWorkbook refuses in the browser, where a spreadsheet library would add
// megabytes to the page.
func openWorkbook([]byte) ([]sheet, error) {
	return nil, errors.New("this page cannot open .xlsx files; copy the names from the spreadsheet and paste them, or save it as CSV")
}

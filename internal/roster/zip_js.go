package roster

import "github.com/dicebout/dicebout/internal/lang"

// readZip refuses in the browser. No page there takes a file, and the XML and zip readers would make
// the download larger for everybody.
func readZip([]byte, Options) (List, error) {
	return List{}, lang.Errorf("this page cannot open workbooks; copy the names from the spreadsheet and paste them, or save it as CSV")
}

package roster

import (
	"bytes"
	"errors"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/roster/workbook"
	"github.com/dicebout/dicebout/internal/text"
)

func readZip(data []byte, opt Options) (List, error) {
	sheets, err := workbook.Open(data, maxRows+1)
	if err != nil {
		return List{}, refuseZip(data, err)
	}
	return readSheets(newSheets(sheets), opt)
}

func newSheets(read []workbook.Sheet) []sheet {
	sheets := make([]sheet, len(read))
	for i, s := range read {
		sheets[i] = sheet{name: text.Clean(s.Name), hidden: s.Hidden}
		for _, raw := range s.Rows {
			if r := newRow(raw.Number, raw.Cells); len(r.cells) > 0 {
				r.merged = raw.Merged
				sheets[i].rows = append(sheets[i].rows, r)
			}
		}
	}
	return sheets
}

// refuseZip explains why a zip file gave no workbook. It tells other kinds apart by the names of
// their parts, which stand unpacked in the file.
func refuseZip(data []byte, cause error) error {
	has := func(part string) bool { return bytes.Contains(data, []byte(part)) }
	switch {
	case errors.Is(cause, workbook.ErrTooLarge):
		return lang.Errorf("the file unpacks to more than the limit of 50 MB; copy the names to a new workbook, or paste them")
	case errors.Is(cause, workbook.ErrTooManyCells):
		return lang.Errorf("the workbook has far more cells than a class list; copy the names to a new workbook, or paste them")
	case has("word/document"):
		return lang.Errorf("this is a Word document, which cannot be read as a list; copy the names from it and paste them, or put them in a text file")
	case has("ppt/presentation"):
		return lang.Errorf("this is a PowerPoint file, which cannot be read as a list; copy the names from it and paste them, or put them in a text file")
	case has("Index/Document.iwa"), has("Index.zip"):
		return lang.Errorf("this is a Numbers or Pages file, which cannot be read as a list; export it as Excel or CSV, or copy the names and paste them")
	case has("workbook.bin"):
		return lang.Errorf("this is a binary workbook (.xlsb), which cannot be read as a list; save it as .xlsx or CSV, or copy the names and paste them")
	case errors.Is(cause, workbook.ErrDamaged), has("encrypted-package"):
		return lang.Errorf("the workbook is damaged or incomplete, or has a password; open it and save it again as .xlsx or CSV, or paste the names")
	case has("META-INF/manifest.xml"):
		return lang.Errorf("this is an OpenDocument file that is not a spreadsheet; copy the names from it and paste them, or put them in a text file")
	}
	return errArchive
}

//go:build !js

package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"

	"github.com/xuri/excelize/v2"

	"github.com/dicebout/dicebout/internal/text"
)

const (
	maxUnpacked = 50 << 20
	// maxExtent bounds a workbook's rows, cells and characters together. A few
	// bytes of a file can stand for any number of each.
	maxExtent = 2 * text.MaxFile
)

var (
	errUnpacked = errors.New("the workbook unpacks to more than the limit of 50 MB; copy the names to a new workbook, or paste them")
	errExtent   = errors.New("the workbook has far more cells than a class list; copy the names to a new workbook, or paste them")
	errDamaged  = errors.New("the workbook is damaged or incomplete; open it and save it again as .xlsx or CSV, or paste the names")
)

func openWorkbook(data []byte) (sheets []sheet, err error) {
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	// excelize trusts indexes that it finds in the file.
	defer func() {
		if recover() != nil {
			sheets, err = nil, errDamaged
		}
	}()
	// With both limits equal, no pupil's data is written to a temporary file.
	limits := excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked}
	file, err := excelize.OpenReader(bytes.NewReader(data), limits)
	if err != nil {
		return nil, errDamaged
	}
	defer file.Close()

	book := workbook{file: file}
	for _, name := range file.GetSheetList() {
		s, err := book.sheet(name)
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, s)
	}
	if len(sheets) == 0 {
		return nil, errDamaged
	}
	return sheets, nil
}

// checkArchive can trust the sizes that the file declares, because
// archive/zip fails a part that runs past its own.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamaged
	}
	left := uint64(maxUnpacked)
	for _, part := range archive.File {
		if part.UncompressedSize64 > left {
			return errUnpacked
		}
		left -= part.UncompressedSize64
	}
	// excelize would read a broken part as a shorter list, without a word.
	for _, part := range archive.File {
		if !isIntact(part) {
			return errDamaged
		}
	}
	return nil
}

func isIntact(part *zip.File) bool {
	r, err := part.Open()
	if err != nil {
		return false
	}
	defer r.Close()
	_, err = io.Copy(io.Discard, r)
	return err == nil
}

type workbook struct {
	file   *excelize.File
	extent int
}

// sheet streams the rows, so that the size a sheet claims costs nothing.
func (w *workbook) sheet(name string) (sheet, error) {
	visible, err := w.file.GetSheetVisible(name)
	s := sheet{name: text.Clean(name), hidden: err == nil && !visible}
	rows, err := w.file.Rows(name)
	if err != nil {
		return s, errDamaged
	}
	defer rows.Close()
	for line := 1; rows.Next() && len(s.rows) <= maxRows; line++ {
		cells, err := rows.Columns()
		if err != nil {
			return s, errDamaged
		}
		if !w.fits(cells) {
			return s, errExtent
		}
		if r := newRow(line, cells); len(r.cells) > 0 {
			s.rows = append(s.rows, r)
		}
	}
	if rows.Error() != nil {
		return s, errExtent
	}
	return s, nil
}

func (w *workbook) fits(cells []string) bool {
	const costOfCell = 4
	w.extent += 1 + costOfCell*len(cells)
	for _, cell := range cells {
		w.extent += len(cell)
	}
	return w.extent <= maxExtent
}

// Package workbook reads the text in .xlsx and .ods spreadsheets. It streams their XML, because a
// few bytes of a file can stand for any number of rows and cells.
package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"strings"
)

const (
	// MaxUnpacked is the size in bytes of the largest workbook, once it is unpacked.
	MaxUnpacked = 50 << 20
	// maxExtent bounds a workbook's rows, cells and characters together.
	maxExtent   = 10 << 20
	costOfCell  = 4
	costOfSheet = 10_000
	maxColumns  = 16384
)

// The reasons for which [Open] refuses a file.
var (
	ErrNotWorkbook  = errors.New("the zip file is not a workbook")
	ErrDamaged      = errors.New("the workbook is damaged")
	ErrTooLarge     = errors.New("the workbook unpacks to too much")
	ErrTooManyCells = errors.New("the workbook has too many cells")
)

// A Sheet has only those rows that hold something.
type Sheet struct {
	Name   string
	Hidden bool
	Rows   []Row
}

// A Row is numbered from 1, and its columns from 0.
type Row struct {
	Number int
	Cells  []string
	// Merged has, by column, the text of cells in higher rows that are merged down into this one.
	Merged map[int]string
}

type reader struct {
	parts map[string]*zip.File
	// maxRows is where a sheet is cut short, and extent is how much of maxExtent is spent.
	maxRows, extent int
}

// Open reads every sheet of a workbook, and up to maxRows rows of each.
func Open(data []byte, maxRows int) ([]Sheet, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is written to disk
		return nil, ErrDamaged
	}
	r := &reader{parts: map[string]*zip.File{}, maxRows: maxRows}
	// The declared sizes can be trusted, because archive/zip fails a part that runs past its own.
	left := uint64(MaxUnpacked)
	for _, part := range archive.File {
		if part.UncompressedSize64 > left {
			return nil, ErrTooLarge
		}
		left -= part.UncompressedSize64
		r.parts[partKey(part.Name)] = part
	}
	if r.parts["content.xml"] != nil {
		return r.readODS()
	}
	return r.readXLSX()
}

func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func (r *reader) spend(extent int) error {
	if r.extent += extent; r.extent > maxExtent {
		return ErrTooManyCells
	}
	return nil
}

// put sets a cell, unless it is empty.
func (r *reader) put(row *Row, column int, text string) error {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	if column < 0 || column >= maxColumns {
		return ErrTooManyCells
	}
	added := max(0, column+1-len(row.Cells))
	row.Cells = append(row.Cells, make([]string, added)...)
	row.Cells[column] = text
	return r.spend(costOfCell*added + len(text))
}

// A merge is a cell that reaches down from one row to another, by their numbers.
type merge struct{ column, top, bottom int }

func (r *reader) applyMerges(rows []Row, merges []merge) error {
	byNumber := map[int]int{}
	for i, row := range rows {
		byNumber[row.Number] = i
	}
	for _, m := range merges {
		top, ok := byNumber[m.top]
		if !ok || m.column < 0 || m.column >= len(rows[top].Cells) {
			continue
		}
		for i := top + 1; i < len(rows) && rows[i].Number <= m.bottom; i++ {
			const costOfMerge = 10 * costOfCell
			if err := r.spend(costOfMerge); err != nil {
				return err
			}
			if rows[i].Merged == nil {
				rows[i].Merged = map[int]string{}
			}
			rows[i].Merged[m.column] = rows[top].Cells[m.column]
		}
	}
	return nil
}

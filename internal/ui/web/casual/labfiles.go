package casual

import (
	"io"
	"mime"
	"net/http"
	"slices"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/spreadsheet"
	"github.com/dicebout/dicebout/internal/text"
)

// Errors in writing these files are ignored: a visitor who has left needs no answer.

func (a app) rulesFile(w http.ResponseWriter, r request) {
	if r.playable() {
		attach(w, r.rules.Sport.Name+"-rules.toml", "application/toml; charset=utf-8")
		_, _ = io.WriteString(w, r.rules.File())
	}
}

func (a app) oddsFile(w http.ResponseWriter, r request) {
	if rows, ok := r.oddsRows(); ok {
		attach(w, r.rules.Sport.Name+"-odds.csv", "text/csv; charset=utf-8")
		_ = text.WriteExcelCSV(w, rows)
	}
}

// oddsWorkbook has the rows of the CSV, with fractions and scores kept as text.
func (a app) oddsWorkbook(w http.ResponseWriter, r request) {
	if !spreadsheet.Available {
		r.Fail(http.StatusNotFound, r.P.Sprintf("No odds to download"), lang.Errorf("only the dicebout program can write a workbook: download the CSV here"))
		return
	}
	if rows, ok := r.oddsRows(); ok {
		attach(w, r.rules.Sport.Name+"-odds.xlsx", spreadsheet.MediaType)
		_ = spreadsheet.Write(w, spreadsheet.Sheet{Name: "odds", Rows: slices.Values(rows), Numbers: []string{"value", "against_value"}})
	}
}

// oddsRows is every figure, beside the baseline's. If there are none, it answers the request.
func (r request) oddsRows() (rows [][]string, ok bool) {
	if !r.playable() {
		return nil, false
	}
	pinned, err := readPinned(r)
	if err != nil {
		badLink(r.Response, err)
		return nil, false
	}
	base, err := baseline(r.rules, pinned)
	if err == nil {
		these, others, unsolved := reports(r.ctx, r.P, r.rules, base)
		if err = unsolved; err == nil {
			return these.CSV(others), true
		}
	}
	r.Fail(http.StatusUnprocessableEntity, r.P.Sprintf("No odds to download"), r.rules.Odds().Explain(r.ctx, err))
	return nil, false
}

// attach makes the answer a download.
func attach(w http.ResponseWriter, name, mediaType string) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

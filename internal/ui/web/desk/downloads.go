package desk

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/spreadsheet"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/paper/eventpaper"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
)

func (d *Desk) print(r *classroom.Request) error {
	e, err := d.config.Venue.Event(r.Code)
	if err == nil {
		eventpaper.ServeKind(r.W, paper.WithLanguages(r.Request, r.Languages()), r.P, e, r.PathValue("kind"))
	}
	return err
}

func (d *Desk) export(r *classroom.Request) error {
	e, err := d.config.Venue.Event(r.Code)
	if err != nil {
		return err
	}
	file := r.PathValue("file")
	table, extension, _ := strings.Cut(file, ".")
	workbook := extension == "xlsx" && spreadsheet.Available
	var sheet spreadsheet.Sheet
	switch known := workbook || extension == "csv"; {
	case known && table == "matches":
		sheet = report.MatchSheet(e)
	case known && table == "standings":
		sheet = report.StandingSheet(e)
	case known && table == "rolls":
		sheet, err = report.RollSheet(e)
	default:
		err = event.Errorf(event.ErrNotFound, "there is no export called %.40q; use matches, standings or rolls, followed by .csv or .xlsx", file)
	}
	if err != nil {
		return err
	}
	r.W.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%s"`, e.Code, file))
	if workbook {
		r.W.Header().Set("Content-Type", spreadsheet.MediaType)
		err = spreadsheet.Write(r.W, sheet)
	} else {
		r.W.Header().Set("Content-Type", "text/csv; charset=utf-8")
		err = text.StreamExcelCSV(r.W, sheet.Rows)
	}
	if err != nil {
		// Part of the file may have gone already. This makes the browser report a failed download.
		panic(http.ErrAbortHandler)
	}
	return nil
}

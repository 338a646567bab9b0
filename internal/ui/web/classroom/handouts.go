package classroom

import (
	"fmt"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/paper/eventpaper"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A handout is something to print. Named means that it is this event's own, with its names on.
type handout struct {
	paper.Kind
	URL   string
	Named bool
}

func handouts(e *event.Event) []handout {
	var all []handout
	for _, kind := range eventpaper.Available(e) {
		all = append(all, handout{kind, deskPath(e.Code) + "/print/" + kind.Name, true})
	}
	for _, kind := range paper.Kinds() {
		all = append(all, handout{kind, components.RulesAddress("/print/"+kind.Name, e.Rules()), false})
	}
	return all
}

func (v *visit) print() error {
	e, err := v.venue.Event(v.code)
	if err == nil {
		eventpaper.Serve(v.w, v.r, e, v.r.PathValue("kind"))
	}
	return err
}

func (v *visit) export() error {
	e, err := v.venue.Event(v.code)
	if err != nil {
		return err
	}
	var rows [][]string
	file := v.r.PathValue("file")
	switch file {
	case "matches.csv":
		rows = e.MatchRows()
	case "standings.csv":
		rows = e.StandingRows()
	case "rolls.csv":
		rows, err = e.RollRows()
	default:
		err = event.Errorf(event.ErrNotFound, "there is no export called %.40q; use matches.csv, standings.csv or rolls.csv", file)
	}
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	v.w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%s"`, e.Code, file))
	_ = text.WriteExcelCSV(v.w, rows) // a visitor who has left needs no answer
	return nil
}

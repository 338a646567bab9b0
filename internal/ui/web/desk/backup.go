package desk

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

// RestorePath is where a backup is sent. It takes a larger request than any other page.
const RestorePath = "/events/restore"

func backupPath(code string) string { return classroom.DeskPath(code) + "/backup" }

func (d *Desk) backup(r *classroom.Request) error {
	data, err := d.config.Venue.Backup(r.Code)
	if err != nil {
		return err
	}
	r.W.Header().Set("Content-Type", "application/json")
	r.W.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s"`, venue.BackupName(r.Code)))
	_, _ = r.W.Write(data) // a visitor who has left needs no answer
	return nil
}

// A restoreForm is what came of sending a backup that was not restored.
type restoreForm struct {
	problem string
	// taken means that an event here has the backup's code, so the organiser must say what to do.
	taken bool
}

func (d *Desk) restore(r *classroom.Request) error {
	e, err := d.restoreUpload(r)
	if err == nil {
		r.Redirect(classroom.DeskPath(e.Code))
		return nil
	}
	_, taken := errors.AsType[*venue.TakenError](err)
	return d.showHome(r, home{restore: restoreForm{components.Refusal(r.P, err), taken}}, classroom.Status(err))
}

// restoreUpload reads the form by hand, because the standard reader would leave a large backup, with its
// names, in a temporary file.
func (d *Desk) restoreUpload(r *classroom.Request) (*event.Event, error) {
	sent, err := readForm(r.Request)
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		return nil, event.Errorf(event.ErrRefused, "this file is too large to be a backup")
	case err != nil:
		return nil, event.Errorf(event.ErrRefused, "the file did not arrive whole (%v); try again", err)
	case sent.Get("backup") == "":
		return nil, event.Errorf(event.ErrRefused, "choose a backup’s file first")
	}
	return d.config.Venue.Restore(r.Context(), strings.NewReader(sent.Get("backup")), venue.IfTaken(sent.Get("if-taken")))
}

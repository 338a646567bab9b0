package server

import (
	"net/http"
	"strings"
	"testing"
)

func TestAnEventMovesToAnotherServerAndOverwritesNothingUnasked(t *testing.T) {
	l := newLesson(t, 4, "title", "Year 7")
	l.do("result", "match", "1", "winner", "1")
	file := l.desk("?tab=settings").press("Save a backup").wantOK().lacks(l.key())
	if got := file.header.Get("Content-Disposition"); !strings.Contains(got, l.code+".dicebout.json") {
		t.Errorf("the backup is sent as %s", got)
	}
	elsewhere := newSchool(t).organiser()
	restore := func(fields ...string) reply { return elsewhere.uploadTo("/events/restore", fields...) }
	restore("backup", file.body).wantOK("Year 7", "1 of 2 finished").press("Undo the result of match 1").wantOK("0 of 2 finished")

	restore("backup", file.body).want(http.StatusUnprocessableEntity, "Keep both", "Replace the one here").lacks("checked")
	elsewhere.get(deskPath(l.code)).wantOK("0 of 2 finished")
	if copied := restore("backup", file.body, "if-taken", "keep-both").wantOK("1 of 2 finished"); copied.path == deskPath(l.code) {
		t.Error("keeping both replaced the first")
	}
	restore("backup", file.body, "if-taken", "replace").wantOK()
	elsewhere.get(deskPath(l.code)).wantOK("1 of 2 finished")

	// The last is past the limit of every other request.
	for _, bad := range []string{"", file.body[:len(file.body)/2], strings.Repeat("x", maxBody+1)} {
		if refused := restore("backup", bad).want(http.StatusUnprocessableEntity, "Year 7"); refused.problemBeside("backup") == "" {
			t.Errorf("a bad backup of %d bytes has no message beside it", len(bad))
		}
	}
}

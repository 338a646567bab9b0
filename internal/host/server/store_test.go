package server

import (
	"database/sql"
	"errors"
	"net/http"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/sqlite"
)

func TestADamagedEventIsListedByItsCodeAndCanBeDeleted(t *testing.T) {
	s := newSchool(t)
	code := s.organiser().create(2)
	s.stop()
	db := must(sql.Open("sqlite", filepath.Join(s.dir, "dicebout.db")))
	must(db.ExecContext(t.Context(), "UPDATE events SET format = '{', settings = '7'"))
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}

	teacher := openSchool(t, s.dir, Options{Addr: "127.0.0.1:0"}).organiser()
	teacher.get("/events").wantOK(">"+code+"</b>", "This event is damaged").lacks("Same class again")
	teacher.get(deskPath(code)).want(http.StatusInternalServerError, "Event "+code+" is damaged", `action="`+deskPath(code)+`/delete"`)
	teacher.post(deskPath(code)+"/delete", "sure", "on").wantOK("has been erased", "None yet")
}

// A fussyStore is a real one that counts writes of the port, and cannot scrub.
type fussyStore struct {
	venue.Store
	portWrites atomic.Int64
}

func (s *fussyStore) Update(change func() (venue.Writes, error)) error {
	return s.Store.Update(func() (venue.Writes, error) {
		writes, err := change()
		if _, written := writes.Settings[portSetting]; written {
			s.portWrites.Add(1)
		}
		return writes, err
	})
}

func (*fussyStore) Scrub() error { return errors.New("the disk is full") }

func newFussySchool(t *testing.T) (*school, *fussyStore) {
	t.Helper()
	dir := t.TempDir()
	store := &fussyStore{Store: must(sqlite.Open(dir))}
	return openSchoolAt(t, venue.New(store, eventtest.Games), dir, Options{Addr: "127.0.0.1:0"}), store
}

func TestThePortIsWrittenOnlyWhenItChanges(t *testing.T) {
	s, store := newFussySchool(t)
	code := s.organiser().create(3, "room", "devices")
	s.pupil(code, 1)
	s.pupil(code, 2)
	if got := store.portWrites.Load(); got != 1 {
		t.Errorf("two seats wrote the port %d times", got)
	}

	// A pupil has joined at a second copy, and now another joins here.
	if err := s.venue.SetSetting(portSetting, "1"); err != nil {
		t.Fatal(err)
	}
	if s.pupil(code, 3); must(s.venue.Setting(portSetting)) == "1" {
		t.Error("the port is not the one that a pupil last used")
	}
}

func TestADeletionThatLeavesTracesStillEmptiesMemory(t *testing.T) {
	s, _ := newFussySchool(t)
	teacher := s.organiser()
	code := teacher.create(2, "room", "devices")
	e := s.event(code)
	// A table's idle time is kept with the names, so it starts again only if they have gone.
	s.pupils.IdleFor(e, 1)
	time.Sleep(20 * time.Millisecond)
	before := time.Now()
	teacher.post(deskPath(code)+"/delete", "sure", "on").want(http.StatusInternalServerError, "traces of it may remain")
	if s.pupils.IdleFor(e, 1) > time.Since(before) {
		t.Error("the event is still remembered")
	}
}

package sqlite

import (
	"errors"

	driver "modernc.org/sqlite"
	lib "modernc.org/sqlite/lib"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/venue"
)

// Why a store cannot be used, for [errors.Is]. A [failure] words them.
var (
	errDamaged  = event.ErrDamaged
	errBusy     = venue.ErrBusy
	errNewer    = errors.New("newer")
	errFull     = errors.New("full")
	errForeign  = errors.New("foreign")
	errReadOnly = errors.New("read-only")
	errDisk     = errors.New("disk")
	errRemoved  = errors.New("removed")
)

// code is SQLite's primary result code, or 0 for an error from elsewhere.
func code(err error) int {
	if e, ok := errors.AsType[*driver.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}

// A failure is why the store at a path cannot be used. Detail says where damage was found.
type failure struct {
	path        string
	why, detail error
}

func (f *failure) Error() string { return f.Say(lang.English) }
func (f *failure) Unwrap() error { return f.why }

func (f *failure) Say(p *lang.Printer) string {
	switch is := func(why error) bool { return errors.Is(f.why, why) }; {
	case is(errDamaged) && f.detail != nil:
		return p.Sprintf("the store %s is damaged, and has been left as it is (%v); put back a copy, or move it aside to start afresh", f.path, f.detail)
	case is(errDamaged):
		return p.Sprintf("the store %s is damaged, and has been left as it is; put back a copy, or move it aside to start afresh", f.path)
	case is(errNewer):
		return p.Sprintf("the store %s was written by a newer dicebout; update dicebout, or choose another data folder", f.path)
	case is(errFull):
		return p.Sprintf("the store %s cannot grow because the disk is full, so nothing was changed; free some space and try again", f.path)
	case is(errForeign):
		return p.Sprintf("the store %s is another program's database; move it aside, or choose another data folder", f.path)
	case is(errBusy):
		return p.Sprintf("the store %s is being kept busy by another program; try again in a moment", f.path)
	case is(errReadOnly):
		return p.Sprintf("the store %s cannot be opened for writing; check its permissions and its folder's, or choose another data folder", f.path)
	case is(errDisk):
		return p.Sprintf("the store %s could not be read or written, so nothing was changed; check that the disk is in place and not full", f.path)
	case is(errRemoved):
		return p.Sprintf("the store %s has been moved or removed, so nothing more can be saved; put it back, or export the events that you need before you stop dicebout", f.path)
	}
	return p.Sprintf("the store %s cannot be used: %v", f.path, f.why)
}

// explain makes a failure of the store's own errors, and passes others on.
func (s *Store) explain(err error) error {
	why := err
	switch code(err) {
	case 0:
		return err
	case lib.SQLITE_CORRUPT, lib.SQLITE_NOTADB:
		why = errDamaged
	case lib.SQLITE_FULL:
		why = errFull
	case lib.SQLITE_BUSY, lib.SQLITE_LOCKED:
		why = errBusy
	case lib.SQLITE_READONLY, lib.SQLITE_CANTOPEN, lib.SQLITE_PERM:
		why = errReadOnly
	case lib.SQLITE_IOERR:
		why = errDisk
	}
	if _, done := errors.AsType[*failure](err); done {
		return err
	}
	return s.fail(why)
}

func (s *Store) fail(why error) error { return &failure{path: s.path, why: why} }

func (s *Store) damaged(detail error) error { return &failure{s.path, errDamaged, detail} }

package sqlite

import (
	"errors"
	"fmt"

	driver "modernc.org/sqlite"
	lib "modernc.org/sqlite/lib"
)

// Why a store cannot be used, for [errors.Is]. Each reads on from the file's name.
var (
	errNewer   = errors.New("was written by a newer dicebout; update dicebout, or choose another data folder")
	errDamaged = errors.New("is damaged, and has been left as it is; put back a copy, or move it aside to start afresh")
	errFull    = errors.New("cannot grow because the disk is full, so nothing was changed; free some space and try again")

	errForeign  = errors.New("is another program's database; move it aside, or choose another data folder")
	errBusy     = errors.New("is being kept busy by another program; try again in a moment")
	errReadOnly = errors.New("cannot be opened for writing; check its permissions and its folder's, or choose another data folder")
	errDisk     = errors.New("could not be read or written, so nothing was changed; check that the disk is in place and not full")
)

// code is SQLite's primary result code, or 0 for an error from elsewhere.
func code(err error) int {
	if e, ok := errors.AsType[*driver.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}

type failure struct {
	path string
	why  error
}

func (f failure) Error() string { return "the store " + f.path + " " + f.why.Error() }
func (f failure) Unwrap() error { return f.why }

// explain puts the store's own errors into plain words, and passes others on.
func (s *Store) explain(err error) error {
	if _, done := errors.AsType[failure](err); done {
		return err
	}
	for _, known := range []error{errNewer, errDamaged, errForeign, errBusy} {
		if errors.Is(err, known) {
			return failure{s.path, err}
		}
	}
	switch code(err) {
	case 0:
		return err
	case lib.SQLITE_CORRUPT, lib.SQLITE_NOTADB:
		err = errDamaged
	case lib.SQLITE_FULL:
		err = errFull
	case lib.SQLITE_BUSY, lib.SQLITE_LOCKED:
		err = errBusy
	case lib.SQLITE_READONLY, lib.SQLITE_CANTOPEN, lib.SQLITE_PERM:
		err = errReadOnly
	case lib.SQLITE_IOERR:
		err = errDisk
	default:
		err = fmt.Errorf("cannot be used: %w", err)
	}
	return failure{s.path, err}
}

func (s *Store) damaged(err error) error {
	return failure{s.path, fmt.Errorf("%w (%w)", errDamaged, err)}
}

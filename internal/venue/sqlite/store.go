// Package sqlite is the [venue.Store] that keeps events in one SQLite file, which several programs may share.
package sqlite

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver

	"github.com/dicebout/dicebout/internal/lang"
)

// A Store is one connection to the file. It is not safe for concurrent use.
type Store struct {
	path       string
	db         *sql.DB
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	files      map[string]fs.FileInfo

	inTransaction bool
	// dataVersion is SQLite's count of other programs' writes, as [Store.Changed] last saw it.
	dataVersion int64
	// inMemory marks a copy, for reading only, of a store that could not be opened for writing.
	inMemory bool
}

// Open opens the store in a folder, and creates both if need be, for this user's eyes only. A file
// that it refuses is left as it was. On a full disk the events can still be read.
func Open(dir string) (*Store, error) {
	path, err := create(dir)
	if err != nil {
		return nil, lang.Errorf("events cannot be kept in %s: %v; choose another data folder", dir, err)
	}
	s, err := openFile(path)
	if errors.Is(err, errFull) || errors.Is(err, errDisk) {
		if inMemory, copyErr := openCopy(path); copyErr == nil {
			return inMemory, nil
		}
	}
	return s, err
}

func openFile(path string) (*Store, error) {
	return connect(path, fileURL(path, ""), func(s *Store) error {
		if err := s.prepare(); err != nil {
			return err
		}
		// Reading makes the log, if this is the only program that has the store open.
		if _, err := s.Changed(); err != nil {
			return err
		}
		s.noteFiles()
		s.dataVersion = -1
		return s.run("PRAGMA busy_timeout = 0")
	})
}

// openCopy reads a store into memory without writing to its disk. To read in the usual way, SQLite must
// first make an index of the log, and an older format must be migrated.
func openCopy(path string) (*Store, error) {
	memory := "file:/" + rand.Text() + "?vfs=memdb"
	withoutIndex := "&immutable=1"
	if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 0 {
		withoutIndex = "&_pragma=locking_mode(EXCLUSIVE)"
	}
	return connect(path, memory, func(s *Store) (err error) {
		for _, options := range []string{"", withoutIndex} {
			var file *Store
			if file, err = connect(path, fileURL(path, options), func(file *Store) error { return file.exec("VACUUM INTO ?", memory) }); err == nil {
				s.inMemory = true
				return errors.Join(file.Close(), s.transact("BEGIN", s.migrate))
			}
		}
		return err
	})
}

// connect opens a connection and sets it up, or closes it again.
func connect(path, address string, setUp func(*Store) error) (_ *Store, err error) {
	s := &Store{path: path, statements: map[string]*sql.Stmt{}}
	if s.db, err = sql.Open("sqlite", address); err != nil {
		return nil, s.explain(err)
	}
	if s.conn, err = s.db.Conn(context.Background()); err == nil {
		err = s.run(pragmas)
	}
	if err == nil {
		err = setUp(s)
	}
	if err != nil {
		s.Close()
		return nil, s.explain(err)
	}
	return s, nil
}

const pragmas = `
	PRAGMA synchronous = FULL;
	PRAGMA fullfsync = ON; -- without it, macOS does not flush the disk's own cache
	PRAGMA secure_delete = ON;
	PRAGMA temp_store = MEMORY; -- so that names never reach a temporary file
`

func fileURL(path, options string) string {
	query := fmt.Sprintf("_pragma=busy_timeout(%d)%s", patience.Milliseconds(), options)
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query}).String()
}

// leaveMemory goes back from a copy to the file itself, if there is now room to.
func (s *Store) leaveMemory() error {
	file, err := openFile(s.path)
	if err != nil {
		return err
	}
	s.Close()
	*s = *file
	return nil
}

// Close closes the store.
func (s *Store) Close() error {
	for _, statement := range s.statements {
		statement.Close()
	}
	if s.conn != nil {
		s.conn.Close()
	}
	return s.db.Close()
}

// Scrub rebuilds the file and empties its log, so that nothing deleted can be found in either.
// secure_delete alone misses the copies that SQLite leaves behind when it moves rows between pages.
func (s *Store) Scrub() error {
	err := s.run(fmt.Sprintf("PRAGMA busy_timeout = %d; VACUUM", patience.Milliseconds()))
	// Even when there was no room to rebuild, the log is worth emptying.
	var busy, pages, moved int
	logErr := s.row("PRAGMA wal_checkpoint(TRUNCATE)", nil, &busy, &pages, &moved)
	if logErr == nil && busy != 0 {
		logErr = s.fail(errBusy)
	}
	return cmp.Or(err, logErr, s.run("PRAGMA busy_timeout = 0"))
}

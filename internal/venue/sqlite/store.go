// Package sqlite keeps events in one SQLite file, which several programs may share.
package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	_ "modernc.org/sqlite" // the driver
	lib "modernc.org/sqlite/lib"
)

// FileName is the store's name within its folder.
const FileName = "dicebout.db"

const (
	// version is the number of the last migration.
	version = 1
	// applicationID is "dice" in ASCII. It tells a store from any other SQLite file.
	applicationID = 0x64696365
	// patience is how long to wait for another program's write.
	patience = 15 * time.Second
	// Files up to this size are checked throughout when opened. In larger ones, where that would slow
	// every command, damage is reported when it is met.
	checkUpTo = 8 << 20
)

//go:embed migrations/*.sql
var migrations embed.FS

// A Store is one connection to the file. It is not safe for concurrent use.
type Store struct {
	path       string
	db         *sql.DB
	conn       *sql.Conn
	statements map[string]*sql.Stmt
}

// Open opens the store in a folder, and creates both if need be, for this user's eyes only. A file
// that it refuses is left as it was.
func Open(dir string) (*Store, error) {
	path, err := create(dir)
	if err != nil {
		return nil, fmt.Errorf("events cannot be kept in %s: %w; choose another data folder", dir, cause(err))
	}
	s := &Store{path: path, statements: map[string]*sql.Stmt{}}
	if s.db, err = sql.Open("sqlite", dsn(path)); err != nil {
		return nil, s.explain(err)
	}
	if s.conn, err = s.db.Conn(context.Background()); err == nil {
		err = s.prepare()
	}
	if err != nil {
		s.Close()
		return nil, s.explain(err)
	}
	return s, nil
}

// create makes the file itself, because SQLite would let others read it. Its logs inherit the mode.
func create(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	path := filepath.Join(dir, FileName)
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return path, nil
	} else if err != nil {
		return "", err
	}
	return path, file.Close()
}

func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func dsn(path string) string {
	pragmas := url.Values{"_pragma": {
		fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds()),
		"synchronous(FULL)",
		"fullfsync(ON)", // without it, macOS does not flush the disk's own cache
		"secure_delete(ON)",
		"temp_store(MEMORY)", // so that names never reach a temporary file
	}}
	path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: path, RawQuery: pragmas.Encode()}).String()
}

// prepare writes nothing until it knows that the file is a sound store which this version understands.
func (s *Store) prepare() error {
	var found int
	err := s.Read(func(tx Tx) (err error) {
		if found, err = tx.version(); err != nil {
			return err
		}
		return tx.check()
	})
	if err != nil {
		return err
	}
	if err := s.useLog(); err != nil || found == version {
		return err
	}
	return s.Write(Tx.migrate)
}

func (tx Tx) version() (int, error) {
	var id, found, tables int
	err := tx.row(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`, nil, &id, &found, &tables)
	switch {
	case err != nil:
		return 0, err
	case id != applicationID && id != 0, found <= version && id == 0 && tables+found != 0:
		return 0, errForeign
	case found > version:
		return 0, errNewer
	case found < 0 || found == 0 && tables > 0:
		return 0, errDamaged
	}
	return found, nil
}

func (tx Tx) check() error {
	info, err := os.Stat(tx.path)
	if err != nil || info.Size() > checkUpTo {
		return err
	}
	// SQLite takes a file of one byte for an empty database.
	if info.Size() == 1 {
		return errDamaged
	}
	var verdict string
	if err := tx.row("PRAGMA quick_check(1)", nil, &verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errDamaged
	}
	return nil
}

// useLog turns on the write-ahead log. When two programs do so at once, SQLite refuses one without
// waiting, so that one tries again.
func (s *Store) useLog() error {
	for start := time.Now(); ; time.Sleep(5 * time.Millisecond) {
		if err := s.run("PRAGMA journal_mode = WAL"); code(err) != lib.SQLITE_BUSY || time.Since(start) > patience {
			return err
		}
	}
}

func (tx Tx) migrate() error {
	// Another program may have got here first.
	found, err := tx.version()
	if err != nil {
		return err
	}
	for next := found + 1; next <= version; next++ {
		script, err := migrations.ReadFile(fmt.Sprintf("migrations/%d.sql", next))
		if err != nil {
			return err
		}
		if err := tx.run(string(script)); err != nil {
			return err
		}
	}
	return tx.run(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, version))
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
	err := s.run("VACUUM")
	// Even when there was no room to rebuild, the log is worth emptying.
	var busy, pages, moved int
	if logErr := (Tx{s}).row("PRAGMA wal_checkpoint(TRUNCATE)", nil, &busy, &pages, &moved); err == nil {
		err = logErr
	}
	if err == nil && busy != 0 {
		err = errBusy
	}
	return s.explain(err)
}

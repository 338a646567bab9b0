package sqlite

import (
	"embed"
	"fmt"
	"os"
)

const (
	// version is the number of the last migration.
	version = 2
	// applicationID is "dice" in ASCII. It tells a store from any other SQLite file.
	applicationID = 0x64696365
	// Files up to this size are checked throughout when opened. In larger ones, where that would slow
	// every command, damage is reported when it is met.
	checkUpTo = 8 << 20
)

//go:embed migrations/*.sql
var migrations embed.FS

// prepare writes nothing until it knows that the file is a sound store which this version understands.
func (s *Store) prepare() error {
	var found int
	err := s.read(func() (err error) {
		if found, err = s.version(); err != nil {
			return err
		}
		return s.check()
	})
	if err != nil {
		return err
	}
	// When two programs turn on the write-ahead log at once, SQLite refuses one without waiting.
	if err := untilFree(func() error { return s.run("PRAGMA journal_mode = WAL") }); err != nil || found == version {
		return err
	}
	return s.transact("BEGIN IMMEDIATE", s.migrate)
}

func (s *Store) version() (int, error) {
	var id, found, tables int
	err := s.row(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`, nil, &id, &found, &tables)
	switch {
	case err != nil:
		return 0, err
	case id != applicationID && id != 0, found <= version && id == 0 && tables+found != 0:
		return 0, s.fail(errForeign)
	case found > version:
		return 0, s.fail(errNewer)
	case found < 0 || found == 0 && tables > 0:
		return 0, s.fail(errDamaged)
	}
	return found, nil
}

func (s *Store) check() error {
	info, err := os.Stat(s.path)
	if err != nil || info.Size() > checkUpTo {
		return err
	}
	// SQLite takes a file of one byte for an empty database.
	if info.Size() == 1 {
		return s.fail(errDamaged)
	}
	var verdict string
	if err := s.row("PRAGMA quick_check(1)", nil, &verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return s.fail(errDamaged)
	}
	return nil
}

func (s *Store) migrate() error {
	// Another program may have got here first.
	found, err := s.version()
	if err != nil {
		return err
	}
	for next := found + 1; next <= version; next++ {
		script, err := migrations.ReadFile(fmt.Sprintf("migrations/%d.sql", next))
		if err != nil {
			return err
		}
		if err := s.run(string(script)); err != nil {
			return err
		}
	}
	return s.run(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, version))
}

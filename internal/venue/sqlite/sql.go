package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// patience is how long opening, reading and scrubbing wait for another program. [Store.Update] does not.
const patience = 15 * time.Second

// read runs do on one consistent view of the store. A writer does not hold it up, but a program that is
// recovering the log after a crash does, briefly.
func (s *Store) read(do func() error) error {
	if s.inTransaction {
		return do()
	}
	return untilFree(func() error { return s.transact("BEGIN", do) })
}

func untilFree(do func() error) error {
	for start := time.Now(); ; time.Sleep(5 * time.Millisecond) {
		if err := do(); !errors.Is(err, errBusy) || time.Since(start) > patience {
			return err
		}
	}
}

func (s *Store) transact(begin string, do func() error) error {
	if err := s.exec(begin); err != nil {
		return err
	}
	committed := false
	s.inTransaction = true
	defer func() {
		if s.inTransaction = false; !committed {
			// This fails only when SQLite has rolled back by itself, as it does on a full disk.
			_ = s.run("ROLLBACK")
		}
	}()
	err := do()
	if err == nil {
		err = s.exec("COMMIT")
	}
	committed = err == nil
	return err
}

// run is for SQL that is used once.
func (s *Store) run(query string) error {
	_, err := s.conn.ExecContext(context.Background(), query)
	return s.explain(err)
}

func (s *Store) statement(query string) (*sql.Stmt, error) {
	if statement, ok := s.statements[query]; ok {
		return statement, nil
	}
	statement, err := s.conn.PrepareContext(context.Background(), query)
	if err == nil {
		s.statements[query] = statement
	}
	return statement, err
}

func (s *Store) exec(query string, args ...any) error {
	statement, err := s.statement(query)
	if err == nil {
		_, err = statement.Exec(args...)
	}
	return s.explain(err)
}

// each scans every row into dest, and calls visit after each.
func (s *Store) each(query string, args, dest []any, visit func() error) error {
	statement, err := s.statement(query)
	if err != nil {
		return s.explain(err)
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return s.explain(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err = rows.Scan(dest...); err == nil {
			err = visit()
		}
		if err != nil {
			return s.damaged(err)
		}
	}
	return s.explain(rows.Err())
}

// row leaves dest alone if there is no row.
func (s *Store) row(query string, args []any, dest ...any) error {
	return untilFree(func() error { return s.each(query, args, dest, func() error { return nil }) })
}

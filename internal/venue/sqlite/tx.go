package sqlite

import (
	"context"
	"database/sql"
	"errors"
)

// A Tx is the store within a transaction.
type Tx struct{ *Store }

// Read runs do on one consistent view of the store.
func (s *Store) Read(do func(Tx) error) error { return s.transact("BEGIN", do) }

// Write runs do as one transaction. When it returns nil all of it is on the disk, and otherwise none.
func (s *Store) Write(do func(Tx) error) error { return s.transact("BEGIN IMMEDIATE", do) }

func (s *Store) transact(begin string, do func(Tx) error) error {
	tx := Tx{s}
	if err := tx.exec(begin); err != nil {
		return err
	}
	err := do(tx)
	if err == nil {
		err = tx.exec("COMMIT")
	}
	if err != nil {
		// This fails only when SQLite has rolled back by itself, as it does on a full disk.
		_ = s.run("ROLLBACK")
	}
	return s.explain(err)
}

// run is for SQL that is used once.
func (s *Store) run(query string) error {
	_, err := s.conn.ExecContext(context.Background(), query)
	return err
}

func (tx Tx) statement(query string) (*sql.Stmt, error) {
	if statement, ok := tx.statements[query]; ok {
		return statement, nil
	}
	statement, err := tx.conn.PrepareContext(context.Background(), query)
	if err == nil {
		tx.statements[query] = statement
	}
	return statement, err
}

func (tx Tx) exec(query string, args ...any) error {
	statement, err := tx.statement(query)
	if err == nil {
		_, err = statement.Exec(args...)
	}
	return tx.explain(err)
}

// each scans every row into dest, and calls visit after each.
func (tx Tx) each(query string, args, dest []any, visit func() error) error {
	statement, err := tx.statement(query)
	if err != nil {
		return tx.explain(err)
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return tx.explain(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err = rows.Scan(dest...); err == nil {
			err = visit()
		}
		if err != nil {
			return tx.damaged(err)
		}
	}
	return tx.explain(rows.Err())
}

// row gives [sql.ErrNoRows] if there is none.
func (tx Tx) row(query string, args []any, dest ...any) error {
	missing := sql.ErrNoRows
	if err := tx.each(query, args, dest, func() error { missing = nil; return nil }); err != nil {
		return err
	}
	return missing
}

// Outside is a number that changes whenever another program writes to the store.
func (tx Tx) Outside() (int64, error) {
	var n int64
	err := tx.row("PRAGMA data_version", nil, &n)
	return n, err
}

// CheckVersion refuses a store that a newer program has migrated since it was opened.
func (tx Tx) CheckVersion() error {
	_, err := tx.version()
	return tx.explain(err)
}

// Setting is one of the server's settings, or "" if it has none.
func (tx Tx) Setting(name string) (string, error) {
	var value string
	err := tx.row("SELECT value FROM server WHERE name = ?", []any{name}, &value)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return value, err
}

// SetSetting keeps one of the server's settings.
func (tx Tx) SetSetting(name, value string) error {
	return tx.exec("REPLACE INTO server VALUES (?, ?)", name, value)
}

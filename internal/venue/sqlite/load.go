package sqlite

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue"
)

// Changed implements [venue.Store]. It refuses a store that a newer program has migrated meanwhile.
func (s *Store) Changed() (bool, error) {
	var now int64
	if err := s.row("PRAGMA data_version", nil, &now); err != nil || now == s.dataVersion {
		return false, err
	}
	if _, err := s.version(); err != nil {
		return false, err
	}
	s.dataVersion = now
	return true, nil
}

// Setting implements [venue.Store].
func (s *Store) Setting(name string) (value string, err error) {
	err = s.row("SELECT value FROM server WHERE name = ?", []any{name}, &value)
	return value, err
}

// Stamp implements [venue.Store].
func (s *Store) Stamp(code string) (stamp venue.Stamp, err error) {
	err = s.row("SELECT stamp FROM events WHERE code = ?", []any{code}, &stamp)
	return stamp, err
}

// List implements [venue.Store].
func (s *Store) List() (list []venue.Summary, err error) {
	err = s.read(func() error {
		list, err = s.list()
		return err
	})
	return list, err
}

func (s *Store) list() ([]venue.Summary, error) {
	var list []venue.Summary
	var row venue.Summary
	var created int64
	var format, settings []byte
	err := s.each(`SELECT code, created, format, settings, players, matches, done FROM events
		ORDER BY created DESC, rowid DESC`, nil,
		[]any{&row.Code, &created, &format, &settings, &row.Players, &row.Matches, &row.Done},
		func() error {
			summary := row
			summary.Created = time.Unix(created, 0)
			// Damage is reported when the event is loaded.
			_, _ = json.Unmarshal(format, &summary.Format), json.Unmarshal(settings, &summary.Settings)
			list = append(list, summary)
			return nil
		})
	return list, err
}

// Load implements [venue.Store].
func (s *Store) Load(code string) (e event.Event, stamp venue.Stamp, err error) {
	err = s.read(func() error {
		e = event.Event{Code: code, Seats: map[event.PersonID]event.Seat{}, Predicted: map[event.PersonID]string{}}
		if stamp, err = s.loadHead(&e); err != nil || stamp == 0 {
			return err
		}
		for _, load := range []func(*event.Event) error{s.loadNames, s.loadLists, s.loadPredictions, s.loadMoves} {
			if err := load(&e); err != nil {
				return err
			}
		}
		return nil
	})
	// Rows that can be read and make no sense spoil one event, not the store.
	if f, ok := errors.AsType[*failure](err); ok && f.detail != nil {
		err = e.Damaged(f.detail)
	}
	return e, stamp, err
}

func (s *Store) loadHead(e *event.Event) (venue.Stamp, error) {
	var stamp venue.Stamp
	var created int64
	var format, settings, progress []byte
	err := s.each("SELECT stamp, created, format, settings, progress FROM events WHERE code = ?", []any{e.Code},
		[]any{&stamp, &created, &format, &settings, &progress},
		func() error {
			e.Created = time.Unix(created, 0)
			return cmp.Or(json.Unmarshal(format, &e.Format), json.Unmarshal(settings, &e.Settings),
				json.Unmarshal(progress, &e.Progress))
		})
	return stamp, err
}

func (s *Store) loadPredictions(e *event.Event) error {
	var id event.PersonID
	var category string
	return s.each("SELECT id, body FROM predictions WHERE event = ?", []any{e.Code}, []any{&id, &category}, func() error {
		e.Predicted[id] = category
		return nil
	})
}

func (s *Store) loadNames(e *event.Event) error {
	var id int
	var name string
	return s.each("SELECT id, body FROM names WHERE event = ? ORDER BY id", []any{e.Code}, []any{&id, &name}, func() error {
		if id != len(e.Names) {
			return fmt.Errorf("name %d is missing", len(e.Names))
		}
		e.Names = append(e.Names, name)
		return nil
	})
}

func (s *Store) loadLists(e *event.Event) error {
	if err := bodies(s, "people", e.Code, func(_ int, p event.Person) { e.People = append(e.People, p) }); err != nil {
		return err
	}
	if err := bodies(s, "entrants", e.Code, func(_ int, n event.Entrant) { e.Entrants = append(e.Entrants, n) }); err != nil {
		return err
	}
	if err := bodies(s, "matches", e.Code, func(_ int, m event.Match) { e.Matches = append(e.Matches, &m) }); err != nil {
		return err
	}
	return bodies(s, "seats", e.Code, func(id int, seat event.Seat) { e.Seats[event.PersonID(id)] = seat })
}

func bodies[T any](s *Store, table, code string, visit func(id int, item T)) error {
	var id int
	var body sql.RawBytes
	return s.each("SELECT id, body FROM "+table+" WHERE event = ? ORDER BY id", []any{code}, []any{&id, &body}, func() error {
		var item T
		err := json.Unmarshal(body, &item)
		visit(id, item)
		return err
	})
}

func (s *Store) loadMoves(e *event.Event) error {
	runs, made := map[event.MatchID][]string{}, map[event.MatchID]int{}
	var id event.MatchID
	var seq int
	var moves string
	err := s.each("SELECT match, seq, moves FROM moves WHERE event = ? ORDER BY match, seq", []any{e.Code},
		[]any{&id, &seq, &moves},
		func() error {
			if seq != made[id] {
				return fmt.Errorf("move %d of match %s is missing", made[id]+1, id)
			}
			runs[id], made[id] = append(runs[id], moves), seq+strings.Count(moves, " ")+1
			return nil
		})
	for _, m := range e.Matches {
		if m.Play != nil {
			m.Play.Moves = strings.Join(runs[m.ID], " ")
		}
	}
	return err
}

// Reversal implements [venue.Store].
func (s *Store) Reversal(code string, action int) (*event.Reversal, error) {
	var body []byte
	if err := s.row("SELECT body FROM actions WHERE event = ? AND id = ?", []any{code, action}, &body); err != nil {
		return nil, err
	}
	var r event.Reversal
	if err := json.Unmarshal(body, &r); err != nil {
		return nil, s.damaged(fmt.Errorf("action %d: %w", action, err))
	}
	return &r, nil
}
